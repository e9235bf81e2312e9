"""From one utterance to what the game makes of it, by the same path as a typed line."""

import functools
import logging
import math
import re
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import TYPE_CHECKING

import numpy as np

from assistant.reply import Expectation, Reply, Weighing
from assistant.voice.listening.candidates import (
    Candidate,
    candidate_for,
    has_legal_twin,
    not_among,
    playable_near,
    pooled,
)
from assistant.voice.listening.mishearings import directions_in, is_too_short, without_loop
from assistant.voice.listening.prompts import PAUSED, prompt_for, second_prompt_for
from assistant.voice.listening.recogniser import (
    FULL_WINDOW,
    Encoding,
    Recogniser,
    Transcript,
    short_window,
)
from assistant.voice.listening.utterances import Utterance
from assistant.voice.listening.verdict import Verdict, decide, is_clear
from assistant.voice.listening.wake_word import after_wake_word
from assistant.voice.sound import RATE
from assistant.voice.speaking.pronunciation import phrases

if TYPE_CHECKING:
    from assistant.session.session import Session

_AWAKE_SECONDS = 8.0  # after the wake word alone
_SHARES = (0.2, 0.4, 0.4)  # the short window, then the full one under each prompt
_NEARLY_PLAYABLE = ("refusal", "guess", "incomplete")
_KEPT_IF_TOO_SHORT = 0.1
_ECHO_LIKENESS = 0.75


@dataclass(frozen=True)
class Heard:
    text: str
    reply: Reply | None  # None for table talk


class _Recording:
    """One utterance, and the costly work already done on it."""

    def __init__(self, recogniser: Recogniser, utterance: Utterance) -> None:
        self.utterance = utterance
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
            self._encodings[window] = self._recogniser.encode(self.utterance.samples, window)
        return self._encodings[window]


class Ear:
    def __init__(self, recogniser: Recogniser, session: "Session") -> None:
        self._recogniser = recogniser
        self._session = session
        self._prepared: _Recording | None = None
        self._awake_until = -math.inf

    def prepare(self, utterance: Utterance) -> None:
        """Does the costly work during the closing pause, in case nothing more is said."""
        self._prepared = _Recording(self._recogniser, utterance)
        self._prepared.transcripts(short_window(utterance.samples), self._prompt())

    def hear(self, utterance: Utterance, over: str = "") -> Heard | None:
        """`over` is the reply that was sounding. Gives None when there is nothing to show."""
        recording, self._prepared = self._prepared, None
        if not (recording and np.array_equal(recording.utterance.samples, utterance.samples)):
            recording = _Recording(self._recogniser, utterance)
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

    def _weigh(self, text: str) -> Weighing:
        try:
            return self._session.weigh(text)
        except Exception:  # one garbled alternative must not cost the utterance, or the microphone
            logging.getLogger("assistant").exception("A transcript could not be weighed.")
            return Weighing("not_understood", "chatter", "", 0, 0.0)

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
        """Listens quickly, and again with the full window only if that leaves a doubt."""
        weigh = functools.cache(self._weigh)
        wake_word, utterance = self._session.settings.wake_word, recording.utterance
        prompts = (self._prompt(), second_prompt_for(expected, wake_word))

        def opinion(window: int, prompt: str) -> list[Candidate]:
            return pooled(
                candidate_for(*_plain(each, utterance, wake_word), weigh, expected)
                for each in recording.transcripts(window, prompt)
            )

        window = short_window(utterance.samples)
        quick = opinion(window, prompts[0])
        if self._session.paused:
            return quick
        best, words = quick[0], recording.transcripts(window, prompts[0])[0].text
        doubtful = not is_clear(quick) or without_loop(words) != words
        if not doubtful and best.weighing.kind == "change":
            doubtful = has_legal_twin(best, weigh, expected) or (
                # Whisper can skip a move of a chain, and be sure of it.
                directions_in(best.text) > 1
                and opinion(window, prompts[1])[0].weighing.effect != best.weighing.effect
            )
        if not doubtful:
            return quick

        opinions = (quick, *(opinion(FULL_WINDOW, prompt) for prompt in prompts))
        found = pooled(
            replace(candidate, chance=candidate.chance * share)
            for candidates, share in zip(opinions, _SHARES, strict=True)
            for candidate in candidates
        )
        illegal = [each for each in found[:2] if each.weighing.kind in _NEARLY_PLAYABLE]
        if found[0].weighing.kind in ("change", "query") or not illegal:
            return found
        score = functools.cache(functools.partial(recording.score, prompts[0]))
        return pooled(
            [*found, *not_among(playable_near(illegal[0], weigh, expected, score), found)]
        )


def _plain(transcript: Transcript, utterance: Utterance, wake_word: str) -> tuple[str, float]:
    """The line that a transcript stands for, and its chance."""
    text, chance = without_loop(transcript.text), math.exp(transcript.score)
    if is_too_short(transcript.text, utterance.voiced_seconds):
        chance *= _KEPT_IF_TOO_SHORT
    return (wake_word and after_wake_word(text, wake_word)) or text, chance


def _is_echo(words: str, reply: str) -> bool:
    """Guards a player who chose the headset setting and then plays through a speaker.

    The game's own voice then interrupts it, so what comes back is the reply's very words, or
    something like the start of one of its sentences. A reply asks for "yes" and "no" by name.
    """
    heard = re.sub(r"\W", "", words.lower())
    if heard in ("yes", "no"):
        return False
    if heard in re.sub(r"\W", "", reply.lower()):
        return True
    sentences = (re.sub(r"\W", "", phrase.lower()) for phrase in phrases(reply))
    return any(
        SequenceMatcher(None, heard, sentence[: len(heard)]).ratio() >= _ECHO_LIKENESS
        for sentence in sentences
    )
