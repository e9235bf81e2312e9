"""Templates such as "take [that] back", matched a word at a time.

Nothing is expanded ahead of need, so loading takes time in step with the text of the templates,
however many phrases they stand for.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

_TOKEN = re.compile(r"[()\[\]|]|[^\s()\[\]|]+")

Branch = list["str | Choice"]
# What is left to match: a place in a branch, and then what is left after that branch.
Rest = tuple[Branch, int, "Rest"] | None


class Choice:
    __slots__ = ("branches", "may_be_empty", "openers")

    def __init__(self, branches: list[Branch]) -> None:
        self.branches, self.may_be_empty = branches, False
        self.openers: set[str] = set()  # the words that it can begin with
        for branch in branches:
            for item in branch:
                if isinstance(item, str):
                    self.openers.add(item)
                    break
                self.openers |= item.openers
                if not item.may_be_empty:
                    break
            else:
                self.may_be_empty = True


class Sense(NamedTuple):
    """What a phrase stands for."""

    terminal: str
    value: str = ""
    cost: float = 0.0
    idiom: bool = False


class Prefix:
    """The words matched so far. What may follow is worked out when first asked."""

    def __init__(self) -> None:
        self.under_way: list[tuple[Rest, tuple[Sense, ...]]] = []
        self._longer: dict[str, Prefix] = {}

    def then(self, word: str) -> "Prefix | None":
        if word not in self.next_words:
            return None
        if word not in self._longer:
            longer = Prefix()
            longer.under_way = [
                (rest, senses) for first, senses in self.under_way for rest in _past(word, first)
            ]
            self._longer[word] = longer
        return self._longer[word]

    @cached_property
    def after(self) -> dict[str, "Prefix"]:
        """Every way on, which is slow to find at the start of the whole vocabulary."""
        return {word: longer for word in sorted(self.next_words) if (longer := self.then(word))}

    @cached_property
    def next_words(self) -> set[str]:
        words: set[str] = set()
        for rest, _ in self.under_way:
            for item, _ in _nearest(rest):
                words.update((item,) if isinstance(item, str) else item.openers)
        return words

    @cached_property
    def complete(self) -> tuple[Sense, ...]:
        ended = (senses for rest, senses in self.under_way if _may_end(rest))
        return tuple(dict.fromkeys(sense for senses in ended for sense in senses))

    @cached_property
    def possible(self) -> tuple[Sense, ...]:
        return tuple(dict.fromkeys(sense for _, senses in self.under_way for sense in senses))


def _nearest(rest: Rest) -> Iterator[tuple["str | Choice", Rest]]:
    """Each item that could come next, with what is left after it."""
    while rest:
        branch, index, outer = rest
        if index == len(branch):
            rest = outer
            continue
        item, rest = branch[index], (branch, index + 1, outer)
        yield item, rest
        if isinstance(item, str) or not item.may_be_empty:
            return


def _may_end(rest: Rest) -> bool:
    return all(not isinstance(item, str) and item.may_be_empty for item, _ in _nearest(rest))


def _past(word: str, rest: Rest) -> Iterator[Rest]:
    for item, after in _nearest(rest):
        yield from _through(word, item, after)


def _through(word: str, item: "str | Choice", after: Rest) -> list[Rest]:
    if isinstance(item, str):
        return [after] if item == word else []
    found: list[Rest] = []
    for branch in item.branches if word in item.openers else ():
        for index, inner in enumerate(branch, start=1):
            found += _through(word, inner, (branch, index, after))
            if isinstance(inner, str) or not inner.may_be_empty:
                break
    return found


class Phrases:
    def __init__(self, parts: Mapping[str, str]) -> None:
        self._texts = parts
        self._parts: dict[str, Choice] = {}
        self.start = Prefix()
        self.words: set[str] = set()

    def add(self, template: str, senses: tuple[Sense, ...]) -> None:
        self.start.under_way.append((([self._read(template)], 0, None), senses))

    def openers_of(self, sense: Sense) -> list[str]:
        start = Prefix()
        start.under_way = [each for each in self.start.under_way if sense in each[1]]
        return sorted(start.next_words)

    def _read(self, template: str) -> Choice:
        return self._choice(iter(_TOKEN.findall(template)))

    def _choice(self, tokens: Iterator[str]) -> Choice:
        """Reads up to the bracket that closes the choice."""
        branch: Branch = []
        branches = [branch]
        for token in tokens:
            if token[0] not in "()[]|$":
                self.words.add(token)
                branch.append(token)
            elif token == "|":
                branches.append(branch := [])
            elif token == "]":
                return Choice([*branches, []])
            elif token == ")":
                break
            elif token[0] != "$":
                branch.append(self._choice(tokens))
            else:
                if token not in self._parts:
                    self._parts[token] = self._read(self._texts[token])
                branch.append(self._parts[token])
        return Choice(branches)
