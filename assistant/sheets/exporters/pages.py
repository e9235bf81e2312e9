"""The printable pages: self-contained HTML in black and white, for A4 or Letter."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from assistant.games.activity.record import TeamRecord
from assistant.narration.picture import piece_letters
from assistant.narration.wording import counted
from assistant.rules.board import ANY, Board
from assistant.rules.cells import column_letter
from assistant.rules.puzzle import Puzzle
from assistant.rules.route import Route
from assistant.sheets.exporters.record_csv import result

# Millimetres. With its labels the grid must fit the width of A4 and the height of Letter.
_GRID_WIDTH = 170
_GRID_HEIGHT = 190
_LARGEST_CELL = 34
_LABEL_MARGIN = 7.5
_TOKEN_SHARE = 0.85  # of a cell's side, so that walls still show around a token


@dataclass(frozen=True)
class _Scale:
    """Printed sizes in millimetres."""

    cell: float
    token: float
    margin: float


def kit_html(puzzle: Puzzle) -> str:
    """The players' pages. No route is passed in, so none can be given away."""
    return _puzzle_page("kit.html", puzzle)


def key_html(
    puzzle: Puzzle, shortest: Sequence[Route], example: Route | None, at_least: int = 0
) -> str:
    """With no `shortest`, the search gave up at `at_least` moves or, at 0, proved there is none."""
    return _puzzle_page("key.html", puzzle, shortest=shortest, example=example, at_least=at_least)


def record_html(records: Sequence[TeamRecord]) -> str:
    return _templates().get_template("record.html").render(records=records)


def _puzzle_page(template: str, puzzle: Puzzle, **details: object) -> str:
    page = _templates().get_template(template)
    return page.render(
        puzzle=puzzle,
        board=puzzle.board,
        letters=piece_letters(puzzle.position),
        scale=_scale(puzzle.board),
        **details,
    )


def _scale(board: Board) -> _Scale:
    cell = round(min(_GRID_WIDTH / board.columns, _GRID_HEIGHT / board.rows, _LARGEST_CELL), 2)
    return _Scale(cell, round(cell * _TOKEN_SHARE, 2), _LABEL_MARGIN)


def _piece_name(piece: str) -> str:
    if piece == ANY:
        return "any token"
    return f"the {piece}" if piece in ("runner", "blocker") else f"the {piece} robot"


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters.update(
        column_letter=column_letter, counted=counted, piece_name=_piece_name, result=result
    )
    return templates
