"""The talk itself: what was heard, and what came of it."""

from __future__ import annotations

from enum import Enum, auto, nonmember
from typing import TYPE_CHECKING, Literal

from assistant.events.audience import Audience, ForBoard, ForSpeaker

if TYPE_CHECKING:
    from assistant.games.table import Game


class ForName(ForBoard):
    name: str


class NotUnderstood(ForSpeaker):
    words: tuple[str, ...]  # that are no ordinary English
    nearest: str
    is_talk: bool
    game: Game
    planning: bool


class TakenAs(ForSpeaker):
    phrase: str


class ModelLacking(ForSpeaker):
    cause: Literal["missing", "coming", "damaged", "unsupported"]


class LeftOut(ForSpeaker):
    words: tuple[str, ...]


class HelpIs(ForSpeaker):
    topic: str | None
    game: Game
    planning: bool


class LastHeard(ForSpeaker):
    line: str


class WentWrong(ForSpeaker):
    cause: str
    changed: bool


class TalkNews(Enum):
    audience = nonmember(Audience.EVERYONE)

    PAUSED = auto()
    LISTENING_AGAIN = auto()
    GOODBYE = auto()
    GOODBYE_SAVED = auto()


class TalkNote(Enum):
    audience = nonmember(Audience.SPEAKER)

    GREETING = auto()
    TAKEN_AS_REMARK = auto()
    NOTHING_SAID = auto()
    NOTHING_ASKED = auto()
    DROPPED = auto()
    NOTHING_TO_REPEAT = auto()
    HEARD_NOTHING = auto()
    NO_MORE = auto()
    STOPPED = auto()
    NOT_PAUSED = auto()
    OFFER_PLAIN = auto()


TalkEvent = (
    ForName
    | NotUnderstood
    | TakenAs
    | ModelLacking
    | LeftOut
    | HelpIs
    | LastHeard
    | WentWrong
    | TalkNews
    | TalkNote
)
