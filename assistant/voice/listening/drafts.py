"""A line that is being built a word at a time, with the grammar as its guide."""

import functools
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from assistant.storage.folders import cache_folder
from assistant.voice.listening.labels import (
    DIRECTIONS,
    NUMBERS,
    OTHER,
    PIECES,
    with_letters_as_words,
    words_for,
)
from grammar import costs
from grammar.prediction import Prediction, predict
from grammar.situation import Situation
from grammar.words.vocabulary import number_words, terminals_of

SOMEONE = "xxx"  # holds the place of a name, which the head hears only as some other word

# Every robot and the largest board, so that a move that cannot be made is heard for what it is.
_EVERYTHING = Situation(pieces=tuple(PIECES), names=(SOMEONE,))
_STRAYING = 4.0  # nats, for leaving the plain sentences. The parser may still find a loose one.
_PASSING_OVER = 0.3
_MOST_WAYS = 4
_LINES_TO_A_GUIDE = 20  # a Prediction remembers every line that it has followed
_DIGITS = {" ".join(number_words(str(number))): str(number) for number in range(100)}


class LineDraft(NamedTuple):
    words: tuple[str, ...]
    ways: tuple[tuple[Prediction, float], ...]  # each reading of them, the cheapest first

    @property
    def cost(self) -> float:
        return self.ways[0][1] if self.ways else _STRAYING

    @property
    def closing_cost(self) -> float:
        return next((cost for way, cost in self.ways if way.is_whole), _STRAYING)

    def followed_by(self, label: int) -> Iterator["LineDraft"]:
        if label == OTHER:
            named = self._with(SOMEONE)
            if named.ways and SOMEONE not in self.words:
                yield named
        else:
            yield from map(self._with, words_for(label))

    def _with(self, word: str) -> "LineDraft":
        ways = [(after, cost) for way, cost in self.ways if (after := way.after(word))]
        if is_little(word):
            ways += [(way, cost + _PASSING_OVER) for way, cost in self.ways]
        return LineDraft(
            (*self.words, word), tuple(sorted(ways, key=lambda way: way[1])[:_MOST_WAYS])
        )


class Guide:
    def __init__(self) -> None:
        self._uses = 0
        self._renew()

    def empty_draft(self) -> LineDraft:
        self._uses += 1
        if self._uses % _LINES_TO_A_GUIDE == 0:
            self._renew()
        return LineDraft((), ((self._start, 0.0),))

    def usual_start(self) -> Prediction:
        return self._usual

    def _renew(self) -> None:
        self._start = predict(_EVERYTHING, cache_folder(), every_wording=True)
        self._usual = self._start.usual()


@functools.lru_cache(maxsize=1024)
def is_little(word: str) -> bool:
    """Whether the parser can pass over it. A letter may have to be passed over, but seldom is."""
    return len(word) > 1 and bool(terminals_of([word]) & {*costs.PASSING_OVER, "LINK"})


def written(words: tuple[str, ...]) -> str:
    """As Whisper would write it: "Red to A12, then blue up"."""
    parts: list[str] = []
    for before, word in pairwise(("", *with_letters_as_words(words))):
        ends_step = before in (*DIRECTIONS, *NUMBERS) and word in (*PIECES, "then")
        is_address = before == SOMEONE and word not in ("bids", "bid")
        is_cell = len(before) == 1 and word in NUMBERS
        gap = ", " if ends_step or is_address else "" if is_cell else " "
        if (pair := f"{before} {word}") in _DIGITS:
            parts[-1] = _DIGITS[pair]
        else:
            parts += [gap, _DIGITS.get(word, word.upper() if len(word) == 1 else word)]
    text = "".join(parts).strip()
    return text if text.startswith(SOMEONE) else text[:1].upper() + text[1:]
