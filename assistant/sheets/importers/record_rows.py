"""Finds a record's table in a file, as a spreadsheet or a Markdown editor saved it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from assistant.sheets.importers.file_faults import LineFault

if TYPE_CHECKING:
    from _csv import Reader

MOVE_COLUMNS = ("token", "from", "direction", "stop")
_HEADINGS = {
    "puzzle": ("puzzle", "puzzle number", "puzzle no", "puzzle #"),
    "round": ("round",),
    "set-up": ("puzzle set up",),
    "team": ("team", "team name"),
    "attempt": ("attempt", "attempt number", "attempt no", "attempt #"),
    "move": ("move", "move number", "move no", "move #", "step", "no", "#"),
    "token": ("token", "selected token", "piece", "robot"),
    "from": ("from",),
    "direction": ("direction", "dir"),
    "stop": ("stop", "stop cell", "stopping cell", "stops on", "stops at", "to"),
}
# A heading is known by its letters alone, without any note in brackets.
_BESIDE_HEADING = re.compile(r"\([^()]*+\)|[\s_.:–-]")
_COLUMNS = {
    _BESIDE_HEADING.sub("", heading): column
    for column, headings in _HEADINGS.items()
    for heading in headings
}
_MAY_BE_HEADER = re.compile("token|piece|robot|dir", re.IGNORECASE)
_LONGEST_HEADER = 100_000  # below the csv module's own limit on a cell
_WRAPPED_HEADER = 200  # characters
_DELIMITERS = ",;\t|"
_SEP_LINE = re.compile(r'\s*+"?sep=([^\w\n"])', re.IGNORECASE)
_UNFILLED = re.compile(r"[\s_.:…–—-]*+")
_AROUND_CELL = " \"'“”‘’*`_\u200b\ufeff"


class Row(NamedTuple):
    line: int
    cells: dict[str, str]  # those filled in, by column, without the columns of no interest
    lone_text: str  # if just one cell of the whole row is filled in, as in a caption


def record_rows(text: str) -> Iterator[Row] | None:
    """None if no line is a header. The rows above the header come too, with no cells."""
    named = _SEP_LINE.match(text)
    delimiters = (named[1] if named else "") + _DELIMITERS
    end = 0
    for number, line in enumerate(io.StringIO(text), start=1):
        end += len(line)
        # A heading may be wrapped inside its quotes.
        row = line + text[end : end + _WRAPPED_HEADER] if line.count('"') % 2 else line
        if len(row) < _LONGEST_HEADER and _MAY_BE_HEADER.search(row):
            for delimiter in (each for each in delimiters if each in row):
                cells = next(_table(io.StringIO(row), delimiter))
                if _columns([_tidy(cell) for cell in cells], number):
                    return _rows(text, delimiter, number)
    return None


def _rows(text: str, delimiter: str, header_line: int) -> Iterator[Row]:
    lines = io.StringIO(text)
    # A title is not CSV, and a stray quotation mark in it must not swallow the table.
    for number in range(1, header_line):
        yield Row(number, {}, _tidy(next(lines).strip().strip(delimiter)))
    columns: dict[str, int] = {}
    for number, cells in _split(lines, delimiter, header_line):
        if header := _columns(cells, number):  # the printed sheet repeats it
            columns = header
        elif filled := [cell for cell in cells if cell]:
            named = {name: cells[at] for name, at in columns.items() if any(cells[at : at + 1])}
            yield Row(number, named, filled[0] if len(filled) == 1 else "")


def _split(lines: Iterator[str], delimiter: str, first: int) -> Iterator[tuple[int, list[str]]]:
    end = "\x01\n"  # never in a text file; an open quotation takes it into a cell
    table, number = _table(chain(lines, [end]), delimiter), first
    try:
        for cells in table:
            if cells == [end.strip()]:
                return
            if cells and cells[-1].endswith(end):
                raise LineFault(number, "a quotation is never closed.")
            yield number, [_tidy(cell) if cell else cell for cell in cells]
            number = first + table.line_num
    except csv.Error:
        raise LineFault(number, "a cell is far too long, or a quotation is never closed.") from None


def _table(lines: Iterable[str], delimiter: str) -> "Reader":
    plain = (_plain(line, delimiter) for line in lines)
    return csv.reader(plain, delimiter=delimiter, skipinitialspace=True)


def _plain(line: str, delimiter: str) -> str:
    """Without Markdown's opening pipe, and with curly quotes around whole cells made straight."""
    line = line.rstrip("\n") + "\n"
    if delimiter == "|":
        line = line.lstrip(" ").removeprefix("|")
    if "”" not in line:
        return line
    edge = re.escape(delimiter)
    return re.sub(rf'(^|{edge}) *+[“”„]([^“”„"]*+)” *+(?={edge}|$)', r'\1"\2"', line)


def _tidy(cell: str) -> str:
    words = " ".join(cell.split()).strip(_AROUND_CELL)
    return "" if _UNFILLED.fullmatch(words) else words


def _columns(cells: list[str], line: int) -> dict[str, int] | None:
    """Where each column is, if this row is a header."""
    names = [_COLUMNS.get(_BESIDE_HEADING.sub("", cell.lower())) for cell in cells]
    if any("(" in cell for cell in cells):  # "Stop (planned)" beside "Stop" is another column
        counts = Counter(names)
        names = [
            None if "(" in c and counts[n] > 1 else n for c, n in zip(cells, names, strict=True)
        ]
    if len({"token", "direction", "stop"}.intersection(names)) < 2:
        return None
    columns: dict[str, int] = {}
    for index, name in enumerate(names):
        if name and columns.setdefault(name, index) != index:
            raise LineFault(line, f"the header has two {name.title()} columns, so keep only one.")
    return columns
