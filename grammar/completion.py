"""Ways to finish a half-typed line, each a whole phrase."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from grammar import costs
from grammar.lattice.own_words import own_words
from grammar.lattice.readings import is_soft
from grammar.prediction import Prediction, predict
from grammar.situation import Situation
from grammar.words.vocabulary import number_words

_LONGEST_LINE = 400
# A single word that ends no sentence is worth offering only if it leads somewhere.
_JOINERS = frozenset({"to", "then", "bids"})
_OPEN_CLASSES = frozenset({"LETTER", "ORDINAL", "_COLUMN_FIRST", "_ROW_FIRST", *costs.NUMBER_ROLES})
# These are understood, but a list that held them would say everything twice.
_SYNONYMS = frozenset({"north", "east", "south", "west", "slide", "through", "it"})
_ROUNDING_OFF = "go"  # "where can red" is understood, but is no phrase to teach


class Completion(NamedTuple):
    text: str  # in place of the last, partial word
    is_whole: bool  # or else a cell, a number or a name has yet to follow


def completions(
    text: str, situation: Situation, cache_folder: Path | None = None
) -> list[Completion]:
    """The simplest first. Each takes the place of what follows the last space in `text`."""
    said, _, partial = text.lower().rpartition(" ")
    line = _so_far(said, situation, cache_folder) if len(text) <= _LONGEST_LINE else None
    if line is None:
        return []
    names = {name.lower() for name in situation.names}
    found = list(_endings(line, partial, _JOINERS if said else frozenset(names)))
    if partial or not any(each.is_whole for each in found):
        found += _cells(line, partial)
    # Of "where is runner" and "where is the runner", the fuller one comes later, and is kept.
    distinct = {re.sub(r"\bthe ", "", each.text): each for each in found}
    return [each._replace(text=_with_names(each.text, situation)) for each in distinct.values()]


def _so_far(said: str, situation: Situation, cache_folder: Path | None) -> Prediction | None:
    line = predict(situation, cache_folder, every_wording=True)
    for word in own_words(said, situation)[1:-1]:
        ahead: Prediction | None = line.after(word.text)
        for spelt in number_words(word.text) if ahead is None else ():
            ahead = (ahead or line).after(spelt)
        if ahead is None and not is_soft(word.text):
            return None
        line = ahead or line
    return line.usual()


def _endings(line: Prediction, partial: str, leads: frozenset[str]) -> Iterator[Completion]:
    """One phrase, or two if that is what it takes to end the sentence."""
    firsts = sorted(_phrases(line, partial), key=lambda each: each[0] not in leads)
    seconds = []
    for words, ahead in firsts:
        if words in leads:
            yield Completion(words, is_whole=False)
        elif ahead.is_whole:
            yield Completion(words, is_whole=True)
        elif " " in words.removeprefix("the ") and (
            ahead.takes_free_text or not _listed(ahead, "")
        ):
            yield Completion(words, is_whole=False)
        if not ahead.is_whole and words not in leads:
            ends = (more for more, end in _phrases(ahead, "") if end.is_whole)
            seconds += [Completion(f"{words} {more}", is_whole=True) for more in ends]
    yield from seconds


def _phrases(line: Prediction, partial: str) -> Iterator[tuple[str, Prediction]]:
    """Each way to finish the phrase under way, or to say the next, with the line after it."""
    for word in _listed(line, partial):
        ahead = line.after(word) if word.startswith(partial) else None
        if ahead is None:
            continue
        if ahead.is_whole and (fuller := ahead.after(_ROUNDING_OFF)) and fuller.is_whole:
            yield f"{word} {_ROUNDING_OFF}", fuller
        elif ahead.ends_phrase:
            yield word, ahead
        yield from ((f"{word} {more}", end) for more, end in _phrases(ahead.within_phrase(), ""))


def _listed(line: Prediction, partial: str) -> list[str]:
    closed = {word for word, sense in line.senses() if sense.terminal not in _OPEN_CLASSES}
    return sorted(closed if len(partial) > 1 else closed - _SYNONYMS)


def _cells(line: Prediction, partial: str) -> Iterator[Completion]:
    letters = {
        word for word, sense in line.senses() if sense.terminal == "LETTER" and len(word) == 1
    }
    for letter in sorted(letters):
        column = line.after(letter)
        rows = (
            {int(s.value) for _, s in column.senses() if s.terminal == "NUMBER"} if column else ()
        )
        cells = (f"{letter}{row}" for row in sorted(rows))
        yield from (Completion(cell.upper(), True) for cell in cells if cell.startswith(partial))


def _with_names(words: str, situation: Situation) -> str:
    for name in situation.names:
        words = re.sub(rf"\b{re.escape(name.lower())}\b", name.replace("\\", r"\\"), words)
    return words.replace(" 's", "'s")
