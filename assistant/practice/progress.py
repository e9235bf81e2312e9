"""What each person at this computer has solved, and what follows from it."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import NamedTuple

from assistant.games.setups import Origin

GUEST = ""  # whoever has given no name
LEVELS = range(2, 15)  # the lengths that practice can have
_HINTS_OF_A_STRUGGLE = 2
_EXTRA_MOVES_OF_A_STRUGGLE = 3


class Result(NamedTuple):
    who: str
    day: str
    puzzle: str  # a short name for the board, its pieces and its goal
    origin: Origin
    number: int  # in the course
    minimum: int  # 0 if it is not known
    moves: int  # 0 if it was given up
    hints: int

    @property
    def over(self) -> int | None:
        """Moves over the minimum."""
        return self.moves - self.minimum if self.moves and self.minimum else None


class Arrival(NamedTuple):
    """From here on, this is who plays."""

    who: str
    was_guest: bool = False  # so the guest's results so far are theirs


Entry = Result | Arrival


@dataclass(frozen=True)
class Progress:
    who: str = GUEST
    results: tuple[Result, ...] = ()  # everyone's, oldest first
    is_damaged: bool = False  # some of its file could not be read

    @property
    def people(self) -> list[str]:
        return list(dict.fromkeys([self.who, *(each.who for each in self.results)]))

    def called(self, name: str) -> str | None:
        return next((each for each in self.people if each.casefold() == name.casefold()), None)

    def of(self, who: str) -> list[Result]:
        return [each for each in self.results if each.who == who]

    def after(self, *entries: Entry) -> "Progress":
        who, results = self.who, list(self.results)
        for entry in entries:
            if isinstance(entry, Result):
                results.append(entry)
                continue
            who = entry.who
            if entry.was_guest:
                results = [r._replace(who=who) if r.who == GUEST else r for r in results]
        return replace(self, who=who, results=tuple(results))

    def without(self, who: str) -> "Progress":
        return replace(self, results=tuple(each for each in self.results if each.who != who))


def first_solves(results: list[Result]) -> list[Result]:
    """A puzzle counts once, as it was first solved. A second go has seen the answer."""
    first: dict[str, Result] = {}
    for each in results:
        if each.moves:
            first.setdefault(each.puzzle, each)
    return list(first.values())


def steps_done(results: list[Result]) -> set[int]:
    return {each.number for each in results if each.origin == "course" and each.moves}


def level_after(results: list[Result]) -> int:
    """One above the longest clean solve, less one for each struggle since at or below it."""
    level, seen = LEVELS[0], set[str]()
    for each in results:
        if each.puzzle in seen or not each.minimum or each.origin == "tutorial":
            continue
        seen.add(each.puzzle)
        is_long = each.over is None or each.over >= _EXTRA_MOVES_OF_A_STRUGGLE
        if each.over == each.hints == 0:
            level = min(max(level, each.minimum + 1), LEVELS[-1])
        elif (is_long or each.hints >= _HINTS_OF_A_STRUGGLE) and each.minimum <= level:
            level = max(level - 1, LEVELS[0])
    return level


class Streak(NamedTuple):
    days: int
    best: int


def streak(results: list[Result], today: str) -> Streak:
    """One that reached yesterday still stands, since today is not over."""
    runs: dict[date, int] = {}
    for day in sorted({date.fromisoformat(each.day) for each in results if each.moves}):
        runs[day] = runs.get(day - timedelta(1), 0) + 1
    now = date.fromisoformat(today)
    return Streak(runs.get(now) or runs.get(now - timedelta(1), 0), max(runs.values(), default=0))


class Tally(NamedTuple):
    solved: int
    over: float | None  # the mean, of those whose minimum is known
    hints: int


def tally(solves: list[Result]) -> Tally:
    overs = [each.over for each in solves if each.over is not None]
    mean = sum(overs) / len(overs) if overs else None
    return Tally(len(solves), mean, sum(each.hints for each in solves))


def days_before(today: str, count: int) -> list[str]:
    """Oldest first, and ending with today."""
    return [str(date.fromisoformat(today) - timedelta(back)) for back in reversed(range(count))]


def tally_on(day: str, results: list[Result]) -> Tally:
    return tally([each for each in first_solves(results) if each.day == day])
