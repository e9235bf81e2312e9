"""The bids and chips of Ricochet Robots, and the laying out of its board."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum, auto, nonmember
from typing import TYPE_CHECKING

from assistant.events.audience import Audience, ForEveryone, ForSpeaker
from assistant.rules.board import Target
from assistant.rules.cells import Cell
from assistant.rules.position import Position

if TYPE_CHECKING:
    from assistant.games.contest.match import Bid


class ChipTurned(ForEveryone):
    target: Target
    position: Position


class BidTaken(ForEveryone):
    bid: Bid
    lowest: Bid


class BidChanged(ForEveryone):
    player: str
    moves: int


class BidStruck(ForEveryone):
    player: str


class ToShow(ForEveryone):
    player: str
    moves: int


class BidUsedUp(ForEveryone):
    moves: int


class GaveUp(ForEveryone):
    player: str | None


class ChipWon(ForEveryone):
    player: str
    moves: int
    chips: int


class ChipGiven(ForEveryone):
    chip: Target
    player: str
    chips: int


class Holding(ForEveryone):
    player: str
    chips: int


class GameOver(ForEveryone):
    scores: Mapping[str, int]


class SoloOver(ForEveryone):
    kept: int
    lost: int


class BoardLaid(ForEveryone):
    faces: tuple[str, ...]
    position: Position


class BidsAre(ForSpeaker):
    bids: tuple[Bid, ...]


class LowestBid(ForSpeaker):
    player: str
    moves: int


class BidNeedsNumber(ForSpeaker):
    name: str


class ScoresAre(ForSpeaker):
    scores: Mapping[str, int]


class SoloScore(ForSpeaker):
    kept: int
    lost: int


class ChipsLeft(ForSpeaker):
    count: int


class FaceFound(ForSpeaker):
    face: str


class NoFaceFits(ForSpeaker):
    colour: str
    cell: Cell


class RoundNews(Enum):
    audience = nonmember(Audience.EVERYONE)

    ROBOTS_BACK = auto()
    CHIP_SHUFFLED_BACK = auto()
    CHIP_SET_ASIDE = auto()
    CHIP_LOST = auto()


class RoundNote(Enum):
    audience = nonmember(Audience.SPEAKER)

    NO_BIDS = auto()
    MARKER_USED = auto()
    PLACE_ROBOTS = auto()


ContestEvent = (
    ChipTurned
    | BidTaken
    | BidChanged
    | BidStruck
    | ToShow
    | BidUsedUp
    | GaveUp
    | ChipWon
    | ChipGiven
    | Holding
    | GameOver
    | SoloOver
    | BoardLaid
    | BidsAre
    | LowestBid
    | BidNeedsNumber
    | ScoresAre
    | SoloScore
    | ChipsLeft
    | FaceFound
    | NoFaceFits
    | RoundNews
    | RoundNote
)
