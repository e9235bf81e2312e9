"""Lower bounds on the moves left, tabulated by the lead's cell and one other piece's.

Read a route backwards from its end. The lead stops at walls, until it stops against a helper. That
helper got there by stopping at walls, until it stopped against another piece, and so on. This
chain of causes never counts a move twice, so the shortest conceivable chain is a lower bound.
While the chain is with a helper, the lead's own moves are added as if it could stop anywhere.

Entry (lead, helper) is the shortest chain that begins with that helper, and entry (lead, lead) the
shortest that begins with the lead. A position's bound is the least entry over its pieces. One move
never lowers it by more than one, which the search relies on.
"""

from typing import NamedTuple

import numpy as np

from assistant.solver.kernel.jit import compiled, get, inlined, put, trailing_zeros
from assistant.solver.kernel.layout import HOPELESS, Bytes, Ground, Words
from assistant.solver.kernel.sliding import ahead, is_shut


class _Sets(NamedTuple):
    """Sets of cells, each `width` words of bits, so that 64 entries are worked on at once."""

    sources: Words  # by cell: where a chain can have been one move before it is there
    seen: Words  # by the lead's cell, like the next two: the helper cells tabulated so far
    front: Words  # those of the present length
    coming: Words  # those of the next, but for the lead's own moves
    along: Words  # by line: the helper cells tabulated with the lead anywhere on it
    lines: Words  # not sets: for each cell and axis, its line's number plus one


@inlined
def _include(sets: Words, at: int, bits: int) -> None:
    put(sets, at, get(sets, at) | bits)


@inlined
def _add(sets: Words, width: int, owner: int, cell: int) -> None:
    _include(sets, owner * width + (cell >> 6), 1 << (cell & 63))


@inlined
def _has(sets: Words, width: int, owner: int, cell: int) -> bool:
    return get(sets, owner * width + (cell >> 6)) >> (cell & 63) & 1 == 1


@inlined
def _step_back(ground: Ground, colour: int, origin: int, place: int) -> int:
    """The next place, a cell times four plus a heading, where a slide may stop; or -1.

    Slides are reversible, so sliding away from a stop meets the cells it is reached from.
    """
    cell, heading = place >> 2, place & 3
    while not is_shut(ground, cell, heading):
        cell = ahead(ground, cell, heading)
        mirror = get(ground.mirrors, cell)
        if mirror == 0:
            place = cell << 2 | heading
            return -1 if place == origin else place
        if mirror >> 2 != colour:
            heading ^= mirror & 3
    return -1


@inlined
def _find_sources(ground: Ground, colours: int, sources: Words, width: int) -> None:
    for origin in range(4 * len(ground.shut)):
        cell, back = origin >> 2, origin & 3
        if is_shut(ground, cell, back) or get(ground.mirrors, cell):
            continue
        if is_shut(ground, cell, back ^ 2):
            for colour in range(colours):
                place = _step_back(ground, colour, origin, origin)
                while place >= 0:
                    _add(sources, width, cell, place >> 2)
                    place = _step_back(ground, colour, origin, place)
        elif not get(ground.mirrors, ahead(ground, cell, back ^ 2)):
            _add(sources, width, cell, ahead(ground, cell, back ^ 2))


@inlined
def _extend_from_lead(ground: Ground, colour: int, lead: int, coming: Words, width: int) -> None:
    for back in range(4):
        at_wall, blocker = is_shut(ground, lead, back ^ 2), ahead(ground, lead, back ^ 2)
        if at_wall or not get(ground.mirrors, blocker):
            origin = lead << 2 | back
            place = _step_back(ground, colour, origin, origin)
            while place >= 0 and (at_wall or place >> 2 != blocker):
                _add(coming, width, place >> 2, place >> 2 if at_wall else blocker)
                place = _step_back(ground, colour, origin, place)


@inlined
def _find_lines(ground: Ground, colour: int, lines: Words) -> None:
    """Numbers the lines that the lead can slide along, for each cell and axis."""
    for line in range(2 * len(ground.shut)):
        if get(lines, line) == 0 and get(ground.mirrors, line >> 1):
            put(lines, line, line + 1)  # no piece stands here, so it is on a line of its own
        elif get(lines, line) == 0:
            for back in range(line & 1, 4, 2):
                origin = place = (line >> 1) << 2 | back
                while place >= 0:
                    put(lines, (place >> 2) << 1 | place & 1, line + 1)
                    place = _step_back(ground, colour, origin, place)


