"""The grammar's usual sentences that are spelled most like a transcript.

The head has no words for most requests, and Whisper alone writes "lead the bird" for "read the
board". These are only proposed: each is then scored against the sound like any other wording.
"""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from assistant.voice.listening.drafts import SOMEONE
from grammar.prediction import Prediction

_WIDTH = 6
_MOST = 3
_MOST_WORDS = 9
_LEAST_ALIKE = 0.4
_FOR_A_NAME = 0.6  # the cost of taking words for a name, where a wholly different word costs 1
_FURTHEST = 1.5


class _Path(NamedTuple):
    cost: float
    words: tuple[str, ...]
    line: Prediction


def neighbours(heard: Sequence[str], start: Prediction) -> list[tuple[str, ...]]:
    """One word stands for one that was heard, or for two."""
    if len(heard) > _MOST_WORDS:
        return []
    reached: list[list[_Path]] = [[_Path(0, (), start)], *([] for _ in heard)]
    for at, paths in enumerate(reached[:-1]):
        for path in sorted(paths, key=lambda each: each[:2])[:_WIDTH]:
            for end in range(at + 1, min(at + 2, len(heard)) + 1):
                reached[end] += _onward(path, "".join(heard[at:end]), end - at)
    whole = sorted(each[:2] for each in reached[-1] if each.line.is_whole)
    return list(dict.fromkeys(words for _, words in whole))[:_MOST]


def _onward(path: _Path, sound: str, count: int) -> Iterator[_Path]:
    for cost, word in _alike(sound, path.line.words):
        total = path.cost + cost * (1 if word == SOMEONE else count)
        if total <= _FURTHEST and (line := path.line.after(word)):
            yield _Path(total, (*path.words, word), line)


@lru_cache(maxsize=512)
def _alike(sound: str, words: frozenset[str]) -> list[tuple[float, str]]:
    matcher, found = SequenceMatcher(b=sound), []
    for word in words - {SOMEONE}:
        matcher.set_seq1(word)
        if matcher.quick_ratio() >= _LEAST_ALIKE and (ratio := matcher.ratio()) >= _LEAST_ALIKE:
            found.append((1 - ratio, word))
    return [*sorted(found)[:_WIDTH], *[(_FOR_A_NAME, SOMEONE)] * (SOMEONE in words)]
