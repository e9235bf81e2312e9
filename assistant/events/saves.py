"""Saves and exported files. They name paths, so nobody else hears of them."""

from __future__ import annotations

from enum import Enum, auto, nonmember
from pathlib import Path

from assistant.events.audience import Audience, ForSpeaker


class SavedAs(ForSpeaker):
    name: str | None


class SavedAsOther(ForSpeaker):
    name: str | None


class SavesAre(ForSpeaker):
    names: tuple[str, ...]
    unnamed: int


class SaveFailed(ForSpeaker):
    path: Path
    cause: str


class SaveRecovered(ForSpeaker):
    path: Path
    line: int | None
    sound: int
    copy: Path


class SaveDamaged(ForSpeaker):
    path: Path
    line: int


class Exported(ForSpeaker):
    path: Path


class BoardExported(ForSpeaker):
    path: Path


class SaveNote(Enum):
    audience = nonmember(Audience.SPEAKER)

    SAVED_ALWAYS = auto()
    NO_SAVES = auto()
    SAVING_AGAIN = auto()
    SAVE_IN_USE = auto()


SaveEvent = (
    SavedAs
    | SavedAsOther
    | SavesAre
    | SaveFailed
    | SaveRecovered
    | SaveDamaged
    | Exported
    | BoardExported
    | SaveNote
)
