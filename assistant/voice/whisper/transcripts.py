"""What Whisper writes when it is free to write anything."""

import math

import numpy as np

from assistant.voice.whisper.decoder import LONGEST_TEXT, Tokens, TokenTree
from assistant.voice.whisper.spelling import SpellingScorer

_WIDTH = 3
_MARGIN = 3.0  # nats behind the leader at which a transcript is dropped
_TOKENS_A_SECOND = 7  # more than anyone says, which ends a loop early


def transcripts(tree: TokenTree, spelling: SpellingScorer, seconds: float) -> list[Tokens]:
    """A beam search, in which two ways to write the same words take one place. Likeliest first."""
    beam: list[tuple[float, Tokens]] = [(0.0, ())]
    ended: dict[Tokens, tuple[float, Tokens]] = {}
    for _ in range(min(6 + round(seconds * _TOKENS_A_SECOND), LONGEST_TEXT)):
        tree.grow(tokens for _, tokens in beam)
        offers = []
        for score, tokens in beam:
            chances = tree.chances_after(tokens)
            for token in np.flatnonzero(chances > chances.max() * math.exp(-_MARGIN)):
                offers.append((score + math.log(chances[token]), (*tokens, int(token))))
        offers = sorted(offers, reverse=True)[: 4 * _WIDTH]
        floor = max([offers[0][0], *(score for score, _ in ended.values())]) - _MARGIN
        going: dict[tuple[Tokens, bool], tuple[float, Tokens]] = {}
        for score, tokens in offers:
            if score > floor and tokens[-1] == spelling.end:
                ended.setdefault(spelling.sound_of(tokens[:-1]), (score, tokens[:-1]))
            elif score > floor:
                key = spelling.sound_of(tokens), tokens[-1] in spelling.marks
                going.setdefault(key, (score, tokens))
        beam = list(going.values())[:_WIDTH]
        if not beam:
            break
    found = [tokens for _, tokens in sorted(ended.values() or beam[:1], reverse=True)[:_WIDTH]]
    tree.grow(found)
    return found
