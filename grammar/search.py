"""The cheapest ways through a line's readings that the grammar allows.

Each word offers readings, and the search carries the cheapest way into each of the parser's states.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from grammar import costs
from grammar.lalr import LOOSE, Automaton, State
from grammar.lattice.readings import LEFT_OUT, PASSED_OVER, Lattice, Reading

STEPPED_OVER = PASSED_OVER | LEFT_OUT
_BEAM = 48


class Way(NamedTuple):
    """The readings taken so far, as a chain from the last back to the first."""

    cost: float
    before: "Way | None" = None
    reading: Reading | None = None

    def readings(self) -> list[Reading]:
        way, found = self, []
        while way.before and way.reading:
            found.append(way.reading)
            way = way.before
        return found[::-1]


def whole_ways(lalr: Automaton, lattice: Lattice, *, loose: bool) -> list[Way]:
    """Those that make a sentence, cheapest first. Only a `loose` search may leave words out."""
    ends = _search(lalr, lattice, loose=loose)
    return sorted((way for state, way in ends.items() if state.may_end), key=lambda way: way.cost)


def without_loose_twins(ways: Iterable[Way]) -> Iterator[tuple[list[Reading], float]]:
    """A plain route is a loose one as well, and need not be read twice."""
    plain = set()
    for way in ways:
        readings = way.readings()
        spans = tuple(each.end for each in readings if each.terminal != LOOSE)
        if any(each.terminal in ("DIRECTION", "LETTER", "CELL") for each in readings):
            if len(spans) == len(readings):
                plain.add((spans, round(way.cost, 4)))
            elif (spans, round(way.cost - costs.LOOSE_ROUTE, 4)) in plain:
                continue
        yield readings, way.cost


def _search(lalr: Automaton, lattice: Lattice, *, loose: bool) -> dict[State, Way]:
    """The states that the parser can be in after the last word, and the cheapest way to each."""
    beams: list[dict[State, Way]] = [{} for _ in range(len(lattice.words) + 1)]
    beams[0][lalr.start] = Way(0.0)
    for index, offered in enumerate(lattice.readings):
        if not beams[index]:
            continue
        _open_loose_routes(beams[index], index)
        ways = sorted(beams[index].items(), key=lambda item: item[1].cost)[:_BEAM]
        if any("TEXT" in state.hopes or "HEAD" in state.hopes for state, _ in ways):
            offered = [*offered, *lattice.free_text(index)]
        for reading in offered:
            terminal = reading.terminal
            if not loose and (terminal in LEFT_OUT or not reading.sure):
                continue
            stays = terminal in STEPPED_OVER
            beam = beams[reading.end]
            for state, way in ways:
                reached = state if stays else terminal in state.hopes and state.after(terminal)
                if reached:
                    cost = way.cost + reading.cost
                    if reached not in beam or cost < beam[reached].cost:
                        beam[reached] = Way(cost, way, reading)
    return beams[-1]


def _open_loose_routes(beam: dict[State, Way], index: int) -> None:
    for state, way in list(beam.items()):
        if LOOSE in state.hopes and (opened := state.after(LOOSE)):
            cost = way.cost + costs.LOOSE_ROUTE
            if opened not in beam or cost < beam[opened].cost:
                beam[opened] = Way(cost, way, Reading(LOOSE, "", index, index, 0.0))
