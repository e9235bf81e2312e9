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
_LONGEST_ENDING = 6  # words
_MOST_TRIED = 300
_OPEN_CLASSES = frozenset({"LETTER", "ORDINAL", *costs.NUMBER_ROLES})
# These are understood, but a list that held them would say everything twice.
_SYNONYMS = frozenset({"north", "east", "south", "west", "slide", "through"})


class Completion(NamedTuple):
    text: str  # in place of the last, partial word
    is_whole: bool  # or else a cell, a number or a name has yet to follow


def completions(
    text: str, situation: Situation, cache_folder: Path | None = None
) -> list[Completion]:
    """The shortest first. Each takes the place of what follows the last space in `text`."""
    said, _, partial = text.lower().rpartition(" ")
    line = _so_far(said, situation, cache_folder) if len(text) <= _LONGEST_LINE else None
    if line is None:
        return []
    found = list(_phrases(line, partial))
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


def _phrases(line: Prediction, partial: str) -> Iterator[Completion]:
    """Goes on to the end of a sentence, or to where it would have to list cells or numbers."""
    firsts = [word for word in _listed(line, partial) if word.startswith(partial)]
    waiting: list[tuple[tuple[str, ...], Prediction | None]] = [
        ((word,), line.after(word)) for word in firsts
    ]
    for words, ahead in waiting:
        if ahead is None or len(waiting) > _MOST_TRIED * _LONGEST_ENDING:
            continue
        is_open = ahead.takes_free_text or any(
            s.terminal in _OPEN_CLASSES for _, s in ahead.senses()
        )
        following = _listed(ahead, "")
        if ahead.is_whole or (is_open and not following):
            yield Completion(" ".join(words), ahead.is_whole)
        if len(words) < _LONGEST_ENDING:
            later = _listed(ahead.within_phrase(), "") if ahead.is_whole else following
            waiting += [((*words, word), ahead.after(word)) for word in later]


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
