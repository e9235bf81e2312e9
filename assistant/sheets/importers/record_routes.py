"""The rows of a record as routes, one for each attempt of each team."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import NamedTuple

from assistant.rules.puzzle import Puzzle
from assistant.sheets.importers.file_faults import LineFault, as_clause, excerpt
from assistant.sheets.importers.puzzle_files import puzzle_in_words
from assistant.sheets.importers.record_rows import MOVE_COLUMNS, Row
from assistant.sheets.importers.strict_reader import StrictReader
from assistant.sheets.importers.written_routes import WrittenRoute, WrittenSteps, resembles_move
from grammar.commands.moves import Step, steps_in

_LONGEST_CELL = 100
_CAPTION = re.compile(r"team\b[: ]*+(?P<team>.*)|attempt (?P<attempt>\d{1,9})\b.*", re.IGNORECASE)
_TOTAL = re.compile(r"(?:grand |sub)?totals?(?: moves)?:?", re.IGNORECASE)
_NUMBER = re.compile(r"#?(\d{1,9})(?:[.,]0*|\))?")  # a spreadsheet may write 1 as 1.00


class _Frame(NamedTuple):
    """Words to put around a cell, so that the grammar can take it in one way only."""

    words: str
    part: str  # of the Step, which the cell must supply
    wanted: str
    rest: Step = Step()  # what the frame itself says


_FRAMES = {
    "token": _Frame("{} up", "piece", "a piece", Step(direction="up")),
    "from": _Frame("to {}", "stop", "a cell"),
    "direction": _Frame("it {}", "direction", "up, right, down or left"),
    "stop": _Frame("to {}", "stop", "a cell"),
}


@dataclass(slots=True)
class _Attempt:
    team: str
    name: str
    lines: list[WrittenSteps] = field(default_factory=list)
    numbered: dict[int, WrittenSteps] = field(default_factory=dict)

    def add(self, written: WrittenSteps, number: int | None) -> None:
        self.lines.append(written)
        if number is not None and (first := self.numbered.setdefault(number, written)) != written:
            raise LineFault(written.line, f"move {number} is already on line {first.line}.")

    def as_route(self) -> WrittenRoute:
        """The table may have been sorted by any column, so move numbers decide the order."""
        lines = self.lines
        if len(self.numbered) == len(lines):
            lines = [self.numbered[number] for number in sorted(self.numbered)]
        attempt = self.name and f"{'a' if self.team else 'A'}ttempt {self.name}"
        return WrittenRoute(
            ", ".join(excerpt(part) for part in (self.team, attempt) if part), lines
        )


_Attempts = dict[tuple[str, str], list[_Attempt]]  # by team and name


def record_routes(rows: Iterable[Row], reader: StrictReader) -> list[WrittenRoute]:
    """A lesson's record has a column for the puzzle, and sets each one out in another."""
    by_puzzle: dict[str, list[Row]] = {}
    name = ""
    for row in rows:
        name = row.cells.get("puzzle", name)
        by_puzzle.setdefault(name, []).append(row)
    if "" in by_puzzle and len(by_puzzle) > 1:  # captions above the first puzzle's rows
        opening, first = by_puzzle.pop(""), next(iter(by_puzzle))
        by_puzzle[first][:0] = opening
    set_ups = {name: _set_up(own) for name, own in by_puzzle.items()}
    routes = []
    for name, own in by_puzzle.items():
        puzzle = set_ups[name]
        for route in _routes(own, reader):
            if puzzle is None and any(set_ups.values()):
                raise LineFault(own[0].line, f"no row of puzzle {excerpt(name)} has its set-up.")
            parts = (name and f"Puzzle {excerpt(name)}", route.label)
            routes.append(WrittenRoute(", ".join(filter(None, parts)), route.lines, puzzle))
    return routes


def _set_up(rows: list[Row]) -> Puzzle | None:
    row = next((each for each in rows if "set-up" in each.cells), None)
    try:
        return puzzle_in_words(row.cells["set-up"]) if row else None
    except ValueError as error:
        cause = re.sub(r"^line \d+: ", "", str(error))
        raise LineFault(row.line if row else 0, f"in the set-up, {as_clause(cause)}") from None


