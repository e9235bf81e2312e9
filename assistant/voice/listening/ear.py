"""From one utterance to what the game makes of it, by the same path as a typed line."""

import logging
import math
import time
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from assistant.reply import Expectation, Reply, Weighing
from assistant.voice.listening.answers import Timeliness, TurnTaking, yes_or_no
from assistant.voice.listening.confidence import (
    Candidate,
    Weights,
    candidate,
    fitted_weights,
    is_bare,
    within_reach,
)
from assistant.voice.listening.echo import is_echo
from assistant.voice.listening.labels import spoken_words
from assistant.voice.listening.prompts import prompt_for
from assistant.voice.listening.recogniser import Hints, Recogniser, Wording
from assistant.voice.listening.utterances import Utterance, utterances_in
from assistant.voice.listening.verdict import Verdict, decide
from assistant.voice.sound import RATE, Samples

if TYPE_CHECKING:
    from assistant.session.session import Session

_AWAKE_SECONDS = 8.0  # after the wake word alone
# Nobody is waiting on a recording, so a chain may breathe for longer than at the microphone.
_SHORTEST_RECORDED_PAUSE = 0.75
_TALK = Weighing("not_understood", "chatter", "", 0, 0.0)


@dataclass(frozen=True)
class Heard:
    text: str
    reply: Reply | None  # None for table talk


def hints_for(session: "Session") -> Hints:
    expected, wake_word = session.expecting(), session.settings.wake_word
    return Hints(prompt_for(expected, wake_word, paused=session.paused), expected.names, wake_word)


class Ear:
    def __init__(
        self, recogniser: Recogniser, session: "Session", weights: Weights | None = None
    ) -> None:
        self._recogniser = recogniser
        self._session = session
        self._weights = weights or fitted_weights(has_head=recogniser.has_head)
        self._prepared: tuple[Samples, Hints, list[Wording]] | None = None
        self._turns = TurnTaking()
        self._awake_until = -math.inf

    def prepare(self, utterance: Utterance) -> None:
        """Does the costly work during the closing pause, in case nothing more is said."""
        hints = hints_for(self._session)
        self._prepared = utterance.samples, hints, self._wordings(utterance.samples, hints)

    def hear(
        self, utterance: Utterance, over: str = "", told_at: float | None = None
    ) -> Heard | None:
        """Gives None when there is nothing to show.

        With a loudspeaker, `over` is the reply that was sounding, and `told_at` is when the last
        reply got across.
        """
        wordings = self._wordings(utterance.samples, hints_for(self._session))
        self._prepared = None
        timing = self._turns.timing_of(utterance, told_at)
        first = wordings[0]
        if not (spoken_words(first.text) or first.is_addressed) or is_echo(first.text, over):
            return None
        verdict = self._verdict(wordings, utterance, timing)
        reply = None
        if verdict.action != "ignore":
            is_sure = verdict.action == "act" and utterance.whole
            is_asked = self._session.expecting().awaiting == "yes"
            if is_asked and (answer := yes_or_no(verdict.text)):
                if answer.stands_alone and (timing is not Timeliness.EARLY or over):
                    counts = not answer.agrees or (is_sure and timing is Timeliness.NEXT)
                    reply = self._say(verdict.text, utterance) if counts else self._ask_again()
            else:
                reply = self._say(verdict.text, utterance, unsure=not is_sure)
                # The reader of meanings sees only this one wording, and may find it to be talk.
                if reply.status == "not_understood" and not self._session.settings.wake_word:
                    reply = None
        if reply is None:
            self._turns.note_talk()
            return None if self._session.paused else Heard(verdict.text, None)
        self._awake_until = -math.inf
        self._turns.note_reply(reply.text, self._session.settings.rate)
        return Heard(verdict.text, reply)

    def replies_to(self, recording: Samples) -> list[Reply]:
        """One for each utterance that was answered."""
        pause = max(self._session.settings.speech_pause, _SHORTEST_RECORDED_PAUSE)
        heard = [
            self.hear(replace(utterance, began=time.monotonic()))
            for utterance in utterances_in(recording, pause)
        ]
        return [each.reply for each in heard if each and each.reply]

    def _wordings(self, samples: Samples, hints: Hints) -> list[Wording]:
        if self._prepared:
            earlier, earlier_hints, wordings = self._prepared
            if earlier_hints == hints and np.array_equal(earlier, samples):
                return wordings
        return self._recogniser.wordings(samples, hints)

    def _verdict(
        self, wordings: list[Wording], utterance: Utterance, timing: Timeliness
    ) -> Verdict:
        wake_word, expected = self._session.settings.wake_word, self._session.expecting()
        first = wordings[0]
        if first.is_addressed and not spoken_words(first.text):
            self._awake_until = utterance.began + len(utterance.samples) / RATE + _AWAKE_SECONDS
            return Verdict("ignore", wake_word)
        is_awake = not wake_word or utterance.began <= self._awake_until
        if not (is_awake or any(each.is_addressed for each in wordings)):
            return Verdict("ignore", first.text)
        candidates = [
            self._candidate(each, expected, is_heeded=is_awake or each.is_addressed)
            for each in within_reach(wordings, self._weights)
        ]
        addressed = bool(wake_word) and (is_awake or first.is_addressed)
        is_interrupted = timing is Timeliness.LATE and not addressed
        if is_interrupted:
            expected = replace(expected, just_moved=False)
        verdict = decide(candidates, self._weights, expected, addressed=addressed)
        if self._session.paused:  # only "resume game" is a change, and it does no harm
            resumes = verdict.action != "ignore" and self._weigh(verdict.text).kind == "change"
            return replace(verdict, action="act" if resumes else "ignore")
        if is_interrupted and verdict.action == "act" and is_bare(spoken_words(verdict.text)):
            return replace(verdict, action="ask")
        return verdict

    def _say(self, text: str, utterance: Utterance, *, unsure: bool = False) -> Reply:
        return self._session.say(text, began=utterance.began, unsure=unsure)

    def _ask_again(self) -> Reply:
        """A yes that is in doubt cannot itself be asked about."""
        again = self._session.say("repeat")
        return replace(again, status="question") if "?" in again.text else again

    def _candidate(self, wording: Wording, expected: Expectation, *, is_heeded: bool) -> Candidate:
        return candidate(wording, self._weigh(wording.text) if is_heeded else _TALK, expected)

    def _weigh(self, text: str) -> Weighing:
        try:
            return self._session.weigh(text)
        except Exception:  # one garbled alternative must not cost the utterance, or the microphone
            logging.getLogger("assistant").exception("A transcript could not be weighed.")
            return _TALK
