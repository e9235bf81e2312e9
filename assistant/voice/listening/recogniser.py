"""Whisper on CTranslate2: what an utterance may have said, and how likely each wording is."""

import math
import os
from dataclasses import dataclass
from pathlib import Path

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from tokenizers import Tokenizer

from assistant.voice.fault import VoiceFault
from assistant.voice.sound import RATE, Samples

FULL_WINDOW = 30
_FRAMES_A_SECOND = 100
_BEAMS = 5
_TOKENS_A_SECOND = 7  # more than anyone says, which ends a loop early


@dataclass(frozen=True)
class Transcript:
    text: str
    score: float  # the natural logarithm of its probability


@dataclass(frozen=True, eq=False)
class Encoding:
    """An utterance after the costly half of Whisper, ready to be read any number of times."""

    states: Samples
    seconds: float


def short_window(samples: Samples) -> int:
    """The encoder's cost follows the window, in seconds, and most commands need little of it."""
    return min(max(8, math.ceil(len(samples) / RATE) + 5), FULL_WINDOW)


def threads_to_use() -> int:
    """Half the cores: its threads spin while they wait, which is ruinous when one has no core."""
    return min(max((os.cpu_count() or 1) // 2, 1), 4)


class Recogniser:
    def __init__(self, folder: Path) -> None:
        try:
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", intra_threads=threads_to_use()
            )
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # tokenizers raises bare exceptions
            raise VoiceFault(
                f"The speech model in {folder} is damaged; delete that folder and start again."
            ) from error
        self._features = FeatureExtractor(feature_size=self._model.n_mels)
        task = ["en", "transcribe"] if self._model.is_multilingual else []
        self._start = [self._special(name) for name in ("startoftranscript", *task)]
        self._silence = self._states(_hum(), FULL_WINDOW)

    def encode(self, samples: Samples, window: int) -> Encoding:
        """Whisper repeats itself unless it finds the long silence that it was trained with.

        So a short window is filled out to the full one with silence that was encoded once.
        """
        states = self._states(samples, window)
        filled = np.concatenate([states, self._silence[:, states.shape[1] :]], axis=1)
        return Encoding(filled, len(samples) / RATE)

    def transcripts(self, encoding: Encoding, prompt: str) -> list[Transcript]:
        """The likeliest first. Whisper leans towards the words and the spelling of `prompt`."""
        lead = [*self._lead(prompt), self._special("notimestamps")]
        most = min(6 + round(encoding.seconds * _TOKENS_A_SECOND), 200)
        (result,) = self._model.generate(
            _stored(encoding.states),
            [lead],
            beam_size=_BEAMS,
            num_hypotheses=_BEAMS,
            length_penalty=0,
            return_scores=True,
            # CTranslate2 writes at most half of this, and counts the prompt in the whole.
            max_length=max(2 * most, len(lead) + most),
        )
        return [
            Transcript(self._tokenizer.decode(tokens).strip(), score)
            for tokens, score in zip(result.sequences_ids, result.scores, strict=True)
        ]

    def score(self, encoding: Encoding, prompt: str, text: str) -> float:
        """Scores a wording that the search did not offer."""
        (result,) = self._model.align(
            _stored(encoding.states),
            self._lead(prompt),
            [self._tokens(text)],
            round(encoding.seconds * _FRAMES_A_SECOND),
            median_filter_width=1,
        )
        return sum(math.log(max(chance, 1e-12)) for chance in result.text_token_probs)

    def _states(self, samples: Samples, window: int) -> Samples:
        level = samples * (0.5 / max(float(np.abs(samples).max()), 1e-4))
        padded = np.pad(level, (0, max(window * RATE - len(level), 0)))
        mel = self._features(padded)[np.newaxis, :, : window * _FRAMES_A_SECOND]
        return np.array(self._model.encode(_stored(mel)))

    def _lead(self, prompt: str) -> list[int]:
        earlier = [self._special("startofprev"), *self._tokens(prompt)[-200:]] if prompt else []
        return [*earlier, *self._start]

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(f" {text}", add_special_tokens=False).ids)

    def _special(self, name: str) -> int:
        return int(self._tokenizer.token_to_id(f"<|{name}|>") or 0)


def _hum() -> Samples:
    """Silence is measured against the loudest sound, so the encoded one follows a sung note."""
    time = np.arange(RATE) / RATE
    return np.asarray(sum(np.sin(2 * np.pi * 150 * n * time) / n for n in range(1, 20)), np.float32)


def _stored(array: Samples) -> object:
    return ctranslate2.StorageView.from_array(np.ascontiguousarray(array, dtype=np.float32))
