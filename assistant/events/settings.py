"""Settings and taught words."""

from __future__ import annotations

from enum import Enum, auto, nonmember
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.events.audience import Audience, ForSpeaker

if TYPE_CHECKING:
    from assistant.games.table import Game
    from assistant.storage.settings import Settings
    from grammar.commands.talk import Naming, Quantity, Toggle


class Toggled(ForSpeaker):
    name: Toggle
    on: bool


class QuantitySet(ForSpeaker):
    name: Quantity
    value: float


class NamingSet(ForSpeaker):
    name: Naming
    value: str


class DetailSet(ForSpeaker):
    value: str


class WordTaught(ForSpeaker):
    word: str
    meaning: str


class WordForgotten(ForSpeaker):
    word: str


class TaughtWords(ForSpeaker):
    words: tuple[tuple[str, str], ...]


class SettingsAre(ForSpeaker):
    settings: Settings
    game: Game


class SettingsDamaged(ForSpeaker):
    path: Path


class SettingsNotKept(ForSpeaker):
    cause: str


class SettingNote(Enum):
    audience = nonmember(Audience.SPEAKER)

    NO_WORDS_TAUGHT = auto()


SettingEvent = (
    Toggled
    | QuantitySet
    | NamingSet
    | DetailSet
    | WordTaught
    | WordForgotten
    | TaughtWords
    | SettingsAre
    | SettingsDamaged
    | SettingsNotKept
    | SettingNote
)
