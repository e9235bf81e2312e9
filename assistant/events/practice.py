"""The tutorial, the course, practice and progress."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto, nonmember
from typing import TYPE_CHECKING

from assistant.events.audience import Audience, ForEveryone, ForSpeaker

if TYPE_CHECKING:
    from assistant.games.activity.game import Activity
    from assistant.practice.course import Exercise
    from assistant.practice.progress import Result, Tally
    from assistant.practice.review import Review
    from assistant.practice.tutorial import Stage


class Coached(ForSpeaker):
    stage: Stage


class StepSet(ForEveryone):
    step: Exercise
    steps: int


class CourseIs(ForSpeaker):
    steps: Sequence[Exercise]
    done: set[int]


class NoSuchCourseStep(ForSpeaker):
    steps: int


class PracticeSet(ForEveryone):
    """Today's puzzle, or one for the player's level."""

    game: Activity


class Reviewed(ForSpeaker):
    review: Review
    was_asked: bool  # only then is the better move told


class ProgressIs(ForSpeaker):
    who: str
    results: list[Result]
    today: str
    steps: int


class DayWas(ForSpeaker):
    tally: Tally
    is_today: bool


class TrendIs(ForSpeaker):
    earlier: Tally
    lately: Tally


class SignedIn(ForSpeaker):
    who: str
    solved: int
    others: Sequence[str] = ()


class LevelMoved(ForSpeaker):
    level: int
    has_risen: bool


class StreakIs(ForSpeaker):
    days: int


class WereTheyYours(ForSpeaker):
    who: str
    solved: int


class ShallErase(ForSpeaker):
    who: str
    solved: int


class ProgressNotKept(ForSpeaker):
    cause: str


class PracticeNews(Enum):
    audience = nonmember(Audience.EVERYONE)

    TUTORIAL_BEGINS = auto()


class PracticeNote(Enum):
    audience = nonmember(Audience.SPEAKER)

    OFFER_TUTORIAL = auto()
    OFFER_COURSE = auto()
    OFFER_NEXT = auto()
    HOW_TO_SWITCH = auto()
    COURSE_IS_DONE = auto()
    NOTHING_TO_REVIEW = auto()
    REVIEW_GAVE_UP = auto()
    NO_PROGRESS = auto()
    TOO_SOON_FOR_TREND = auto()
    PROGRESS_IS_DAMAGED = auto()
    PROGRESS_ERASED = auto()
    PROGRESS_IS_FOR_ONE = auto()


PracticeEvent = (
    Coached
    | StepSet
    | CourseIs
    | NoSuchCourseStep
    | PracticeSet
    | Reviewed
    | ProgressIs
    | DayWas
    | TrendIs
    | SignedIn
    | LevelMoved
    | StreakIs
    | WereTheyYours
    | ShallErase
    | ProgressNotKept
    | PracticeNews
    | PracticeNote
)
