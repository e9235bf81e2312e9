"""The names of teams and players: splitting a spoken list, and spotting trouble."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import combinations

from assistant.games.events import Event, Refusal, event, refusal
from grammar.commands import Setting
from grammar.readings import read
from grammar.splitting import plain_words

MOST_NAMES = 30
LONGEST_NAME = 40
# Words that begin a name of two words, when dictation has given no commas.
_LEADS = frozenset(("the team group table mr mrs miss ms aunt auntie uncle big little").split())
_CLASHES = {"PIECE": "piece", "DIRECTION": "direction", "CELL": "cell", "REQUEST": "command"}


def split_names(text: str, count: int | None = None) -> tuple[str, ...]:
    pieces = [
        piece.split() for piece in re.split(r",|;|(?:^|\s)(?:and|&|plus)\s", text, flags=re.I)
    ]
    chunks = [words for words in pieces if words]
    if not re.search("[,;]", text) and chunks and len(chunks) != count:
        # "Owls Foxes and Bears": the last name shows how long the others are.
        size = len(_joined(chunks[-1])) if len(chunks) > 1 else (1 if count else len(chunks[0]))
        groups = []
        for words in map(_joined, chunks):
            step = size if len(words) % size == 0 else len(words)
            groups += [words[index : index + step] for index in range(0, len(words), step)]
        chunks = groups
    return tuple(tidy(" ".join(words)) for words in chunks)


def tidy(name: str) -> str:
    name = " ".join("".join(char if char.isprintable() else " " for char in name).split())
    name = re.sub(r"^the (?=\S)", "", name, flags=re.I)
    return name.title() if name.islower() and name.replace(" ", "").isalpha() else name


def unusable(names: Sequence[str]) -> Refusal | None:
    if len(names) > MOST_NAMES:
        return refusal("too_many_names", most=MOST_NAMES)
    if not names or not all(0 < len(name) <= LONGEST_NAME and plain_words(name) for name in names):
        return refusal("bad_name", most=LONGEST_NAME)
    twins = [a for a, b in combinations(names, 2) if plain_words(a) == plain_words(b)]
    return refusal("name_twice", name=twins[0]) if twins else None


def warnings(new: Sequence[str], names: Sequence[str], pieces: Sequence[str]) -> list[Event]:
    found = [event("name_sounds_like", name=n, what=w) for n in new if (w := _clash(n, pieces))]
    for first, second in combinations(names, 2):
        if {first, second} & set(new) and sounds_alike(first, second):
            found.append(event("names_sound_alike", first=first, second=second))
    return found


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


def _clash(name: str, pieces: Sequence[str]) -> str | None:
    lattice = read(name, Setting(pieces=tuple(pieces)))
    last = len(lattice.words) - 1
    whole = [each for each in lattice.readings[1] if each.end >= last]
    for reading in whole:
        if reading.terminal in _CLASHES and (reading.sure or reading.terminal == "PIECE"):
            return _CLASHES[reading.terminal]
    letter = any(each.terminal == "LETTER" and each.end == 2 for each in lattice.readings[1])
    number = last == 3 and any(each.terminal == "NUMBER" for each in lattice.readings[2])
    if letter and number:
        return "cell"
    return "piece" if any(sounds_alike(name, piece) for piece in pieces) else None
