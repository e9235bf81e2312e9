"""The training lines. In each file, "= phrase" gives the label of the lines after it."""

import textwrap
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from grammar.lattice.splitting import plain_words
from grammar.mentions.spots import Mentions, mentions_in
from grammar.situation import Situation
from grammar.words.vocabulary import EVERYDAY_WORDS

TALK = "talk"
_LINES = Path(__file__).with_name("lines")
_NAMES = tuple("Owls Foxes Bears Otters Anna Ben Cara Priya Mum Dad Grandad".split())
_SITUATION = Situation(tuple("runner blocker red green blue yellow silver".split()), _NAMES)


class Example(NamedTuple):
    source: str
    label: str
    line: str

    def mentions(self) -> Mentions:
        return mentions_in(self.line, _SITUATION)


def examples() -> list[Example]:
    found = []
    for path in sorted(_LINES.glob("*.txt")):
        label = ""
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("= "):
                label = line[2:]
            elif line and not line.startswith("#"):
                found.append(Example(path.stem, label, line))
    return found


def write_everyday_words() -> None:
    """Those that come twice, in lower case and not as a new name, which leaves out the typos."""
    counts: Counter[str] = Counter()
    for each in examples():
        if "{names}" not in each.label:
            lower = " ".join(word for word in each.line.split() if word.islower())
            counts.update({word for word in plain_words(lower) if word.isalpha() and word[1:]})
    cast = {name.lower() for name in _NAMES}
    words = sorted(word for word, count in counts.items() if count > 1 and word not in cast)
    heading = "# Written by assistant/meaning/training.py from its lines.\n"
    EVERYDAY_WORDS.write_text(f"{heading}{textwrap.fill(' '.join(words), 100)}\n", encoding="utf-8")
