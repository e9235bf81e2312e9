"""Trials as they sound, in voices that the head was not taught."""

import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np

from assistant.voice.listening.head import Head, scores_by_frame
from assistant.voice.listening.labels import LETTERS, NUMBERS, label_of
from assistant.voice.sound import Samples
from assistant.voice.training import voices
from assistant.voice.training.conditions import varied
from assistant.voice.training.corpus import Clip, kept, ordinary_words
from assistant.voice.training.trials import Examiner, Trial
from assistant.voice.whisper.encoder import SoundEncoder

Exam = list[tuple[Trial, Samples]]

_FRAME = 640  # samples in one of the head's frames


def synthetic_exam(voice: str, count: int, model: Path, work: Path, seed: int) -> Exam:
    source = Random(f"{seed} exam {voice}")
    examiner = Examiner(Random(source.random()), ordinary_words(model))
    trials = [examiner.trial() for _ in range(count)]
    saying = Random(source.random())
    voices.reseed(source.getrandbits(30))
    speech = kept(
        work / f"exam-{voice}-{count}.npz",
        lambda: (Clip(each.text, voices.speak(voice, each.text, saying)) for each in trials),
    )
    return _in_rooms(trials, [clip.values.astype(np.float32) for clip in speech], source)


def human_exam(
    speakers: Sequence[list[Clip]], each: int, model: Path, head: Head, seed: int
) -> Exam:
    """Nobody in AN4 plays a game. So a letter and a number are joined, or a line is table talk."""
    source, encoder = Random(f"{seed} exam people"), SoundEncoder(model, threads=1)
    examiner = Examiner(source, ())
    trials, sounds = [], []
    for clips in speakers:
        words = [word for clip in clips for word in _words_of(clip, encoder, head)]
        letters = [word for word in words if word.text in LETTERS[:16]]
        numbers = [word for word in words if word.text in NUMBERS[1:17]]
        for _ in range(each if letters and numbers else 0):
            letter, number = source.choice(letters), source.choice(numbers)
            place = LETTERS.index(letter.text), NUMBERS.index(number.text)
            trials.append(examiner.cell_answer(place, f"{letter.text.upper()} {number.text}"))
            sounds.append(np.concatenate([letter.values, number.values]))
        for clip in [clip for clip in clips if len(clip.text.split()) > 2][: each // 10]:
            trials.append(examiner.talk(clip.text.lower()))
            sounds.append(clip.values)
    return _in_rooms(trials, sounds, source)


def _in_rooms(trials: list[Trial], sounds: list[Samples], source: Random) -> Exam:
    """Half are left as they are, but for the quiet that a microphone would hear around them."""
    heard = [
        varied(sound, source, sounds) if source.random() < 0.5 else np.pad(sound, (5000, 3000))
        for sound in sounds
    ]
    return list(zip(trials, heard, strict=True))


def _words_of(clip: Clip, encoder: SoundEncoder, head: Head) -> Iterator[Clip]:
    """Cuts at the quietest moment between the frames at which the head spots each word."""
    words = clip.text.lower().split()
    beginnings = [tuple(map(label_of, words[:length])) for length in range(len(words) + 1)]
    scores = scores_by_frame(head.chances(encoder.encode(clip.values).states), beginnings)
    spots = [int(np.argmax(scores[:, n + 1] > scores[:, n])) * _FRAME for n in range(len(words))]
    if min(np.diff([-_FRAME, *spots, len(clip.values)])) < 4 * _FRAME:
        return
    power = np.convolve(clip.values**2, np.ones(_FRAME), "same")
    spans = itertools.pairwise(spots)
    cuts = [a + _FRAME + int(power[a + _FRAME : b].argmin()) for a, b in spans]
    cuts = [max(spots[0] - 8 * _FRAME, 0), *cuts, spots[-1] + 10 * _FRAME]
    for word, (start, end) in zip(words, itertools.pairwise(cuts), strict=True):
        yield Clip(word, clip.values[start:end])
