"""Other lines that a transcript may stand for, given the ways in which Whisper goes wrong."""

import itertools
import re
from collections.abc import Iterator

from assistant.reply import Expectation
from assistant.rules.cells import column_letter

_CELL = re.compile(r"\b([A-Za-z])[- ]?(\d{1,2})\b")
# Letters and digits that Whisper has run together or spaced oddly, as in "A6287" and "8-2".
_RUN = re.compile(
    r"(?<![\w'])(?:[A-Z]|[a-z](?=\d)|\d)(?:[-. ]{0,2}(?:[A-Za-z](?![a-z'])|\d))+(?!\w)"
)
# What it writes for a column's letter: a digit, or a letter that is past the edge of the board.
_WRITTEN_FOR = {"8": "A", "0": "O", "V": "B", "Z": "C", "S": "F", "T": "D", "Y": "I"}
# Words that it makes out of a letter and its neighbour.
_SLURRED = (
    (r"\b(?:ready|reddy)[ ,-]+(?=\d)", "red E"),
    (r"\b(?:for|from) my (?=\d)", "from I"),
    (r"\b(?:and|in),? (?=\d)", "N"),
    (r"\bok(?:ay)?,? (?=\d)", "K"),
    (r"\b(?:8|eight) to (?=[a-z]\d)", "A2 to "),
)
_MOST_RESPELLINGS = 12


def without_loop(text: str) -> str:
    """Cuts "Red up. Red up. Red" to its first round."""
    words = re.findall(r"\w+", text.lower())
    for stop in re.finditer(r"[.?!] ", text):
        count = len(re.findall(r"\w+", text[: stop.start()]))
        again, first = " ".join(words[count:]), " ".join(words)
        if count and again and first.startswith(again):
            return text[: stop.start() + 1]
    return text


def directions_in(text: str) -> int:
    return len(re.findall(r"\b(?:up|down|left|right)\b", text, re.IGNORECASE))


def syllables_in(text: str) -> int:
    return len(re.findall(r"[aeiouy]+|\d|[a-z](?=\d)", text.lower()))


def is_too_short(text: str, voiced_seconds: float) -> bool:
    """Whether even a slow speaker would have said more in the time."""
    starting = 0.3 if directions_in(text) > 2 else 0.8  # a long chain is said at an even pace
    return voiced_seconds > starting + 0.4 * syllables_in(text)


def respellings(text: str, expected: Expectation) -> list[str]:
    """Lines that sound the same as `text`, or all but."""
    mended = text
    for written, meant in _SLURRED:
        mended = re.sub(written, meant, mended, flags=re.IGNORECASE)
    if pieces := "|".join(expected.pieces):
        mended = re.sub(rf"^(?:Blue|Mood|Moo|Moved?s?),? (?=(?i:{pieces})\b)", "Move ", mended)
        mended = re.sub(rf"\b((?i:{pieces})) 2 to\b", r"\1 to", mended)
    choices = []
    position = 0
    for run in _RUN.finditer(mended):
        choices += [[mended[position : run.start()]], [*_cells_in(run[0], expected)] or [run[0]]]
        position = run.end()
    lines = ("".join(parts) + mended[position:] for parts in itertools.product(*choices))
    return [line for line in itertools.islice(lines, _MOST_RESPELLINGS) if line != text]


def near_misses(text: str, expected: Expectation) -> Iterator[str]:
    """Lines that differ from `text` by one column or one row."""
    cells = list(_CELL.finditer(text))
    if len(cells) > 2:
        return
    letters = [column_letter(column) for column in range(expected.columns)]
    for cell in cells:
        others = [f"{letter}{cell[2]}" for letter in letters]
        others += [f"{cell[1].upper()}{row}" for row in range(1, expected.rows + 1)]
        yield from (text[: cell.start()] + other + text[cell.end() :] for other in others)
    if len(cells) == 2:  # a move along a column says its letter twice
        yield from (_CELL.sub(rf"{letter}\2", text) for letter in letters)


def _cells_in(run: str, expected: Expectation) -> Iterator[str]:
    """Reads a run as "A6", "to A6", "A6 A7" or "A6 to A7"."""
    run = re.sub(r"[-. ]", "", run).upper()
    if cell := _cell(run, expected):
        yield cell
    if run.startswith("2") and (cell := _cell(run[1:], expected)):
        yield f"to {cell}"
    for length in (2, 3):
        start, rest = _cell(run[:length], expected), run[length:]
        for stop in (rest[1:] if rest.startswith("2") else "", rest):
            if start and (cell := _cell(stop, expected)):
                yield f"{start} to {cell}"


def _cell(written: str, expected: Expectation) -> str | None:
    if not re.fullmatch(r"\w[1-9]\d?", written) or int(written[1:]) > expected.rows:
        return None
    letters = [column_letter(column) for column in range(expected.columns)]
    letter = written[0] if written[0] in letters else _WRITTEN_FOR.get(written[0])
    return f"{letter}{written[1:]}" if letter in letters else None
