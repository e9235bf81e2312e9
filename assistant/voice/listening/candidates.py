"""Gathers the recogniser's transcripts by what each would do to the game."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from assistant.reply import Expectation, Weighing
from assistant.voice.listening.mishearings import near_misses, respellings

Weigh = Callable[[str], Weighing]

_RESPELLED = 0.7  # the share of its chance that a transcript keeps when it has to be respelled
_MOST_NEAR_MISSES = 4  # each costs a pass of the decoder
_BEST_FIRST = ("change", "query", "incomplete", "refusal", "guess", "chatter")


@dataclass(frozen=True)
class Candidate:
    text: str
    weighing: Weighing
    chance: float  # Whisper's probability, summed over every wording that would do the same

    @property
    def playable(self) -> bool:
        return self.weighing.kind in ("change", "query", "incomplete")


def candidate_for(text: str, chance: float, weigh: Weigh, expected: Expectation) -> Candidate:
    """The words as written, unless they cannot be played and a respelling does better."""
    written = Candidate(text, weigh(text), chance)
    # A bare number is a bid while bidding, and at other times a cell that has lost its letter.
    if written.playable and (written.weighing.kind != "incomplete" or expected.phase == "bidding"):
        return written
    others = [
        Candidate(line, weigh(line), chance * _RESPELLED) for line in respellings(text, expected)
    ]
    return min([written, *others], key=lambda each: _BEST_FIRST.index(each.weighing.kind))


def pooled(candidates: Iterable[Candidate]) -> list[Candidate]:
    """The likeliest first, each in its likeliest wording."""
    pools: dict[tuple[str, str], Candidate] = {}
    for candidate in sorted(candidates, key=lambda each: -each.chance):
        key = _meaning(candidate)
        first = pools.get(key)
        pools[key] = replace(first, chance=first.chance + candidate.chance) if first else candidate
    return sorted(pools.values(), key=lambda each: -each.chance)


def playable_near(
    heard: Candidate, weigh: Weigh, expected: Expectation, score: Callable[[str], float]
) -> list[Candidate]:
    """The legal moves one letter or number from an illegal one, each with its own chance."""
    weighings = {line: weigh(line) for line in near_misses(heard.text, expected)}
    legal = [line for line, weighing in weighings.items() if weighing.kind == "change"]
    return [
        Candidate(line, weighings[line], heard.chance * _odds(score(line) - score(heard.text)))
        for line in legal[:_MOST_NEAR_MISSES]
    ]


def has_legal_twin(heard: Candidate, weigh: Weigh, expected: Expectation) -> bool:
    """Whether one misheard letter or number could have made this move out of another."""
    others = map(weigh, near_misses(heard.text, expected))
    return any(each.kind == "change" and each.effect != heard.weighing.effect for each in others)


def not_among(others: Iterable[Candidate], known: Sequence[Candidate]) -> list[Candidate]:
    meanings = {_meaning(candidate) for candidate in known}
    return [candidate for candidate in others if _meaning(candidate) not in meanings]


def _odds(difference: float) -> float:
    """Capped, because a line that the search never offered may be asked about but not played."""
    return min(math.exp(difference), 0.5)


def _meaning(candidate: Candidate) -> tuple[str, str]:
    if candidate.playable:
        return candidate.weighing.kind, candidate.weighing.effect
    return "words", re.sub(r"\W", "", candidate.text.lower())