def _routes(rows: Iterable[Row], reader: StrictReader) -> list[WrittenRoute]:
    read_move = lru_cache(8192)(partial(_read_move, reader))
    attempts: _Attempts = {}
    for team, name, row in _placed(row for row in rows if not _is_total(row)):
        move = tuple(row.cells.get(column, "") for column in MOVE_COLUMNS)
        key = (_folded(team), name)
        if not any(move):
            _refuse_stray_move(row, reader)
            if "attempt" in row.cells and not row.lone_text:  # given up before its first move
                attempts.setdefault(key, [_Attempt(team, name)])
            continue
        number = _number(row.cells.get("move", ""))
        tries = attempts.get(key) or _opened(attempts, team, name, number)
        if number == 1 and number in tries[-1].numbered and not name:  # the count begins again
            tries[0].name = "1"
            tries.append(_Attempt(team, str(len(tries) + 1)))
        tries[-1].add(WrittenSteps(row.line, *read_move(move)), number)
    return [attempt.as_route() for tries in attempts.values() for attempt in tries]


def _opened(attempts: _Attempts, team: str, name: str, number: int | None) -> list[_Attempt]:
    """Rows above the first Team or Attempt cell are a part of that attempt, if it goes on."""
    key, above = (_folded(team), name), next(reversed(attempts), None)
    tries = [_Attempt(team, name)]
    if above and all(part in ("", own) for part, own in zip(above, key, strict=True)):
        [earlier, *others] = attempts[above]
        is_first = name in ("", "1") and number is None
        if not others and (is_first or (number and number - 1 in earlier.numbered)):
            tries = [replace(attempts.pop(above)[0], team=team, name=name)]
        elif name == "2":
            earlier.name = "1"
    attempts[key] = tries
    return tries


def _placed(rows: Iterable[Row]) -> Iterator[tuple[str, str, Row]]:
    """Each row with its team and attempt, which run on from a caption or a merged cell above."""
    team = attempt = ""
    for row in rows:
        caption = None if "team" in row.cells else _CAPTION.fullmatch(row.lone_text)
        given = {k: v for k, v in caption.groupdict().items() if v} if caption else row.cells
        if "team" in given and _folded(given["team"]) != _folded(team):
            team, attempt = given["team"], ""
        if "attempt" in given:
            attempt = str(_number(given["attempt"]) or given["attempt"])
        if not caption:
            yield team, attempt, row


def _is_total(row: Row) -> bool:
    first = next(iter(row.cells.values()), "")
    return bool(_TOTAL.fullmatch(first)) and not row.cells.get("direction", "").isalpha()


@lru_cache(256)
def _folded(team: str) -> str:
    return unicodedata.normalize("NFKC", team).casefold().rstrip(".")


def _refuse_stray_move(row: Row, reader: StrictReader) -> None:
    text = row.lone_text
    if row.cells and text and resembles_move(reader.read(text[:_LONGEST_CELL])):
        raise LineFault(row.line, f'"{excerpt(text)}" is not split into the columns of the header.')


def _number(text: str) -> int | None:
    match = _NUMBER.fullmatch(text)
    return int(match[1]) if match else None


def _read_move(reader: StrictReader, move: tuple[str, ...]) -> tuple[tuple[Step, ...], str | None]:
    step = Step()
    for column, text in zip(MOVE_COLUMNS, move, strict=True):
        if not text:
            continue
        words, part, wanted, rest = _FRAMES[column]
        command = reader.read(words.format(text)).command if len(text) <= _LONGEST_CELL else None
        said = steps_in(command)[0] if len(steps_in(command)) == 1 else Step()
        value = getattr(said, part)
        if value is None or replace(said, **{part: None}) != rest:
            return (), f'the {column.title()} column has "{excerpt(text)}", which is not {wanted}.'
        step = replace(step, **{"start" if column == "from" else part: value})
    return (step,), None
