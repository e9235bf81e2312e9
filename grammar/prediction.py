"""The words that may come next, one word at a time. Cells and numbers are words too."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from grammar.lalr import State, automaton
from grammar.lattice.splitting import plain_words
from grammar.situation import Situation
from grammar.words.templates import Phrases, Prefix, Sense
from grammar.words.vocabulary import usual_phrases, vocabulary

_OF_A_PIECE = ("PIECE", "OWNER")


class Thread(NamedTuple):
    """One way to have read the words so far."""

    state: State
    prefix: Prefix  # of the phrase under way
    usual: bool  # that phrase is one of the usual wordings
    row_is_due: bool = False  # the last word was a column's letter


class Prediction:
    """A line so far. It follows the plain routes, and no loose one."""

    def __init__(self, source: "_Source", threads: frozenset[Thread], is_whole: bool) -> None:
        self._source, self._threads = source, threads
        self.is_whole = is_whole  # the line could end here
        self._next: dict[str, Prediction | None] = {}

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for word, _ in self.senses())

    @cached_property
    def takes_free_text(self) -> bool:
        """Whether a new name, which no list could hold, may come next."""
        return any(thread.state.after("TEXT") for thread in self._threads)

    @property
    def ends_phrase(self) -> bool:
        return any(map(self._source.is_fresh, self._threads))

    def senses(self) -> Iterator[tuple[str, Sense]]:
        """Each next word, with what the phrase that it belongs to could stand for."""
        for thread in self._threads:
            for word, following in thread.prefix.after.items():
                yield from ((word, s) for s in following.possible if self._source.fits(s, thread))

    def after(self, word: str) -> "Prediction | None":
        """None if the word cannot come next."""
        if word not in self._next:
            self._next[word] = self._step(word)
        return self._next[word]

    def usual(self) -> "Prediction":
        """The same line, to be finished only in the usual wordings."""
        threads = frozenset(thread for thread in self._threads if thread.usual)
        return Prediction(self._source.usual_only(), threads, self.is_whole)

    def within_phrase(self) -> "Prediction":
        """The same line, going on only with a phrase that it has begun."""
        threads = frozenset(each for each in self._threads if not self._source.is_fresh(each))
        return Prediction(self._source, threads, self.is_whole)

    def _step(self, word: str) -> "Prediction | None":
        threads: set[Thread] = set()
        is_whole = False
        for thread in self._threads:
            following = thread.prefix.then(word)
            if following is None or not any(
                self._source.fits(s, thread) for s in following.possible
            ):
                continue
            threads.add(thread._replace(prefix=following))
            for sense in following.complete:
                if self._source.fits(sense, thread):
                    state = thread.state.after(sense.terminal) or thread.state
                    threads.update(self._source.threads(state, sense.terminal == "LETTER"))
                    is_whole |= state.may_end and sense.terminal != "ADDRESS"
        return Prediction(self._source, frozenset(threads), is_whole) if threads else None


class _Source(NamedTuple):
    situation: Situation
    start: State
    roots: tuple[tuple[Prefix, bool], ...]  # each vocabulary, and whether it is the usual one

    def usual_only(self) -> "_Source":
        return self._replace(roots=tuple(root for root in self.roots if root[1]))

    def is_fresh(self, thread: Thread) -> bool:
        return any(thread.prefix is prefix for prefix, _ in self.roots)

    def threads(self, state: State, row_is_due: bool = False) -> list[Thread]:
        return [Thread(state, prefix, usual, row_is_due) for prefix, usual in self.roots]

    def fits(self, sense: Sense, thread: Thread) -> bool:
        if sense.terminal == "ADDRESS":
            return thread.state is self.start
        if sense.terminal not in thread.state.hopes or not thread.state.after(sense.terminal):
            return False
        return is_possible(sense, self.situation, is_row=thread.row_is_due)


def is_possible(sense: Sense, situation: Situation, *, is_row: bool) -> bool:
    """Whether the piece is in play, or the letter or the row on the board."""
    columns, rows = situation.size
    if sense.terminal in _OF_A_PIECE:
        return sense.value in situation.pieces
    if sense.terminal == "LETTER":
        return ord(sense.value) - ord("a") < columns
    return not (is_row and sense.terminal == "NUMBER") or 1 <= int(sense.value) <= rows


def predict(
    situation: Situation, cache_folder: Path | None = None, *, every_wording: bool = False
) -> Prediction:
    """The start of a line. Without `every_wording`, it knows only those in words/usual.txt."""
    names = Phrases({})
    for name in situation.names:
        if spoken := " ".join(word for word in plain_words(name) if word.isalnum()):
            names.add(spoken, (Sense("NAME", name), Sense("ADDRESS", name)))
    roots = [(usual_phrases().start, True), (names.start, True)]
    roots += [(vocabulary().phrases.start, False)] * every_wording
    source = _Source(situation, automaton(cache_folder).start, tuple(roots))
    return Prediction(source, frozenset(source.threads(source.start)), is_whole=False)
