"""One name: how it is written down, and what else it could be taken for."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Literal

from grammar.lattice.readings import read
from grammar.lattice.splitting import plain_words
from grammar.situation import Situation
from grammar.words.vocabulary import everyday_words

Clash = Literal["piece", "direction", "cell", "command"]

# Words that begin a name of two words, when dictation has given no commas.
LEADS = frozenset("the team group table mr mrs miss ms aunt auntie uncle big little".split())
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
    ours, theirs = ("".join(w for w in plain_words(n) if w not in LEADS) for n in (first, second))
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
