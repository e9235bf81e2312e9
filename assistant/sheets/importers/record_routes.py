"""The rows of a record as routes, one for each attempt of each team."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial

from assistant.rules.puzzle import Puzzle
from assistant.sheets.importers.file_faults import LineFault, as_clause, excerpt
from assistant.sheets.importers.puzzle_files import puzzle_in_words
from assistant.sheets.importers.record_moves import read_move, refuse_stray_move
from assistant.sheets.importers.record_rows import MOVE_COLUMNS, Row
from assistant.sheets.importers.strict_reader import StrictReader
from assistant.sheets.importers.written_routes import WrittenRoute, WrittenSteps

_REMEMBERED_MOVES = 8192
_CAPTION = re.compile(r"team\b[: ]*+(?P<team>.*)|attempt (?P<attempt>\d{1,9})\b.*", re.IGNORECASE)
_TOTAL = re.compile(r"(?:grand |sub)?totals?(?: moves)?:?", re.IGNORECASE)
_FAILED_FORMULA = re.compile(r"#(?:DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|ERROR!)")
# A spreadsheet may write 1 as 1.00 or 1E+00.
_NUMBER = re.compile(r"#?(\d{1,9}(?:[.,]\d{0,9})?(?:[Ee]\+0\d)?)\)?")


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
        lines, order = self.lines, sorted(self.numbered)
        if len(order) == len(lines):
            lines = [self.numbered[number] for number in order]
        elif order != list(self.numbered):
            numbered = {each.line for each in self.numbered.values()}
            line = next(each.line for each in lines if each.line not in numbered)
            raise LineFault(line, "this move needs a number, since the others are out of order.")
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
        name = row.cells.get("puzzle") or row.cells.get("round", name)
        by_puzzle.setdefault(name, []).append(row)
    if "" in by_puzzle and len(by_puzzle) > 1:  # captions above the first puzzle's rows
        opening, first = by_puzzle.pop(""), next(iter(by_puzzle))
        by_puzzle[first][:0] = opening
    set_ups = {name: _set_up(own) for name, own in by_puzzle.items()}
    # Rounds, unlike puzzles, may all be played on the one board.
    has_several = sum(any("puzzle" in row.cells for row in own) for own in by_puzzle.values()) > 1
    needs_set_ups = has_several or any(set_ups.values())
    routes = []
    for name, own in by_puzzle.items():
        puzzle = set_ups[name]
        for route in _routes(own, reader):
            if puzzle is None and needs_set_ups:
                cause = f"puzzle {excerpt(name)} needs its board in a Puzzle set-up column."
                raise LineFault(next(row.line for row in own if row.cells), cause)
            parts = (name and f"Puzzle {excerpt(name)}", route.label)
            routes.append(WrittenRoute(", ".join(filter(None, parts)), route.lines, puzzle))
    return routes


def _set_up(rows: list[Row]) -> Puzzle | None:
    """Every attempt repeats it, and they must agree."""
    lines: dict[str, int] = {}
    for row in rows:
        if "set-up" in row.cells:
            lines.setdefault(row.cells["set-up"], row.line)
    first = None
    for text, line in lines.items():
        try:
            puzzle = puzzle_in_words(text)
        except ValueError as error:
            cause = re.sub(r"^line \d+: ", "", str(error))
            raise LineFault(line, f"in the set-up, {as_clause(cause)}") from None
        first = first or puzzle
        if puzzle != first:
            raise LineFault(line, "this set-up is another puzzle, so name it in a Puzzle column.")
    return first


def _routes(rows: Iterable[Row], reader: StrictReader) -> list[WrittenRoute]:
    read = lru_cache(_REMEMBERED_MOVES)(partial(read_move, reader))
    attempts: _Attempts = {}
    for team, name, row in _placed(row for row in rows if not _is_total(row)):
        move = tuple(row.cells.get(column, "") for column in MOVE_COLUMNS)
        key = (_folded(team), name)
        if not any(move):
            refuse_stray_move(row, reader)
            if "attempt" in row.cells and not row.lone_text:  # given up before its first move
                attempts.setdefault(key, [_Attempt(team, name)])
            continue
        number = _number(row.cells.get("move", ""))
        tries = attempts.get(key) or _opened(attempts, team, name, number)
        if number == 1 and number in tries[-1].numbered and not name:  # the count begins again
            tries[0].name = "1"
            tries.append(_Attempt(team, str(len(tries) + 1)))
        tries[-1].add(WrittenSteps(row.line, *read(move)), number)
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
        _refuse_failed_formula(row)
        caption = None if "team" in row.cells else _CAPTION.fullmatch(row.lone_text)
        given = {k: v for k, v in caption.groupdict().items() if v} if caption else row.cells
        if "team" in given and _folded(given["team"]) != _folded(team):
            team, attempt = given["team"], ""
        if "attempt" in given:
            attempt = str(_number(given["attempt"]) or given["attempt"])
        if not caption:
            yield team, attempt, row


def _refuse_failed_formula(row: Row) -> None:
    """Taken for the name of a team or an attempt, it would part the move from its route."""
    for column in ("team", "attempt"):
        if error := _FAILED_FORMULA.fullmatch(row.cells.get(column, "")):
            raise LineFault(row.line, f"the {column.title()} column has the error {error[0]}.")


def _is_total(row: Row) -> bool:
    first = next(iter(row.cells.values()), "")
    return bool(_TOTAL.fullmatch(first)) and not row.cells.get("direction", "").isalpha()


@lru_cache(256)
def _folded(team: str) -> str:
    return unicodedata.normalize("NFKC", team).casefold().rstrip(".")


def _number(text: str) -> int | None:
    match = _NUMBER.fullmatch(text)
    value = float(match[1].replace(",", ".")) if match else None
    return int(value) if value is not None and value.is_integer() else None
