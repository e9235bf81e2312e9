"""Splits a list of names, which dictation may have given with no commas."""

import re
from collections.abc import Sequence
from itertools import pairwise

from grammar.names import LEADS, tidy
from grammar.situation import Situation

_BETWEEN_NAMES = re.compile(r",|;|(?:^|\s)(?:and|[&+]|plus)(?: also)?(?![^\s,])", re.IGNORECASE)
_HESITATION = re.compile(r"(?<!\S)(?:u+[hm]+|e+r+m*|h+m+)(?!\S)", re.IGNORECASE)
_ARE_PLAYING = re.compile(r"(?<=\w) (?:are |is )?playing\W*$")
_REPAIRS = ("sorry", "no", "no sorry", "no wait", "i mean", "oops", "or rather")
_ODD_PLURALS = frozenset("mice geese sheep deer fish moose oxen men women people cacti".split())


def split_names(text: str, count: int | None, situation: Situation) -> tuple[str, ...]:
    text = text.rpartition(": ")[2]  # what stands before a colon only leads up to the names
    text = _ARE_PLAYING.sub("", text)
    pieces = _as_meant(_BETWEEN_NAMES.split(text))
    chunks = [_joined(_with_known(piece, situation.names)) for piece in pieces]
    if not re.search("[,;]", text) and chunks and len(chunks) != count:
        by_plurals = [name for words in chunks for name in _cut_after_plurals(words)]
        fits = situation.teams and count in (None, len(by_plurals))
        if fits and all(_is_plural(words[-1]) for words in by_plurals):
            chunks = by_plurals
        else:
            chunks = _cut_evenly(chunks, count)
    return tuple(tidy(" ".join(words)) for words in chunks)


def runs_on(text: str) -> bool:
    """The list in "Owls and Foxes, miss" ended before its last comma."""
    tail = re.search(r"\band [^,]+,((?!.*\band\b).*)", text, flags=re.IGNORECASE)
    return bool(tail) and not any(each.strip().lower() in _REPAIRS for each in text.split(","))


def _as_meant(pieces: list[str]) -> list[str]:
    """Without the hesitations, or the "Ash" of "Oak, Ash, sorry, Beech"."""
    kept: list[str] = []
    for piece in filter(None, (_HESITATION.sub("", each).strip() for each in pieces)):
        if kept and piece.lower() in _REPAIRS:
            kept.pop()
        else:
            kept.append(piece)
    return kept


def _with_known(piece: str, known: Sequence[str]) -> list[str]:
    """Its words, with each name that is already in the game as one."""
    names = sorted((re.escape(name) for name in known if " " in name), key=len, reverse=True)
    return re.findall("|".join([*(rf"{name}(?!\S)" for name in names), r"\S+"]), piece, flags=re.I)


def _cut_after_plurals(words: list[str]) -> list[list[str]]:
    """A team's name mostly ends in a plural: "red pandas owls"."""
    ends = [index for index, word in enumerate(words[:-1], start=1) if _is_plural(word)]
    return [words[begin:end] for begin, end in pairwise([0, *ends, len(words)])]


def _is_plural(word: str) -> bool:
    word = word.split()[-1].lower()
    return word in _ODD_PLURALS or bool(re.search(r"[^su'’]s$", word))


def _cut_evenly(chunks: list[list[str]], count: int | None) -> list[list[str]]:
    """In "Anna Ben and Cara" the last name shows how long the others are."""
    size = len(chunks[-1])
    if len(chunks) == 1 and count:
        size = max(size // count, 1)
    elif len(chunks) == 1 and all(" " in word for word in chunks[0]):  # "table one table two"
        size = 1
    names = []
    for words in chunks:
        step = size if len(words) % size == 0 else len(words)
        names += [words[index : index + step] for index in range(0, len(words), step)]
    return names


def _joined(words: list[str]) -> list[str]:
    joined: list[str] = []
    for word in words:
        if joined and joined[-1].split()[-1].lower() in LEADS:
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return joined
