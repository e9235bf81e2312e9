"""What the assistant asks back."""

from __future__ import annotations

from enum import Enum, auto, nonmember
from typing import TYPE_CHECKING

from assistant.events.audience import Audience, ForSpeaker
from assistant.events.moves import Moved, Stayed
from assistant.rules.board import Target
from assistant.rules.cells import Cell
from assistant.rules.slide import Slide

if TYPE_CHECKING:
    from assistant.games.actions import Action, PlanStep


class WhichPiece(ForSpeaker):
    pieces: tuple[str, ...]


class AlreadyThere(ForSpeaker):
    piece: str
    cell: Cell


class FallsShort(ForSpeaker):
    slide: Slide
    against: str


class DidYouMean(ForSpeaker):
    actions: tuple[Action, ...]
    words: tuple[str, ...]
    slides: tuple[Slide, ...]
    steps: tuple[PlanStep, ...]
    replaces: bool  # the last move


class IsThat(ForSpeaker):
    phrase: str


class ShallI(ForSpeaker):
    told: tuple[Moved | Stayed, ...]


class MeantFor(ForSpeaker):
    """Leads up to the question about a line that would change hands."""

    name: str


class WhichTeam(ForSpeaker):
    team: str


class SeatThese(ForSpeaker):
    names: tuple[str, ...]


class RemoveThese(ForSpeaker):
    names: tuple[str, ...]


class WhoBids(ForSpeaker):
    moves: int


class HowMany(ForSpeaker):
    player: str


class WasItBid(ForSpeaker):
    player: str
    moves: int


class SwapChip(ForSpeaker):
    chip: Target


class GiveChipTo(ForSpeaker):
    player: str


class TakeChipFrom(ForSpeaker):
    player: str


class PutThere(ForSpeaker):
    piece: str
    cell: Cell


class WhereIsTarget(ForSpeaker):
    corner: int
    colour: str
    span: tuple[str, str]


class PlainQuestion(Enum):
    audience = nonmember(Audience.SPEAKER)

    WHICH_WAY = auto()
    TAKE_THAT_BACK = auto()
    KEPT_ROUTE_FALLS_SHORT = auto()
    REVEAL_KEY = auto()


Question = (
    WhichPiece
    | AlreadyThere
    | FallsShort
    | DidYouMean
    | IsThat
    | ShallI
    | MeantFor
    | WhichTeam
    | SeatThese
    | RemoveThese
    | WhoBids
    | HowMany
    | WasItBid
    | SwapChip
    | GiveChipTo
    | TakeChipFrom
    | PutThere
    | WhereIsTarget
    | PlainQuestion
)
