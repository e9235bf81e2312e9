"""Writing and checking a plan."""

from __future__ import annotations

from enum import Enum, auto, nonmember
from typing import TYPE_CHECKING, Literal

from assistant.events.audience import Audience, ForBoard, ForSpeaker
from assistant.events.moves import Moved, Stayed
from assistant.rules.route import Route
from assistant.rules.slide import Slide

if TYPE_CHECKING:
    from assistant.games.actions import PlanStep

PlanChange = Literal["added", "quietly", "rewritten", "mended", "deleted"]


class PlanWritten(ForBoard):
    change: PlanChange
    steps: tuple[PlanStep, ...]
    step: int
    total: int


class StepsSwapped(ForBoard):
    first: int
    second: int


class PlanFollowsOn(ForBoard):
    moves: int


class PlanChecked(ForBoard):
    route: Route
    made: tuple[Moved, ...]


class PlanStepIdle(ForBoard):
    step: int


class Went(ForBoard):
    told: tuple[Moved | Stayed, ...]


class PlanIs(ForSpeaker):
    steps: tuple[PlanStep, ...]


class PlanDisagrees(ForSpeaker):
    step: int


class StepFallsShort(ForSpeaker):
    slide: Slide
    against: str


class PlanNews(Enum):
    audience = nonmember(Audience.BOARD)

    PLAN_CLEARED = auto()
    PLAN_FROM_START = auto()


class PlanNote(Enum):
    audience = nonmember(Audience.SPEAKER)

    PLAN_HOW = auto()
    STEP_IS_UNCLEAR = auto()


PlanEvent = (
    PlanWritten
    | StepsSwapped
    | PlanFollowsOn
    | PlanChecked
    | PlanStepIdle
    | Went
    | PlanIs
    | PlanDisagrees
    | StepFallsShort
    | PlanNews
    | PlanNote
)
