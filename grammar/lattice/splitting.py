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
CLOCK = r"(\d\d?):([0-5]\d)"
_HALF = r"(?<![\w.])(?:\d+ ?½|\d+ 1/2|½|1/2)(?!\d)"
_WORD = re.compile(
    rf"{GAME_ID}|(?:north|south)-(?:east|west)|(?<![\w:]){CLOCK}\b|{_HALF}|\d+(?:st|nd|rd|th)\b"
    r"|(?<![\w.])\d+\.\d+|\d+"
    r"|[a-z]+(?: '(?:s|ll|re|ve|m|d)| n't)\b(?!')"  # some dictation tools set an ending apart
    r"|[^\W\d_½]+(?:'[^\W\d_]+)?|[-=]+>|<-+|\S"
)
_LIST_NUMBER = re.compile(r"(?<![^\s,;])(\d\d?)[.)] +(→ *|-> *)?(?=[a-z])")
_JOINED_CELLS = re.compile(r"(?<=[a-z]\d)(?=[a-z]\d)|(?<=[a-z]\d\d)(?=[a-z]\d)")
# The one piece of punctuation that carries meaning: "D4-F4" is not "D4, F4".
_RANGE_MARK = re.compile(r"(?<=\d)(?: (?=-))?(-+ ?|:|\.\.)(?=[a-z] ?\d)|(?<=[a-z]\d)(-)(?=\d)")
_STARRED = re.compile(r"(?<!\S)\*\w|\b\w+\*(?!\S)")  # "right *left" is how typists mend a word
_PUNCTUATION = frozenset(".,;:!?\"'()[]{}-_*#|`~^…•·«»")
_PLACEHOLDERS = "\ufffc\ufffd\u2800\u3164"  # dictation tools leave these, and nobody sees them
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
    "maam": "madam",
    "lemme": "let me",
    "gimme": "give me",
    "yall": "you",
    "dunno": "do not know",
    "gotta": "got to",
    "wanna": "want to",
    "gonna": "going to",
    "theyre": "they are",
    "theyve": "they have",
    "weve": "we have",
    "youve": "you have",
    "shant": "shall not",
    "mustnt": "must not",
    "hadnt": "had not",
    "aint": "is not",
}


def split(line: str) -> list[Word]:
    """The words of a line, between the START and END marks."""
    if line.strip() == "?":
        return split("help")
    folded, origins = _fold(line)
    folded = _without_list_numbers(folded)
    words = [Word(START, 0, 0)]
    dashes = {match.start(match.lastindex or 0) for match in _RANGE_MARK.finditer(folded)}
    joins = {match.start() for match in _JOINED_CELLS.finditer(folded)}
    starred = _STARRED.search(folded) if folded.count("*") == 1 else None
    for match in _WORD.finditer(folded):
        begin, end = origins[match.start()], origins[match.end() - 1] + 1
        if starred and match.start() == starred.start():
            words.append(Word("correction", begin, begin))
        if match.start() in joins:
            words.append(Word("→", begin, begin))
        joins_cells = match.start() in dashes and match[0][-1] != ">"
        words += [Word(text, begin, end) for text in (["-"] if joins_cells else _expand(match[0]))]
    return [*words, Word(END, len(line), len(line))]


@lru_cache(maxsize=256)
def plain_words(text: str) -> tuple[str, ...]:
    return tuple(word.text for word in split(text)[1:-1])


def said_twice(line: str) -> str | None:
    """Its first half, if the second is the same and no comma shows that it was meant."""
    halves = re.fullmatch(r"\W*(\w.{2,200}?\w)[.!?]*\s*\1\W*", line, flags=re.IGNORECASE)
    return halves[1] if halves else None


def _without_list_numbers(text: str) -> str:
    """In "1. red E 2. red S" there is no cell E2. Every word keeps its place."""
    marks = list(_LIST_NUMBER.finditer(text)) if text.lstrip().startswith("1") else []
    is_list = [int(mark[1]) for mark in marks] == list(range(1, len(marks) + 1))
    if not (is_list and (marks[1:] or any(mark[2] for mark in marks))):
        return text
    return _LIST_NUMBER.sub(lambda mark: "&".ljust(len(mark[0])), text)


def _fold(line: str) -> tuple[str, list[int]]:
    if line.isascii() and line.isprintable():
        return line.lower(), list(range(len(line)))
    folded = [(each, index) for index, char in enumerate(line) for each in _fold_one(char)]
    return "".join(char for char, _ in folded), [index for _, index in folded]


def _fold_one(char: str) -> str:
    category = unicodedata.category(char)
    if char in "’‘ʼ´":
        return "'"
    if category in ("Pd", "Pi", "Pf") or char in "„−":
        return "-"
    if category == "Sm" or char == "½":  # a crossed-out arrow must not fall apart into an arrow
        return char
    if category == "Cc" or char in _PLACEHOLDERS:
        return " "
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
    if re.fullmatch(_HALF, token):
        return [f"{re.sub(' ?(½|1/2)$', '', token) or 0}.5"]
    token = token.replace("-", "").replace(" ", "")  # "south-east" is no chain of two moves
    stem, apostrophe, ending = token.partition("'")
    if stem + ending in _CONTRACTIONS:
        return _CONTRACTIONS[stem + ending].split()
    if apostrophe and ending in _ENDINGS:
        return [stem, _ENDINGS[ending]]
    if apostrophe and ending == "s":
        return [stem, "is" if stem in _TAKE_IS else "'s"]
    return [_SYMBOLS.get(token, token)]
