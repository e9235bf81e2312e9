"""The printable pages: self-contained HTML in black and white, for A4 or Letter."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from assistant.games.activity.record import PuzzleRecord
from assistant.games.records import totals
from assistant.narration.picture import piece_letters
from assistant.narration.wording import chip, counted
from assistant.rules.board import ANY, Board
from assistant.rules.cells import column_letter
from assistant.rules.puzzle import Puzzle
from assistant.rules.route import Route
from assistant.sheets.exporters.record_csv import result

# Millimetres. With its labels the grid must fit the width of A4 and the height of Letter.
_GRID_WIDTH = 170
_GRID_HEIGHT = 190
_LARGEST_CELL = 34
_DIAGRAM_CELL = 17
_LABEL_MARGIN = 7.5
_TOKEN_SHARE = 0.85  # of a cell's side, so that walls still show around a token


@dataclass(frozen=True)
class _Scale:
    """Printed sizes in millimetres."""

    cell: float
    token: float
    margin: float


class SheetPuzzle(NamedTuple):
    number: int
    title: str
    puzzle: Puzzle


def kit_html(puzzle: Puzzle, example: Route | None = None) -> str:
    """The players' pages. They hold no route but the example, if the host asks for that."""
    return _puzzle_page("kit.html", puzzle, example=example)


def worksheet_html(puzzles: Sequence[SheetPuzzle], mark: str, *, large: bool) -> str:
    """`mark` is on the key too, so that the two can be matched."""
    return _page("worksheet.html", puzzles=puzzles, mark=mark, large=large)


def worksheet_key_html(
    puzzles: Sequence[SheetPuzzle], routes: Sequence[Route | None], mark: str, *, large: bool
) -> str:
    answers = list(zip(puzzles, routes, strict=True))
    return _page("worksheet-key.html", answers=answers, mark=mark, large=large)


def key_html(
    puzzle: Puzzle, shortest: Sequence[Route], example: Route | None, at_least: int = 0
) -> str:
    """With no `shortest`, the search gave up at `at_least` moves or, at 0, proved there is none."""
    return _puzzle_page("key.html", puzzle, shortest=shortest, example=example, at_least=at_least)


def record_html(records: Sequence[PuzzleRecord]) -> str:
    return _page("record.html", records=records, totals=totals(list(records)))


def rounds_html(rounds: Sequence[PuzzleRecord], scores: Mapping[str, int], day: str) -> str:
    return _page("rounds.html", rounds=rounds, scores=scores, day=day)


def _page(template: str, **details: object) -> str:
    return _templates().get_template(template).render(**details)


def _diagram(puzzle: Puzzle, route: Route | None = None) -> Markup:
    """To be shrunk to fit, so its labels are large for its cells."""
    cell = min(_scale(puzzle.board).cell, _DIAGRAM_CELL)
    scale = _Scale(cell, cell * _TOKEN_SHARE, _LABEL_MARGIN)
    return Markup(_puzzle_page("diagram.html", puzzle, scale=scale, route=route))


def _long_date(day: str) -> str:
    try:
        when = date.fromisoformat(day)
    except ValueError:
        return ""
    return f"{when.day} {when:%B %Y}"


def _chip_of(puzzle: Puzzle) -> str:
    target = puzzle.board.target_on(puzzle.goal.cell)
    return chip(target) if target else "target"


def _puzzle_page(template: str, puzzle: Puzzle, **details: object) -> str:
    letters, details = piece_letters(puzzle.position), {"scale": _scale(puzzle.board), **details}
    return _page(template, puzzle=puzzle, board=puzzle.board, letters=letters, **details)


def _scale(board: Board) -> _Scale:
    cell = round(min(_GRID_WIDTH / board.columns, _GRID_HEIGHT / board.rows, _LARGEST_CELL), 2)
    return _Scale(cell, round(cell * _TOKEN_SHARE, 2), _LABEL_MARGIN)


def _is_big(board: Board) -> bool:
    """Whether it would be illegible in a small figure."""
    return max(board.columns, board.rows) > 12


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
    templates.filters.update(diagram=_diagram, long_date=_long_date, chip=_chip_of)
    templates.tests["big"] = _is_big
    return templates
