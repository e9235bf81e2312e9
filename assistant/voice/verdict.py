"""Chooses between acting, asking and staying silent. A wrong move is worse than a missed one."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from assistant.reply import Expectation
from assistant.voice.candidates import Candidate

# The least chance that a one-word line needs. Whisper gives other speech less, when it bends
# that towards the prompt.
_CLEAR = 0.25
_ENOUGH_TO_ACT = 0.08
_ENOUGH_TO_ASK = 0.004
_EASED_FOR_EACH_WORD = 0.12  # a longer line has more spellings to share its chance with
# How many times likelier than its rival a line must be.
_CLEAR_LEAD = 6.0
_LEAD_OVER_PLAYABLE = 3.0
_LEAD_OVER_UNPLAYABLE = 1.0
# How far behind a refusal or a remark a legal line may be, and still be worth a question.
_BEHIND_REFUSAL = 0.005
_BEHIND_CHATTER = 0.15

_CELL = r"[a-z][- ]?\d{1,2}"
_BARE = re.compile(rf"\W*(?:\w+\W+)?(?:up|down|left|right|{_CELL}|before)\W*", re.IGNORECASE)


@dataclass(frozen=True)
class Verdict:
    action: Literal["say", "ask", "ignore"]
    text: str


def is_clear(candidates: Sequence[Candidate]) -> bool:
    """Whether listening again could hardly change the verdict."""
    best, *rivals = candidates
    if best.weighing.kind == "chatter":
        return not any(rival.playable or rival.weighing.kind != "chatter" for rival in rivals)
    lead = _CLEAR_LEAD if best.weighing.kind == "change" else _LEAD_OVER_UNPLAYABLE
    return (
        best.playable
        and _strength(best) >= _CLEAR
        and all(best.chance >= lead * rival.chance for rival in rivals)
    )


def decide(candidates: Sequence[Candidate], expected: Expectation, *, addressed: bool) -> Verdict:
    """`addressed` says that the wake word came first, so that this is not table talk."""
    best, *rivals = candidates
    if best.playable and _strength(best) >= _ENOUGH_TO_ASK:
        if not addressed and _comes_from_nowhere(best, expected):
            # Said to a friend, "right" is no direction at all.
            stray = _strength(best) < _CLEAR or "right" in best.text.lower()
            return Verdict("ignore" if stray else "ask", best.text)
        if best.weighing.kind == "change":
            return Verdict("say" if _is_certain(best, rivals) else "ask", best.text)
        if _strength(best) >= _ENOUGH_TO_ACT / 4:
            return Verdict("say", best.text)
    if legal := _worth_asking(best, rivals, expected):
        return Verdict("ask", legal.text)
    meant = addressed or _is_meant_for_the_game(best, expected)
    # Asked, not said: a faint line that is playable must not be played.
    return Verdict("ask" if meant else "ignore", best.text)


def _strength(candidate: Candidate) -> float:
    words = len(re.findall(r"[a-z']+|\d+", candidate.text.lower()))
    return candidate.chance * math.exp(_EASED_FOR_EACH_WORD * (words - 1))


def _is_certain(best: Candidate, rivals: Sequence[Candidate]) -> bool:
    def lead_needed(rival: Candidate) -> float:
        return _LEAD_OVER_PLAYABLE if rival.playable else _LEAD_OVER_UNPLAYABLE

    return _strength(best) >= _ENOUGH_TO_ACT and all(
        best.chance >= lead_needed(rival) * rival.chance for rival in rivals
    )


def _comes_from_nowhere(candidate: Candidate, expected: Expectation) -> bool:
    """A bare direction or cell is natural only after a question or straight after a move."""
    if expected.awaiting or expected.just_moved or candidate.weighing.kind == "query":
        return False
    names = (*expected.pieces, *expected.names, "move", "go")
    return bool(_BARE.fullmatch(candidate.text)) and not _mentions(candidate.text, names)


def _worth_asking(
    best: Candidate, rivals: Sequence[Candidate], expected: Expectation
) -> Candidate | None:
    behind = _BEHIND_CHATTER if best.weighing.kind == "chatter" else _BEHIND_REFUSAL
    for rival in rivals:
        likely = rival.chance >= behind * best.chance
        if best.weighing.kind != "refusal":
            likely = likely and _strength(rival) >= _ENOUGH_TO_ASK
        if rival.weighing.kind == "change" and likely and not _comes_from_nowhere(rival, expected):
            return rival
    return None


def _is_meant_for_the_game(candidate: Candidate, expected: Expectation) -> bool:
    if candidate.weighing.kind == "chatter" or _strength(candidate) < _ENOUGH_TO_ASK:
        return False
    if candidate.weighing.kind == "guess":
        return bool(expected.awaiting) or _mentions(candidate.text, expected.pieces)
    return not _comes_from_nowhere(candidate, expected)


def _mentions(text: str, names: Sequence[str]) -> bool:
    return any(name.lower() in text.lower() for name in names)
