"""A* with partial expansion: only positions whose estimate equals the present limit are stored.

A position is expanded again when the limit reaches its next child's estimate. That is cheaper than
storing children that mostly are never needed, and keeps memory to the positions A* must expand.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assistant.solver.kernel.jit import (
    compiled,
    get,
    inlined,
    leading_zeros,
    prefetch,
    put,
    trailing_zeros,
)
from assistant.solver.kernel.layout import DOWN, HOPELESS, RIGHT, Bytes, Ground, Packing, Words

# Why `advance` returned.
PAUSED, FULL, WON, EXHAUSTED = range(4)
# The places in `Store.progress`.
COUNT, TOP, LIMIT = range(3)

# A node is its key and a note. From the low end a note holds the move that made the node (the slot
# of its piece times four, plus the heading), its parent, its depth and the limit it is next due at.
PARENT_SHIFT, DEPTH_SHIFT, DUE_SHIFT = 5, 35, 49
MOST_NODES = 1 << DEPTH_SHIFT - PARENT_SHIFT
NEVER = (1 << DUE_SHIFT - DEPTH_SHIFT) - 1
_RANKS = 32

# Children are looked up in batches, so that their cache misses overlap.
BATCH = 128
HEADROOM = BATCH + 32


class Bounds(NamedTuple):
    floors: Bytes
    pairs: Bytes


class Store(NamedTuple):
    nodes: Words
    table: Words  # open addressing; keys are inverted, so that zero means empty
    stack: NDArray[np.int32]  # the nodes due at this limit, the most promising on top
    progress: Words
    scratch: Words


# The parts of `Store.scratch`.
_TOKENS, _OTHERS, _ROWS, _COLUMNS, _HALTS, _TALLY, _CHILDREN = 0, 8, 24, 56, 88, 216, 472
SCRATCH_WORDS = _CHILDREN + 4 * HEADROOM


@inlined
def _home_slot(first: int, second: int, slots: int) -> int:
    mixed = (first + second * 0x2545F4914F6CDD1D) * 0x5851F42D4C957F2D
    mixed = (mixed ^ mixed >> 29) * 0x1E3779B97F4A7C15
    return (mixed >> 33 & 0x7FFFFFFF) * slots >> 31


@inlined
def _claim(table: Words, words: int, slot: int, first: int, second: int) -> bool:
    """Enters a key, unless it is there already."""
    at = slot * words
    while get(table, at) != 0:
        if get(table, at) == ~first and (words == 1 or get(table, at + 1) == second):
            return False
        at += words
        if at == len(table):
            at = 0
    put(table, at, ~first)
    if words == 2:
        put(table, at + 1, second)
    return True


@compiled
def enter_nodes(nodes: Words, table: Words, words: int, begin: int, end: int) -> None:
    slots = len(table) // words
    for node in range(begin, end):
        first = get(nodes, node * (words + 1))
        second = get(nodes, node * (words + 1) + 1) if words == 2 else 0
        _claim(table, words, _home_slot(first, second, slots), first, second)


@inlined
def _mark_halts(ground: Ground, scratch: Words) -> None:
    """For each heading and line, a bit for each cell where a straight run ends."""
    for cell in range(len(ground.shut)):
        row, column = cell >> ground.shift, cell & ((1 << ground.shift) - 1)
        for heading in range(4):
            if ground.shut[cell] >> heading & 1 or ground.mirrors[cell]:
                line, place = (row, column) if heading & 1 else (column, row)
                scratch[_HALTS + 4 * line + heading] |= 1 << place


@inlined
def _straight_stop(scratch: Words, shift: int, cell: int, heading: int) -> int:
    row, column = cell >> shift, cell & ((1 << shift) - 1)
    line, place = (row, column) if heading & 1 else (column, row)
    pieces = get(scratch, (_ROWS if heading & 1 else _COLUMNS) + line)
    halts = get(scratch, _HALTS + 4 * line + heading)
    if heading == RIGHT or heading == DOWN:  # noqa: SIM109 (numba would loop over a tuple)
        steps = trailing_zeros((halts | pieces >> 1) >> place)
    else:
        steps = -leading_zeros((halts | pieces << 1) << 63 - place)
    return cell + (steps if heading & 1 else steps << shift)


@inlined
def _deflected_stop(
    ground: Ground, scratch: Words, start: int, heading: int, colour: int
) -> tuple[int, int]:
    """Walks a slide that meets a diagonal wall. Gives its stop (the start if illegal) and axes."""
    shift, cell, setting_off, axes = ground.shift, start, heading, 2 - (heading & 1)
    while not ground.shut[cell] >> heading & 1:
        step = 1 if heading & 1 else 1 << shift
        ahead = cell + step if (heading + 1) & 2 else cell - step
        if ahead == start:
            if heading == setting_off:
                return start, axes
        elif scratch[_ROWS + (ahead >> shift)] >> (ahead & ((1 << shift) - 1)) & 1:
            break
        cell = ahead
        mirror = get(ground.mirrors, cell)
        if mirror and mirror >> 2 != colour:
            heading ^= mirror & 3
            axes = 3
    return start if ground.mirrors[cell] else cell, axes


@inlined
def _toggle_pieces(ground: Ground, pieces: int, scratch: Words) -> None:
    for slot in range(pieces):
        cell = get(scratch, _TOKENS + slot) & ((1 << ground.cell_bits) - 1)
        row, column = cell >> ground.shift, cell & ((1 << ground.shift) - 1)
        put(scratch, _ROWS + row, get(scratch, _ROWS + row) ^ 1 << column)
        put(scratch, _COLUMNS + column, get(scratch, _COLUMNS + column) ^ 1 << row)


@inlined
def _expand(
    ground: Ground,
    packing: Packing,
    bounds: Bounds,
    goal: int,
    nodes: Words,
    scratch: Words,
    node: int,
    limit: int,
    waiting: int,
) -> int:
    """Adds the children due at this limit to those waiting. Minus their number if the last wins."""
    pieces, lead_bits, helper_bits, in_first_word, words = packing
    shift, cell_bits = ground.shift, ground.cell_bits
    cell_mask = (1 << cell_bits) - 1
    at = node * (words + 1)
    key, note = get(nodes, at), get(nodes, at + words)
    depth = (note >> DEPTH_SHIFT & NEVER) + 1
    lead = key & ((1 << lead_bits) - 1)
    put(scratch, _TOKENS, lead)
    packed = key >> lead_bits
    for slot in range(1, pieces):
        if slot == in_first_word:
            packed = get(nodes, at + 1)
        put(scratch, _TOKENS + slot, packed & ((1 << helper_bits) - 1))
        packed >>= helper_bits
    _toggle_pieces(ground, pieces, scratch)
    # A child is wanted if its bound is exactly `slack`. With a lower one it is stored already.
    slack, next_bound = limit - depth, HOPELESS
    child_note = depth << DEPTH_SHIFT | node << PARENT_SHIFT
    colour, cell = lead >> cell_bits + 2, lead & cell_mask
    for heading in range(4):
        stop, axes = _straight_stop(scratch, shift, cell, heading), 2 - (heading & 1)
        if get(ground.mirrors, stop):
            stop, axes = _deflected_stop(ground, scratch, cell, heading, colour)
        row = (colour << cell_bits | stop) << cell_bits
        bound = get(bounds.pairs, row + stop)
        for slot in range(1, pieces):
            bound = min(bound, get(bounds.pairs, row + (get(scratch, _TOKENS + slot) & cell_mask)))
        bound = HOPELESS if stop == cell else bound
        next_bound = min(next_bound, bound if bound > slack else HOPELESS)
        child = _CHILDREN + 4 * waiting
        moved = key - cell + stop | axes << cell_bits
        put(scratch, child, moved)
        put(scratch, child + 1, get(nodes, at + 1) if words == 2 else 0)
        put(scratch, child + 2, child_note | heading)
        waiting += (bound == slack) & (bound != HOPELESS)
        if bound == 0 and slack == 0 and moved & (4 << cell_bits) - 1 == 3 << cell_bits | goal:
            return -waiting
    floor = get(bounds.floors, colour << cell_bits | cell)
    row = (colour << cell_bits | cell) << cell_bits
    if floor > slack:
        next_bound = min(next_bound, floor)
    else:
        for slot in range(1, pieces):
            unmoved = get(bounds.pairs, row + (lead & cell_mask))
            for place in range(1, pieces - 1):
                other = get(scratch, _TOKENS + place + (place >= slot))
                put(scratch, _OTHERS + place, other)
                unmoved = min(unmoved, get(bounds.pairs, row + (other & cell_mask)))
            if unmoved < slack:
                continue
            put(scratch, _OTHERS + pieces - 1, 1 << helper_bits)
            token = get(scratch, _TOKENS + slot)
            cell = token & cell_mask
            for heading in range(4):
                stop = _straight_stop(scratch, shift, cell, heading)
                if get(ground.mirrors, stop):
                    stop = _deflected_stop(ground, scratch, cell, heading, token >> cell_bits)[0]
                bound = min(unmoved, get(bounds.pairs, row + stop))
                bound = HOPELESS if stop == cell else bound
                next_bound = min(next_bound, bound if bound > slack else HOPELESS)
                child = _CHILDREN + 4 * waiting
                first, second = _key_with(packing, scratch, lead, token - cell + stop)
                put(scratch, child, first)
                put(scratch, child + 1, second)
                put(scratch, child + 2, child_note | slot << 2 | heading)
                waiting += (bound == slack) & (bound != HOPELESS)
    _toggle_pieces(ground, pieces, scratch)
    due = NEVER if next_bound == HOPELESS else depth + next_bound
    put(nodes, at + words, note & ((1 << DUE_SHIFT) - 1) | due << DUE_SHIFT)
    return waiting


@inlined
def _key_with(packing: Packing, scratch: Words, lead: int, token: int) -> tuple[int, int]:
    """Merges a moved helper into the others, which are in order and end with a sentinel."""
    first, second = lead, 0
    for slot in range(1, packing.pieces):
        other = get(scratch, _OTHERS + slot)
        least, token = min(token, other), max(token, other)
        if packing.words == 1 or slot < packing.in_first_word:
            first |= least << packing.lead_bits + (slot - 1) * packing.helper_bits
        else:
            second |= least << (slot - packing.in_first_word) * packing.helper_bits
    return first, second


@inlined
def _add_node(nodes: Words, scratch: Words, words: int, node: int, child: int) -> None:
    put(nodes, node * (words + 1), get(scratch, child))
    if words == 2:
        put(nodes, node * (words + 1) + 1, get(scratch, child + 1))
    put(nodes, node * (words + 1) + words, get(scratch, child + 2))


@inlined
def _store_new(store: Store, words: int, waiting: int, count: int) -> int:
    nodes, table, _, _, scratch = store
    slots = len(table) >> words - 1
    for index in range(waiting):
        child = _CHILDREN + 4 * index
        slot = _home_slot(get(scratch, child), get(scratch, child + 1) * (words - 1), slots)
        put(scratch, child + 3, slot)
        prefetch(table, slot * words)
    for index in range(waiting):
        child = _CHILDREN + 4 * index
        first, second = get(scratch, child), get(scratch, child + 1)
        _add_node(nodes, scratch, words, count, child)
        count += _claim(table, words, get(scratch, child + 3), first, second)
    return count


@inlined
def _stack_due(store: Store, words: int, count: int, limit: int) -> tuple[int, int]:
    """Sorts the nodes due at `limit` so that the deepest come off the stack first.

    They are the nearest to the goal, so the last and largest round is seldom run far. Gives the
    stack's height and the limit, which skips ahead if nothing is due.
    """
    nodes, _, stack, _, scratch = store
    soonest = NEVER
    for node in range(count):
        note = get(nodes, node * (words + 1) + words)
        soonest = min(soonest, note >> DUE_SHIFT)
        rank = _TALLY + _rank(note, limit)
        put(scratch, rank, get(scratch, rank) + (note >> DUE_SHIFT == limit))
    if soonest > limit:
        return 0, soonest - 1
    top = 0
    for rank in range(_TALLY, _TALLY + _RANKS):
        tally = get(scratch, rank)
        put(scratch, rank, top)
        top += tally
    for node in range(count):
        note = get(nodes, node * (words + 1) + words)
        if note >> DUE_SHIFT == limit:
            rank = _TALLY + _rank(note, limit)
            put(stack, get(scratch, rank), node)
            put(scratch, rank, get(scratch, rank) + 1)
    for rank in range(_TALLY, _TALLY + _RANKS):
        put(scratch, rank, 0)
    return top, limit


@inlined
def _rank(note: int, limit: int) -> int:
    return max(0, _RANKS - 1 - limit + (note >> DEPTH_SHIFT & NEVER))


@compiled
def advance(
    ground: Ground,
    packing: Packing,
    bounds: Bounds,
    goal: int,
    store: Store,
    room: int,
    allowance: int,
) -> int:
    """Searches on for `allowance` expansions at most, and says why it returned."""
    nodes, _, stack, progress, scratch = store
    words = packing.words
    count, top, limit = get(progress, COUNT), get(progress, TOP), get(progress, LIMIT)
    if limit == 0:
        _mark_halts(ground, scratch)
    outcome = PAUSED
    while allowance > 0 and outcome == PAUSED:
        if count + HEADROOM > room:
            outcome = FULL
        elif top == 0:
            top, limit = _stack_due(store, words, count, limit + 1)
            allowance -= count >> 4
            if limit == NEVER - 1:
                outcome = EXHAUSTED
        else:
            waiting = 0
            while top and 0 <= waiting < BATCH:
                top -= 1
                allowance -= 1
                node = get(stack, top)
                if top >= 8:
                    prefetch(nodes, get(stack, top - 8) * (words + 1))
                if packing.pieces == 4:
                    four = Packing(4, packing.lead_bits, packing.helper_bits, 4, 1)
                    waiting = _expand(
                        ground, four, bounds, goal, nodes, scratch, node, limit, waiting
                    )
                else:
                    waiting = _expand(
                        ground, packing, bounds, goal, nodes, scratch, node, limit, waiting
                    )
            if waiting < 0:
                _add_node(nodes, scratch, words, count, _CHILDREN + 4 * (-waiting - 1))
                outcome = WON
            else:
                stored = (
                    _store_new(store, 1, waiting, count)
                    if words == 1
                    else _store_new(store, 2, waiting, count)
                )
                for node in range(count, stored):
                    put(stack, top + node - count, node)
                top, count = top + stored - count, stored
    progress[COUNT], progress[TOP], progress[LIMIT] = count, top, limit
    return outcome
