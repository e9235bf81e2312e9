"""The words that may come next, drawn from the grammar."""

from pathlib import Path

from grammar.commands import Setting
from grammar.parser import search
from grammar.phrases import Entry, Prefix
from grammar.readings import is_soft, read
from grammar.table import State, table
from grammar.vocabulary import NUMBER_TERMINALS, vocabulary

_MOST = 30
_LONGEST_PHRASE = 8
_LONGEST_LINE = 400
# Offered first, since most lines are moves.
_FAVOURED = ("DIRECTION", "PIECE", "REQUEST")
_NEVER_OFFERED = frozenset(
    {"LETTER", "LONE_LETTER", "CELL", "HEDGE", "RIGHT_NOW", *NUMBER_TERMINALS}
)


def completions(text: str, setting: Setting, cache_folder: Path | None = None) -> list[str]:
    """Words that finish the last, partial word of `text`, or that follow its trailing space."""
    if len(text) > _LONGEST_LINE:
        return []
    said, _, partial = text.lower().rpartition(" ")
    lattice = read(said, setting)
    beams = search(table(cache_folder), lattice, loose=False)
    words = [word.text for word in lattice.words[:-1]]
    ranks: dict[str, tuple[int, int]] = {}
    for begin in range(max(len(words) - _LONGEST_PHRASE, 1), len(words) + 1):
        states = list(beams[begin])
        for prefix in _prefixes(words[begin:]) if states else []:
            for word, following in prefix.after.items():
                if word.startswith(partial) and word.isalpha() and len(word) > 1:
                    for entry in following.possible:
                        if _fits(entry, states, setting):
                            rank = _rank(entry, following, word)
                            ranks[word] = min(rank, ranks.get(word, rank))
    if any(state.after("NAME") for state in beams[len(words)]):
        ranks |= {name: (0, 0) for name in setting.names if name.lower().startswith(partial)}
    return sorted(ranks, key=lambda word: ranks[word])[:_MOST]


def _prefixes(words: list[str]) -> list[Prefix]:
    prefixes = [vocabulary().phrases.start]
    for index, word in enumerate(words):
        kept = prefixes if index and is_soft(word) else []
        prefixes = [*kept, *(each.after[word] for each in prefixes if word in each.after)]
    return prefixes


def _fits(entry: Entry, states: list[State], setting: Setting) -> bool:
    if entry.cost or entry.idiom or entry.terminal in _NEVER_OFFERED or entry.value == "remark":
        return False
    if entry.terminal in ("PIECE", "OWNER", "COLOUR") and entry.value not in setting.pieces:
        return False
    return any(entry.terminal in state.hopes and state.after(entry.terminal) for state in states)


def _rank(entry: Entry, following: Prefix, word: str) -> tuple[int, int]:
    """A word that is the plain name of its meaning comes before its synonyms."""
    favour = _FAVOURED.index(entry.terminal) if entry.terminal in _FAVOURED else len(_FAVOURED)
    if word == entry.value:
        return 1, favour
    return 2, -len(following.possible)
