"""The words that the head tells apart. Any other word is to it just "a word"."""

import string
from collections.abc import Iterable, Sequence

from grammar.lattice.splitting import plain_words
from grammar.words.vocabulary import digits_for, number_words

BLANK, OTHER = 0, 1

PIECES = (
    "runner blocker red green blue yellow silver black white grey purple orange pink brown".split()
)
DIRECTIONS = "up down left right north south east west".split()
NATO = (
    "alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november oscar "
    "papa quebec romeo sierra tango uniform victor whiskey xray yankee zulu"
).split()
LETTERS = [*string.ascii_lowercase, *NATO]
NUMBERS = [number_words(str(number))[0] for number in (*range(21), 30, 40, 50, 60)]
_OF_MOVES = (
    "move slide go put place set push send then and from on at in by with it the robot piece "
    "square squares column row"
).split()
# Unlabelled, these are heard as "and" or "then", and the rest is played as a move.
_CHANGERS = (
    "undo redo take back scratch that try plan add can could should what if where is not do never "
    "no or was did how about us let we wait sorry meant reverse"
).split()
_OF_TALK = (
    "yes yeah okay nope please now again um bids bid moves both start over give other way help "
    "hint quit stop repeat more pause resume game next chip scores close bidding read board"
).split()

WORDS = (*PIECES, *DIRECTIONS, *LETTERS, *NUMBERS, *_OF_MOVES, *_CHANGERS, *_OF_TALK)
LABELS = ("", "*", *WORDS)

# Words that share a label, because no ear could tell them apart.
_SAME_SOUND = {
    "two": ("to", "too"),
    "four": ("for",),
    "one": ("won",),
    "eight": ("ate",),
    "right": ("write",),
    "blue": ("blew",),
    "no": ("know",),
    "grey": ("gray",),
    "okay": ("ok",),
    "board": ("bored",),
    "by": ("buy", "bye"),
    "b": ("be", "bee"),
    "c": ("see", "sea"),
    "i": ("eye",),
    "o": ("oh",),
    "r": ("are",),
    "t": ("tea",),
    "u": ("you",),
    "y": ("why",),
    "z": ("zed", "zee"),
}
_LABEL_OF = {word: LABELS.index(word) for word in WORDS}
_LABEL_OF |= {word: _LABEL_OF[first] for first, rest in _SAME_SOUND.items() for word in rest}
_ROWS = frozenset(_LABEL_OF[word] for word in NUMBERS)
_ALSO_WORDS = frozenset("bcoruy")
_ALSO_PROPOSED = {"two": "to", "u": "you"}


def words_for(label: int) -> tuple[str, ...]:
    """The words to offer the grammar for a label."""
    word = LABELS[label]
    return (word, _ALSO_PROPOSED[word]) if word in _ALSO_PROPOSED else (word,)


def with_letters_as_words(words: Sequence[str]) -> list[str]:
    """A letter that names no cell or column is the word that it sounds like: "why did it stop"."""
    return [
        _SAME_SOUND[word][0]
        if word in _ALSO_WORDS and before != "column" and label_of(after) not in _ROWS
        else word
        for before, word, after in zip(("", *words), words, (*words[1:], ""), strict=False)
    ]


def label_of(word: str) -> int:
    return _LABEL_OF.get(word, OTHER)


def spellings(word: str) -> set[str]:
    """The ways to write what sounds like `word`, such as "2", "two" and "to"."""
    spoken = " ".join(number_words(word)) or word
    first = LABELS[_LABEL_OF[spoken]] if spoken in _LABEL_OF else spoken
    return {word, first, digits_for(first), *_SAME_SOUND.get(first, ())}


def spoken_words(text: str) -> list[str]:
    """Gives "red", "a", "twenty" and "one" for "Red A21."."""
    return [
        spoken
        for word in plain_words(text)
        for spoken in number_words(word) or [word]
        if spoken.isalnum()
    ]


def labels_of(words: Iterable[str]) -> tuple[int, ...]:
    """A run of other words is one label. So is the article "a", which is not the letter."""
    spoken = list(words)
    labels: list[int] = []
    for word, following in zip(spoken, [*spoken[1:], ""], strict=False):
        is_article = word == "a" and following and label_of(following) == OTHER
        label = OTHER if is_article else label_of(word)
        if label != OTHER or labels[-1:] != [OTHER]:
            labels.append(label)
    return tuple(labels)
