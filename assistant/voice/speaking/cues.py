"""The short sounds for a slide, by what stopped it, and for refused and won."""

import numpy as np

from assistant.reply import Cue
from assistant.voice.sound import PLAYBACK_RATE, Samples

# Hertz and seconds. They differ in direction and in length, not only in pitch.
_NOTES: dict[Cue, tuple[tuple[float, float], ...]] = {
    "moved": ((660, 0.05), (880, 0.07)),
    "wall": ((660, 0.05), (165, 0.14)),
    "piece": ((660, 0.05), (1320, 0.03), (990, 0.03), (1320, 0.03)),
    "refused": ((294, 0.10), (220, 0.16)),
    "won": ((523, 0.09), (659, 0.09), (784, 0.09), (1047, 0.22)),
}
_LOUDNESS = 0.25
_FADE_SECONDS = 0.01  # a note that starts or ends at once clicks


def cue_sound(cue: Cue) -> Samples:
    return np.concatenate([_note(pitch, seconds) for pitch, seconds in _NOTES[cue]])


def _note(pitch: float, seconds: float) -> Samples:
    time = np.arange(round(seconds * PLAYBACK_RATE)) / PLAYBACK_RATE
    fade = np.clip(np.minimum(time, seconds - time) / _FADE_SECONDS, 0, 1)
    return np.asarray(_LOUDNESS * fade * np.sin(2 * np.pi * pitch * time), dtype=np.float32)
