"""Slides that were made, tried or taken back."""

from __future__ import annotations

from enum import Enum, auto, nonmember
from typing import TYPE_CHECKING

from assistant.events.audience import Audience, ForBoard, ForSpeaker
from assistant.rules.position import Position
from assistant.rules.route import Route
from assistant.rules.slide import Slide

if TYPE_CHECKING:
    from assistant.games.actions import Action


class Moved(ForBoard):
    slide: Slide
    route: Route


class Stayed(ForBoard):
    slide: Slide


class RouteSoFar(ForBoard):
    route: Route
    slide: Slide


class TakenBack(ForBoard):
    actions: tuple[Action, ...]
    route: Route | None


class Redone(ForBoard):
    actions: tuple[Action, ...]
    route: Route | None


class StartedOver(ForBoard):
    position: Position


class InStep(ForSpeaker):
    step: int


class StepsUnused(ForSpeaker):
    count: int


class WouldGo(ForSpeaker):
    told: tuple[Moved | Stayed, ...]
    before_fault: bool = False


class MoveNews(Enum):
    audience = nonmember(Audience.BOARD)

    CORRECTED = auto()


class MoveNote(Enum):
    audience = nonmember(Audience.SPEAKER)

    NOTHING_MOVED = auto()
    LAST_MOVE_STANDS = auto()
    MEND_ADVICE = auto()


MoveEvent = (
    Moved
    | Stayed
    | RouteSoFar
    | TakenBack
    | Redone
    | StartedOver
    | InStep
    | StepsUnused
    | WouldGo
    | MoveNews
    | MoveNote
)
