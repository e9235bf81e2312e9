"""Everyday sentences that happen to be made of the words of a move."""

from itertools import pairwise

from grammar.route.grouping import MOTION_PARTS, Part, without_numbering

_ANCHORS = frozenset({"piece", "initial", "with_piece", "cell", "stop", "start", "edge", "place"})
_EVERYDAY_VERBS = frozenset({"weak", "put", "lift"})
# As in "the blocker let us down", "read it left to right" and "two moves left".
_UNLIKE_A_MOVE = frozenset({("piece", "lead"), ("piece", "pronoun"), ("count", "verb")})
_UP, _LIFT = Part("direction", "up"), Part("verb", "lift")


def sounds_like_talk(parts: list[Part]) -> bool:
    in_order = [part.kind for part in without_numbering(parts)]
    kinds = set(in_order)
    verbs = {part.value for part in parts if part.kind == "verb"}
    if "hedge" in kinds or ("but" in kinds and "not" not in kinds) or _has_vague_order(parts):
        return True
    # "The blocker in the corner" only names a piece, and "go home" may be said to anyone.
    if ("located" in kinds and "put" not in verbs) or ("home" in kinds and "piece" not in kinds):
        return True
    if _LIFT in parts and _UP in parts[: parts.index(_LIFT) + 3]:  # "pick the blocker up"
        return True
    for first, second in pairwise(parts[:3]):
        if first.kind == "verb" and first.value in _EVERYDAY_VERBS:
            if second.kind in ("verb", "lead") and first is parts[0]:  # "do we need red up"
                return True
            if second.kind == "direction":  # "turn down the red"
                return True
    if _UNLIKE_A_MOVE & set(pairwise(in_order)):
        return True
    if [part.kind for part in parts] == ["direction", "verb"]:  # "up you go"
        return True
    bare_that = Part("pronoun", "that") in parts and not verbs
    return bool(verbs & _EVERYDAY_VERBS or bare_that) and not kinds & _ANCHORS  # "put it down"


def _has_vague_order(parts: list[Part]) -> bool:
    """Before and after are sure only between two whole moves."""
    orders = [part for part in parts if part.kind == "order" and part.value != "first"]
    counts = [sum(part.kind in each for part in parts) for each in ({"piece"}, MOTION_PARTS)]
    return bool(orders) and (len(orders) > 1 or counts != [2, 2])


def without_lifting(parts: list[Part]) -> list[Part]:
    """In "pick the blocker up and slide it left" the "up" is no move."""
    if _LIFT not in parts:
        return parts
    verb = parts.index(_LIFT)
    for index in range(verb + 1, min(verb + 3, len(parts))):
        if parts[index] == _UP and any(part.kind in MOTION_PARTS for part in parts[index + 1 :]):
            return parts[:index] + parts[index + 1 :]
    return parts
