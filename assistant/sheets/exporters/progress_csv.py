"""One person's progress, for a spreadsheet."""

from collections.abc import Sequence

from assistant.practice.progress import Result
from assistant.sheets.exporters.csv_text import as_csv, kept_as_text

_COLUMNS = ("Name", "Date", "Kind", "Course step", "Result", "Moves", "Minimum", "Hints")


def progress_csv(results: Sequence[Result]) -> str:
    rows = (
        (
            kept_as_text(each.who),
            each.day,
            each.origin or "other",
            each.number or "",
            "solved" if each.moves else "gave up",
            each.moves or "",
            each.minimum or "",
            each.hints,
        )
        for each in results
    )
    return as_csv([_COLUMNS, *rows])
