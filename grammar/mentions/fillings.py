"""Fills the slots of a plain phrase, such as "{name} bids {number}", from what a line mentions."""

import re
from collections.abc import Callable, Iterator
from itertools import accumulate, islice, product

from grammar.mentions.new_names import new_names
from grammar.mentions.route_words import routes
from grammar.mentions.spots import Kind, Mentions
from grammar.words.vocabulary import everyday_words, is_ordinary

_SLOT = re.compile(r"\{(\w+)\}")
_MOST_FILLINGS = 4
# What follows one of these is not what is meant: "five, not six", "off Anna", "from seven".
_DENIALS = frozenset("not instead than from off beat beats beating under never".split())
_STEP_WORDS = frozenset("step steps number move moves line instruction no".split())
_UNITS = re.compile(r"s|secs?|seconds?|mins?|minutes?|hours?|hrs?|half|quarters?|\d+\.\d+|\d+:\d\d")
_SYMBOLS = re.compile(r"circle|moon|triangle|gear|cog|square|planet|saturn|hexagon|cross|hex")
_VORTEX = re.compile(r"vortex|swirl\w*|spiral|multi\w*|rainbow|whirl\w*")


def fillings(phrase: str, said: Mentions) -> Iterator[str]:
    """The likeliest first. There are none if the line lacks what a slot needs."""
    slots = _SLOT.findall(phrase)
    pieces, cells = said.of("piece"), said.of("cell")
    if slots == ["piece", "cell"] and len(pieces) == len(cells) > 1:
        pairs = zip(map(said.word, pieces), map(said.word, cells), strict=True)
        yield "put " + ", ".join(f"{piece} on {cell}" for piece, cell in pairs)
    options = [dict.fromkeys(_FINDERS[slot](said)) for slot in slots]
    if slots == ["name", "number"]:
        options[0] = dict.fromkeys(_names_by_number(said))
    distinct = (values for values in product(*options) if len(set(values)) == len(values))
    for values in islice(distinct, _MOST_FILLINGS):
        yield _SLOT.sub("{}", phrase).format(*values)


def names(said: Mentions) -> list[str]:
    return _affirmed(said, said.of("name"))


def _names_by_number(said: Mentions) -> list[str]:
    """A name in the number's own clause comes first: "Anna is stuck, Ben reckons five"."""
    for at in said.of("number"):
        if at > 1 and said.word(at - 1) == "bids":  # "Anna says Ben bids five"
            bidder = said.spots[at - 2]
            if bidder.kind == "name":
                return [bidder.value]
            if (bidder.opens_clause or bidder.typed.istitle()) and not is_ordinary(bidder.value):
                return []  # a stranger's bid is no player's
    clauses = list(accumulate(spot.opens_clause for spot in said.spots))
    meant = _numbers(said)[:1]
    own = {clauses[at] for at in said.of("number") if said.word(at) in meant}
    return _affirmed(said, sorted(said.of("name"), key=lambda at: clauses[at] not in own))


def _affirmed(said: Mentions, places: list[int]) -> list[str]:
    return [said.word(at) for at in sorted(places, key=lambda at: _is_denied(said, at))]


def _is_denied(said: Mentions, at: int) -> bool:
    for before in range(at - 1, max(at - 4, -1), -1):
        if said.spots[before + 1].opens_clause or said.spots[before].kind != "word":
            return False
        if said.word(before) in _DENIALS:
            return True
        if said.word(before) not in ("the", "of", "a", "for", "to", "by", "bid", "say", "team"):
            return False
    return False


def _last_first(kind: Kind) -> Callable[[Mentions], list[str]]:
    """People mend what they say as they go."""
    return lambda said: _affirmed(said, said.of(kind)[::-1])


def _numbers(said: Mentions) -> list[str]:
    """The word "one" is far more often a thing than a number."""
    places = said.of("number")[::-1]
    return _affirmed(said, [at for at in places if said.spots[at].typed.lower() != "one"] or places)


def _steps(said: Mentions) -> list[str]:
    found = []
    for at, spot in enumerate(said.spots):
        is_marked = spot.kind == "ordinal" or said.word(at - 1) in _STEP_WORDS
        if spot.kind in ("number", "ordinal"):
            is_thing = spot.typed.lower() == "one" and not is_marked
            found.append((is_thing, not is_marked, f"step {spot.value}"))
        elif spot.value in ("last", "final", "end", "bottom", "latest"):
            found.append((False, spot.value != "last", "the last step"))
        elif spot.value in ("start", "beginning", "opening", "front", "top"):
            found.append((False, True, "step 1"))
    return [step for *_, step in sorted(found, key=lambda each: each[:2])]


def _rows(said: Mentions) -> list[str]:
    return [said.word(at) for at in (*said.of("ordinal"), *said.of("number"))]


def _columns(said: Mentions) -> list[str]:
    letters = [spot for spot in said.spots if len(spot.value) == 1 and spot.value.isalpha()]
    found = sorted(letters, key=lambda spot: spot.value in ("a", "i"))
    spelt = [s.value for s in said.spots if s.kind == "word" and s.value not in everyday_words()]
    counted = [chr(ord("a") + int(number) - 1) for number in _rows(said) if 0 < int(number) <= 26]
    return [*(spot.value.upper() for spot in found), *counted, *spelt]


def _durations(said: Mentions) -> list[str]:
    """Each run of numbers and units, for the grammar to add up."""
    runs: list[list[int]] = []
    for at, spot in enumerate(said.spots):
        goes_on = bool(runs) and runs[-1][-1] == at - 1 and not spot.opens_clause
        is_second = spot.typed.lower() == "second"
        if spot.kind == "number" or is_second or _UNITS.fullmatch(spot.value):
            runs += [] if goes_on else [[]]
            runs[-1].append(at)
        elif goes_on and spot.value in ("and", "a", "an", "of", "more", "extra"):
            runs[-1].append(at)
    found = []
    for run in sorted(runs, key=lambda run: (_is_denied(said, run[0]), not run[1:], -run[0])):
        words = [said.spots[at].typed for at in run if said.word(at) not in ("more", "extra")]
        text = re.sub(r"( and| an?| of)+$", "", " ".join(words))
        found += [f"{text} seconds"] if said.spots[run[-1]].kind == "number" else [text]
    return found


def _chips(said: Mentions) -> list[str]:
    words = [spot.value for spot in said.spots]
    symbols = list(filter(_SYMBOLS.fullmatch, words))
    pairs = product((said.word(at) for at in said.of("piece")), symbols)
    return [" ".join(pair) for pair in pairs] + ["the vortex"] * any(map(_VORTEX.fullmatch, words))


_FINDERS: dict[str, Callable[[Mentions], list[str]]] = {
    "name": names,
    "names": new_names,
    "number": _numbers,
    "step": _steps,
    "route": routes,
    "piece": lambda said: _affirmed(said, said.of("piece")) or ["it"],
    "cell": _last_first("cell"),
    "row": _rows,
    "column": _columns,
    "seconds": _durations,
    "chip": _chips,
}
