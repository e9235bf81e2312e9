"""A new name keeps its first and last words, even if the parser could have stepped over them."""

import re

from grammar.lattice.readings import PASSED_OVER, Lattice, Reading

FREE_TEXT = frozenset({"TEXT", "HEAD", "STRANGER", "GAME_ID"})


def with_whole_texts(readings: list[Reading], lattice: Lattice) -> list[Reading]:
    """In "players are Mary Jane and Cool Cat" nobody is being addressed, and nothing is cool."""
    joined: list[Reading] = []
    for reading in readings:
        if reading.terminal in ("TEXT", "HEAD"):
            while joined and _belongs(joined[-1], reading, lattice):
                reading = reading._replace(begin=joined.pop().begin)
        elif joined and joined[-1].terminal == "TEXT" and _belongs(reading, joined[-1], lattice):
            reading = joined.pop()._replace(end=min(reading.end, len(lattice.words) - 1))
        else:
            joined.append(reading)
            continue
        joined.append(reading._replace(value=lattice.as_typed(reading.begin, reading.end)))
    return joined


def _belongs(beside: Reading, text: Reading, lattice: Lattice) -> bool:
    """Whether the stepped-over words next to a free text are a part of it."""
    line, words = lattice.line, lattice.words
    may_be_name = beside.terminal in ("ADDRESS", "FILLER") or words[beside.begin].text == "a"
    if not (may_be_name and beside.terminal in PASSED_OVER and 0 < beside.begin < len(words) - 1):
        return False
    later = max(beside.begin, text.begin)
    parted = re.search("[,.;:!?]", line[words[later - 1].end : words[later].begin])
    if beside.terminal == "ADDRESS":
        return text.terminal == "TEXT" or not parted
    start = words[beside.begin].begin
    opens_sentence = re.search(r"(^|[.!?])\s*$", line[:start])
    has_capital = line[start : start + 2].istitle() and not opens_sentence
    dangles = beside.begin == text.end and words[text.end - 1].text == "and"
    if beside.terminal == "SOFT":  # "teams are a, b and c"
        return has_capital or dangles or bool(parted)
    return has_capital or dangles or (beside.value == "namelike" and not parted)
