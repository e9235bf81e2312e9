"""The beginning of a game, and changes to its rules."""

from __future__ import annotations

from enum import Enum, auto, nonmember
from typing import TYPE_CHECKING

from assistant.events.audience import Audience, ForEveryone

if TYPE_CHECKING:
    from assistant.games.table import Game


class Welcome(ForEveryone):
    game: Game


class WelcomeBack(ForEveryone):
    game: Game


class PuzzleMade(ForEveryone):
    length: int | None
    seed: int
    game: Game


class SwitchSet(ForEveryone):
    name: str
    value: int


class OpeningNews(Enum):
    audience = nonmember(Audience.EVERYONE)

    OLD_GAME_KEPT = auto()
    FROM_NEXT_CHIP = auto()
    BOARD_IS_IMPOSSIBLE = auto()
    BOARD_IS_UNPROVED = auto()
    ID_HAS_DIAGONALS = auto()
    ID_LACKS_DIAGONALS = auto()


OpeningEvent = Welcome | WelcomeBack | PuzzleMade | SwitchSet | OpeningNews
