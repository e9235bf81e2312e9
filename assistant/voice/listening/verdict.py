"""Chooses between acting, asking and staying silent. A wrong move is worse than a missed one."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from assistant.reply import Expectation
from assistant.voice.listening.candidates import Candidate
from assistant.voice.listening.mishearings import directions_in

# The least chance that a line needs. Whisper gives other speech less, when it bends that towards
# the prompt.
_CLEAR = 0.25
_ENOUGH_TO_ACT = 0.08
_ENOUGH_FOR_ONE_WORD = 0.2
_ENOUGH_FOR_CHAIN = 0.08  # however long it is
_ENOUGH_TO_ASK = 0.004
_EASED_FOR_EACH_WORD = 0.12  # a longer line has more spellings to share its chance with
# How many times likelier than its rival a line must be.
_CLEAR_LEAD = 6.0
_LEAD_OVER_TWIN = 30.0  # Whisper is too sure of A1 against E1, and of a chain's length
_LEAD_OVER_PLAYABLE = 3.0
_LEAD_OVER_UNPLAYABLE = 1.0
# How far behind a refusal or a remark a legal line may be, and still be worth a question.
_BEHIND = {"refusal": 0.05, "guess": 0.05, "chatter": 0.1, "incomplete": 0.05, "change": 0.3}
_BEHIND_AMONG_CELLS = 0.005  # letters are far more alike than words are

_BENT = 0.5  # the grammar's cost for a line that it had to bend

_CELL = r"[a-z][- ]?\d{1,2}"
_FILLER = r"(?:\b(?:all|and|now|oh|ok|okay|so|then|uh|um|well|yeah|yes)\b|\W)*"
_BARE = re.compile(rf"{_FILLER}(?:up|down|left|right|{_CELL}|before){_FILLER}", re.IGNORECASE)
# Typed, "blue R" is a move. Heard, it is a direction that was not made out.
_INITIAL = re.compile(r"\b[UDLRNESW](?:[,.]|$)")
_NO_PIECE = re.compile(r"(?:it's|that's|you're|he's|she's|we're|they're|i'm)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Verdict:
    action: Literal["say", "ask", "ignore"]
    text: str


def is_clear(candidates: Sequence[Candidate]) -> bool:
    """Whether listening again could hardly change the verdict."""
    best, *rivals = candidates
    if best.weighing.kind == "chatter":
        return all(rival.weighing.kind == "chatter" for rival in rivals)
    lead = _LEAD_OVER_PLAYABLE if best.weighing.kind == "query" else _CLEAR_LEAD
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
            stray = stray or best.weighing.cost > _BENT
            return Verdict("ignore" if stray else "ask", best.text)
        if best.weighing.kind == "change":
            if _is_lone_word(best, expected) and _strength(best) < _CLEAR:
                if legal := _worth_asking(best, rivals, expected):
                    return Verdict("ask", legal.text)
                return Verdict("ask" if _strength(best) >= _ENOUGH_TO_ACT else "ignore", best.text)
            if _is_certain(best, rivals, expected):
                return Verdict("say", best.text)
            return Verdict("ask", _fullest(best, rivals).text)
    if legal := _worth_asking(best, rivals, expected):
        return Verdict("ask", legal.text)
    meant = addressed or _is_meant_for_the_game(best, expected)
    # Asking holds back only a change: a question is still answered, and a refusal still given.
    return Verdict("ask" if meant else "ignore", best.text)


def _strength(candidate: Candidate) -> float:
    return candidate.chance * math.exp(_EASED_FOR_EACH_WORD * (_words(candidate) - 1))


def _words(candidate: Candidate) -> int:
    return len(re.findall(r"[a-z']+|\d+", candidate.text.lower()))


def _is_certain(best: Candidate, rivals: Sequence[Candidate], expected: Expectation) -> bool:
    def lead_needed(rival: Candidate) -> float:
        if rival.weighing.kind == "change" and _words(best) > 2 and re.search(r"\d", best.text):
            return _LEAD_OVER_TWIN
        if rival.weighing.kind == "change" and _is_longer_chain(rival, best):
            return _LEAD_OVER_TWIN
        serious = rival.weighing.kind in ("change", "query") and not _is_lone_word(rival, expected)
        return _LEAD_OVER_PLAYABLE if serious else _LEAD_OVER_UNPLAYABLE

    if _INITIAL.search(best.text) or (_words(best) == 1 and best.chance < _ENOUGH_FOR_ONE_WORD):
        return False
    enough = best.chance >= _ENOUGH_FOR_CHAIN if directions_in(best.text) > 1 else True
    return (
        enough
        and _strength(best) >= _ENOUGH_TO_ACT
        and all(best.chance >= lead_needed(rival) * rival.chance for rival in rivals)
    )


def _fullest(best: Candidate, rivals: Sequence[Candidate]) -> Candidate:
    """Whisper drops a move from a chain far more often than it invents one."""
    close = [
        rival
        for rival in rivals
        if rival.weighing.kind == "change"
        and rival.chance * _LEAD_OVER_PLAYABLE > best.chance
        and _is_longer_chain(rival, best)
    ]
    return close[0] if close else best


def _is_longer_chain(rival: Candidate, best: Candidate) -> bool:
    return directions_in(rival.text) > directions_in(best.text) > 0


def _is_lone_word(candidate: Candidate, expected: Expectation) -> bool:
    """An unprompted "quit" or "undo" is what Whisper makes of many a cough."""
    asked_for = expected.awaiting not in (None, "direction", "cell")
    return _words(candidate) == 1 and not asked_for and not _BARE.fullmatch(candidate.text)


def _comes_from_nowhere(candidate: Candidate, expected: Expectation) -> bool:
    """A bare direction or cell is natural only after a question or straight after a move."""
    if expected.awaiting or expected.just_moved or candidate.weighing.kind == "query":
        return False
    if candidate.weighing.kind == "incomplete" and _NO_PIECE.match(candidate.text):
        return True
    return bool(_BARE.fullmatch(candidate.text))


def _worth_asking(
    best: Candidate, rivals: Sequence[Candidate], expected: Expectation
) -> Candidate | None:
    behind = _BEHIND.get(best.weighing.kind, 1.0)
    if best.weighing.kind == "query" and expected.awaiting:
        behind = _BEHIND["change"]  # after "Which way?", "don't" is often "down"
    for rival in rivals:
        stray = _comes_from_nowhere(rival, expected) or _is_lone_word(rival, expected)
        if rival.weighing.kind != "change" or stray:
            continue
        if _is_among_cells(best, rival, expected):
            if rival.chance >= _BEHIND_AMONG_CELLS * best.chance:
                return rival
        elif _strength(rival) >= _ENOUGH_TO_ASK and (rival.chance >= behind * best.chance):
            return rival
    return None


def _is_among_cells(best: Candidate, rival: Candidate, expected: Expectation) -> bool:
    """Whether the two differ over a cell, as "N5" and a bare "5" do from "M5"."""
    illegal = best.weighing.kind in ("refusal", "incomplete") and re.search(r"[A-Z]\d", best.text)
    misheard = illegal or (expected.phase != "bidding" and re.fullmatch(r"\d+\W*", best.text))
    return bool(misheard and re.search(r"\d", rival.text))


def _is_meant_for_the_game(candidate: Candidate, expected: Expectation) -> bool:
    if candidate.weighing.kind == "chatter" or _strength(candidate) < _ENOUGH_TO_ASK:
        return False
    if candidate.weighing.kind == "guess":
        named = any(name.lower() in candidate.text.lower() for name in expected.pieces)
        return named or (bool(expected.awaiting) and _words(candidate) <= 3)
    return not _comes_from_nowhere(candidate, expected)
