"""Every way to read each stretch of a line's words, with what that reading costs."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, product
from typing import NamedTuple

from grammar import costs
from grammar.frozen import Frozen
from grammar.lattice.own_words import names_at, own_words
from grammar.lattice.spellings import Spelling, spellings
from grammar.lattice.splitting import END, Word
from grammar.lattice.unlisted import column_by_sound, figures, hundreds, keys
from grammar.situation import Situation
from grammar.words.templates import Prefix, Sense
from grammar.words.vocabulary import (
    everyday_words,
    is_number,
    is_ordinary,
    terminals_of,
    vocabulary,
)

# Readings that the parser steps over. An ADDRESS is a name said outside the sentence.
PASSED_OVER = frozenset({"SOFT", "FILLER", "PERMISSION", "ADDRESS"})
# Readings that only a loose parse steps over.
LEFT_OUT = frozenset({"GLUE", "UNKNOWN", "CONTENT"})

_CONTENT = frozenset({"PIECE", "DIRECTION", "NUMBER", "_IF", "_WHERE", "NOT", "SYMBOL", "GOAL"})
_VOCATIVE = ("FILLER", "namelike")
_PLACES = ("top_", "bottom_", "middle", "corner")  # "the piece in the corner"
_ENDS_OF_ADJECTIVES = ("ed", "ing", "ous", "ful", "less", "ble", "ive", "ish", "some", "gry")
_LONGEST_PHRASE = 20
_MOST_WALKS = 8
_LONGEST_NAME = 3
_LONGEST_TEXT = 60
_AFTER_LONG_HEAD = ("means", "want", "would", "fancy", "are")  # a phrase, or a list of names


class Reading(NamedTuple):
    terminal: str
    value: str
    begin: int  # indexes of words
    end: int
    cost: float
    sure: bool = True
    by_sound: bool = False
    strays: tuple["Reading", ...] = ()  # words inside it that it leaves out


class Lattice(Frozen):
    line: str
    words: list[Word]
    readings: list[list[Reading]]  # by the word that each begins at

    def free_text(self, begin: int) -> Iterator[Reading]:
        """Readings of any words as a name. They are many, so they are made only on demand."""
        if begin == 0:
            return
        for end in range(begin + 1, min(begin + _LONGEST_TEXT, len(self.words) - 1) + 1):
            text, length = self.as_typed(begin, end), end - begin
            cost = costs.FREE_TEXT + costs.FREE_TEXT_WORD * length
            yield Reading("TEXT", text, begin, end, cost)
            if length <= _LONGEST_NAME or self.words[end].text in _AFTER_LONG_HEAD:
                yield Reading("HEAD", text, begin, end, cost)

    def as_typed(self, begin: int, end: int) -> str:
        """Takes in the punctuation that touches the words, as in "=SUM(A1)"."""
        first, last = self.words[begin].begin, self.words[end - 1].end
        while first > self.words[begin - 1].end and not self.line[first - 1].isspace():
            first -= 1
        while last < self.words[end].begin and not self.line[last].isspace():
            last += 1
        return self.line[first:last].strip(',;:.!?"“” ')


def read(line: str, situation: Situation) -> Lattice:
    words = own_words(line, situation)
    texts = [word.text for word in words]
    options = [spellings(text) for text in texts]
    found = [list(_phrases(options, begin, situation)) for begin in range(len(words))]
    readings = _honour_idioms(found)
    for begin, here in enumerate(readings):
        here += _specials(texts, begin, situation)
        here += _names(texts, begin, situation)
        content = any(
            r.terminal in _CONTENT and r.end == begin + 1 and r.cost < costs.LIKELY for r in here
        )
        terminal, cost = (
            ("CONTENT", costs.CONTENT_WORD) if content else ("UNKNOWN", costs.UNKNOWN_WORD)
        )
        here.append(Reading(terminal, texts[begin], begin, begin + 1, cost))
    if situation.names:
        _widen_addresses(readings, situation)
        _keep_names(readings)
    else:
        _offer_signing_in(Lattice(line, words, readings))
    return Lattice(line, words, readings)


@lru_cache(maxsize=1024)
def is_soft(word: str) -> bool:
    return "SOFT" in terminals_of([word])


class _Walk(NamedTuple):
    prefix: Prefix
    cost: float = 0.0
    sure: bool = True
    by_sound: bool = False


def _phrases(
    options: list[tuple[Spelling, ...]], begin: int, situation: Situation
) -> Iterator[tuple[Reading, bool]]:
    """Walks the phrase graph from one word. Gives each reading, and whether it is an idiom."""
    walks = [_Walk(vocabulary().phrases.start)]
    for index in range(begin, min(len(options), begin + _LONGEST_PHRASE)):
        ahead = []
        for walk, spelling in product(walks, options[index]):
            if prefix := walk.prefix.then(spelling.word):
                sure, by_sound = walk.sure and spelling.sure, walk.by_sound or spelling.by_sound
                step = _Walk(prefix, walk.cost + spelling.cost, sure, by_sound)
                ahead.append(step)
                for sense in prefix.complete:
                    if step.cost < costs.SOUND_ALIKE or _may_be_bent(sense, spelling):
                        cost = step.cost + _price(sense, situation)
                        found = Reading(
                            sense.terminal, sense.value, begin, index + 1, cost, sure, by_sound
                        )
                        yield found, sense.idiom
        written = options[index][0].word
        if index > begin and written != END and is_soft(written) and not _is_column(options, index):
            ahead += [walk._replace(cost=walk.cost + costs.SOFT_INSIDE_PHRASE) for walk in walks]
        if not ahead:
            return
        walks = sorted(ahead, key=lambda walk: walk.cost)[:_MOST_WALKS] if ahead[1:] else ahead


def _is_column(options: list[tuple[Spelling, ...]], index: int) -> bool:
    """The "a" of "A1" is no article."""
    return options[index][0].word == "a" and is_number(options[index + 1][0].word)


def _may_be_bent(sense: Sense, spelling: Spelling) -> bool:
    """Whether a phrase still counts when one of its words was a typo or a sound-alike."""
    if spelling.cost and len(spelling.word) == 1 and spelling.word.isalpha():
        return sense.terminal == "LETTER"  # "are" may be column R, but is no initial of "right"
    return not sense.idiom and (spelling.sure or sense.terminal not in costs.PASSING_OVER)


def _price(sense: Sense, situation: Situation) -> float:
    is_named = sense.terminal == "PIECE" and not sense.value.startswith(_PLACES)
    absent = is_named and sense.value not in situation.pieces
    base = costs.PASSING_OVER.get(sense.terminal, costs.READING)
    return base + sense.cost + costs.ABSENT_PIECE * absent


def _honour_idioms(found: list[list[tuple[Reading, bool]]]) -> list[list[Reading]]:
    """Drops each reading that takes only a part of an idiom's words."""
    readings = [[reading for reading, _ in here] for here in found]
    for idiom in [reading for here in found for reading, is_idiom in here if is_idiom]:
        for begin in range(max(idiom.begin - _LONGEST_PHRASE, 0), idiom.end):
            readings[begin] = [
                reading
                for reading in readings[begin]
                if reading.end <= idiom.begin
                or (reading.begin <= idiom.begin and reading.end >= idiom.end)
            ]
    return readings


