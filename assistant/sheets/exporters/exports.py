"""Which page or table to make of a game."""

from assistant.events.refusals import Refusal
from assistant.games import editor
from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.editor import Editor
from assistant.games.lesson import listed_puzzles
from assistant.games.records import last_recorded, lesson_records, round_records
from assistant.games.table import Game, Table, layout_of
from assistant.narration.narrator import first_sentence
from assistant.rules.puzzle import Puzzle
from assistant.sheets.exporters.pages import (
    SheetPuzzle,
    key_html,
    kit_html,
    record_html,
    rounds_html,
    worksheet_html,
    worksheet_key_html,
)
from assistant.sheets.exporters.puzzle_text import puzzle_text
from assistant.sheets.exporters.record_csv import lesson_csv, record_csv
from assistant.solver.host_key import host_key, worked_example
from assistant.solver.worksheet import answers


def render(what: str, table: Table, *, csv: bool = False) -> str:
    """`what` is kit, example (the kit with the worked example), key, record or board; or, for the
    lesson's puzzles, worksheet, large (the same in large print) or answers.

    Raises ValueError if the table has no such thing.
    """
    if what == "record":
        return _record(table, csv=csv)
    if what in ("worksheet", "large", "answers"):
        return render_sheet(
            lesson_sheet(table), "", is_key=what == "answers", large=what == "large"
        )
    puzzle = _puzzle(table.game)
    if what == "key":
        key = host_key(puzzle)
        return key_html(puzzle, key.shortest, key.example, key.at_least)
    if what == "board":
        return puzzle_text(puzzle)
    return kit_html(puzzle, worked_example() if what == "example" else None)


def render_sheet(puzzles: list[SheetPuzzle], mark: str, *, is_key: bool, large: bool) -> str:
    if not is_key:
        return worksheet_html(puzzles, mark, large=large)
    routes = answers([each.puzzle for each in puzzles])
    return worksheet_key_html(puzzles, routes, mark, large=large)


def lesson_sheet(table: Table) -> list[SheetPuzzle]:
    listed = listed_puzzles(table)
    if not listed:
        raise ValueError("No puzzle has been set at this table.")
    return [SheetPuzzle(number, game.title, game.puzzle) for number, game, _ in listed]


def _record(table: Table, *, csv: bool) -> str:
    game = last_recorded(table) or table.game
    if isinstance(game, Editor):
        raise ValueError("Nothing has been played yet, so there is no record.")
    if isinstance(game, Contest):
        rounds = round_records(game)
        return lesson_csv(rounds) if csv else rounds_html(rounds, game.match.scores, game.day)
    records = lesson_records(table)
    if not csv:
        return record_html(records)
    is_lone = [each.puzzle for each in records] == [game.puzzle]
    return record_csv(records[0].teams) if is_lone else lesson_csv(records)


def _puzzle(game: Game) -> Puzzle:
    """From its start, wherever the pieces have since been moved."""
    if isinstance(game, Activity):
        return game.puzzle
    if not isinstance(game, Editor) and game.match.round:
        return game.match.round.route.puzzle
    puzzle = editor.finished(layout_of(game))
    if isinstance(puzzle, Refusal):
        raise ValueError(first_sentence(puzzle))
    return puzzle
