"""Text into words. Case, accents and punctuation are dropped; other symbols stay, unknown."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

START, END = "^", ";"


class Word(NamedTuple):
    text: str
    begin: int  # where it stood in the line, so that a name can be taken as typed
    end: int


GAME_ID = r"[0-9a-f]{4}\+[0-9a-f]{2}\+[0-9a-f]{6,12}\+[0-9a-f]{2}"
_WORD = re.compile(
    rf"{GAME_ID}|(?:north|south)-(?:east|west)|\d+(?:st|nd|rd|th)\b|(?<![\w.])\d+\.\d+|\d+|[^\W\d_]+(?:'[^\W\d_]+)?|[-=]+>|<-+|\S"
)
# The one piece of punctuation that carries meaning: "D4-F4" is not "D4, F4".
_RANGE_MARK = re.compile(r"(?<=\d)(?: (?=-))?(-+ ?|:|\.\.)(?=[a-z] ?\d)|(?<=[a-z]\d)(-)(?=\d)")
_PUNCTUATION = frozenset(".,;:!?\"'()[]{}-_*#|`~^…•·«»")
_SYMBOLS = {
    **dict.fromkeys("&+", "and"),
    **dict.fromkeys("→⇒⟶➔➜➡⮕▶", "→"),
    **dict.fromkeys("←⇐⟵⬅◀", "←"),
    **dict.fromkeys("↑⇑⬆▲", "↑"),
    **dict.fromkeys("↓⇓⬇▼", "↓"),
    "×": "by",
}
_ENDINGS = {"ll": "will", "d": "would", "re": "are", "m": "am", "ve": "have"}
_TAKE_IS = (
    "what where who that it there here how he she everyone everybody why which time"
).split()
_TAKE_NOT = ("do does did is are was were could would should has have").split()
_CONTRACTIONS = {
    **{f"{word}s": f"{word} is" for word in _TAKE_IS if word != "time"},
    **{f"{word}nt": f"{word} not" for word in _TAKE_NOT},
    "cant": "can not",
    "cannot": "can not",
    "wont": "will not",
    "lets": "let us",
    "im": "i am",
    "ive": "i have",
    "youre": "you are",
    "lemme": "let me",
    "gimme": "give me",
}


def split(line: str) -> list[Word]:
    """The words of a line, between the START and END marks."""
    if line.strip() == "?":
        return split("help")
    folded, origins = _fold(line)
    words = [Word(START, 0, 0)]
    dashes = {match.start(match.lastindex or 0) for match in _RANGE_MARK.finditer(folded)}
    for match in _WORD.finditer(folded):
        begin, end = origins[match.start()], origins[match.end() - 1] + 1
        joins_cells = match.start() in dashes and match[0][-1] != ">"
        words += [Word(text, begin, end) for text in (["-"] if joins_cells else _expand(match[0]))]
    return [*words, Word(END, len(line), len(line))]


@lru_cache(maxsize=256)
def plain_words(text: str) -> tuple[str, ...]:
    return tuple(word.text for word in split(text)[1:-1])


def _fold(line: str) -> tuple[str, list[int]]:
    if line.isascii():
        return line.lower(), list(range(len(line)))
    folded = [(each, index) for index, char in enumerate(line) for each in _fold_one(char)]
    return "".join(char for char, _ in folded), [index for _, index in folded]


def _fold_one(char: str) -> str:
    category = unicodedata.category(char)
    if char in "’‘ʼ´":
        return "'"
    if category in ("Pd", "Pi", "Pf") or char in "„−":
        return "-"
    if category == "Sm":  # a crossed-out arrow must not fall apart into an arrow
        return char
    parts = unicodedata.normalize("NFKD", char).casefold()
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))


@lru_cache(maxsize=4096)
def _expand(token: str) -> Sequence[str]:
    if token in _PUNCTUATION:
        return []
    if len(token) > 1 and token.endswith(">"):
        return ["→"]
    if token.startswith("<-"):
        return ["←"]
    if re.fullmatch(r"u+[hm]+|e+r+m*|h+m+|a+h+", token):
        return ["um" if token != "er" else token]  # "er" may end "block er"
    token = token.replace("-", "")  # "south-east" is no chain of two moves
    stem, apostrophe, ending = token.partition("'")
    if stem + ending in _CONTRACTIONS:
        return _CONTRACTIONS[stem + ending].split()
    if apostrophe and ending in _ENDINGS:
        return [stem, _ENDINGS[ending]]
    if apostrophe and ending == "s":
        return [stem, "is" if stem in _TAKE_IS else "'s"]
    return [_SYMBOLS.get(token, token)]
