"""A line into its possible meanings, cheapest first.

Each way that `search` finds becomes a Parse. Only if no sentence uses every word is the search
made again, leaving words out.
"""

from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from grammar import costs
from grammar.commands import Command
from grammar.commands.moves import Moves, steps_in
from grammar.frozen import Frozen
from grammar.lalr import LOOSE, Automaton, automaton
from grammar.lattice.free_text import FREE_TEXT, with_whole_texts
from grammar.lattice.padding import with_padded_phrases
from grammar.lattice.readings import LEFT_OUT, Lattice, Reading, read
from grammar.meaning import commands_in
from grammar.search import STEPPED_OVER, whole_ways, without_loose_twins
from grammar.situation import Situation

_MOST_PARSES = 6
_LONGEST_LOOSE_LINE = 60  # words
_LOST = ("UNKNOWN", "CONTENT")
_PLEASES = ("please", "pls", "plz", "kindly")
_ENDS_A_STEP = ("DIRECTION", "SIGN", "EDGE", "NUMBER")


class Parse(Frozen):
    """One way to take a line."""

    commands: tuple[Command, ...]  # none for a line of fillers
    cost: float = 0.0
    addressed: tuple[str, ...] = ()  # the teams or players named outside the sentence
    used: tuple[str, ...] = ()  # the words that carried meaning
    unknown: tuple[str, ...] = ()  # the words left out, other than little ones
    little: tuple[str, ...] = ()  # the little ones
    loose: bool = False  # some word was left out or bent far
    far_fetched: bool = False  # some word was bent far, or a piece, direction or number left out
    doubtful: bool = False  # the sentence can be taken in another way
    remark: bool = False  # what was left out denies the rest, or tells of the past
    free_text: bool = False  # some words were taken as they stood, which any words can be
    bent: float = 0.0  # the cost of the readings that are as dear as a sound-alike, or dearer
    by_sound: bool = False  # a sound-alike was taken
    weak_step: int | None = None  # how many moves come before the first word that was guessed at
    has_asides: bool = False  # words or clauses of chat were passed over
    phrase: str = ""  # the plain phrase that the line was taken as, if it was read by its meaning
    asks: bool = False  # so much was guessed that even a question is not answered without a yes
    mends: bool = False  # it opens with "no" or "I meant", and any name comes after that


Parser = Callable[[str, Situation], list[Parse]]


def parse(line: str, situation: Situation, cache_folder: Path | None = None) -> list[Parse]:
    lalr, lattice = automaton(cache_folder), read(line, situation)
    parses = list(_parses(lalr, lattice, situation, loose=False))
    # Free text fits any words, so a parse that leans on it has to beat the loose ones too.
    leans = not parses or parses[0].free_text
    # Half a move gives way to a whole one that a misheard word would make, which needs a yes.
    if parses and _lacks_a_part(parses[0]) and _may_be_misheard(lattice):
        guesses = _parses(lalr, lattice, situation, loose=True)
        whole = [each for each in guesses if not (each.unknown or _lacks_a_part(each))]
        parses = [each for each in whole if each.far_fetched and _is_one_step(each)] or parses
    if leans and len(lattice.words) <= _LONGEST_LOOSE_LINE:
        padded = with_padded_phrases(lattice)
        parses += [each for each in _parses(lalr, padded, situation, loose=True) if each.loose]
    return sorted(parses, key=lambda each: each.cost)


def _is_one_step(parse: Parse) -> bool:
    return [len(each.steps) if isinstance(each, Moves) else 0 for each in parse.commands] == [1]


def _lacks_a_part(parse: Parse) -> bool:
    return _is_one_step(parse) and not steps_in(parse.commands[0])[0].is_whole


def _may_be_misheard(lattice: Lattice) -> bool:
    """As in "blocker lift" and "hello down", whose words also make a poorer sense as they are."""
    readings = (each for here in lattice.readings for each in here)
    return any(each.terminal in ("PIECE", "DIRECTION") and not each.sure for each in readings)


def parse_strictly(
    line: str, situation: Situation, cache_folder: Path | None = None
) -> list[Parse]:
    """Only the parses that use every word."""
    return list(_parses(automaton(cache_folder), read(line, situation), situation, loose=False))


def _parses(
    lalr: Automaton, lattice: Lattice, situation: Situation, *, loose: bool
) -> Iterator[Parse]:
    ways = whole_ways(lalr, lattice, loose=loose)
    # The dialogue would never choose one that is dearer than this.
    dearest = ways[0].cost + costs.OUT_OF_PLACE + costs.VAGUE + costs.WIDEST_GAP if ways else 0
    asked = lattice.line.rstrip().endswith("?")
    polite = any(word.text in _PLEASES for word in lattice.words)
    near = (way for way in ways if way.cost <= dearest)
    for readings, cost in islice(without_loose_twins(near), _MOST_PARSES):
        if cost > dearest:
            return
        readings = with_whole_texts(readings, lattice)
        used = [each for each in readings if each.terminal not in STEPPED_OVER]
        left_out = [each for r in readings for each in (r, *r.strays) if each.terminal in LEFT_OUT]
        tree = lalr.tree((reading.terminal, reading.value) for reading in used)
        commands, doubtful = commands_in(tree, situation, asked=asked, polite=polite)
        if (
            not loose
            and len(commands) == 1
            and isinstance(commands[0], Moves)
            and commands[0].steps
        ):
            dearest = min(dearest, cost + costs.VAGUE)  # a route is at home in any game
        yield Parse(
            commands,
            cost,
            addressed=tuple(dict.fromkeys(r.value for r in readings if r.terminal == "ADDRESS")),
            used=tuple(word for reading in used for word in _words_of(reading, lattice)),
            unknown=tuple(r.value for r in left_out if r.terminal != "GLUE"),
            little=tuple(
                word.text
                for r in left_out
                if r.terminal == "GLUE"
                for word in lattice.words[r.begin : r.end]
            ),
            loose=bool(left_out) or not all(reading.sure for reading in readings),
            far_fetched=any(r.terminal == "CONTENT" or not r.sure for r in readings),
            doubtful=doubtful or any(reading.terminal == "PERMISSION" for reading in readings),
            remark=any(_is_remark(lattice, reading) for reading in left_out),
            free_text=any(reading.terminal in FREE_TEXT for reading in used),
            bent=sum(reading.cost for reading in used if reading.cost >= costs.SOUND_ALIKE),
            by_sound=any(reading.by_sound for reading in used),
            weak_step=_weak_step(readings),
            mends=_opens_with_repair(readings),
        )


def _words_of(reading: Reading, lattice: Lattice) -> Iterator[str]:
    strays = {each.begin for each in reading.strays}
    places = range(max(reading.begin, 1), reading.end)
    return (lattice.words[at].text for at in places if at not in strays)


def _weak_step(readings: list[Reading]) -> int | None:
    weak = (at for at, r in enumerate(readings) if r.terminal in _LOST or not r.sure)
    first = next(weak, None)
    return None if first is None else sum(r.terminal in _ENDS_A_STEP for r in readings[:first])


def _opens_with_repair(readings: list[Reading]) -> bool:
    said = (r for r in readings if r.terminal not in ("SOFT", "FILLER", LOOSE))
    first = next(said, None)
    return first is not None and first.terminal == "REPAIR" and first.value in ("no", "meant")


def _is_remark(lattice: Lattice, left_out: Reading) -> bool:
    here = lattice.readings[left_out.begin]
    return any(reading.terminal == "REMARK" and reading.cost < costs.LIKELY for reading in here)
