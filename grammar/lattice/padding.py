"""Phrases with stray words inside them: "see if the plan actually works"."""

from collections.abc import Iterator
from dataclasses import replace

from grammar import costs
from grammar.lattice.readings import LEFT_OUT, PASSED_OVER, Lattice, Reading
from grammar.words.templates import Prefix
from grammar.words.vocabulary import is_ordinary, vocabulary

_MOST_STRAYS = 3
_NEVER_STRAY = frozenset({"CONTENT", "NAME", "ORDINAL"})
# These are too slight to be found among other words.
_NEVER_PADDED = PASSED_OVER | LEFT_OUT | {"REMARK", "PIECE", "OWNER", "DIRECTION", "NUMBER"}


def with_padded_phrases(lattice: Lattice) -> Lattice:
    strays = [_as_stray(lattice, at) for at in range(len(lattice.words))]
    start = vocabulary().phrases.start
    readings = [
        [*here, *_padded(lattice, strays, start, begin, begin, ())]
        for begin, here in enumerate(lattice.readings)
    ]
    return replace(lattice, readings=readings)


def _as_stray(lattice: Lattice, at: int) -> Reading | None:
    """The cheapest way to step over one word, if it is of a kind that can be."""
    here = [each for each in lattice.readings[at] if each.end == at + 1]
    if not is_ordinary(lattice.words[at].text) or any(
        each.terminal in _NEVER_STRAY and not each.by_sound for each in here
    ):
        return None
    steps = (each for each in here if each.terminal in ("SOFT", *LEFT_OUT) and each.sure)
    return min(steps, key=lambda each: each.cost, default=None)


def _padded(
    lattice: Lattice,
    strays: list[Reading | None],
    prefix: Prefix,
    begin: int,
    at: int,
    passed: tuple[Reading, ...],
) -> Iterator[Reading]:
    if at == len(lattice.words):
        return
    lost = tuple(each for each in passed if each.terminal != "SOFT")
    if further := prefix.then(lattice.words[at].text):
        if lost and len(lost) < at + 1 - begin - len(passed):  # most of it must be the phrase
            cost = costs.READING + sum(each.cost for each in passed)
            yield from (
                Reading(each.terminal, each.value, begin, at + 1, cost + each.cost, strays=lost)
                for each in further.complete
                if each.terminal not in _NEVER_PADDED and not each.idiom
            )
        yield from _padded(lattice, strays, further, begin, at + 1, passed)
    stray = strays[at]
    if stray and at > begin > 0 and (stray.terminal == "SOFT" or len(lost) < _MOST_STRAYS):
        yield from _padded(lattice, strays, prefix, begin, at + 1, (*passed, stray))
