"""Words that no list could hold: figures, game IDs, initials and routes typed as keys."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from grammar import costs
from grammar.lattice.spellings import spellings
from grammar.lattice.splitting import CLOCK, END, GAME_ID
from grammar.situation import Situation
from grammar.words.vocabulary import is_number, number_named, terminals_of, vocabulary

_ROMAN = re.compile(r"(x{0,3})(ix|iv|v?i{0,3})")
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_WAYS = dict(zip("udlrnswe", ("up", "down", "left", "right") * 2, strict=True))
_LONGEST_KEYS = 60
_AFTER_A_PIECE = frozenset({"DIRECTION", "SIGN", "LETTER", "VERB", "_NOUN", "_TO", "_FROM", "_AT"})


class Found(NamedTuple):
    terminal: str
    value: str
    cost: float = costs.READING
    sure: bool = True
    by_sound: bool = False
    length: int = 1  # in words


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


def hundreds(texts: list[str], at: int) -> Iterator[Found]:
    """As in "two hundred and five". They are too many to be loaded as templates."""
    if "hundred" not in texts[at : at + 2]:
        return
    is_bare = texts[at] == "hundred"
    count, after = (1, at + 1) if is_bare else (number_named(texts[at : at + 1]), at + 2)
    if not count:
        return
    rest = after + (texts[after] == "and")
    tails = [(end, number_named(texts[rest:end])) for end in (rest + 1, rest + 2)]
    for end, tail in ((after, 0), *tails):
        if tail is not None and tail < 100:
            for terminal, extra in costs.NUMBER_ROLES.items():
                number = str(100 * count + tail)
                yield Found(terminal, number, costs.READING + extra, length=end - at)


def column_by_sound(texts: list[str], at: int) -> Iterator[Found]:
    """Between "to" and a number, "and" can only be column N, and "eat" column E."""
    if texts[at - 1] == "to" and is_number(texts[at + 1]) and not is_number(texts[at]):
        letters = (word for word, *_ in spellings(texts[at])[1:] if word.isalpha() and not word[1:])
        yield from (Found("LETTER", each, costs.SOUND_ALIKE, by_sound=True) for each in letters)


def keys(texts: list[str], at: int, situation: Situation) -> Iterator[Found]:
    """A word that is one or more keys, as a typist who saves strokes would use them."""
    word = texts[at]
    if word.isalpha() and word.isascii() and len(word) <= _LONGEST_KEYS:
        yield from _shortcuts(texts, at, situation)
        if word[1:]:
            yield from _keyed_routes(texts, at, situation.pieces)


def _shortcuts(texts: list[str], at: int, situation: Situation) -> Iterator[Found]:
    """An initial, or "n" and "next", whose meaning depends on the state of the game."""
    word, length = texts[at], len(texts) - 2  # without the START and END marks
    is_between = situation.between_chips or situation.has_solved
    if length == 1 and word in ("n", "next") and is_between and situation.is_idle:
        yield Found("REQUEST", "next_puzzle" if situation.has_solved else "next_chip", 0.0)
    if word == "n" and texts[at - 1] in _WAYS.values() and texts[at + 1] != END:
        yield Found("LINK", "")  # "left n down" has no north in it
    players = [name for name in situation.names if name.lower().startswith(word)]
    if situation.bidding and at == 1 and length == 2 and len(players) == len(word) == 1:
        yield Found("NAME", players[0], costs.PLAYER_INITIAL)
    if piece := _initials(situation.pieces).get(word):
        yield Found("INITIAL", piece, costs.INITIAL)
        if length == 1:
            cost = costs.INITIAL if situation.awaiting_piece else costs.LONE_LETTER
            yield Found("PIECE", piece, cost)


def _keyed_routes(texts: list[str], at: int, pieces: tuple[str, ...]) -> Iterator[Found]:
    """A whole route with no spaces: "bubl", "rE", or "uld" after a piece."""
    word, initials = texts[at], _initials(pieces)
    if not initials or word[0] not in (*initials, *"udlr"):
        return
    if _is_english(word) and not _is_among_keys(texts, at, initials):
        return
    if set(word) <= set("udlr"):
        yield Found("KEYED_TURNS", "/".join(_WAYS[key] for key in word), costs.KEYS)
    # An r may be a piece's initial, or the piece before it going right: "burd".
    initial = f"[{''.join(initials)}]"
    if re.fullmatch(f"(?:{initial}[udlr])+|(?:{initial}[nswe])+", word):
        parts = [(_WAYS if index % 2 else initials)[key] for index, key in enumerate(word)]
        is_sure = "r" not in word[2::2]
    elif re.fullmatch(f"(?:{initial}[udlr]+)+", word):
        parts = [initials[word[0]], *(_WAYS.get(key) or initials[key] for key in word[1:])]
        is_sure = not re.search("(?<=..)r[udl]", word)
    else:
        return
    is_sure = is_sure and not _is_mistyped_piece(texts, at, pieces)
    yield Found("KEYED_MOVES", "/".join(parts), costs.KEYS, is_sure)


def _is_mistyped_piece(texts: list[str], at: int, pieces: tuple[str, ...]) -> bool:
    """Alone, "bluu" is three moves. In "bluu down" it is blue, since the rest of a move follows."""
    goes_on = terminals_of([texts[at + 1]]) & _AFTER_A_PIECE
    return bool(goes_on) and any(each.word in pieces for each in spellings(texts[at]))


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
