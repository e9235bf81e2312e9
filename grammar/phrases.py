"""Templates such as "take [that] back", compiled into one graph of words.

Nothing is expanded, so loading takes time in step with the text of the templates however many
phrases they stand for. Each word of a template is a node that knows which nodes may follow it.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

_TOKEN = re.compile(r"[()\[\]|]|[^\s()\[\]|]+")


@dataclass(frozen=True)
class Entry:
    """What a phrase stands for."""

    terminal: str
    value: str = ""
    cost: float = 0.0
    idiom: bool = False


class _Node:
    __slots__ = ("ends", "entries", "follow", "word")

    def __init__(self, word: str, entries: tuple[Entry, ...]) -> None:
        self.word = word
        self.entries = entries
        self.follow: list[_Node] = []
        self.ends = False


class _Piece(NamedTuple):
    first: list[_Node]
    last: list[_Node]
    optional: bool


class Prefix:
    """The words matched so far. What may follow is worked out when first asked."""

    def __init__(self, nodes: list[_Node]) -> None:
        self._nodes = nodes

    @cached_property
    def after(self) -> dict[str, "Prefix"]:
        by_word: dict[str, list[_Node]] = {}
        for node in dict.fromkeys(each for last in self._nodes for each in last.follow):
            by_word.setdefault(node.word, []).append(node)
        return {word: Prefix(nodes) for word, nodes in by_word.items()}

    @cached_property
    def complete(self) -> tuple[Entry, ...]:
        return tuple(dict.fromkeys(e for node in self._nodes if node.ends for e in node.entries))

    @cached_property
    def possible(self) -> tuple[Entry, ...]:
        return tuple(dict.fromkeys(entry for node in self._nodes for entry in node.entries))


class Phrases:
    def __init__(self, parts: Mapping[str, str]) -> None:
        self._parts = {name: _TOKEN.findall(f"({text})") for name, text in parts.items()}
        self._root = _Node("", ())
        self.start = Prefix([self._root])
        self.words: set[str] = set()

    def add(self, template: str, entries: tuple[Entry, ...]) -> None:
        piece = self._choice(iter(_TOKEN.findall(template)), entries)
        self._root.follow += piece.first
        for node in piece.last:
            node.ends = True

    def _choice(self, tokens: Iterator[str], entries: tuple[Entry, ...]) -> _Piece:
        """Reads up to the bracket that closes the choice."""
        branches: list[_Piece] = []
        first: list[_Node] = []
        last: list[_Node] = []
        optional = True
        for token in tokens:
            if token in (")", "]"):
                break
            if token == "|":
                branches.append(_Piece(first, last, optional))
                first, last, optional = [], [], True
                continue
            item = self._item(token, tokens, entries)
            for node in last:
                node.follow += item.first
            if optional:
                first = first + item.first
            last = last + item.last if item.optional else item.last
            optional = optional and item.optional
        for branch in reversed(branches):
            first, last = branch.first + first, branch.last + last
            optional = optional or branch.optional
        return _Piece(first, last, optional)

    def _item(self, token: str, tokens: Iterator[str], entries: tuple[Entry, ...]) -> _Piece:
        if token == "(":
            return self._choice(tokens, entries)
        if token == "[":
            return self._choice(tokens, entries)._replace(optional=True)
        if token.startswith("$"):
            return self._choice(iter(self._parts[token][1:]), entries)
        self.words.add(token)
        node = _Node(token, entries)
        return _Piece([node], [node], False)
