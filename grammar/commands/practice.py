"""Commands for learning and practising alone."""

from enum import Enum, auto

from grammar.frozen import Frozen


class CourseStep(Frozen):
    number: int


class SignIn(Frozen):
    """Says whose progress is kept from now on."""

    name: str
    was_guest: bool = False  # it is the same person, who has only now given a name
    in_passing: bool = False  # as in "I am Mia", whose last word may be no name at all


class PracticeRequest(Enum):
    TUTORIAL = auto()
    COURSE = auto()
    DAILY_PUZZLE = auto()
    PRACTISE = auto()
    NEXT_PUZZLE = auto()
    REVIEW = auto()


class ProgressQuery(Enum):
    LIST_COURSE = auto()
    MY_PROGRESS = auto()
    PROGRESS_TODAY = auto()
    PROGRESS_YESTERDAY = auto()
    MY_TREND = auto()
    WHO_AM_I = auto()


PracticeCommand = CourseStep | SignIn | PracticeRequest | ProgressQuery
