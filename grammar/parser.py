"""A line into its possible meanings, cheapest first.

Each word offers readings, and the parser carries the cheapest way into each of its states. Only
if no sentence uses every word does it try again, leaving words out.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from grammar.commands import Parse, Situation
from grammar.lalr import Automaton, State, automaton
from grammar.lattice.readings import LEFT_OUT, PASSED_OVER, Lattice, Reading, read
from grammar.lattice.spellings import SOUND_COST
from grammar.meaning import commands_in

_BEAM = 40
_MOST_PARSES = 6
_LONGEST_LOOSE_LINE = 60  # words


class Way(NamedTuple):
    cost: float
    before: "Way | None" = None
    reading: Reading | None = None

    def readings(self) -> list[Reading]:
        way, found = self, []
        while way.before and way.reading:
            found.append(way.reading)
            way = way.before
        return found[::-1]


def parse(line: str, situation: Situation, cache_folder: Path | None = None) -> list[Parse]:
    lalr, lattice = automaton(cache_folder), read(line, situation)
    parses = list(_parses(lalr, lattice, loose=False))
    # Free text fits any words, so a parse that leans on it has to beat the loose ones too.
    leans = not parses or any(command.texts for command in parses[0].commands)
    if leans and len(lattice.words) <= _LONGEST_LOOSE_LINE:
        parses += [each for each in _parses(lalr, lattice, loose=True) if each.loose]
    return sorted(parses, key=lambda each: each.cost)


def search(lalr: Automaton, lattice: Lattice, *, loose: bool) -> list[dict[State, Way]]:
    """For each gap between words, the states that the parser can be in."""
    beams: list[dict[State, Way]] = [{} for _ in range(len(lattice.words) + 1)]
    beams[0][lalr.start] = Way(0.0)
    for index, offered in enumerate(lattice.readings):
        ways = sorted(beams[index].items(), key=lambda item: item[1].cost)[:_BEAM]
        if any("TEXT" in state.hopes or "HEAD" in state.hopes for state, _ in ways):
            offered = [*offered, *lattice.free_text(index)]
        for reading in offered:
            terminal = reading.terminal
            if not loose and (terminal in LEFT_OUT or not reading.sure):
                continue
            stays = terminal in PASSED_OVER or terminal in LEFT_OUT
            beam = beams[reading.end]
            for state, way in ways:
                reached = state if stays else terminal in state.hopes and state.after(terminal)
                if reached:
                    cost = way.cost + reading.cost
                    if reached not in beam or cost < beam[reached].cost:
                        beam[reached] = Way(cost, way, reading)
    return beams


def _parses(lalr: Automaton, lattice: Lattice, *, loose: bool) -> Iterator[Parse]:
    ends = search(lalr, lattice, loose=loose)[-1]
    ways = sorted((way for state, way in ends.items() if state.may_end), key=lambda way: way.cost)
    for way in ways[:_MOST_PARSES]:
        readings = way.readings()
        used = [r for r in readings if r.terminal not in PASSED_OVER | LEFT_OUT]
        left_out = [r for r in readings if r.terminal in LEFT_OUT]
        tree = lalr.tree((reading.terminal, reading.value) for reading in used)
        commands = commands_in(tree, asked=lattice.line.rstrip().endswith("?"))
        if any(reading.terminal == "PERMISSION" for reading in readings):
            commands = tuple(replace(command, doubtful=True) for command in commands)
        yield Parse(
            commands,
            way.cost,
            addressed=tuple(dict.fromkeys(r.value for r in readings if r.terminal == "ADDRESS")),
            used=tuple(word.text for r in used for word in lattice.words[max(r.begin, 1) : r.end]),
            unknown=tuple(r.value for r in left_out if r.terminal != "GLUE"),
            loose=bool(left_out) or not all(reading.sure for reading in readings),
            remark=any(_is_remark(lattice, reading) for reading in left_out),
            bent=sum(reading.cost for reading in used if reading.cost >= SOUND_COST),
            by_sound=any(reading.by_sound for reading in used),
        )


def _is_remark(lattice: Lattice, left_out: Reading) -> bool:
    here = lattice.readings[left_out.begin]
    return any(reading.terminal == "REMARK" and reading.cost < 0.5 for reading in here)
