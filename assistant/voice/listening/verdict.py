"""Chooses between acting, asking and staying silent. A wrong move is worse than a missed one."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from assistant.reply import Expectation
from assistant.voice.listening.confidence import (
    ILLEGALITY,
    Candidate,
    Weights,
    chances,
    is_bare,
    is_prompted,
)
from assistant.voice.listening.labels import spoken_words

# These three are prices, not measurements: how much worse a wrong move is than a question, and a
# needless question than a missed request.
SURE = 0.9
WORTH_ASKING = 0.05
MEANT_FOR_THE_GAME = 0.5
# Players mostly say legal moves, which is reason to ask about one but little reason to play it.
_MOST_FOR_LEGALITY = 1.5  # nats


@dataclass(frozen=True)
class Verdict:
    action: Literal["act", "ask", "ignore"]  # asking holds back a change, but answers or refuses
    text: str


def decide(
    candidates: Sequence[Candidate], weights: Weights, expected: Expectation, *, addressed: bool
) -> Verdict:
    """`addressed` says that the wake word came first, so that this is not table talk."""
    scores = [each.score(weights) for each in candidates]
    meanings = _pooled(candidates, scores)
    heard = candidates[scores.index(max(scores))].wording.text
    meant = [
        (each, chance) for each, chance in meanings if addressed or _is_request(each, expected)
    ]
    if not meant or not (addressed or sum(chance for _, chance in meant) >= MEANT_FOR_THE_GAME):
        return Verdict("ignore", heard)
    best, _ = meant[0]
    if best.weighing.kind == "change":
        wary = [
            score + _spared(each, weights) for each, score in zip(candidates, scores, strict=True)
        ]
        surety = sum(c for each, c in _pooled(candidates, wary) if each.meaning == best.meaning)
        if is_bare(spoken_words(best.wording.text)) and not (addressed or is_prompted(expected)):
            surety = 0
        return Verdict("act" if surety >= SURE else "ask", best.wording.text)
    if best.weighing.kind != "query":
        changes = (
            each for each, c in meant if each.weighing.kind == "change" and c >= WORTH_ASKING
        )
        best = next(changes, best)
    return Verdict("ask", best.wording.text)


def _pooled(
    candidates: Sequence[Candidate], scores: Sequence[float]
) -> list[tuple[Candidate, float]]:
    """Each meaning in its likeliest wording, with the chance of them all. The likeliest first."""
    wordings: dict[tuple[str, str], Candidate] = {}
    totals: dict[tuple[str, str], float] = defaultdict(float)
    ranked = sorted(zip(candidates, chances(scores), strict=True), key=lambda each: -each[1])
    for each, chance in ranked:
        wordings.setdefault(each.meaning, each)
        totals[each.meaning] += chance
    return sorted(((wordings[m], total) for m, total in totals.items()), key=lambda e: -e[1])


def _spared(candidate: Candidate, weights: Weights) -> float:
    """What an illegal wording gets back, so that it loses no more than the cap for being so."""
    against = -sum(weights[name] * candidate.features.get(name, 0) for name in ILLEGALITY)
    return max(against - _MOST_FOR_LEGALITY, 0)


def _is_request(candidate: Candidate, expected: Expectation) -> bool:
    """With an open microphone, some lines are more often talk than not, however well heard."""
    words = spoken_words(candidate.wording.text)
    if candidate.weighing.kind == "guess":
        return bool(set(words) & set(expected.pieces)) or (
            bool(expected.awaiting) and len(words) < 4
        )
    if is_bare(words) and candidate.weighing.kind != "query":
        return is_prompted(expected) or "right" not in words  # which mostly means "I agree"
    return candidate.weighing.kind != "chatter"
