"""The known words that a written word may stand for: itself, a sound-alike or a typo."""

import re
import string
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple

from grammar import costs
from grammar.words.vocabulary import is_ordinary, vocabulary, word_lists

_LONGEST_WORD = 20
_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("(?<=[aeo])[hw](?![aeiou])", ""),
        ("oo|ue", "u"),
        ("ea", "e"),
        ("[aeou]r?$(?<!u)(?<!o)", "a"),
        ("(?<=r)[aou](?=n)", "u"),
        ("ck?", "k"),
        (r"(.)\1+", r"\1"),
    )
]


class Spelling(NamedTuple):
    word: str
    cost: float
    sure: bool = True  # or else it may only raise a question
    by_sound: bool = False  # a listed sound-alike, near enough to act on


@lru_cache(maxsize=4096)
def spellings(written: str) -> tuple[Spelling, ...]:
    known = vocabulary()
    found = [Spelling(written, 0.0)]
    for meant, sure in known.sound_alikes.get(written, ()):
        cost = costs.SOUND_ALIKE if sure else costs.FAR_FETCHED
        found.append(Spelling(meant, cost, sure, by_sound=sure))
    # A known word is never mended, so no direction, piece or cell turns into another.
    if len(found) == 1 and written not in known.phrases.words and _is_english(written):
        found += _as_it_sounds(written) or _typos(written)
    return tuple(found)


@lru_cache(maxsize=4096)
def unjoin(written: str) -> tuple[str, ...]:
    """Splits words typed with no space: "runnerdown", or "zz". Shortens "nooo"."""
    known = vocabulary()
    if written in known.phrases.words or written in known.sound_alikes or not _is_english(written):
        return (written,)
    if set(written) == {"z"}:
        return tuple(written)
    for drawn_out in (re.sub(r"(.)\1\1+", kept, written) for kept in (r"\1", r"\1\1")):
        if drawn_out[1:] and drawn_out in known.phrases.words:
            return (drawn_out,)
    for cut in range(2, len(written) - 1):
        head, tail = written[:cut], written[cut:]
        if {head, tail} <= known.mendable and written not in known.real_words:
            return head, tail
    return (written,)


@lru_cache(maxsize=4096)
def joined_by_sound(first: str, second: str) -> str | None:
    """Dictation writes a word that it does not expect as two: "yell oh", "row bot"."""
    return _sounds().get(_sound(first + second)) if first.isalpha() and second.isalpha() else None


def _as_it_sounds(written: str) -> list[Spelling]:
    """A word spelt as it is said, such as "bloo" or "rana"."""
    meant = None if is_ordinary(written) else _sounds().get(_sound(written))
    return [Spelling(meant, costs.TYPO)] if meant else []


@cache
def _sounds() -> dict[str, str]:
    return {_sound(word): word for word in word_lists("typos.txt")["by_sound"]}


def _sound(word: str) -> str:
    for spelling, sound in _SOUNDS:
        word = spelling.sub(sound, word)
    return word


def _is_english(written: str) -> bool:
    return written.isascii() and written.isalpha() and 1 < len(written) <= _LONGEST_WORD


def _typos(written: str) -> list[Spelling]:
    known = vocabulary()
    near = sorted(_one_slip_from(written) & known.phrases.words)
    likely = [word for word in near if word in known.mendable and _is_plausible(written, word)]
    if len(likely) > 1:
        likely = [word for word in likely if set(word) == set(written)]
    # Any known word may have two letters swapped, unless that makes another word.
    swapped = [word for word in near if word[3:] and sorted(word) == sorted(written)]
    likely = likely or (swapped if not is_ordinary(written) else [])
    if len(likely) == 1 and written not in known.real_words:
        return [Spelling(likely[0], costs.TYPO)]
    if not near and len(written) > 4:
        near = get_close_matches(written, sorted(known.mendable), n=2, cutoff=0.72)
    short = likely if written in known.real_words else [*likely, "up"]
    offered = (word for word in near if len(word) > 3 or word in short)
    return [Spelling(word, costs.FAR_FETCHED, False) for word in offered]


def _is_plausible(written: str, word: str) -> bool:
    """Nearly anything is one slip from a short word, so those need all their own letters."""
    return len(word) > 3 or set(word) == set(written)


def _one_slip_from(word: str) -> set[str]:
    cuts = [(word[:index], word[index:]) for index in range(len(word) + 1)]
    slips = {head + tail[1:] for head, tail in cuts}
    slips |= {head + tail[1::-1] + tail[2:] for head, tail in cuts if len(tail) > 1}
    for letter in string.ascii_lowercase:
        slips.update(head + letter + tail[skip:] for head, tail in cuts for skip in (0, 1))
    return slips
