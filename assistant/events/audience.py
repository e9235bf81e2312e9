"""Who may hear of an Event."""

from enum import StrEnum, auto
from typing import ClassVar

from grammar.frozen import Frozen


class Audience(StrEnum):
    SPEAKER = auto()  # the seat that said the line
    BOARD = auto()  # whoever plays on that board: one team, or everyone in Ricochet Robots
    EVERYONE = auto()


class ForSpeaker(Frozen):
    audience: ClassVar[Audience] = Audience.SPEAKER


class ForBoard(Frozen):
    audience: ClassVar[Audience] = Audience.BOARD


class ForEveryone(Frozen):
    audience: ClassVar[Audience] = Audience.EVERYONE