def _specials(texts: list[str], begin: int, situation: Situation) -> Iterator[Reading]:
    if not 0 < begin < len(texts) - 1:
        return
    numbers = chain(figures(texts, begin), hundreds(texts, begin))
    unlisted = chain(numbers, column_by_sound(texts, begin), keys(texts, begin, situation))
    for terminal, value, cost, sure, by_sound, length in unlisted:
        yield Reading(terminal, value, begin, begin + length, cost, sure, by_sound)
    word = texts[begin]
    if situation.bidding and word.isalpha() and word not in vocabulary().phrases.words:
        yield Reading("STRANGER", word.title(), begin, begin + 1, costs.STRANGER)


def _widen_addresses(readings: list[list[Reading]], situation: Situation) -> None:
    """As in "this is Anna" and "Owls would like"."""
    tails = ("SPEAKING", "WISHING") if situation.teams else ("SPEAKING",)
    introduced = ("ADDRESS", "NAME") if situation.bidding else ("ADDRESS",)
    after_names = {r.end for here in readings for r in here if r.terminal == "NAME"}
    for here in readings:
        leads = [r for r in here if r.terminal == "INTRODUCING" and r.cost < costs.LIKELY]
        # Ben is the speaker of "five, says Ben", but not of "Anna says Ben bids five".
        leads = [r for r in leads if r.value != "after" or r.begin not in after_names]
        for lead in (each for each in leads if situation.teams or each.value != "team"):
            names = (each for each in readings[lead.end] if each.terminal in introduced)
            here += [each._replace(begin=lead.begin, cost=costs.ADDRESS) for each in names]
        for name in [each for each in here if each.terminal == "ADDRESS"]:
            after = readings[name.end] if name.end < len(readings) else []
            said = (each for each in after if each.terminal in tails and each.cost < costs.LIKELY)
            here += [name._replace(end=each.end) for each in said]


def _offer_signing_in(lattice: Lattice) -> None:
    """Most lines with "I am" are remarks, so it signs in only before a last, namelike word."""
    last = len(lattice.words) - 2
    for here in lattice.readings[max(last - 2, 0) : last]:
        leads = [r for r in here if (r.terminal, r.value, r.end) == ("INTRODUCING", "self", last)]
        if leads and leads[0].cost < costs.LIKELY and _is_namelike(lattice, last):
            here.append(leads[0]._replace(terminal="SIGNING_IN", value="was_guest/in_passing"))


def _is_namelike(lattice: Lattice, at: int) -> bool:
    word = lattice.words[at].text
    if not (word.isalpha() and word[1:]) or terminals_of([word]) & _CONTENT:
        return False
    if not lattice.line.islower():  # "I am Rose", but not "I am hungry" or "This Is Hard"
        return lattice.as_typed(at, at + 1).istitle() and not lattice.as_typed(at - 1, at).istitle()
    is_spelling = terminals_of([word]) == {"LETTER"} and word not in everyday_words()  # "anna"
    return is_spelling or not (is_ordinary(word) or word[3:].endswith(_ENDS_OF_ADJECTIVES))


def _keep_names(readings: list[list[Reading]]) -> None:
    """A player called Buddy, or a team called Kids, is no mere form of address."""
    names = [each for here in readings for each in here if each.terminal == "NAME"]
    for last in {name.end - 1 for name in names if not name.cost}:
        for here in readings[last - 1 : last + 1]:
            here[:] = [r for r in here if (r.terminal, r.value) != _VOCATIVE or r.end <= last]


def _names(texts: list[str], begin: int, situation: Situation) -> Iterator[Reading]:
    for name, end, cost in names_at(texts, begin, situation.names):
        if texts[begin] != "for":
            yield Reading("NAME", name, begin, end, cost)
        # Before a piece, an opening name is a name even if the team is called Left.
        opens = begin == 1 and texts[end] in situation.pieces
        yield Reading(
            "ADDRESS",
            name,
            begin,
            end + (texts[end] == "'s"),
            cost + (costs.ADDRESS_BEFORE_PIECE if opens else costs.ADDRESS),
        )