@inlined
def _extend_from_helpers(
    ground: Ground, lead: int, sets: _Sets, width: int, pairs: Bytes, length: int
) -> None:
    sources, _, front, coming, along, lines = sets
    own = lead * width
    begins_with_lead = _has(coming, width, lead, lead)
    for word in range(width):
        helpers = get(front, own + word)
        for axis in range(2):
            _include(along, (get(lines, 2 * lead + axis) - 1) * width + word, helpers)
        while helpers:
            helper = word << 6 | trailing_zeros(helpers)
            helpers &= helpers - 1
            put(pairs, lead * len(ground.shut) + helper, length)
            for part in range(width):
                _include(coming, own + part, get(sources, helper * width + part))
    # The lead's own cell joins the chain only as the piece that a helper stopped against.
    for back in range(4):
        beside = ahead(ground, lead, back)
        if not is_shut(ground, lead, back) and _has(front, width, lead, beside):
            begins_with_lead |= not is_shut(ground, beside, back)
    at = own + (lead >> 6)
    put(coming, at, get(coming, at) & ~(1 << (lead & 63)) | begins_with_lead << (lead & 63))


@inlined
def _move_front(sets: _Sets, span: int, width: int) -> None:
    _, seen, front, coming, along, lines = sets
    for lead in range(span):
        one, other = (get(lines, 2 * lead) - 1) * width, (get(lines, 2 * lead + 1) - 1) * width
        for word in range(width):
            at, itself = lead * width + word, (word == lead >> 6) << (lead & 63)
            slid = (get(along, one + word) | get(along, other + word)) & ~itself
            put(front, at, (get(coming, at) | slid) & ~get(seen, at))
            _include(seen, at, get(front, at))


@inlined
def _tabulate_front(
    ground: Ground, colour: int, sets: _Sets, width: int, floors: Bytes, pairs: Bytes, length: int
) -> bool:
    """Says whether there was anything in it."""
    span, growing = len(ground.shut), False
    _move_front(sets, span, width)
    for lead in range(span):
        helpers = 0
        for word in range(width):
            helpers |= get(sets.front, lead * width + word)
        if helpers == 0:
            continue
        growing = True
        put(floors, lead, min(get(floors, lead), length))
        if _has(sets.front, width, lead, lead):
            # The lead is in every position, so no longer chain from this cell will ever count.
            put(pairs, lead * (span + 1), length)
            for word in range(width):
                put(sets.seen, lead * width + word, -1)
            _extend_from_lead(ground, colour, lead, sets.coming, width)
        else:
            _extend_from_helpers(ground, lead, sets, width, pairs, length)
    return growing


def working_space(span: int) -> Words:
    return np.zeros(span * (6 * (span + 63 >> 6) + 2), np.int64)


@compiled
def fill_bounds(
    ground: Ground,
    colour: int,
    colours: int,
    goal: int,
    enough: Words,
    space: Words,
    floors: Bytes,
    pairs: Bytes,
) -> None:
    """A breadth-first search from the goal. `floors` takes the least entry of each lead cell.

    It ends early on reaching an entry listed in `enough`, and all that is farther gets one bound.
    """
    span = len(ground.shut)
    width = span + 63 >> 6
    size = span * width
    sets = _Sets(
        space,
        space[size:],
        space[2 * size :],
        space[3 * size :],
        space[4 * size :],
        space[6 * size :],
    )
    _find_sources(ground, colours, sets.sources, width)
    _find_lines(ground, colour, sets.lines)
    _add(sets.coming, width, goal, goal)
    length = 0
    # The boxed game's width as a constant lets the compiler unroll the loops over words.
    while (
        _tabulate_front(ground, colour, sets, 4, floors, pairs, length)
        if width == 4
        else _tabulate_front(ground, colour, sets, width, floors, pairs, length)
    ):
        length = min(length + 1, HOPELESS - 1)
        for entry in enough:
            if get(pairs, entry) != HOPELESS:
                for lead in range(span):
                    put(floors, lead, min(get(floors, lead), length))
                    put(pairs, lead * (span + 1), min(get(pairs, lead * (span + 1)), length))
                return
