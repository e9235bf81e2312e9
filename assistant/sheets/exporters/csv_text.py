"""CSV that a spreadsheet can open safely."""

import csv
import io
import unicodedata
from collections.abc import Sequence

CsvRow = tuple[object, ...]
_FORMULA_STARTS = ("=", "+", "-", "@")


def as_csv(rows: Sequence[CsvRow]) -> str:
    table = io.StringIO()
    csv.writer(table).writerows(rows)
    return table.getvalue()


def kept_as_text(name: str) -> str:
    """A spreadsheet runs what looks like a formula, even in quotes or in full-width signs."""
    looks_like_formula = unicodedata.normalize("NFKC", name).lstrip().startswith(_FORMULA_STARTS)
    return f"'{name}" if looks_like_formula else name
