"""Turns one clean voice into another person, in some room, at some microphone."""

import warnings
from collections.abc import Sequence
from random import Random

import numpy as np
import parselmouth
from scipy import signal

from assistant.voice.sound import RATE, Samples, resampled

# The median pitch in hertz, and how much higher than a man's the resonances lie.
_THROATS = {"man": ((80, 150), (0.92, 1.08)), "woman": ((160, 250), (1.08, 1.24))}
_THROATS["child"] = ((230, 360), (1.25, 1.48))
_WOMAN_ABOVE = 160


def varied(speech: Samples, source: Random, crowd: Sequence[Samples]) -> Samples:
    """`crowd` is other speech, to be murmured behind it."""
    noise = np.random.default_rng(source.getrandbits(32))
    sound = _trimmed(speech, source)
    if source.random() < 0.65:
        sound = _in_another_throat(sound, source)
    elif source.random() < 0.6:
        sound = resampled(sound, 100 * source.randint(140, 190), RATE)
    margins = round(source.uniform(0.1, 0.42) * RATE), round(source.uniform(0.1, 0.3) * RATE)
    is_gated = source.random() < 0.3  # as by a headset, or by the edge of a recording
    sound = sound if is_gated else np.pad(sound, margins)
    if source.random() < 0.45:
        sound = _in_a_room(sound, source, noise)
    if source.random() < 0.75:
        loudness = np.sqrt(np.mean(sound**2)) * 10 ** (-source.triangular(3, 40, 18) / 20)
        sound = sound + loudness * _din(len(sound), source, noise, crowd)
    sound = _through_a_microphone(sound, source, noise)
    return _levelled(np.pad(sound, margins) if is_gated else sound)


def _levelled(sound: Samples) -> Samples:
    return (sound * (0.5 / max(np.abs(sound).max(), 1e-6))).astype(np.float32)


def _trimmed(speech: Samples, source: Random) -> Samples:
    """Now and then into the first or the last sound, which a gate may swallow."""
    power = np.convolve(speech**2, np.ones(160), "same")
    loud = np.flatnonzero(power > power.max() * 10 ** -source.uniform(2.2, 4.5))
    return speech[loud[0] : loud[-1] + 1] if len(loud) and np.ptp(loud) > RATE / 8 else speech


def _in_another_throat(sound: Samples, source: Random) -> Samples:
    voice = parselmouth.Sound(np.pad(sound, 400).astype(np.float64), RATE)
    pitch = voice.to_pitch(0.02, 70, 500)
    voiced = [hertz for hertz in pitch.selected_array["frequency"] if hertz]
    if not voiced:
        return sound
    pitches, resonances = _THROATS[source.choice(["man", "man", "woman", "woman", "child"])]
    own = 1.16 if np.median(voiced) > _WOMAN_ABOVE else 1.0
    parselmouth.praat.run(
        f"random_initializeWithSeedUnsafelyButPredictably: {source.getrandbits(30)}"
    )
    shift, median = source.uniform(*resonances) / own, source.uniform(*pitches)
    liveliness, stretch = source.uniform(0.5, 1.4), source.uniform(0.8, 1.25)
    if (1 - min(voiced) / np.median(voiced)) * liveliness > 0.75:
        liveliness = 1  # a pitch that is widened down to zero keeps Praat busy for ever
    try:
        with warnings.catch_warnings(action="ignore"):
            changed = parselmouth.praat.call(
                [voice, pitch], "Change gender", shift, median, liveliness, stretch
            )
    except parselmouth.PraatError:  # too little of it is voiced
        return sound
    return np.asarray(changed.values[0], np.float32)


def _in_a_room(sound: Samples, source: Random, noise: np.random.Generator) -> Samples:
    seconds = source.uniform(0.15, 0.8)  # for the echo to fall by 60 decibels
    time = np.arange(round(seconds * RATE)) / RATE
    echo = noise.normal(size=len(time)) * 10 ** (-3 * time / seconds) * (time > 0.003)
    echo[noise.integers(50, 800, 5)] += noise.normal(0, 8, 5)  # the nearest walls
    echo = signal.lfilter([1], [1, -source.uniform(0, 0.7)], echo)
    echo *= 10 ** (-source.uniform(-1, 16) / 20) / np.linalg.norm(echo)
    echo[0] = 1
    return np.asarray(signal.fftconvolve(sound, echo)[: len(sound)], np.float32)


def _din(
    length: int, source: Random, noise: np.random.Generator, crowd: Sequence[Samples]
) -> Samples:
    kind = source.choice(["hiss", "hiss", "hum", "clatter", "crowd"])
    din = signal.lfilter([1], [1, -source.choice([0, 0.7, 0.95, 0.99])], noise.normal(size=length))
    din /= din.std()
    time = np.arange(length) / RATE
    if kind == "hum":
        hertz = source.choice([50, 60, source.uniform(100, 500)])
        din += sum(noise.uniform(0, 3) * np.sin(2 * np.pi * hertz * n * time) for n in range(1, 6))
    elif kind == "clatter":
        for start in noise.uniform(0, time[-1], 3):
            din *= 1 + 8 * np.exp(-60 * np.abs(time - start)) * (time > start)
    elif kind == "crowd" and crowd:
        # Backwards, so that it holds no word that the labels lack.
        for other in (source.choice(crowd)[::-1] for _ in range(source.randint(3, 6))):
            din += 4 * np.resize(np.roll(other, source.randrange(RATE)), length) / other.std()
    return np.asarray(din / din.std(), np.float32)


def _through_a_microphone(sound: Samples, source: Random, noise: np.random.Generator) -> Samples:
    size = 1 << len(sound).bit_length()
    hertz = np.fft.rfftfreq(size, 1 / RATE) + 1
    decibels = np.interp(np.log(hertz), np.linspace(4, 9, 8), noise.normal(0, 4, 8))
    low = source.choice([20, 80, 150, 300])
    high = source.choice([3600, 5000, 7000, *[20_000] * 6])
    gain = 10 ** (decibels / 20) / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 24))
    sound = _levelled(
        np.fft.irfft(np.fft.rfft(sound, size) * gain)[: len(sound)].astype(np.float32)
    )
    if source.random() < 0.1:
        sound = np.tanh(sound * source.uniform(3, 10))
    return sound
