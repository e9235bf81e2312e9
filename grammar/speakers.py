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
        if _is_cell(texts, at):
            return None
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


class Cut(NamedTuple):
    shares: list[str]
    is_guess: bool = False  # a bare number or letter was taken for a name


def shares_of(line: str, situation: Situation) -> Cut:
    """Cuts a line in which each name leads its own words, or each follows them."""
    words = own_words(line, situation)
    if numbers := _bare_numbers(line, words, situation):
        for word, name in reversed(numbers):
            line = f"{line[: word.begin]}{name}{line[word.end :]}"
        return _cut(line, own_words(line, situation), situation.names)._replace(is_guess=True)
    return _cut(line, words, situation.names)


def _cut(line: str, words: list[Word], names: tuple[str, ...]) -> Cut:
    spans = _name_spans(words, names)
    if len(spans) < 2:
        return Cut([])
    if spans[-1][1] >= len(words) - 1:
        cuts = [words[end - 1].end for _, end in spans[:-1]]
    else:
        cuts = [words[begin].begin for begin, _ in spans[1:]]
    shares = [_JOINT.sub("", line[a:b]) for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
    is_letter = any(end == begin + 1 and len(words[begin].text) == 1 for begin, end in spans[1:])
    return Cut([_as_address(each) for each in shares] if is_letter else shares, is_letter)


def _bare_numbers(line: str, words: list[Word], situation: Situation) -> list[tuple[Word, str]]:
    """Each number that stands for a team, with its name: "team 1 runner down, 2 blocker left"."""
    by_number, found = numbered(situation.names), []
    spans = _name_spans(words, situation.names) if by_number else []
    within_names = {at for begin, end in spans for at in range(begin + 1, end)}  # "Team-2"
    for at in range(3, len(words) - 1):
        before, word, after = words[at - 1 : at + 2]
        name = None if at in within_names else by_number.get(digits_for(word.text))
        is_set_apart = before.text in ("and", "then") or line[before.end : word.begin].strip()
        if name and name != word.text and is_set_apart and after.text in situation.pieces:
            found.append((word, name))
    return found


def _as_address(share: str) -> str:
    """A team called B is not the blocker's initial."""
    return f"for {share}"


def _is_cell(texts: list[str], at: int) -> bool:
    return len(texts[at]) == 1 and texts[at].isalpha() and is_number(texts[at + 1])


def _name_spans(words: list[Word], names: tuple[str, ...]) -> list[tuple[int, int]]:
    texts, spans, at = [word.text for word in words], [], 1
    while at < len(words) - 1:
        end = max((end for _, end, _ in names_at(texts, at, names)), default=None)
        if _is_cell(texts, at):
            end = None
        if end:
            spans.append((at, end))
        at = end or at + 1
    return spans
