"""Sound as the recogniser takes it: mono floats from -1 to 1, at 16 kHz."""

import importlib.util
import math
import os
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile
from numpy.typing import NDArray

from assistant.voice.fault import VoiceFault

Samples = NDArray[np.float32]
RATE = 16_000
PLAYBACK_RATE = 22_050  # for replies; most of Piper's voices have it
_BLOCK = 1 << 16  # frames
_REAL_RATES = range(4_000, 768_001)  # resampling from a false one could take all the memory


def read_sound(path: str | os.PathLike[str]) -> Samples:
    try:
        # Opened here because FFmpeg would take a name such as "http://..." for an address.
        with Path(path).open("rb") as file:
            decoded = _by_libsndfile(file) or _by_ffmpeg(file)
    except OSError as error:
        raise VoiceFault(
            f"{path} cannot be opened ({error.strerror}); check the name of the recording."
        ) from error
    if decoded is None:
        raise VoiceFault(
            f"{path} holds no sound that can be read; give a WAV, FLAC, MP3 or Ogg recording, "
            'or run pip install ".[formats]" for other kinds, such as M4A and WebM.'
        )
    samples, rate = decoded
    if rate not in _REAL_RATES:
        raise VoiceFault(
            f"{path} claims {rate} samples a second, so it is damaged; give another recording."
        )
    return resampled(np.nan_to_num(samples, posinf=0, neginf=0).clip(-1, 1), rate, RATE)


def resampled(samples: Samples, rate: int, wanted: int) -> Samples:
    """Cuts or widens the spectrum, so that nothing above the new rate's reach folds back."""
    if rate == wanted or not len(samples):
        return samples
    common = math.gcd(rate, wanted)
    old, new = rate // common, wanted // common
    # The transform is circular, so the end is kept apart from the start, and fast at this length.
    rounds = _smooth(math.ceil((len(samples) + rate / 20) / old))
    changed = np.fft.irfft(np.fft.rfft(samples, rounds * old), rounds * new) * (new / old)
    return changed[: len(samples) * new // old].astype(np.float32)


def _smooth(least: int) -> int:
    """The next number with few and small factors."""
    step = 1 << max(least.bit_length() - 3, 0)
    return -(-least // step) * step


def _by_libsndfile(file: BinaryIO) -> tuple[Samples, int] | None:
    blocks = [np.zeros(0, np.float32)]
    try:
        with soundfile.SoundFile(file) as sound:
            # In blocks, since a recorder that was stopped short leaves a false length or none.
            while len(block := sound.read(_BLOCK, "float32", always_2d=True)):
                blocks.append(block.mean(axis=1))
    except soundfile.SoundFileError:
        if len(blocks) == 1:
            return None
    return np.concatenate(blocks), sound.samplerate


def _by_ffmpeg(file: BinaryIO) -> tuple[Samples, int] | None:
    if not importlib.util.find_spec("av"):
        return None
    import av

    file.seek(0)
    resampler = av.AudioResampler("flt", "mono", RATE)
    try:
        # With no protocol allowed, a playlist cannot send FFmpeg to the addresses that it lists.
        with av.open(file, "r", container_options={"protocol_whitelist": "none"}) as container:
            decoder = container.streams.audio[0].codec_context  # None for an unknown codec
            if decoder and decoder.sample_rate not in _REAL_RATES:
                return np.zeros(0, np.float32), decoder.sample_rate  # too slow to resample
            frames = [*container.decode(audio=0), None]
            parts = [part.to_ndarray()[0] for each in frames for part in resampler.resample(each)]
        return np.concatenate(parts, dtype=np.float32), RATE
    except (av.FFmpegError, IndexError, ValueError, OSError):  # IndexError: no audio stream
        return None
