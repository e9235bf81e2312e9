"""Splits a text file into sentences, without its comments, bullets and numbering."""

import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from assistant.sheets.importers.file_faults import LineFault

LONGEST_SENTENCE = 4000
LONGEST_TITLE = 50  # sentences

_COMMENT = re.compile(r"(?<![^\s\"“])(?:#(?!\d)|//)")  # "#1" is numbering
_BULLET = re.compile(r"(?:[\s*+•◦▪·>|–—\"“]|-++(?!>)|\[[ xX]\])*+")
_LABEL = re.compile(r"(?i:(?:step|move) ?|[#(])(\d{1,9})\b[.):]?|(\d{1,9})[.):,;|\t](?!\d)")
_NEXT_LABEL = re.compile(r"(?<=\s)(?<!\bby )(?<!\bx )(?<!\brow )\(?(\d{1,9})[.)](?=\s)")
_SENTENCE_END = re.compile(r"[.!?;][\"”’')]?\s|\.(?=[A-Za-z]{2})")
_CLAUSE_END = re.compile(r"[,;]|\bthen\b", re.IGNORECASE)
_UNFILLED = re.compile(r"\d*+[\s_=*.,;:|~`\"“”…–—-]*+")


class Sentence(NamedTuple):
    line: int
    text: str
    listed: bool  # its line has a bullet or a number


def sentences_in(text: str) -> Iterator[Sentence]:
    for number, line in enumerate(io.StringIO(text), start=1):
        if line.isspace():
            continue
        if comment := _COMMENT.search(line):
            line = line[: comment.start()]
        for item, listed in _items(line.strip()):
            for sentence in _cut(item, _SENTENCE_END, keep_mark=True):
                for part in _short_enough(sentence, number):
                    if not _UNFILLED.fullmatch(part):
                        yield Sentence(number, " ".join(part.split()), listed)


def _items(line: str) -> Iterator[tuple[str, bool]]:
    """In "1. blocker up 2. blocker left" the 2 labels an item, and is no distance."""
    bullet = _BULLET.match(line)
    start = bullet.end() if bullet else 0
    label = _LABEL.match(line, start)
    if label is None:
        yield line[start:], line.startswith(("- ", "* ", "•"))
        return
    start, count = label.end(), int(label[1] or label[2])
    for later in _NEXT_LABEL.finditer(line, start):
        if int(later[1]) == count + 1:
            yield line[start : later.start()], True
            start, count = later.end(), count + 1
    yield line[start:], True


def _short_enough(sentence: str, line: int) -> Iterator[str]:
    """The parser is for a line of talk, so a huge chain reaches it a clause at a time."""
    if len(sentence) <= LONGEST_SENTENCE:
        yield sentence
        return
    for clause in _cut(sentence, _CLAUSE_END, keep_mark=False):
        if len(clause) > LONGEST_SENTENCE and not _UNFILLED.fullmatch(clause):
            raise LineFault(line, f"a sentence runs on for over {LONGEST_SENTENCE} characters.")
        yield clause


def _cut(text: str, marks: re.Pattern[str], *, keep_mark: bool) -> Iterator[str]:
    """Unlike `split`, it makes no list of a huge line's parts."""
    start = 0
    for mark in marks.finditer(text):
        yield text[start : mark.end() if keep_mark else mark.start()].strip()
        start = mark.end()
    yield text[start:].strip()
