"""Templates such as "take [that] back", matched a word at a time.

Nothing is expanded ahead of need, so loading takes time in step with the text of the templates,
however many phrases they stand for.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

_TOKEN = re.compile(r"[()\[\]|]|[^\s()\[\]|]+")

Choice = list["Branch"]
Branch = list["str | Choice"]
# What is left to match: a place in a branch, and then what is left after that branch.
Rest = tuple[Branch, int, "Rest"] | None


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

    @property
    def after(self) -> dict[str, "Prefix"]:
        return self._ahead[0]

    @property
    def complete(self) -> tuple[Sense, ...]:
        return self._ahead[1]

    @cached_property
    def possible(self) -> tuple[Sense, ...]:
        return tuple(dict.fromkeys(sense for _, senses in self.under_way for sense in senses))

    @cached_property
    def _ahead(self) -> tuple[dict[str, "Prefix"], tuple[Sense, ...]]:
        after: dict[str, Prefix] = {}
        complete: list[Sense] = []
        for first, senses in self.under_way:
            waiting = [first]
            while waiting:
                rest = waiting.pop()
                if rest is None:
                    complete += senses
                    continue
                branch, index, outer = rest
                if index == len(branch):
                    waiting.append(outer)
                elif isinstance(item := branch[index], str):
                    if item not in after:
                        after[item] = Prefix()
                    after[item].under_way.append(((branch, index + 1, outer), senses))
                else:
                    waiting += [(inner, 0, (branch, index + 1, outer)) for inner in item]
        return after, tuple(dict.fromkeys(complete))


class Phrases:
    def __init__(self, parts: Mapping[str, str]) -> None:
        self._texts = parts
        self._parts: dict[str, Choice] = {}
        self.start = Prefix()
        self.words: set[str] = set()

    def add(self, template: str, senses: tuple[Sense, ...]) -> None:
        self.start.under_way.append((([self._read(template)], 0, None), senses))

    def _read(self, template: str) -> Choice:
        return self._choice(iter(_TOKEN.findall(template)))

    def _choice(self, tokens: Iterator[str]) -> Choice:
        """Reads up to the bracket that closes the choice."""
        choice: Choice = [[]]
        for token in tokens:
            if token in (")", "]"):
                break
            if token == "|":
                choice.append([])
            elif token == "(":
                choice[-1].append(self._choice(tokens))
            elif token == "[":
                choice[-1].append([*self._choice(tokens), []])
            elif token[0] == "$":
                if token not in self._parts:
                    self._parts[token] = self._read(self._texts[token])
                choice[-1].append(self._parts[token])
            else:
                self.words.add(token)
                choice[-1].append(token)
        return choice
