"""Whisper's chance for words as they sound, whichever way it would have written them."""

import functools
import math
from collections.abc import Callable, Iterable

from assistant.voice.whisper.decoder import Decoder, Tokens, TokenTree

_MARKS = (",", ".", "?", "!", "-", "...", ":")
_LEAST = 1e-12


class SpellingScorer:
    """`alike` gives the ways to write a word, such as "2", "two" and "to"."""

    def __init__(self, decoder: Decoder, alike: Callable[[str], Iterable[str]]) -> None:
        self._tokenizer, self._alike = decoder.tokenizer, alike
        self.end = decoder.special("endoftext")
        self.marks = [int(self._tokenizer.token_to_id(mark) or 0) for mark in _MARKS]
        self.variants = functools.lru_cache(maxsize=4096)(self._variants)

    def sound_of(self, tokens: Tokens) -> Tokens:
        """Equal for wordings that differ only in how they are written."""
        return tuple(self.variants(token)[0] for token in tokens if token not in self.marks)

    def score(self, tree: TokenTree, tokens: Tokens, *, ends: bool = True) -> float:
        """The logarithm of the chance. Marks cost nothing, whether they are there or not."""
        last = max((n + 1 for n, token in enumerate(tokens) if token not in self.marks), default=0)
        total = 0.0
        for length, token in enumerate(tokens[:last]):
            if token not in self.marks:
                chances = tree.chances_after(tokens[:length])
                unmarked = max(1 - float(chances[self.marks].sum()), 1e-3)
                total += math.log(
                    max(float(chances[self.variants(token)].sum()) / unmarked, _LEAST)
                )
        if not ends:
            return total
        chances = tree.chances_after(tokens[:last])
        ending = (
            chances[self.end] + chances[self.marks].sum() * tree.chances_after(tokens)[self.end]
        )
        return total + math.log(max(float(ending), _LEAST))

    def _variants(self, token: int) -> list[int]:
        word = self._tokenizer.decode([token]).strip().lower()
        forms = {
            space + case(each)
            for each in (word, *self._alike(word))
            for case in (str.lower, str.capitalize, str.upper)
            for space in ("", "Ġ")  # how the tokenizer writes a space
        }
        found = {token, *map(self._tokenizer.token_to_id, forms)} if word.isascii() else {token}
        return sorted(each for each in found if each is not None and each < self.end)
