"""A* with partial expansion: only positions whose estimate equals the present limit are stored.

A position is expanded again when the limit reaches its next child's estimate. That is cheaper than
storing children that mostly are never needed, and keeps memory to the positions A* must expand.
"""

from assistant.solver.kernel.expanding import Problem, expand
from assistant.solver.kernel.jit import compiled, get, inlined, prefetch, put
from assistant.solver.kernel.layout import Ground, Packing, Words
from assistant.solver.kernel.sliding import mark_halts
from assistant.solver.kernel.store import (
    BATCH,
    CHILDREN,
    COUNT,
    DEPTH_SHIFT,
    DUE_SHIFT,
    HEADROOM,
    LIMIT,
    NEVER,
    RANKS,
    TALLY,
    TOP,
    Store,
)

# Why `advance` returned.
PAUSED, FULL, WON, EXHAUSTED = range(4)

_LOOKAHEAD = 8  # nodes


@compiled
def advance(problem: Problem, store: Store, room: int, allowance: int) -> int:
    """Searches on for about `allowance` expansions. After a win, node COUNT is the winner."""
    words, progress = problem.packing.words, store.progress
    count, top, limit = get(progress, COUNT), get(progress, TOP), get(progress, LIMIT)
    if limit == 0:
        mark_halts(problem.ground, store.scratch)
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
            left, waiting = _expand_batch_specialised(problem, store, top, limit)
            allowance -= top - left
            if waiting < 0:
                _write_node(store, words, count, -waiting - 1)
                outcome = WON
            else:
                stored = _store_new(store, words, waiting, count)
                for node in range(count, stored):
                    put(store.stack, left + node - count, node)
                top, count = left + stored - count, stored
    progress[COUNT], progress[TOP], progress[LIMIT] = count, top, limit
    return outcome


@compiled
def enter_nodes(nodes: Words, table: Words, words: int, begin: int, end: int) -> None:
    """Puts their keys into a new table."""
    slots = len(table) // words
    for node in range(begin, end):
        first = get(nodes, node * (words + 1))
        second = get(nodes, node * (words + 1) + 1) if words == 2 else 0
        _claim(table, words, _home_slot(first, second, slots), first, second)


@inlined
def _expand_batch_specialised(
    problem: Problem, store: Store, top: int, limit: int
) -> tuple[int, int]:
    """Spells out the boxed game's sizes, so that the compiler makes a copy with no loops in it."""
    ground, packing, goal, floors, pairs = problem
    if (
        packing.pieces == 4
        and (ground.shift, ground.cell_bits) == (4, 8)
        and not ground.has_mirrors
    ):
        ground = Ground(ground.shut, ground.mirrors, has_mirrors=False, shift=4, cell_bits=8)
        packing = Packing(pieces=4, lead_bits=10, helper_bits=8, in_first_word=4, words=1)
        return _expand_batch(Problem(ground, packing, goal, floors, pairs), store, top, limit)
    return _expand_batch(problem, store, top, limit)


@inlined
def _expand_batch(problem: Problem, store: Store, top: int, limit: int) -> tuple[int, int]:
    """Gives the stack's new height, and the number of children waiting as `expand` does."""
    nodes, _, stack, _, scratch = store
    waiting = 0
    while top and 0 <= waiting < BATCH:
        top -= 1
        if top >= _LOOKAHEAD:
            prefetch(nodes, get(stack, top - _LOOKAHEAD) * (problem.packing.words + 1))
        waiting = expand(problem, nodes, scratch, get(stack, top), limit, waiting)
    return top, waiting


@inlined
def _store_new(store: Store, words: int, waiting: int, count: int) -> int:
    """Makes nodes of the waiting children that have not been seen. Gives the new count."""
    table, scratch = store.table, store.scratch
    slots = len(table) >> words - 1
    for index in range(waiting):
        child = CHILDREN + 4 * index
        slot = _home_slot(get(scratch, child), get(scratch, child + 1), slots)
        put(scratch, child + 3, slot)
        prefetch(table, slot * words)
    for index in range(waiting):
        child = CHILDREN + 4 * index
        first, second = get(scratch, child), get(scratch, child + 1)
        if _claim(table, words, get(scratch, child + 3), first, second):
            _write_node(store, words, count, index)
            count += 1
    return count


@inlined
def _write_node(store: Store, words: int, node: int, index: int) -> None:
    at, child = node * (words + 1), CHILDREN + 4 * index
    put(store.nodes, at, get(store.scratch, child))
    put(store.nodes, at + 1, get(store.scratch, child + 1))  # overwritten if keys have one word
    put(store.nodes, at + words, get(store.scratch, child + 2))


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


@inlined
def _stack_due(store: Store, words: int, count: int, limit: int) -> tuple[int, int]:
    """Stacks the nodes due at `limit`. Gives their number and the limit, which skips any gap.

    The deepest come off first. They are nearest the goal, so the last and largest round is short.
    """
    nodes, _, stack, _, scratch = store
    soonest = NEVER
    for rank in range(TALLY, TALLY + RANKS):
        put(scratch, rank, 0)
    for node in range(count):
        note = get(nodes, node * (words + 1) + words)
        soonest = min(soonest, note >> DUE_SHIFT)
        rank = TALLY + _rank(note, limit)
        put(scratch, rank, get(scratch, rank) + (note >> DUE_SHIFT == limit))
    if soonest > limit:
        return 0, soonest - 1
    top = 0
    for rank in range(TALLY, TALLY + RANKS):
        tally = get(scratch, rank)
        put(scratch, rank, top)
        top += tally
    for node in range(count):
        note = get(nodes, node * (words + 1) + words)
        if note >> DUE_SHIFT == limit:
            rank = TALLY + _rank(note, limit)
            put(stack, get(scratch, rank), node)
            put(scratch, rank, get(scratch, rank) + 1)
    return top, limit


@inlined
def _rank(note: int, limit: int) -> int:
    return max(0, RANKS - 1 - limit + (note >> DEPTH_SHIFT & NEVER))
