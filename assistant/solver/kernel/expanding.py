"""The children of one node that are due at the present limit.

A child is due if its bound is exactly the `slack`: the limit less its depth. With a lower bound it
has been stored already, and the least of the higher ones says when to expand the node again.
"""

from typing import NamedTuple

from assistant.solver.kernel.jit import get, inlined, put
from assistant.solver.kernel.layout import HOPELESS, Bytes, Ground, Packing, Words
from assistant.solver.kernel.sliding import slide, toggle_pieces
from assistant.solver.kernel.store import (
    CHILDREN,
    DEPTH_SHIFT,
    DUE_SHIFT,
    NEVER,
    OTHERS,
    PARENT_SHIFT,
    TOKENS,
)


class Problem(NamedTuple):
    ground: Ground
    packing: Packing
    goal: int
    floors: Bytes  # by the lead's colour and cell: its least bound, wherever the helpers are
    pairs: Bytes  # by those and another piece's cell


@inlined
def expand(
    problem: Problem, nodes: Words, scratch: Words, node: int, limit: int, waiting: int
) -> int:
    """Adds to the children waiting in `scratch`. Gives their number, negated if the last wins."""
    ground, packing = problem.ground, problem.packing
    at = node * (packing.words + 1)
    first, note = get(nodes, at), get(nodes, at + packing.words)
    second = get(nodes, at + 1) if packing.words == 2 else 0
    depth = (note >> DEPTH_SHIFT & NEVER) + 1
    slack, child_note = limit - depth, depth << DEPTH_SHIFT | node << PARENT_SHIFT
    _unpack(packing, first, second, scratch)
    toggle_pieces(ground, packing.pieces, scratch)
    waiting, later = _move_lead(problem, scratch, first, second, slack, child_note, waiting)
    if waiting < 0:
        return waiting
    floor = get(problem.floors, _lead_index(ground, get(scratch, TOKENS)))
    if floor > slack:
        later = min(later, floor)
    else:
        for slot in range(1, packing.pieces):
            waiting, least = _move_helper(problem, scratch, slot, slack, child_note, waiting)
            later = min(later, least)
    toggle_pieces(ground, packing.pieces, scratch)
    due = NEVER if later == HOPELESS else depth + later
    put(nodes, at + packing.words, note & ((1 << DUE_SHIFT) - 1) | due << DUE_SHIFT)
    return waiting


@inlined
def _unpack(packing: Packing, first: int, second: int, scratch: Words) -> None:
    put(scratch, TOKENS, first & ((1 << packing.lead_bits) - 1))
    packed = first >> packing.lead_bits
    for slot in range(1, packing.pieces):
        if slot == packing.in_first_word:
            packed = second
        put(scratch, TOKENS + slot, packed & ((1 << packing.helper_bits) - 1))
        packed >>= packing.helper_bits


@inlined
def _cell(ground: Ground, token: int) -> int:
    return token & ((1 << ground.cell_bits) - 1)


@inlined
def _lead_index(ground: Ground, lead: int) -> int:
    """Its token without the axes, which the bounds ignore."""
    return (lead >> ground.cell_bits + 2) << ground.cell_bits | _cell(ground, lead)


@inlined
def _put_child(scratch: Words, index: int, first: int, second: int, note: int) -> None:
    put(scratch, CHILDREN + 4 * index, first)
    put(scratch, CHILDREN + 4 * index + 1, second)
    put(scratch, CHILDREN + 4 * index + 2, note)


@inlined
def _move_lead(
    problem: Problem, scratch: Words, first: int, second: int, slack: int, note: int, waiting: int
) -> tuple[int, int]:
    """Gives the number waiting, and the least bound that was too high."""
    ground, packing, goal, _, pairs = problem
    bits, lead, later = ground.cell_bits, get(scratch, TOKENS), HOPELESS
    colour, cell = lead >> bits + 2, _cell(ground, lead)
    for heading in range(4):
        stop, axes = slide(ground, scratch, cell, heading, colour)
        row = (colour << bits | stop) << bits
        bound = get(pairs, row + stop)
        for slot in range(1, packing.pieces):
            bound = min(bound, get(pairs, row + _cell(ground, get(scratch, TOKENS + slot))))
        bound = HOPELESS if stop == cell else bound
        later = min(later, bound if bound > slack else HOPELESS)
        # Writing every child and counting only those due is cheaper than a branch.
        moved = (first - cell + stop) | axes << bits
        _put_child(scratch, waiting, moved, second, note | heading)
        waiting += (bound == slack) & (bound != HOPELESS)
        if slack == 0 and bound == 0 and stop == goal and moved >> bits & 3 == 3:
            return -waiting, later
    return waiting, later


@inlined
def _move_helper(
    problem: Problem, scratch: Words, slot: int, slack: int, note: int, waiting: int
) -> tuple[int, int]:
    """Gives the number waiting, and the least bound that was too high."""
    ground, packing, _, _, pairs = problem
    lead, later = get(scratch, TOKENS), HOPELESS
    row = _lead_index(ground, lead) << ground.cell_bits
    unmoved = get(pairs, row + _cell(ground, lead))
    for place in range(1, packing.pieces - 1):
        other = get(scratch, TOKENS + place + (place >= slot))
        put(scratch, OTHERS + place, other)
        unmoved = min(unmoved, get(pairs, row + _cell(ground, other)))
    if unmoved < slack:
        return waiting, later
    put(scratch, OTHERS + packing.pieces - 1, 1 << packing.helper_bits)
    token = get(scratch, TOKENS + slot)
    cell = _cell(ground, token)
    for heading in range(4):
        stop, _ = slide(ground, scratch, cell, heading, token >> ground.cell_bits)
        bound = HOPELESS if stop == cell else min(unmoved, get(pairs, row + stop))
        later = min(later, bound if bound > slack else HOPELESS)
        if bound == slack != HOPELESS:
            first, second = _key_with(packing, scratch, lead, token - cell + stop)
            _put_child(scratch, waiting, first, second, note | slot << 2 | heading)
            waiting += 1
    return waiting, later


@inlined
def _key_with(packing: Packing, scratch: Words, lead: int, token: int) -> tuple[int, int]:
    """Merges a moved helper into the others, which are in order and end with a sentinel."""
    first, second = lead, 0
    for slot in range(1, packing.pieces):
        other = get(scratch, OTHERS + slot)
        least, token = min(token, other), max(token, other)
        if slot < packing.in_first_word:
            first |= least << packing.lead_bits + (slot - 1) * packing.helper_bits
        else:
            second |= least << (slot - packing.in_first_word) * packing.helper_bits
    return first, second
