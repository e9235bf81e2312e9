"""A command inside a chatty line: "we have made a mess of this, let's start again".

The words around a command can take it back ("runner down, said nobody"). So a word or a clause is
passed over only if it is everyday English, and of no kind that could do that.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from grammar.commands.contest import PlaceBid
from grammar.commands.moves import steps_in
from grammar.lattice.splitting import plain_words
from grammar.mentions.spots import Mentions, mentions_in
from grammar.parser import Parse
from grammar.situation import Situation
from grammar.words.vocabulary import everyday_words, is_number, knows, word_lists

_JOINT = re.compile(
    r"(?<!\d)[,.;:!?]+|[,.;:!?]+(?!\d)|\s[-–—]+\s|\s(?=(?:so|because|cos|coz|cause|since)\s)",
    re.IGNORECASE,
)
_PAST = re.compile(r"\w{2,}[^e]ed")  # "logged 7 for Ben" tells of a bid, and makes none
_MOST_CLAUSES = 6


class Core(NamedTuple):
    text: str
    asides: tuple[Mentions, ...] = ()
    has_loose_tail: bool = False  # what follows is neither a reason nor a plain fact


def cores(line: str, situation: Situation) -> Iterator[Core]:
    """Each run of clauses that has only chat around it, the longest first."""
    ends = [joint.end() for joint in _JOINT.finditer(line) if plain_words(line[joint.end() :])]
    clauses = [line[begin:end] for begin, end in zip([0, *ends], [*ends, None], strict=True)]
    if not 1 < len(clauses) <= _MOST_CLAUSES:
        return
    said = [mentions_in(clause, situation) for clause in clauses]
    leading = _count_while([_may_lead(each, situation) for each in said[:-1]])
    trailing = _count_while([_may_trail(each) for each in said[:0:-1]])
    cuts = [(a, b) for a in range(leading + 1) for b in range(trailing + 1)]
    for before, after in sorted(cuts, key=sum)[1:]:
        end = len(clauses) - after
        if before < end:
            is_loose = not all(map(_is_reason_or_fact, said[end:]))
            yield Core("".join(clauses[before:end]), (*said[:before], *said[end:]), is_loose)


def left_out_only_chat(parse: Parse, line: str) -> bool:
    """As in "give the blocker a shove to the right"."""
    lost = (*parse.unknown, *parse.little)
    words, has_route = " ".join(plain_words(line)), any(map(steps_in, parse.commands))
    is_question = _pattern("asking").match(words) or (
        "?" in line and not _pattern("requesting").search(words)
    )
    asks_itself = not has_route and _pattern("asking").match(" ".join(parse.used))
    if parse.far_fetched or parse.remark or (is_question and not asks_itself):
        return False
    if has_route:
        return all(map(_pattern("idle").fullmatch, lost))
    kinds = ["framing", "altering", *["measuring"] * any(map(is_number, parse.used))]
    is_altering = any(_pattern(kind).search(" ".join(lost)) for kind in kinds)
    is_report = isinstance(parse.commands[0], PlaceBid) and any(map(_PAST.fullmatch, lost))
    return not (is_altering or is_report) and all(
        word in everyday_words() or knows(word) for word in lost
    )


def is_hearsay(bid: Parse, bidders: Sequence[str], line: str) -> bool:
    """Whether the line tells of something other than the bidder: "it has 5 for Ben".

    Such a verb is left out, and comes after its subject but before any mention of the bidder.
    """
    bidder = {"i", "we", *plain_words(" ".join(bidders))}
    opening = takewhile(lambda word: word not in bidder, plain_words(line))
    return not set(bid.unknown).isdisjoint(list(opening)[1:])


def names_a_place_for_it(clause: Mentions) -> bool:
    """A route beside "toss that plan" or "only testing" is not simply to be played."""
    return _holds(clause, "placing")


def _count_while(truths: list[bool]) -> int:
    return [*truths, False].index(False)


def _may_lead(clause: Mentions, situation: Situation) -> bool:
    """A strange word before a command does no harm, unless it could be the speaker's name."""
    return (not situation.names or is_everyday(clause)) and not _holds(clause, "framing")


def _may_trail(clause: Mentions) -> bool:
    """What follows a command has the last word on it."""
    is_reason = _pattern("reason").match(" ".join(plain_words(clause.line)))
    is_calm = (is_reason or not _holds(clause, "doubting")) and "?" not in clause.line
    return is_calm and is_everyday(clause) and not _holds(clause, "framing")


def _is_reason_or_fact(clause: Mentions) -> bool:
    opening = " ".join(plain_words(clause.line))
    return any(_pattern(kind).match(opening) for kind in ("reason", "fact"))


def is_everyday(clause: Mentions) -> bool:
    words = (spot.value for spot in clause.spots if spot.kind == "word")
    return all(word in everyday_words() or knows(word) for word in words)


def _holds(clause: Mentions, kind: str) -> bool:
    return _pattern(kind).search(" ".join(plain_words(clause.line))) is not None


@cache
def _pattern(kind: str) -> re.Pattern[str]:
    phrases = (each.replace("_", " ") for each in word_lists("asides.txt")[kind])
    return re.compile(rf"\b(?:{'|'.join(phrases)})\b")
