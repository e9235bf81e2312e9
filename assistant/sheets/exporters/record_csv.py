"""The teams' records as one table for a spreadsheet."""

import csv
import io
import unicodedata
from collections.abc import Sequence

from assistant.games.activity.record import Attempt, TeamRecord

COLUMNS = ("Team", "Attempt", "Move", "Token", "Direction", "Stop", "Result", "Hints")
_FORMULA_STARTS = ("=", "+", "-", "@")


def record_csv(records: Sequence[TeamRecord]) -> str:
    """One row a move, each whole in itself so that the table can be sorted and filtered.

    Write it with newline="" and as utf-8-sig, without which Excel garbles accents.
    """
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(COLUMNS)
    for record in records:
        team = _kept_as_text(record.team or "")
        for attempt in record.attempts:
            moves: list[tuple[object, ...]] = [
                (number, move.piece, move.direction, str(move.stop))
                for number, move in enumerate(attempt.route.moves, 1)
            ]
            for move in moves or [("", "", "", "")]:
                writer.writerow((team, attempt.number, *move, result(attempt), attempt.hints))
    return table.getvalue()


def result(attempt: Attempt) -> str:
    ending = attempt.ending.replace("_", " ")
    return ending if attempt.scored else f"{ending} (unscored practice)"


def _kept_as_text(name: str) -> str:
    """A spreadsheet runs what looks like a formula, even in quotes or in full-width signs."""
    looks_like_formula = unicodedata.normalize("NFKC", name).lstrip().startswith(_FORMULA_STARTS)
    return f"'{name}" if looks_like_formula else name
