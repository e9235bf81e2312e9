"""A line as the two heads see it, with the game's own names and numbers made alike."""

from itertools import pairwise
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from grammar.mentions.spots import Mentions

BUCKETS = 1 << 16
_RUNS_OF_LETTERS = (3, 4, 5)
_STAND_INS = {"name": "Anna", "cell": "C3"}


class Buckets(NamedTuple):
    """The two kinds are scaled apart, or the many letters would swamp the few words."""

    words: NDArray[np.intp]
    letters: NDArray[np.intp]


def terms_of(said: Mentions) -> Buckets:
    words = [spot.value if spot.kind == "word" else spot.kind.upper() for spot in said.spots]
    marked = ["^"]
    for spot, word in zip(said.spots, words, strict=True):
        marked += [","] * (spot.opens_clause and len(marked) > 1) + [word]
    marked.append("?" if said.line.rstrip().endswith("?") else "$")
    written = [spot.value for spot in said.spots if spot.kind in ("way", "ordinal")]
    pairs = (" ".join(pair) for each in (marked, words) for pair in pairwise(each))
    skips = (f"{a} _ {b}" for a, b in zip(marked, marked[2:], strict=False))
    padded = (f"<{spot.value}>" for spot in said.spots if spot.kind == "word")
    runs = (
        f"#{word[at : at + size]}"
        for word in padded
        for size in _RUNS_OF_LETTERS
        for at in range(len(word) - size + 1)
    )
    return Buckets(_buckets({*words, *written, *pairs, *skips}), _buckets(set(runs)))


def weighted(
    terms: Buckets, rarity: NDArray[np.float32]
) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
    parts = [rarity[buckets] / (np.linalg.norm(rarity[buckets]) or 1) for buckets in terms]
    return np.concatenate(terms), np.concatenate(parts).astype(np.float32)


def sentence_of(said: Mentions) -> str:
    parts: list[str] = []
    for spot in said.spots:
        is_as_typed = spot.kind in ("way", "ordinal")
        parts += [","] * (spot.opens_clause and bool(parts))
        parts.append(spot.typed if is_as_typed else _STAND_INS.get(spot.kind, spot.value))
    text = " ".join(parts).replace(" ,", ",").replace(" 's", "'s")
    return text + "?" * said.line.rstrip().endswith("?")


def _buckets(terms: set[str]) -> NDArray[np.intp]:
    hashes = {crc32(term.encode(errors="replace")) % BUCKETS for term in terms}
    return np.array(sorted(hashes), dtype=np.intp)
