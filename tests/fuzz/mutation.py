"""Seeded ways to spoil text and JSON."""

import json
import re
from random import Random

# Control codes, combining marks, direction overrides, digits of other scripts, lone surrogates.
_ODD_CHARACTERS = (
    "\x00\x07\x1b\t\n\r\x0b\x0c\x85\xa0\u0301\u200b\u200d\u202e\u2028\ufeff\ud800\udfff"
    "²½٣७Ⅷ①ßİıﬁ㎞→←↑↓↛×“”‘’…😀=+-@|,;:.#\\/{}[]()%_\"'"
)
_ODD_NUMBERS = ["0", "00", "1", "27", "99", "100", "999999999", "9" * 30, "-1", "1.5", "0.0", "1e9"]
_ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 2, 27, 10**9, 10**30, 1.5, float("inf"), float("nan")),
    *("", " ", "A1", "Z26", "A0", "H8", "any", "red", "black", "runner", "up", "\ud800", "x" * 500),
    *([], {}, [[]], [None], ["A1", "up"], {"cell": "A1"}),
]


def odd_text(rng: Random, longest: int = 12) -> str:
    return "".join(
        rng.choice(_ODD_CHARACTERS) if rng.random() < 0.7 else chr(rng.randrange(0x110000))
        for _ in range(rng.randint(1, longest))
    )


def odd_number(rng: Random) -> str:
    return rng.choice(_ODD_NUMBERS) if rng.random() < 0.4 else str(rng.randrange(18))


def odd_cell(rng: Random) -> str:
    return rng.choice("ABCDEABCDEFHIPZ") + odd_number(rng)


def spoil_sequence(rng: Random, items: list, fresh) -> list:
    """Drops, repeats, swaps, replaces or inserts an item. `fresh` makes a new one."""
    if not items:
        return [fresh()]
    items, here, there = list(items), rng.randrange(len(items)), rng.randrange(len(items))
    match rng.randrange(6):
        case 0:
            del items[here]
        case 1:
            items[here:here] = items[here : here + 3] * rng.choice((1, 1, 2, 40))
        case 2:
            items[here], items[there] = items[there], items[here]
        case 3:
            items[here] = fresh()
        case 4:
            items.insert(here, fresh())
        case _:
            del items[here:]
    return items


def spoil_text(rng: Random, text: str, fresh) -> str:
    """By the line, the word or the character."""
    unit = rng.choice((r".*\n|.+", r"\w+|\W", r"\w+|\W", r"(?s:.)"))
    return "".join(spoil_sequence(rng, re.findall(unit, text), fresh))


def spoil_json(rng: Random, text: str) -> str:
    """Changes one value deep inside, since broken syntax never gets past the first check."""
    try:
        root = [json.loads(text)]
    except ValueError:
        return text
    places = list(_places(root))
    holder, key = rng.choice(places)
    like = [each[at] for each, at in places if type(each[at]) is type(holder[key])]
    if rng.random() < 0.15 and holder is not root:
        del holder[key]
    else:
        holder[key] = json.loads(json.dumps(rng.choice(rng.choice((like, _ODD_VALUES)))))
    return json.dumps(root[0])


def _places(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key])
