"""Whether an utterance can be an answer to the last reply, or only happens to follow it."""

import math
from enum import Enum, auto
from typing import NamedTuple

from assistant.storage.folders import cache_folder
from assistant.voice.listening.utterances import Utterance
from grammar.commands.moves import MoveRequest
from grammar.commands.talk import TalkRequest
from grammar.lattice.splitting import plain_words
from grammar.parser import parse
from grammar.situation import Situation

_AGREEMENTS = ((TalkRequest.YES,), (TalkRequest.OKAY,), (MoveRequest.DO_THAT,))
_MANNERS = "please thanks thank you um oh yes okay ok".split()
_WORDS_A_SECOND = 3.0  # a brisk voice
_REPLY_SECONDS = 0.5  # no reply starts sooner, since a pause must end the utterance
_FORGOTTEN_SECONDS = 30.0


class Timeliness(Enum):
    EARLY = auto()  # it began before the reply could have been heard
    NEXT = auto()
    LATE = auto()  # other talk came between, or a long wait


class Answer(NamedTuple):
    agrees: bool
    stands_alone: bool


class TurnTaking:
    """A recording has no loudspeaker, so there each reply is given the time that it would take."""

    def __init__(self) -> None:
        self._told_at = self._talked_at = -math.inf
        self._ended = 0.0

    def timing_of(self, utterance: Utterance, told_at: float | None) -> Timeliness:
        """`told_at` is when the last reply got across, if there is a loudspeaker to know it."""
        if told_at is not None:
            began, self._told_at = utterance.began, told_at
        elif math.isinf(utterance.gap):  # a new recording, made by someone who has the last reply
            began, self._told_at, self._talked_at = 0.0, 0.0, -math.inf
        else:
            began = self._ended + utterance.gap
        self._ended = began + utterance.voiced_seconds
        if began < self._told_at:
            return Timeliness.EARLY
        is_late = self._talked_at > self._told_at or began > self._told_at + _FORGOTTEN_SECONDS
        return Timeliness.LATE if is_late else Timeliness.NEXT

    def note_talk(self) -> None:
        self._talked_at = self._ended

    def note_reply(self, text: str, rate: float) -> None:
        question = text.rpartition("?")[0]
        self._told_at = (
            self._ended + _REPLY_SECONDS + len(question.split()) / _WORDS_A_SECOND / rate
        )


def yes_or_no(text: str) -> Answer | None:
    """Typed, "so, yeah, well" is a yes. Heard, it is the start of something else."""
    for each in parse(text, Situation(), cache_folder()):
        if each.commands in (*_AGREEMENTS, (TalkRequest.NO,)):
            is_alone = not each.loose and set(plain_words(text)) <= {*each.used, *_MANNERS}
            return Answer(each.commands in _AGREEMENTS, is_alone)
    return None
