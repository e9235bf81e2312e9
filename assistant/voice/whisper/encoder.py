"""The costly half of Whisper, run on the utterance alone.

Whisper knows only windows of 30 seconds, and on a shorter one it mishears and repeats itself. But
nearly all of a window is silence, which differs little from one utterance to the next. So it is
encoded once, and every tenth frame of it is remembered and given the weight of ten.
"""

import math
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assistant.models.runtime import open_model
from assistant.voice.sound import Samples, read_sound
from assistant.voice.whisper.spectrum import FLOOR, log_mel

_WINDOW = 1500  # frames, of which there are 50 in a second
_STRIDE = 10
_SAMPLE_FRAMES = 200  # the remembered window is silent only after these
_FRESH_SILENCE = 15  # frames of it that are encoded with the utterance


class Encoding(NamedTuple):
    states: Samples  # a row for each frame of the utterance
    window: Samples  # those, and then the remembered silence
    bias: Samples  # the logarithm of how many frames each row of the window stands for


def sample_speech() -> Samples:
    """Silence is encoded after this. It is speech played backwards, so that no word seeps in."""
    return read_sound(Path(__file__).with_name("sample.flac"))


class SoundEncoder:
    def __init__(self, folder: Path, threads: int) -> None:
        self._network = open_model(folder / "encoder.onnx", threads)
        with np.load(folder / "encoder.npz") as stored:
            self._positions, self._bands = stored["positions"], int(stored["bands"])
            self._past, self._silence = stored["past"], stored["silence"]

    def encode(self, samples: Samples) -> Encoding:
        mel = log_mel(samples, self._bands)
        frames = min(mel.shape[1] // 2 + _FRESH_SILENCE, _WINDOW)
        skipped = math.ceil(max(frames, _SAMPLE_FRAMES) / _STRIDE)
        past, silence = self._past[:, :, skipped:], self._silence[skipped:]
        weight = np.full(len(silence), math.log(_STRIDE), np.float32)
        (states,) = self._run(["states"], mel, frames, past, np.pad(weight, (0, frames)))
        window = np.concatenate([states, silence])
        return Encoding(states, window, np.pad(weight, (frames, 0))[np.newaxis])

    def silence(self) -> tuple[Samples, Samples]:
        """What is remembered of a whole window: each layer's keys and values, and the states."""
        mel, bias = log_mel(sample_speech(), self._bands), np.zeros(_WINDOW, np.float32)
        *past, states = self._run(None, mel, _WINDOW, self._past[:, :, :0], bias)
        kept = slice(_STRIDE // 2, None, _STRIDE)
        return np.stack([each[:, kept] for each in past]), states[kept]

    def _run(
        self, outputs: list[str] | None, mel: Samples, frames: int, past: Samples, bias: Samples
    ) -> list[Samples]:
        mel = mel[:, : 2 * frames]
        inputs = {
            "mel": np.pad(mel, ((0, 0), (0, 2 * frames - mel.shape[1])), constant_values=FLOOR),
            "positions": self._positions[:frames],
            "bias": bias[np.newaxis],
        }
        return list(self._network.run(outputs, inputs | by_layer("past", list(past))))


def by_layer(prefix: str, arrays: list[Samples]) -> dict[str, Samples]:
    """Names arrays that are the keys and the values of each layer in turn."""
    return {
        f"{prefix}_{('keys', 'values')[number % 2]}{number // 2}": np.ascontiguousarray(array)
        for number, array in enumerate(arrays)
    }
