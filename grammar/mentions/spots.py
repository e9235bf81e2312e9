"""Finds the words of a line that stand for something in the game."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from grammar import costs
from grammar.frozen import Frozen
from grammar.lattice.readings import Lattice, Reading, read
from grammar.lattice.spellings import spellings
from grammar.situation import Situation
from grammar.words.vocabulary import everyday_words, word_lists

Kind = Literal["name", "cell", "piece", "way", "number", "ordinal", "word"]
_KINDS: dict[str, Kind] = {
    "NAME": "name",
    "PIECE": "piece",
    "DIRECTION": "way",
    "AMOUNT": "number",
    "ORDINAL": "ordinal",
}
_BREAK = re.compile(r"[,.;:!?()–—]| - ")


class Spot(NamedTuple):
    kind: Kind
    value: str  # as the grammar would have it said: "Owls", "C3", "7"; a plain word is itself
    typed: str
    opens_clause: bool


class Mentions(Frozen):
    spots: tuple[Spot, ...]
    line: str

    def of(self, kind: Kind) -> list[int]:
        return [at for at, spot in enumerate(self.spots) if spot.kind == kind]

    def word(self, at: int) -> str:
        return self.spots[at].value if 0 <= at < len(self.spots) else ""


def mentions_in(line: str, situation: Situation) -> Mentions:
    return Mentions(tuple(_spots(read(line, situation), situation)), line)


def _spots(lattice: Lattice, situation: Situation) -> Iterator[Spot]:
    words, at = lattice.words, 1
    while at < len(words) - 1:
        kind, value, end = _cell(lattice, at, situation) or _thing(lattice, at, situation)
        gap = lattice.line[words[at - 1].end : words[at].begin]
        typed = lattice.line[words[at].begin : words[end - 1].end]
        yield Spot(kind, value, typed, at == 1 or bool(_BREAK.search(gap)))
        at = end


def _cell(lattice: Lattice, at: int, situation: Situation) -> tuple[Kind, str, int] | None:
    words = lattice.words
    for letter in _likely(lattice, at, "LETTER"):
        touches = words[at].end == words[letter.end].begin
        if words[at].text in ("a", "i") and not touches and lattice.line[words[at].begin] != "A":
            continue  # "a five minute timer"
        if _likely(lattice, at, "NAME") or ord(letter.value) - ord("a") >= situation.size[0]:
            continue
        for number in _likely(lattice, letter.end, "NUMBER"):
            return "cell", f"{letter.value.upper()}{number.value}", number.end
    return None


def _thing(lattice: Lattice, at: int, situation: Situation) -> tuple[Kind, str, int]:
    written = lattice.words[at].text
    for terminal, kind in _KINDS.items():
        for found in _likely(lattice, at, terminal):
            is_absent = kind == "piece" and found.value not in situation.pieces
            is_idiom = kind == "way" and _is_particle(lattice, at)
            # An article is a word of its own, but "team" may be a part of the name.
            starts_later = kind == "name" and bool(_likely(lattice, at + 1, terminal))
            if not (is_absent or is_idiom or (starts_later and written in ("the", "team"))):
                return kind, found.value, found.end
    mended = [each.word for each in spellings(written)[1:] if each.sure and not each.by_sound]
    return "word", mended[0] if mended and written not in everyday_words() else written, at + 1


def _is_particle(lattice: Lattice, at: int) -> bool:
    """As in "end up" and "write it down"."""
    before = [word.text for word in lattice.words[max(at - 2, 0) : at]]
    verb = before[0] if before[-1] in ("it", "this", "that", "me", "us") else before[-1]
    return verb in word_lists("asides.txt").get(f"before_{lattice.words[at].text}", ())


def _likely(lattice: Lattice, at: int, terminal: str) -> list[Reading]:
    """The longest first. An everyday word is taken as it is written."""
    is_everyday = lattice.words[at].text in everyday_words()
    dearest = costs.LIKELY if is_everyday else costs.FAR_FETCHED
    found = (r for r in lattice.readings[at] if r.terminal == terminal and r.cost < dearest)
    return sorted(found, key=lambda reading: (-reading.end, reading.cost))
