"""Commands about a whole lesson: its list of puzzles, and all of its teams at once."""

from enum import Enum, auto

from grammar.frozen import Frozen


class GoToPuzzle(Frozen):
    number: int  # or LAST


class NamePuzzle(Frozen):
    title: str


class ResultsOf(Frozen):
    number: int  # LAST is the puzzle before this one


class HandTo(Frozen):
    taker: str
    giver: str | None = None  # None is the team in turn
    only_plan: bool = False
    is_copy: bool = False


class SwapTeams(Frozen):
    first: str
    second: str


class LessonRequest(Enum):
    LIST_PUZZLES = auto()
    TOTALS = auto()
    ALL_BOARDS = auto()
    RESET_ALL = auto()
    RESTART_LESSON = auto()
    END_LESSON = auto()


LessonCommand = GoToPuzzle | NamePuzzle | ResultsOf | HandTo | SwapTeams | LessonRequest
