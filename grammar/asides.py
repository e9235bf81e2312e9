"""A command inside a chatty line: "we have made a mess of this, let's start again".

The words around a command can take it back ("runner down, said nobody"). So a clause is passed
over only if all of its words are everyday ones, and none is of a kind that could do that.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from grammar.lattice.splitting import plain_words
from grammar.mentions.spots import Mentions, mentions_in
from grammar.situation import Situation
from grammar.words.vocabulary import everyday_words, knows, word_lists

_JOINT = re.compile(
    r"(?<!\d)[,.;:!?]+|[,.;:!?]+(?!\d)|\s[-–—]+\s|\s(?=(?:so|because|cos|coz|cause|since)\s)",
    re.IGNORECASE,
)
_MOST_CLAUSES = 6


class Core(NamedTuple):
    text: str
    asides: tuple[Mentions, ...]


def cores(line: str, situation: Situation) -> Iterator[Core]:
    """Each run of clauses that has only chat around it, the longest first."""
    ends = [joint.end() for joint in _JOINT.finditer(line) if plain_words(line[joint.end() :])]
    clauses = [line[begin:end] for begin, end in zip([0, *ends], [*ends, None], strict=True)]
    if not 1 < len(clauses) <= _MOST_CLAUSES:
        return
    said = [mentions_in(clause, situation) for clause in clauses]
    leading = _count_while([_may_lead(each) for each in said[:-1]])
    trailing = _count_while([_may_trail(each) for each in said[:0:-1]])
    cuts = [(a, b) for a in range(leading + 1) for b in range(trailing + 1)]
    for before, after in sorted(cuts, key=sum)[1:]:
        end = len(clauses) - after
        if before < end:
            yield Core("".join(clauses[before:end]), (*said[:before], *said[end:]))


def _count_while(truths: list[bool]) -> int:
    return [*truths, False].index(False)


def _may_lead(clause: Mentions) -> bool:
    return _is_chat(clause) and not _holds(clause, "framing")


def _may_trail(clause: Mentions) -> bool:
    """What follows a command has the last word on it, so it must be a reason or a plain fact."""
    opening = " ".join(plain_words(clause.line))
    is_reason = _pattern("reason").match(opening)
    is_fact = _pattern("fact").match(opening) and not _holds(clause, "doubting")
    return _may_lead(clause) and bool(is_reason or is_fact) and "?" not in clause.line


def _is_chat(clause: Mentions) -> bool:
    words = (spot.value for spot in clause.spots if spot.kind == "word")
    return all(word in everyday_words() or knows(word) for word in words)


def _holds(clause: Mentions, kind: str) -> bool:
    return _pattern(kind).search(" ".join(plain_words(clause.line))) is not None


@cache
def _pattern(kind: str) -> re.Pattern[str]:
    phrases = (each.replace("_", " ") for each in word_lists("asides.txt")[kind])
    return re.compile(rf"\b(?:{'|'.join(phrases)})\b")
