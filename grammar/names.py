"""Names as they are said: splitting a list of them, and telling what they sound like."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Literal

from grammar.lattice.readings import read
from grammar.lattice.splitting import plain_words
from grammar.situation import Situation
from grammar.words.vocabulary import everyday_words

Clash = Literal["piece", "direction", "cell", "command"]

# Words that begin a name of two words, when dictation has given no commas.
_LEADS = frozenset("the team group table mr mrs miss ms aunt auntie uncle big little".split())
_BETWEEN_NAMES = re.compile(r",|;|(?:^|\s)(?:and|[&+]|plus)(?: also)?(?![^\s,])", re.IGNORECASE)
_HESITATION = re.compile(r"(?<!\S)(?:u+[hm]+|e+r+m*|h+m+)(?!\S)", re.IGNORECASE)
_REPAIRS = ("sorry", "no", "no sorry", "no wait", "i mean", "oops", "or rather")
_ODD_PLURALS = frozenset("mice geese sheep deer fish moose oxen men women people cacti".split())
# What is said about teams, and hardly ever names one.
_TALK = frozenset(
    "all not very so too still both now here there quite really nearly almost ready done fine good "
    "great even fair unfair tired bored stuck finished sorted set busy quiet noisy loud doing "
    "going getting working waiting playing thinking talking ok okay on in at to is are".split()
)
_CLASHES: dict[str, Clash] = {
    "PIECE": "piece",
    "DIRECTION": "direction",
    "CELL": "cell",
    "REQUEST": "command",
}


def split_names(text: str, count: int | None, situation: Situation) -> tuple[str, ...]:
    text = text.rpartition(": ")[2]  # what stands before a colon only leads up to the names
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


def sounds_like_talk(names: Sequence[str]) -> bool:
    return any(
        len(name.split()) > 2
        or _TALK & set(plain_words(name)[:1])
        or re.match(r"[a-z]+ [A-Z]", name)  # "got Mum"
        for name in names
    )


def could_be_name(text: str, known: Sequence[str]) -> bool:
    """Not the "Mum did it" of "Mum did it in 6", nor the "found" of "Sam's found a 9"."""
    words = plain_words(text)
    has_player = bool(words[1:]) and any(plain_words(name) == words[:1] for name in known)
    is_plain = all(word in everyday_words() for word in words)
    return not has_player and (not is_plain or any(sounds_alike(text, name) for name in known))


def tidy(name: str) -> str:
    name = " ".join("".join(char if char.isprintable() else " " for char in name).split())
    name = re.sub(r"^['‘](.+)['’]$", r"\1", name.strip('"“”'))
    name = re.sub(r"^the (?=\S)", "", name, flags=re.I)
    return name.title() if name.islower() and name.replace(" ", "").isalpha() else name


def sounds_alike(first: str, second: str) -> bool:
    if re.findall(r"\d+", first) != re.findall(r"\d+", second):
        return False
    ours, theirs = ("".join(w for w in plain_words(n) if w not in _LEADS) for n in (first, second))
    return SequenceMatcher(None, _sound(ours), _sound(theirs)).ratio() >= 0.75


def _sound(word: str) -> str:
    for spelling, sound in (
        ("ph", "f"),
        ("ck|c|q", "k"),
        ("x", "ks"),
        ("z", "s"),
        ("y", "i"),
        ("h", ""),
    ):
        word = re.sub(spelling, sound, word)
    return re.sub(r"(.)\1+", r"\1", word)


def _joined(words: list[str]) -> list[str]:
    joined: list[str] = []
    for word in words:
        if joined and joined[-1].split()[-1].lower() in _LEADS:
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return joined


def clash(name: str, pieces: Sequence[str]) -> Clash | None:
    """What else the name could be taken for."""
    lattice = read(name, Situation(pieces=tuple(pieces)))
    last = len(lattice.words) - 1
    whole = [each for each in lattice.readings[1] if each.end >= last]
    for reading in whole:
        if reading.terminal == "PIECE" and reading.value not in (*pieces, name.lower()):
            continue  # the Blues are safe on a board with no blue robot
        if reading.terminal in _CLASHES and (reading.sure or reading.terminal == "PIECE"):
            return _CLASHES[reading.terminal]
    letter = any(each.terminal == "LETTER" and each.end == 2 for each in lattice.readings[1])
    number = last == 3 and any(each.terminal == "NUMBER" for each in lattice.readings[2])
    if letter and number:
        return "cell"
    return "piece" if any(sounds_alike(name, piece) for piece in pieces) else None
