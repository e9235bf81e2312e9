"""What the solver found, and how its search is going."""

from __future__ import annotations

from enum import Enum, auto, nonmember
from typing import TYPE_CHECKING

from assistant.events.audience import Audience, ForSpeaker
from assistant.rules.slide import Slide

if TYPE_CHECKING:
    from assistant.solver.host_key import HostKey
    from assistant.solver.solution import Limit


class HintLength(ForSpeaker):
    moves: int
    begun: bool


class HintPieces(ForSpeaker):
    pieces: tuple[str, ...]


class HintMove(ForSpeaker):
    piece: str
    direction: str


class SolutionIs(ForSpeaker):
    slides: tuple[Slide, ...]
    begun: bool
    hide_stops: bool


class ShortestIs(ForSpeaker):
    moves: int
    made: int | None


class KeyIs(ForSpeaker):
    key: HostKey


class SearchGaveUp(ForSpeaker):
    limit: Limit
    at_least: int


class SearchProgress(ForSpeaker):
    at_least: int


class HintNote(Enum):
    audience = nonmember(Audience.SPEAKER)

    SOLVABLE = auto()
    IMPOSSIBLE = auto()
    DEAD_END = auto()
    WALLED_OFF = auto()
    ABOUT_LAST_CHIP = auto()
    SEARCHING = auto()
    COMPILING = auto()
    STILL_SEARCHING = auto()
    SEARCH_DROPPED = auto()


HintEvent = (
    HintLength
    | HintPieces
    | HintMove
    | SolutionIs
    | ShortestIs
    | KeyIs
    | SearchGaveUp
    | SearchProgress
    | HintNote
)
