"""Words that no list could hold: figures, game IDs, initials and routes typed as keys."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from grammar import costs
from grammar.lattice.spellings import spellings
from grammar.lattice.splitting import CLOCK, END, GAME_ID
from grammar.situation import Situation
from grammar.words.vocabulary import is_number, vocabulary

_ROMAN = re.compile(r"(x{0,3})(ix|iv|v?i{0,3})")
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_WAYS = dict(zip("udlrnswe", ("up", "down", "left", "right") * 2, strict=True))
_LONGEST_KEYS = 60


class Found(NamedTuple):
    terminal: str
    value: str
    cost: float = costs.READING
    sure: bool = True
    by_sound: bool = False


def figures(texts: list[str], at: int) -> Iterator[Found]:
    written = texts[at]
    for word, cost, sure, by_sound in spellings(written):
        if word.isascii() and word.isdigit() and len(word) <= 9:
            for terminal, extra in costs.NUMBER_ROLES.items():
                # "Too" and "for" are far more often themselves than a count of nothing named.
                bare = cost and terminal == "COUNT" and not texts[at + 1].endswith("s")
                yield Found(
                    terminal, word, costs.READING + cost + extra, sure and not bare, by_sound
                )
    if written[0] in "ivx" and written != "i" and (roman := _ROMAN.fullmatch(written)):
        number = str(10 * len(roman[1]) + _ROMAN_UNITS.index(roman[2]))
        roles = ("AMOUNT", "NUMBER") if written[1:] else ("AMOUNT",)
        yield from (
            Found(role, number, costs.SOUND_ALIKE, by_sound=not written[1:]) for role in roles
        )
    if written.isalpha():
        return
    if re.fullmatch(r"[0-9]{1,6}\.[0-9]{1,6}", written):
        yield Found("DECIMAL", written)
    if re.fullmatch(GAME_ID, written):
        yield Found("GAME_ID", written)
    if clock := re.fullmatch(CLOCK, written, flags=re.ASCII):
        yield Found("DURATION", str(60 * int(clock[1]) + int(clock[2])))
        if clock[2] == "00":  # dictation takes a number for the hour
            yield from (Found(role, clock[1], costs.SOUND_ALIKE) for role in ("AMOUNT", "NUMBER"))


def column_by_sound(texts: list[str], at: int) -> Iterator[Found]:
    """Between "to" and a number, "and" can only be column N, and "eat" column E."""
    if texts[at - 1] == "to" and is_number(texts[at + 1]) and not is_number(texts[at]):
        letters = (word for word, *_ in spellings(texts[at])[1:] if word.isalpha() and not word[1:])
        yield from (Found("LETTER", each, costs.SOUND_ALIKE, by_sound=True) for each in letters)


def keys(texts: list[str], at: int, situation: Situation) -> Iterator[Found]:
    """A piece's initial, or a whole route with no spaces: "bubl", "rE", or "uld" after a piece."""
    word = texts[at]
    if not (word.isalpha() and word.isascii()) or len(word) > _LONGEST_KEYS:
        return
    is_between = situation.between_chips or situation.has_solved
    if len(texts) == 3 and word in ("n", "next") and is_between and situation.is_idle:
        yield Found("REQUEST", "next_puzzle" if situation.has_solved else "next_chip", 0.0)
    if word == "n" and texts[at - 1] in _WAYS.values() and texts[at + 1] != END:
        yield Found("LINK", "")  # "left n down" has no north in it
    players = [name for name in situation.names if name.lower().startswith(word)]
    if situation.bidding and at == 1 and len(texts) == 4 and len(players) == len(word) == 1:
        yield Found("NAME", players[0], costs.PLAYER_INITIAL)
    initials = _initials(situation.pieces)
    if word in initials:
        yield Found("INITIAL", initials[word], costs.INITIAL)
        if len(texts) == 3:
            cost = costs.INITIAL if situation.awaiting_piece else costs.LONE_LETTER
            yield Found("PIECE", initials[word], cost)
    if not word[1:] or not initials or word[0] not in (*initials, *"udlr"):
        return
    if _is_english(word) and not _is_among_keys(texts, at, initials):
        return
    if set(word) <= set("udlr"):
        yield Found("KEYED_TURNS", "/".join(_WAYS[key] for key in word), costs.KEYS)
    pieces = "".join(initials)
    if re.fullmatch(f"(?:[{pieces}][udlr])+|(?:[{pieces}][nswe])+", word):
        parts = [(_WAYS if index % 2 else initials)[key] for index, key in enumerate(word)]
        # In "burd" the r may be the runner, or the blocker going right.
        yield Found("KEYED_MOVES", "/".join(parts), costs.KEYS, "r" not in word[2::2])
    elif re.fullmatch(f"(?:[{pieces}][udlr]+)+", word):
        parts = [initials[word[0]], *(_WAYS.get(key) or initials[key] for key in word[1:])]
        yield Found(
            "KEYED_MOVES", "/".join(parts), costs.KEYS, not re.search("(?<=..)r[udl]", word)
        )


@lru_cache(maxsize=16)
def _initials(pieces: tuple[str, ...]) -> dict[str, str]:
    letters = ["k" if piece == "black" else piece[0] for piece in pieces]
    return {
        key: piece for key, piece in zip(letters, pieces, strict=True) if letters.count(key) == 1
    }


def _is_english(word: str) -> bool:
    known = vocabulary()
    return word in known.phrases.words or word in known.sound_alikes or word in known.real_words


def _is_among_keys(texts: list[str], at: int, initials: dict[str, str]) -> bool:
    """The "re" of "RE, RS, RW" is no word."""
    pairs = [each for each in texts[1:-1] if re.fullmatch(f"[{''.join(initials)}][nswe]", each)]
    return texts[at] in pairs and len(pairs) == len(texts) - 2 and pairs != ["be"]
