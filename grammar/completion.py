"""The words that may come next, drawn from the grammar."""

from collections.abc import Iterator
from pathlib import Path

from grammar.commands import Situation
from grammar.lalr import State, automaton
from grammar.lattice.readings import is_soft, read
from grammar.parser import search
from grammar.words.templates import Prefix, Sense
from grammar.words.vocabulary import NUMBER_TERMINALS, vocabulary

_MOST = 24
_LONGEST_PHRASE = 8
_LONGEST_LINE = 400
# With no letter to go by, only the plain names of these are listed, and the words that join them.
_FAVOURED = ("DIRECTION", "PIECE", "GOAL", "REQUEST")
_JOINERS = ("to", "then", "where", "read")
_NEVER_OFFERED = frozenset({"LETTER", "CELL", "HEDGE", "RIGHT_NOW", *NUMBER_TERMINALS})

Rank = tuple[int, int]


def completions(text: str, situation: Situation, cache_folder: Path | None = None) -> list[str]:
    """Words that finish the last, partial word of `text`, or that follow its trailing space."""
    if len(text) > _LONGEST_LINE:
        return []
    said, _, partial = text.lower().rpartition(" ")
    lattice = read(said, situation)
    beams = search(automaton(cache_folder), lattice, loose=False)
    words = [word.text for word in lattice.words[:-1]]
    ranks: dict[str, Rank] = {}
    for begin in range(max(len(words) - _LONGEST_PHRASE, 1), len(words) + 1):
        for rank, word in _next_words(words[begin:], list(beams[begin]), situation):
            if word.startswith(partial) and (partial or rank[0] < 3):
                ranks[word] = min(rank, ranks.get(word, rank))
    if any(state.after("NAME") for state in beams[len(words)]):
        ranks |= {name: (0, 0) for name in situation.names if name.lower().startswith(partial)}
    return sorted(ranks, key=lambda word: ranks[word])[:_MOST]


def _next_words(
    begun: list[str], states: list[State], situation: Situation
) -> Iterator[tuple[Rank, str]]:
    """What could go on from a phrase that began with these words, in one of these states."""
    for prefix in _prefixes(begun) if states else []:
        for word, following in prefix.after.items():
            for sense in following.possible if word.isalpha() and len(word) > 1 else ():
                if not _fits(sense, states, situation):
                    continue
                if word == sense.value and sense.terminal in _FAVOURED:
                    yield (1, _FAVOURED.index(sense.terminal)), word
                else:
                    yield (2 if begun or word in _JOINERS else 3, -len(following.possible)), word


def _prefixes(words: list[str]) -> list[Prefix]:
    prefixes = [vocabulary().phrases.start]
    for index, word in enumerate(words):
        kept = prefixes if index and is_soft(word) else []
        prefixes = [*kept, *(each.after[word] for each in prefixes if word in each.after)]
    return prefixes


def _fits(sense: Sense, states: list[State], situation: Situation) -> bool:
    if (
        sense.cost > 0.05
        or sense.idiom
        or sense.terminal in _NEVER_OFFERED
        or sense.value == "remark"
    ):
        return False
    if sense.terminal in ("PIECE", "OWNER", "COLOUR") and sense.value not in situation.pieces:
        return False
    return any(sense.terminal in state.hopes and state.after(sense.terminal) for state in states)
