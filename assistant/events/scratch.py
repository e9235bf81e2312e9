"""The scratch boards, each of which is private to its owner."""

from __future__ import annotations

from assistant.events.audience import ForSpeaker
from assistant.events.moves import Moved, Stayed
from assistant.rules.cells import Cell
from assistant.rules.route import Route
from assistant.rules.slide import Slide


class ScratchTried(ForSpeaker):
    told: tuple[Moved | Stayed, ...]
    route: Route
    owner: str | None


class ScratchBack(ForSpeaker):
    slide: Slide
    route: Route
    owner: str | None


class ScratchRoute(ForSpeaker):
    route: Route


class ScratchIsClear(ForSpeaker):
    owner: str | None


class OnScratch(ForSpeaker):
    owner: str | None


class OnScratchCell(ForSpeaker):
    cell: Cell
    owner: str | None


class RouteKept(ForSpeaker):
    player: str | None
    length: int


ScratchEvent = (
    ScratchTried
    | ScratchBack
    | ScratchRoute
    | ScratchIsClear
    | OnScratch
    | OnScratchCell
    | RouteKept
)
