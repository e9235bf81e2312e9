"""Random sentences from the grammar, each with the Commands that it stands for."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from grammar.commands import Command
from grammar.lalr import automaton
from grammar.meaning import commands_in
from grammar.prediction import is_possible
from grammar.situation import Situation
from grammar.words.templates import Prefix, Sense
from grammar.words.vocabulary import usual_phrases

_LARGEST_NUMBER = 20
_MOST_TERMINALS = 30


class Sample(NamedTuple):
    text: str  # as it would be spoken: "runner to A five"
    commands: tuple[Command, ...]


class Sampler:
    """Follows the rules of sentences.lark, in the wordings of words/usual.txt.

    `texts` are the new names and words for the sentences that take one.
    """

    def __init__(
        self, situation: Situation, texts: Sequence[str] = (), cache_folder: Path | None = None
    ) -> None:
        self._situation, self._lalr = situation, automaton(cache_folder)
        self._wordings: dict[str, list[tuple[Sense, str]]] = {}
        given = [(Sense("NAME", name), name) for name in situation.names]
        given += [(Sense(terminal, text), text) for text in texts for terminal in ("TEXT", "HEAD")]
        for sense, words in (*_wordings(usual_phrases().start, ()), *given):
            is_sensible = not sense.value.isdigit() or 0 < int(sense.value) <= max(
                _LARGEST_NUMBER, situation.size[1]
            )
            if is_possible(sense, situation, is_row=False) and (
                is_sensible or sense.terminal in ("DURATION", "HOURS")
            ):
                self._wordings.setdefault(sense.terminal, []).append((sense, words))
        self._rules = _usable(self._lalr.rules(), set(self._wordings))

    def sample(self, source: Random, rule: str = "start") -> Sample:
        """`rule` narrows it to one kind of sentence, such as "moves"."""
        terminals: list[str] = []
        while not 0 < len(terminals) <= _MOST_TERMINALS:
            terminals = list(self._terminals(rule, source))
        chosen = []
        for before, terminal in zip(["", *terminals], terminals, strict=False):
            options = self._wordings[terminal]
            fitting = [
                each
                for each in options
                if is_possible(each[0], self._situation, is_row=before == "LETTER")
            ]
            chosen.append(source.choice(fitting))
        tree = self._lalr.tree((sense.terminal, sense.value) for sense, _ in chosen)
        words = (w.upper() if s.terminal == "LETTER" and len(w) == 1 else w for s, w in chosen)
        commands, _ = commands_in(tree, self._situation, asked=False)
        return Sample(" ".join(words).replace(" 's", "'s"), commands)

    def _terminals(self, symbol: str, source: Random) -> Iterator[str]:
        if symbol not in self._rules:
            yield symbol
            return
        for each in source.choice(self._rules[symbol]):
            yield from self._terminals(each, source)


def _wordings(prefix: Prefix, words: tuple[str, ...]) -> Iterator[tuple[Sense, str]]:
    yield from ((sense, " ".join(words)) for sense in prefix.complete)
    for word, following in sorted(prefix.after.items(), key=lambda each: each[0]):
        yield from _wordings(following, (*words, word))


def _usable(
    rules: dict[str, list[tuple[str, ...]]], worded: set[str]
) -> dict[str, list[tuple[str, ...]]]:
    """Without the alternatives that need a terminal with no usual wording, as loose routes do."""
    usable: dict[str, list[tuple[str, ...]]] = {}
    while True:
        known = worded | set(usable)
        found = {
            name: [each for each in ways if known.issuperset(each)] for name, ways in rules.items()
        }
        found = {name: ways for name, ways in found.items() if ways}
        if found == usable:
            return usable
        usable = found
