"""Saves and exported files. They name paths, so nobody else hears of them."""

from __future__ import annotations

from enum import Enum, auto, nonmember
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.events.audience import Audience, ForSpeaker

if TYPE_CHECKING:
    from assistant.storage.catalogue import Listing


class SavedAs(ForSpeaker):
    name: str | None


class SavedAsOther(ForSpeaker):
    name: str | None


class SavesAre(ForSpeaker):
    listings: tuple[Listing, ...]
    older: int  # unnamed saves that are not listed
    year: int  # the present one, which goes without saying


class SaveIsGone(ForSpeaker):
    path: Path


class SavePassedOver(ForSpeaker):
    cause: str


class SaveFailed(ForSpeaker):
    path: Path
    cause: str


class LeftUnsaved(ForSpeaker):
    """A save that fails as the program is left, when there will be no more tries."""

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
    SAVE_REPLACED = auto()
    RECORD_IS_EARLIER = auto()


SaveEvent = (
    SavedAs
    | SavedAsOther
    | SavesAre
    | SaveIsGone
    | SavePassedOver
    | SaveFailed
    | LeftUnsaved
    | SaveRecovered
    | SaveDamaged
    | Exported
    | BoardExported
    | SaveNote
)
