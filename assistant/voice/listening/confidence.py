"""How likely each meaning is, from the sound and the game together, by weights that were fitted."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from assistant.reply import Expectation, Weighing
from assistant.voice.listening.answers import yes_or_no
from assistant.voice.listening.drafts import is_little
from assistant.voice.listening.head import WEIGHTS
from assistant.voice.listening.labels import (
    DIRECTIONS,
    LETTERS,
    NUMBERS,
    OTHER,
    PIECES,
    label_of,
    spoken_words,
)
from assistant.voice.listening.recogniser import Wording

Weights = Mapping[str, float]

# What the game's rules say against a line, as opposed to its sound.
ILLEGALITY = ("refused", "refused cell")
_KEYS = frozenset("bdeglnruwy")  # that stand for a piece or a direction
_FAINTEST = -30.0  # beyond this a score says only that the wording is wrong
_OUT_OF_REACH = 12.0  # nats by sound alone, which nothing about the game makes up for


@dataclass(frozen=True)
class Candidate:
    wording: Wording
    weighing: Weighing
    features: Mapping[str, float]

    @property
    def meaning(self) -> tuple[str, str]:
        """Equal for wordings that would do the same."""
        return self.weighing.kind, self.weighing.effect

    def score(self, weights: Weights) -> float:
        return sum(weights[name] * value for name, value in self.features.items())


def fitted_weights(*, has_head: bool, file: Path = WEIGHTS / "confidence.json") -> Weights:
    return dict(json.loads(file.read_bytes())["with head" if has_head else "without head"])


def within_reach(wordings: Sequence[Wording], weights: Weights) -> list[Wording]:
    """Trying a line on the game takes time, so the hopeless are dropped first."""
    scores = [
        sum(weights[name] * value for name, value in _sound_of(each).items()) for each in wordings
    ]
    floor = max(scores) - _OUT_OF_REACH
    return [each for each, score in zip(wordings, scores, strict=True) if score > floor]


def candidate(wording: Wording, weighing: Weighing, expected: Expectation) -> Candidate:
    words = spoken_words(wording.text)
    if weighing.kind == "change" and _has_stray_letter(words):
        weighing = replace(weighing, kind="guess")
    kind = weighing.kind
    is_talk = kind == "chatter"
    cells = sum(a in LETTERS and b in NUMBERS for a, b in pairwise(words))
    # A no changes nothing, but it must start level with the yes that it may be taken for.
    is_no = kind == "query" and expected.awaiting == "yes" and bool(yes_or_no(wording.text))
    is_answer = bool(expected.awaiting) and kind == "change" and not set(words) & set(PIECES)
    of_a_line = {
        "line": 1,
        "log words": math.log(len(words) or 1),
        "one word": len(words) == 1,
        "little words": sum(map(is_little, words)),
        "other words": sum(label_of(word) == OTHER for word in words),
        "unused words": max(len(words) - weighing.words, 0),
        "bent": weighing.cost,
        "cells": cells,
        "bare": is_bare(words) and not is_prompted(expected),
        "answer": is_answer or is_no,
        "query": kind == "query" and not is_no,
        "incomplete": kind == "incomplete",
        "guess": kind == "guess",
        "refused": kind == "refusal",
        "refused cell": kind == "refusal" and cells > 0,
    }
    of_talk = {
        "talk": 1,
        "log words of talk": of_a_line["log words"],
        "share of the game's words in talk": _share_of_moves(words),
    }
    return Candidate(wording, weighing, _sound_of(wording) | (of_talk if is_talk else of_a_line))


def chances(scores: Sequence[float]) -> list[float]:
    """What is left over is the chance that it was none of them, which scores 0."""
    top = max([0.0, *scores])
    odds = [math.exp(score - top) for score in scores]
    total = sum(odds) + math.exp(-top)
    return [each / total for each in odds]


def is_bare(words: Sequence[str]) -> bool:
    """Whether it is a direction or a cell, and nothing that says it is meant for the game."""
    rest = [word for word in words if word == "go" or not is_little(word)]
    is_cell = len(rest) in (2, 3) and rest[0] in LETTERS and set(rest[1:]) <= set(NUMBERS)
    return is_cell or (bool(rest) and set(rest) <= set(DIRECTIONS))


def is_prompted(expected: Expectation) -> bool:
    """Whether the last reply, a question or a move, invites a bare direction or cell."""
    return bool(expected.awaiting or expected.just_moved)


def _has_stray_letter(words: Sequence[str]) -> bool:
    """A typist's "red d" is red down. Spoken, it is a cell that a pause has cut in two."""
    return any(
        word in _KEYS and before != "column" and after not in NUMBERS
        for before, word, after in zip(("", *words), words, (*words[1:], ""), strict=False)
    )


def _share_of_moves(words: Sequence[str]) -> float:
    of_moves = (*PIECES, *DIRECTIONS, *LETTERS, *NUMBERS)
    return sum(word in of_moves for word in words) / (len(words) or 1)


def _sound_of(wording: Wording) -> dict[str, float]:
    sound = {"whisper": max(wording.whisper, 2 * _FAINTEST)}
    if wording.head is not None:
        sound["head"] = max(wording.head, _FAINTEST)
    if wording.name_lag is not None:
        lag = max(wording.name_lag, _FAINTEST)
        sound |= {"name": 1, "name lag": lag, "whisper with a name": sound["whisper"]}
    return sound
