"""The trained weights: one head for a line's words, and one for the sentence model's numbers."""

from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from assistant.meaning.features import Buckets, weighted

WEIGHTS = Path(__file__).with_name("weights.npz")
Floats = NDArray[np.float32]


class Heads(NamedTuple):
    labels: NDArray[np.str_]
    rarity: Floats  # of each bucket
    # The word head is sparse. Bucket b has the labels and weights from starts[b] to starts[b + 1].
    starts: NDArray[np.int32]
    columns: NDArray[np.uint8]
    weights: Floats
    word_bias: Floats
    # The sentence head has one hidden layer. The last row of each matrix is its bias.
    hidden: Floats
    output: Floats
    # How much each head counts, and then a bias for table talk. The second is for words alone.
    blend: Floats
    blend_of_words: Floats

    @classmethod
    def load(cls, path: Path = WEIGHTS) -> Self:
        with np.load(path) as stored:
            arrays = [stored[name] for name in cls._fields]
        return cls(
            *(each.astype(np.float32) if each.dtype.kind == "f" else each for each in arrays)
        )

    def save(self, path: Path = WEIGHTS) -> None:
        arrays = (each.astype(np.float16) if each.dtype.kind == "f" else each for each in self)
        np.savez_compressed(
            path, allow_pickle=False, **dict(zip(self._fields, arrays, strict=True))
        )

    def by_words(self, terms: Buckets) -> Floats:
        scores = self.word_bias.copy()
        for bucket, value in zip(*weighted(terms, self.rarity), strict=True):
            span = slice(self.starts[bucket], self.starts[bucket + 1])
            scores[self.columns[span]] += value * self.weights[span]
        return scores

    def by_sentence(self, numbers: Floats) -> Floats:
        inner = np.maximum(numbers @ self.hidden[:-1] + self.hidden[-1], 0)
        scores: Floats = inner @ self.output[:-1] + self.output[-1]
        return scores

    def odds(self, terms: Buckets, numbers: Floats | None) -> Floats:
        """The chance of each label. Table talk is the first."""
        if numbers is None:
            return blended([self.by_words(terms)], self.blend_of_words)
        return blended([self.by_words(terms), self.by_sentence(numbers)], self.blend)


def blended(scores: list[Floats], blend: Floats) -> Floats:
    total = np.tensordot(blend[:-1], np.array(scores), axes=1)
    total[..., 0] += blend[-1]
    powers = np.exp(total - total.max(axis=-1, keepdims=True))
    chances: Floats = powers / powers.sum(axis=-1, keepdims=True)
    return chances
