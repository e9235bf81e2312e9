"""Who a line is from, where a parse of the whole line may not show it."""

import re
from typing import NamedTuple

from grammar.lattice.own_words import names_at, numbered, own_words
from grammar.lattice.readings import is_soft
from grammar.lattice.spellings import spellings
from grammar.lattice.splitting import Word
from grammar.situation import Situation
from grammar.words.vocabulary import digits_for, is_number

_CLEARING_THE_THROAT = frozenset({"ok", "okay", "so", "now", "well", "and", "then"})
_JOINT = re.compile(r"^(?:[\s,.;]|\b(?:and|then)\b)+|(?:[\s,.;]|\b(?:and|then)\b)+$", re.IGNORECASE)


class Opening(NamedTuple):
    name: str | None  # None for a number that no team has
    word: str
    rest: str


def opening_of(line: str, situation: Situation) -> Opening | None:
    """The first word, if it could say who acts: a name, or the number of a numbered team."""
    words = own_words(line, situation)
    texts, by_number = [word.text for word in words], numbered(situation.names)
    for at in range(1, len(words) - 2):
        word, after = texts[at], words[at + 1]
        if len(word) == 1 and word.isalpha() and is_number(after.text):
            return None  # a cell
        for name, end, _ in names_at(texts, at, situation.names):
            return Opening(name, word, line[words[end].begin :])
        # "To, runner right" is "two", but "to the left" is not.
        set_apart = line[words[at].end : after.begin].strip()
        heard = [each.word for each in spellings(word) if each.sure] if set_apart else [word]
        numbers = [digits_for(each) for each in heard if is_number(each)]
        if numbers and by_number:
            return Opening(by_number.get(numbers[0]), word, line[after.begin :])
        if not (is_soft(word) or word in _CLEARING_THE_THROAT):
            break
    return None


def shares_of(line: str, situation: Situation) -> list[str]:
    """Cuts a line in which each name leads its own words, or each follows them."""
    words = own_words(line, situation)
    spans = _name_spans(words, situation.names)
    if len(spans) < 2:
        return []
    if spans[-1][1] >= len(words) - 1:
        cuts = [words[end - 1].end for _, end in spans[:-1]]
    else:
        cuts = [words[begin].begin for begin, _ in spans[1:]]
    return [_JOINT.sub("", line[a:b]) for a, b in zip([0, *cuts], [*cuts, None], strict=True)]


def _name_spans(words: list[Word], names: tuple[str, ...]) -> list[tuple[int, int]]:
    texts, spans, at = [word.text for word in words], [], 1
    while at < len(words) - 1:
        end = max((end for _, end, _ in names_at(texts, at, names)), default=None)
        if end:
            spans.append((at, end))
        at = end or at + 1
    return spans
