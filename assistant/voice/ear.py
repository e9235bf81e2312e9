"""From one utterance to what the game makes of it, by the same path as a typed line."""

import functools
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import TYPE_CHECKING

import numpy as np

from assistant.reply import Expectation, Reply
from assistant.voice.candidates import (
    Candidate,
    Weigh,
    candidate_for,
    not_among,
    playable_near,
    pooled,
)
from assistant.voice.mishearings import without_loop
from assistant.voice.prompts import PAUSED, prompt_for, second_prompt_for
from assistant.voice.pronunciation import phrases
from assistant.voice.recogniser import FULL_WINDOW, Encoding, Recogniser, Transcript, short_window
from assistant.voice.sound import RATE, Samples
from assistant.voice.utterances import Utterance
from assistant.voice.verdict import Verdict, decide, is_clear
from assistant.voice.wake_word import after_wake_word

if TYPE_CHECKING:
    from assistant.session import Session

_AWAKE_SECONDS = 8.0  # after the wake word alone
_SECOND_OPINION_SHARE = 0.5
_ECHO_LIKENESS = 0.75


@dataclass(frozen=True)
class Heard:
    text: str
    reply: Reply | None  # None for table talk


class _Recording:
    """One utterance, and the costly work already done on it."""

    def __init__(self, recogniser: Recogniser, samples: Samples) -> None:
        self.samples = samples
        self._recogniser = recogniser
        self._encodings: dict[int, Encoding] = {}
        self._transcripts: dict[tuple[int, str], list[Transcript]] = {}

    def transcripts(self, window: int, prompt: str) -> list[Transcript]:
        if (window, prompt) not in self._transcripts:
            found = self._recogniser.transcripts(self._encoding(window), prompt)
            self._transcripts[window, prompt] = found
        return self._transcripts[window, prompt]

    def score(self, prompt: str, text: str) -> float:
        return self._recogniser.score(self._encoding(FULL_WINDOW), prompt, text)

    def _encoding(self, window: int) -> Encoding:
        if window not in self._encodings:
            self._encodings[window] = self._recogniser.encode(self.samples, window)
        return self._encodings[window]


class Ear:
    def __init__(self, recogniser: Recogniser, session: "Session") -> None:
        self._recogniser = recogniser
        self._session = session
        self._prepared: _Recording | None = None
        self._awake_until = -math.inf

    def prepare(self, utterance: Utterance) -> None:
        """Does the costly work during the closing pause, in case nothing more is said."""
        self._prepared = _Recording(self._recogniser, utterance.samples)
        self._prepared.transcripts(short_window(utterance.samples), self._prompt())

    def hear(self, utterance: Utterance, over: str = "") -> Heard | None:
        """`over` is the reply that was sounding. Gives None when there is nothing to show."""
        recording, self._prepared = self._prepared, None
        if not (recording and np.array_equal(recording.samples, utterance.samples)):
            recording = _Recording(self._recogniser, utterance.samples)
        words = recording.transcripts(short_window(utterance.samples), self._prompt())[0].text
        if not re.search(r"\w", words) or _is_echo(words, over):
            return None
        verdict = self._judge(recording, utterance, without_loop(words))
        if verdict.action == "ignore":
            return None if self._session.paused else Heard(verdict.text, None)
        self._awake_until = -math.inf
        unsure = verdict.action == "ask" or not utterance.whole
        reply = self._session.say(verdict.text, began=utterance.began, unsure=unsure)
        return Heard(verdict.text, reply)

    def _prompt(self) -> str:
        wake_word = self._session.settings.wake_word
        if self._session.paused:
            return f"{wake_word.capitalize()}. {PAUSED}" if wake_word else PAUSED
        return prompt_for(self._session.expecting(), wake_word)

    def _judge(self, recording: _Recording, utterance: Utterance, words: str) -> Verdict:
        wake_word, expected = self._session.settings.wake_word, self._session.expecting()
        if wake_word:
            rest = after_wake_word(words, wake_word)
            if rest == "":
                self._awake_until = utterance.began + len(utterance.samples) / RATE + _AWAKE_SECONDS
            if rest == "" or (rest is None and utterance.began > self._awake_until):
                return Verdict("ignore", words)
        candidates = self._candidates(recording, expected)
        if self._session.paused:
            best = candidates[0]
            return Verdict("say" if best.playable else "ignore", best.text)
        return decide(candidates, expected, addressed=bool(wake_word))

    def _candidates(self, recording: _Recording, expected: Expectation) -> list[Candidate]:
        weigh = functools.cache(self._session.weigh)
        prompt = self._prompt()
        quick = recording.transcripts(short_window(recording.samples), prompt)
        first = pooled(self._weighed(quick, 1, weigh, expected))
        looped = without_loop(quick[0].text) != quick[0].text
        if self._session.paused or (is_clear(first) and not looped):
            return first

        other_prompt = second_prompt_for(expected, self._session.settings.wake_word)
        thorough = [
            *recording.transcripts(FULL_WINDOW, prompt),
            *recording.transcripts(FULL_WINDOW, other_prompt),
        ]
        both = pooled(
            [
                *(replace(each, chance=each.chance * 0.2) for each in first),
                *self._weighed(thorough, 0.4, weigh, expected),
            ]
        )
        if both[0].weighing.kind not in ("refusal", "guess"):
            return both
        score = functools.cache(functools.partial(recording.score, prompt))
        return pooled([*both, *not_among(playable_near(both[0], weigh, expected, score), both)])

    def _weighed(
        self, transcripts: list[Transcript], share: float, weigh: Weigh, expected: Expectation
    ) -> Iterator[Candidate]:
        wake_word = self._session.settings.wake_word
        for transcript in transcripts:
            text = without_loop(transcript.text)
            if wake_word:
                text = after_wake_word(text, wake_word) or text
            yield candidate_for(text, share * math.exp(transcript.score), weigh, expected)


def _is_echo(words: str, reply: str) -> bool:
    """Guards a player who chose the headset setting and then plays through a speaker.

    The game's own voice then interrupts it, so what comes back is the start of a sentence.
    """
    heard = re.sub(r"\W", "", words.lower())
    sentences = (re.sub(r"\W", "", phrase.lower()) for phrase in phrases(reply))
    return any(
        SequenceMatcher(None, heard, sentence[: len(heard)]).ratio() >= _ECHO_LIKENESS
        for sentence in sentences
    )
