"""Lower bounds on the moves left, tabulated by the lead's cell and one other piece's.

Read a route backwards from its end. The lead stops at walls, until it stops against a helper. That
helper got there by stopping at walls, until it stopped against another piece, and so on. This
chain of causes never counts a move twice, so the shortest conceivable chain is a lower bound.
While the chain is with a helper, the lead's own moves are added as if it could stop anywhere.

Entry (lead, helper) is the shortest chain that begins with that helper, and entry (lead, lead) the
shortest that begins with the lead. A position's bound is the least entry over its pieces. One move
never lowers it by more than one, which the search relies on.
"""

from assistant.solver.kernel.jit import compiled, get, inlined, put, trailing_zeros
from assistant.solver.kernel.layout import HOPELESS, Bytes, Ground, Words

# Rows of working space. Each holds a set of cells, in `width` words, for every cell.
_SOURCES = 0  # where a chain can have been, one move before it is at the cell
_SEEN = 1  # by the lead's cell, like the next two: the helper cells tabulated so far
_FRONT = 2  # those of the present length
_COMING = 3  # those of the next


@inlined
def _ahead(ground: Ground, cell: int, heading: int) -> int:
    step = 1 if heading & 1 else 1 << ground.shift
    return cell + step if (heading + 1) & 2 else cell - step


@inlined
def _is_shut(ground: Ground, cell: int, heading: int) -> bool:
    return get(ground.shut, cell) >> heading & 1 == 1


@inlined
def _add(sets: Words, width: int, owner: int, cell: int) -> None:
    at = owner * width + (cell >> 6)
    put(sets, at, get(sets, at) | 1 << (cell & 63))


@inlined
def _has(sets: Words, width: int, owner: int, cell: int) -> bool:
    return get(sets, owner * width + (cell >> 6)) >> (cell & 63) & 1 == 1


@inlined
def _step_back(ground: Ground, colour: int, origin: int, place: int) -> int:
    """The next place, a cell times four plus a heading, where a slide may stop; or -1.

    Slides are reversible, so sliding away from a stop meets the cells it is reached from.
    """
    cell, heading = place >> 2, place & 3
    while not _is_shut(ground, cell, heading):
        cell = _ahead(ground, cell, heading)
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
        if _is_shut(ground, cell, back) or get(ground.mirrors, cell):
            continue
        if _is_shut(ground, cell, back ^ 2):
            for colour in range(colours):
                place = _step_back(ground, colour, origin, origin)
                while place >= 0:
                    _add(sources, width, cell, place >> 2)
                    place = _step_back(ground, colour, origin, place)
        elif not get(ground.mirrors, _ahead(ground, cell, back ^ 2)):
            _add(sources, width, cell, _ahead(ground, cell, back ^ 2))


@inlined
def _extend_from_lead(ground: Ground, colour: int, lead: int, coming: Words, width: int) -> None:
    for back in range(4):
        at_wall, blocker = _is_shut(ground, lead, back ^ 2), _ahead(ground, lead, back ^ 2)
        if at_wall or not get(ground.mirrors, blocker):
            origin = lead << 2 | back
            place = _step_back(ground, colour, origin, origin)
            while place >= 0 and (at_wall or place >> 2 != blocker):
                _add(coming, width, place >> 2, place >> 2 if at_wall else blocker)
                place = _step_back(ground, colour, origin, place)


@inlined
def _extend_from_helpers(
    ground: Ground, colour: int, lead: int, sets: Words, width: int, row: Bytes, length: int
) -> None:
    sources, front, coming = sets[_SOURCES], sets[_FRONT], sets[_COMING]
    own = lead * width
    begins_with_lead = _has(coming, width, lead, lead)
    for word in range(width):
        helpers = get(front, own + word)
        while helpers:
            helper = word << 6 | trailing_zeros(helpers)
            helpers &= helpers - 1
            put(row, helper, length)
            for part in range(width):
                put(
                    coming,
                    own + part,
                    get(coming, own + part) | get(sources, helper * width + part),
                )
    for back in range(4):
        if _is_shut(ground, lead, back):
            continue
        beside = _ahead(ground, lead, back)
        if _has(front, width, lead, beside) and not _is_shut(ground, beside, back):
            begins_with_lead = True
        origin = lead << 2 | back
        place = _step_back(ground, colour, origin, origin)
        while place >= 0:
            start = place >> 2
            for part in range(width):
                # A helper on the cell that the lead starts from is no chain at all.
                clash = (part == start >> 6) << (start & 63)
                at = start * width + part
                put(coming, at, get(coming, at) | get(front, own + part) & ~clash)
            place = _step_back(ground, colour, origin, place)
    at = own + (lead >> 6)
    put(coming, at, get(coming, at) & ~(1 << (lead & 63)) | begins_with_lead << (lead & 63))


@compiled
def fill_bounds(
    ground: Ground,
    colour: int,
    colours: int,
    goal: int,
    enough: Words,
    sets: Words,
    floors: Bytes,
    pairs: Bytes,
) -> None:
    """A breadth-first search from the goal. `floors` takes the least entry of each lead cell.

    It ends early on reaching an entry listed in `enough`, and all that is farther gets one bound.
    """
    sources, seen, front, coming = sets[_SOURCES], sets[_SEEN], sets[_FRONT], sets[_COMING]
    span = len(ground.shut)
    width = (span + 63) >> 6
    _find_sources(ground, colours, sources, width)
    _add(coming, width, goal, goal)
    length, growing = 0, True
    while growing:
        growing = False
        for at in range(span * width):
            new = get(coming, at) & ~get(seen, at)
            put(front, at, new)
            put(seen, at, get(seen, at) | new)
        for lead in range(span):
            helpers = 0
            for word in range(width):
                helpers |= get(front, lead * width + word)
            if helpers == 0:
                continue
            growing = True
            put(floors, lead, min(get(floors, lead), length))
            row = pairs[lead * span :]
            if _has(front, width, lead, lead):
                # The lead is in every position, so no longer chain from this cell will ever count.
                put(row, lead, length)
                for word in range(width):
                    put(seen, lead * width + word, -1)
                _extend_from_lead(ground, colour, lead, coming, width)
            elif width == 4:
                _extend_from_helpers(ground, colour, lead, sets, 4, row, length)
            else:
                _extend_from_helpers(ground, colour, lead, sets, width, row, length)
        length = min(length + 1, HOPELESS - 1)
        for entry in enough:
            if get(pairs, entry) != HOPELESS:
                for lead in range(span):
                    put(floors, lead, min(get(floors, lead), length))
                    put(pairs, lead * (span + 1), min(get(pairs, lead * (span + 1)), length))
                return
