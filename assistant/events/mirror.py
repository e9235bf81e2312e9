"""Following a real board on the table."""

from __future__ import annotations

from enum import Enum, auto, nonmember

from assistant.events.audience import Audience, ForEveryone, ForSpeaker
from assistant.rules.cells import Cell
from assistant.rules.position import Position


class RobotsPlaced(ForEveryone):
    places: Position


class LeftUnknown(ForEveryone):
    pieces: tuple[str, ...]


class UnsureOf(ForEveryone):
    pieces: tuple[str, ...]


class TargetMayBeOn(ForSpeaker):
    colour: str
    cells: tuple[Cell, ...]


class WhereIsRobot(ForSpeaker):
    piece: str


class WhereAreOthers(ForSpeaker):
    pieces: tuple[str, ...]
    is_first: bool  # none of them has been accounted for


class WhichArrived(ForSpeaker):
    cell: Cell


class MirrorNews(Enum):
    audience = nonmember(Audience.EVERYONE)

    OTHERS_STAYED = auto()
    IN_STEP = auto()


class MirrorNote(Enum):
    audience = nonmember(Audience.SPEAKER)

    HOW_IT_GOES = auto()
    HOW_TO_COUNT = auto()
    HOW_TO_PLACE = auto()
    WHERE_DID_THEY_END = auto()
    ANOTHER_COLOUR = auto()
    FIFTH_TOO = auto()
    NAME_THE_PLAYERS = auto()
    WHICH_CHIP = auto()


MirrorEvent = (
    RobotsPlaced
    | LeftUnknown
    | UnsureOf
    | TargetMayBeOn
    | WhereIsRobot
    | WhereAreOthers
    | WhichArrived
    | MirrorNews
    | MirrorNote
)
