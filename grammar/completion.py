"""The words that may come next, drawn from the grammar."""

from collections.abc import Iterator
from pathlib import Path

from grammar.commands import Setting
from grammar.lalr import State, table
from grammar.lattice.readings import is_soft, read
from grammar.parser import search
from grammar.words.templates import Entry, Prefix
from grammar.words.vocabulary import NUMBER_TERMINALS, vocabulary

_MOST = 24
_LONGEST_PHRASE = 8
_LONGEST_LINE = 400
# With no letter to go by, only the plain names of these are listed, and the words that join them.
_FAVOURED = ("DIRECTION", "PIECE", "GOAL", "REQUEST")
_JOINERS = ("to", "then", "where", "read")
_NEVER_OFFERED = frozenset({"LETTER", "CELL", "HEDGE", "RIGHT_NOW", *NUMBER_TERMINALS})

Rank = tuple[int, int]


def completions(text: str, setting: Setting, cache_folder: Path | None = None) -> list[str]:
    """Words that finish the last, partial word of `text`, or that follow its trailing space."""
    if len(text) > _LONGEST_LINE:
        return []
    said, _, partial = text.lower().rpartition(" ")
    lattice = read(said, setting)
    beams = search(table(cache_folder), lattice, loose=False)
    words = [word.text for word in lattice.words[:-1]]
    ranks: dict[str, Rank] = {}
    for begin in range(max(len(words) - _LONGEST_PHRASE, 1), len(words) + 1):
        for rank, word in _next_words(words[begin:], list(beams[begin]), setting):
            if word.startswith(partial) and (partial or rank[0] < 3):
                ranks[word] = min(rank, ranks.get(word, rank))
    if any(state.after("NAME") for state in beams[len(words)]):
        ranks |= {name: (0, 0) for name in setting.names if name.lower().startswith(partial)}
    return sorted(ranks, key=lambda word: ranks[word])[:_MOST]


def _next_words(
    begun: list[str], states: list[State], setting: Setting
) -> Iterator[tuple[Rank, str]]:
    """What could go on from a phrase that began with these words, in one of these states."""
    for prefix in _prefixes(begun) if states else []:
        for word, following in prefix.after.items():
            for entry in following.possible if word.isalpha() and len(word) > 1 else ():
                if not _fits(entry, states, setting):
                    continue
                if word == entry.value and entry.terminal in _FAVOURED:
                    yield (1, _FAVOURED.index(entry.terminal)), word
                else:
                    yield (2 if begun or word in _JOINERS else 3, -len(following.possible)), word


def _prefixes(words: list[str]) -> list[Prefix]:
    prefixes = [vocabulary().phrases.start]
    for index, word in enumerate(words):
        kept = prefixes if index and is_soft(word) else []
        prefixes = [*kept, *(each.after[word] for each in prefixes if word in each.after)]
    return prefixes


def _fits(entry: Entry, states: list[State], setting: Setting) -> bool:
    if (
        entry.cost > 0.05
        or entry.idiom
        or entry.terminal in _NEVER_OFFERED
        or entry.value == "remark"
    ):
        return False
    if entry.terminal in ("PIECE", "OWNER", "COLOUR") and entry.value not in setting.pieces:
        return False
    return any(entry.terminal in state.hopes and state.after(entry.terminal) for state in states)
