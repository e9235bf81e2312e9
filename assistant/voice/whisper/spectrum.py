"""The log-mel spectrum that Whisper was trained on."""

import functools

import numpy as np
from numpy.typing import NDArray

from assistant.voice.sound import RATE, Samples

_HOP = 160
_WINDOW = 400
_DECADES = 8  # of power, between the loudest point and the floor
_LOUDEST = 1.3  # as in speech at a usual level
FLOOR = (_LOUDEST - _DECADES + 4) / 4


def log_mel(samples: Samples, bands: int) -> Samples:
    """Its loudest point is always the same, so that silence is too, and can be encoded once."""
    padded = np.pad(samples, _WINDOW // 2)
    frames = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP]
    power = np.abs(np.fft.rfft(frames * np.hanning(_WINDOW + 1)[:-1])) ** 2
    weights, bins, starts = _filters(bands)
    # Not a product of matrices, for which NumPy would wake threads that then spin.
    mel = np.log10(np.maximum(np.add.reduceat(power[:, bins] * weights, starts, axis=1), 1e-20))
    mel = np.maximum(mel - max(mel.max(), -10), -_DECADES) + _LOUDEST
    return np.ascontiguousarray((mel.T + 4) / 4, np.float32)


@functools.cache
def _filters(bands: int) -> tuple[Samples, NDArray[np.intp], NDArray[np.intp]]:
    """Triangles of equal area on Slaney's scale, which turns logarithmic at 1 kHz."""
    growth = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / growth, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * growth))
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    corners = np.lib.stride_tricks.sliding_window_view(edges, 3)
    table = np.array([np.interp(hertz, at, [0, 2 / (at[2] - at[0]), 0]) for at in corners])
    rows, bins = np.nonzero(table)
    return table[rows, bins], bins, np.searchsorted(rows, np.arange(bands))
