"""The teams' records as one table for a spreadsheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from assistant.games.activity.record import Attempt, PuzzleRecord, TeamRecord
from assistant.rules.game_id import format_game_id, parse_game_id
from assistant.rules.puzzle import Goal
from assistant.rules.route import Route
from assistant.sheets.exporters.csv_text import CsvRow, as_csv, kept_as_text
from assistant.sheets.exporters.puzzle_text import puzzle_text

COLUMNS = ("Team", "Attempt", "Move", "Token", "Direction", "Stop", "Result", "Hints")


def record_csv(records: Sequence[TeamRecord]) -> str:
    """One row a move, each whole in itself so that the table can be sorted and filtered.

    Write it with newline="" and as utf-8-sig, without which Excel garbles accents.
    """
    return as_csv([COLUMNS, *(row for _, row in _rows(records))])


def lesson_csv(records: Sequence[PuzzleRecord]) -> str:
    """The same for several puzzles. Each attempt's first row sets its puzzle out."""
    has_bids = any(each.bids is not None for each in records)
    rows: list[CsvRow] = [(*COLUMNS, "Puzzle", "Date", *["Bids"] * has_bids, "Puzzle set-up")]
    for record in records:
        name = f"{record.number} {record.title}".strip()
        bids = kept_as_text(", ".join(f"{player} {moves}" for player, moves in record.bids or ()))
        own = list(_rows(record.teams))
        if has_bids and not own:
            own = [(None, ("", "", "", "", "", "", "not won", ""))]
        for opened, row in own:
            set_up = _set_up(opened) if opened else ""
            rows.append((*row, name, record.day, *[bids] * has_bids, set_up))
    return as_csv(rows)


def _rows(records: Sequence[TeamRecord]) -> Iterator[tuple[Route | None, CsvRow]]:
    """Each row, with its attempt's route if it is that attempt's first."""
    for record in records:
        team = kept_as_text(record.team or "")
        for attempt in record.attempts:
            moves: list[CsvRow] = [
                (number, move.piece, move.direction, str(move.stop))
                for number, move in enumerate(attempt.route.moves, 1)
            ]
            for index, move in enumerate(moves or [("", "", "", "")]):
                row = (team, attempt.number, *move, result(attempt), attempt.hints)
                yield None if index else attempt.route, row


def _set_up(route: Route) -> str:
    puzzle, last = route.puzzle, route.moves.last
    if last and last.piece == puzzle.goal.also:  # no file holds a house rule
        puzzle = replace(puzzle, goal=Goal(puzzle.goal.cell, last.piece))
    code = format_game_id(puzzle)
    is_whole = code and parse_game_id(code) == puzzle
    return code if code and is_whole else " ".join(puzzle_text(puzzle).splitlines())


def result(attempt: Attempt) -> str:
    ending = attempt.ending.replace("_", " ")
    return ending if attempt.scored else f"{ending} (unscored practice)"
