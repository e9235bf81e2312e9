"""The word files beside this one, loaded once."""

import re
import string
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from grammar import costs
from grammar.frozen import Frozen
from grammar.words.templates import Phrases, Prefix, Sense

_FOLDER = Path(__file__).parent
EVERYDAY_WORDS = _FOLDER / "everyday.txt"
_HEAD = re.compile(r"([A-Z_]+)(?::([^~!]+))?(?:~(\w+))?(!)?")
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = ("twenty thirty forty fifty sixty seventy eighty ninety").split()
_UNUSUAL_NUMBERS = ((12, "[one] dozen"), (6, "half dozen"))  # understood, but never offered


class Vocabulary(Frozen):
    phrases: Phrases
    sound_alikes: dict[str, list[tuple[str, bool]]]  # to each word meant, and whether it is sure
    mendable: frozenset[str]  # the words whose typos are acted on
    real_words: frozenset[str]  # one slip away from those, so never taken for a typo


@cache
def vocabulary() -> Vocabulary:
    phrases = _phrases(sorted(_FOLDER.glob("[0-9]*.txt")), _UNUSUAL_NUMBERS)
    typos = word_lists("typos.txt")
    return Vocabulary(
        phrases,
        _sound_alikes(),
        frozenset(typos["mendable"]),
        frozenset(typos["real"] + typos["keyed"]),
    )


@cache
def usual_phrases() -> Phrases:
    """The plainest wordings, which are the ones to offer and to sample."""
    return _phrases([_FOLDER / "usual.txt"])


@cache
def word_lists(file: str) -> dict[str, list[str]]:
    return {name: words.split() for name, words in _definitions(_FOLDER / file)}


@cache
def everyday_words() -> frozenset[str]:
    """Ordinary English, which is neither a typo nor a name. A plain command has no need of it."""
    return frozenset(EVERYDAY_WORDS.read_text(encoding="utf-8").partition("\n")[2].split())


def is_number(word: str) -> bool:
    return word.isdigit() or word in _UNITS or word in _TENS


def digits_for(word: str) -> str:
    """Gives "3" for "three". Any other word stays as it is."""
    return str(_UNITS.index(word)) if word in _UNITS else word


def number_words(digits: str) -> list[str]:
    """Gives "twenty" and "one" for "21", and nothing for a word that is no such number."""
    names = (name for number, name in _number_names() if str(number) == digits and number < 100)
    return next(names, "").split()


def number_named(words: Sequence[str]) -> int | None:
    """Gives 21 for "twenty" and "one", or for "21". It knows no names above ninety-nine."""
    said = " ".join(words)
    return next((number for number, name in _number_names() if said in (name, str(number))), None)


def ordinals_for(digits: str) -> list[str]:
    return vocabulary().phrases.openers_of(Sense("ORDINAL", digits))


def knows(word: str) -> bool:
    return word in vocabulary().phrases.words or word.isdigit()


def is_ordinary(word: str) -> bool:
    return knows(word) or word in everyday_words() or word in vocabulary().real_words


def terminals_of(words: Sequence[str]) -> set[str]:
    """All that just these words, as they are written, can stand for."""
    prefix: Prefix | None = vocabulary().phrases.start
    for word in words:
        prefix = prefix and prefix.then(word)
    return {sense.terminal for sense in prefix.complete} if prefix else set()


def has_meaning(words: Sequence[str]) -> bool:
    """Whether these words alone are a request, or a main part of a move."""
    return bool(terminals_of(words) & {"PIECE", "DIRECTION", "REQUEST", "NUMBER", "LETTER", "LINK"})


def _phrases(paths: Sequence[Path], numbers: Sequence[tuple[int, str]] = ()) -> Phrases:
    lines = [line for path in paths for line in _definitions(path)]
    phrases = Phrases({head: template for head, template in lines if head.startswith("$")})
    for head, template in lines:
        if not head.startswith("$"):
            phrases.add(template, tuple(_sense(each) for each in head.split()))
    for letter in string.ascii_lowercase:
        phrases.add(
            letter, (Sense("LETTER", letter), Sense("LONE_LETTER", letter, costs.LONE_LETTER))
        )
    for number, name in (*_number_names(), *numbers):
        senses = (Sense(each, str(number), cost) for each, cost in costs.NUMBER_ROLES.items())
        phrases.add(name, tuple(senses))
    return phrases


def _definitions(path: Path) -> list[tuple[str, str]]:
    text = re.sub(r"\n +", " ", path.read_text(encoding="utf-8"))
    lines = (line.partition(" = ") for line in text.splitlines() if line and line[0] != "#")
    return [(head, body) for head, _, body in lines]


def _sense(head: str) -> Sense:
    match = _HEAD.fullmatch(head)
    assert match, head
    return Sense(
        match[1], match[2] or "", costs.TEMPLATES[match[3]] if match[3] else 0.0, bool(match[4])
    )


def _number_names() -> Iterator[tuple[int, str]]:
    yield from enumerate(_UNITS)
    for tens, name in enumerate(_TENS, start=2):
        yield tens * 10, name
        yield from ((tens * 10 + unit, f"{name} {_UNITS[unit]}") for unit in range(1, 10))
    yield 100, "[one] hundred"


def _sound_alikes() -> dict[str, list[tuple[str, bool]]]:
    table: dict[str, list[tuple[str, bool]]] = {}
    for meant, body in _definitions(_FOLDER / "sound-alikes.txt"):
        near, _, far = body.partition("?")
        for heard in near.split() + far.split():
            table.setdefault(heard, []).append((meant, heard in near.split()))
    return table
