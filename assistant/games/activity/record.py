"""What each team did, as it is read aloud and exported."""

from enum import StrEnum
from typing import NamedTuple

from assistant.rules.puzzle import Puzzle
from assistant.rules.route import Route
from grammar.frozen import Frozen


class Ending(StrEnum):
    SOLVED = "solved"
    STARTED_OVER = "started_over"
    GAVE_UP = "gave_up"
    UNDER_WAY = "under_way"
    AWARDED = "awarded"  # a chip that the table gave, with no route dictated


class Attempt(Frozen):
    number: int  # from 1
    route: Route
    ending: Ending
    scored: bool  # False for practice after the allowed attempts
    hints: int


class TeamRecord(Frozen):
    team: str | None  # None when no teams were named
    attempts: tuple[Attempt, ...]

    @property
    def best(self) -> int | None:
        """The fewest moves of a completed, scored route."""
        solved = (a for a in self.attempts if a.scored and a.ending is Ending.SOLVED)
        return min((len(attempt.route.moves) for attempt in solved), default=None)


class PuzzleRecord(NamedTuple):
    """One puzzle of a lesson, or one round of the boxed game."""

    number: int
    title: str
    day: str
    puzzle: Puzzle
    teams: tuple[TeamRecord, ...]
    bids: tuple[tuple[str, int], ...] | None = None  # None in a lesson
