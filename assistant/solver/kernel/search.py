"""Runs the compiled search in slices, minding the budget and supplying memory between them."""

import numpy as np

from assistant.rules.route import Route
from assistant.solver.budget import Budget
from assistant.solver.kernel import astar
from assistant.solver.kernel.bounds import fill_bounds, working_space
from assistant.solver.kernel.expanding import Problem
from assistant.solver.kernel.layout import HOPELESS, Bytes, Layout, key_of, lay_out
from assistant.solver.kernel.retracing import moves_to
from assistant.solver.kernel.store import (
    COUNT,
    DUE_SHIFT,
    HEADROOM,
    LIMIT,
    MOST_NODES,
    SCRATCH_WORDS,
    Store,
)
from assistant.solver.solution import Solution

_SLICE = 100_000  # expansions between looks at the budget: a hundredth of a second or two
_FIRST_ROOM = 1024  # nodes; most puzzles need no more, and a small table is quick to clear
_EASY_NODES = 16_384
_SLOTS_PER_NODE = 2
_CLEARED_AT_ONCE = 2_000_000  # words


def kernel_search(route: Route, budget: Budget) -> Solution:
    """The same route and memory always give the same answer, unless time runs out."""
    layout = lay_out(route)
    words = layout.packing.words
    node_bytes = 8 * (words + 1) + 4 + 8 * words * _SLOTS_PER_NODE
    most = min(budget.memory // node_bytes, MOST_NODES)
    # An easy puzzle is over before the whole table of bounds could be filled.
    solution = _search(layout, budget, min(most, _EASY_NODES), whole_table=False)
    if solution.limit != "memory":
        return solution
    try:
        return _search(layout, budget, most, whole_table=True)
    except MemoryError:
        return budget.give_up("memory")


def _search(layout: Layout, budget: Budget, most: int, *, whole_table: bool) -> Solution:
    words = layout.packing.words
    if most < HEADROOM:
        return budget.give_up("memory")
    problem = _with_bounds(layout, whole_table)
    store = _first_store(layout, most)
    room = len(store.table) // (words * _SLOTS_PER_NODE)
    while not (limit := budget.spent()):
        outcome = astar.advance(problem, store, room, _SLICE)
        if outcome == astar.EXHAUSTED:
            return Solution("impossible")
        budget.prove(store.progress.item(LIMIT))
        if outcome == astar.WON:
            moves = moves_to(store.progress.item(COUNT), store.nodes, layout)
            return Solution("solved", moves, len(moves))
        if outcome == astar.FULL:
            if room == most:
                return budget.give_up("memory")
            # The new table takes no memory until it is written to, and by then the old one is gone.
            room = min(most, room * (4 if room < 1 << 20 else 2))
            store = store._replace(table=np.empty(room * words * _SLOTS_PER_NODE, np.int64))
            _fill_table(store, words, budget)
    return budget.give_up(limit)


def _fill_table(store: Store, words: int, budget: Budget) -> None:
    """Leaves off if the budget is spent: for a large table this is a long step."""
    for begin in range(0, len(store.table), _CLEARED_AT_ONCE):
        if budget.spent():
            return
        store.table[begin : begin + _CLEARED_AT_ONCE] = 0
    count = store.progress.item(COUNT)
    for begin in range(0, count, _SLICE):
        if budget.spent():
            return
        astar.enter_nodes(store.nodes, store.table, words, begin, min(count, begin + _SLICE))


def _with_bounds(layout: Layout, whole_table: bool) -> Problem:
    span = len(layout.ground.shut)
    colours = max(layout.colours.values()) + 1
    floors = _all_hopeless(colours * span)
    pairs = _all_hopeless(colours * span * span)
    for colour in {layout.colours[lead] for lead in layout.starts}:
        enough = [
            layout.cells[lead] * span + cell
            for lead in layout.starts
            if layout.colours[lead] == colour and not whole_table
            for cell in layout.cells.values()
        ]
        fill_bounds(
            layout.ground,
            colour,
            colours,
            layout.goal,
            np.array(enough, np.int64),
            working_space(span),
            floors[colour * span :],
            pairs[colour * span * span :],
        )
    return Problem(layout.ground, layout.packing, layout.goal, floors, pairs)


def _all_hopeless(size: int) -> Bytes:
    bounds = np.empty(size, np.uint8)
    bounds.fill(HOPELESS)
    return bounds


def _first_store(layout: Layout, most: int) -> Store:
    words = layout.packing.words
    store = Store(
        nodes=np.empty(most * (words + 1), np.int64),
        table=np.zeros(min(most, _FIRST_ROOM) * words * _SLOTS_PER_NODE, np.int64),
        stack=np.empty(most, np.int32),
        progress=np.array([len(layout.starts), 0, 0], np.int64),
        scratch=np.zeros(SCRATCH_WORDS, np.int64),
    )
    due_first = 1 << DUE_SHIFT
    roots = [
        word
        for tokens in layout.starts.values()
        for word in (*key_of(tokens, layout.packing), due_first)
    ]
    store.nodes[: len(roots)] = roots
    astar.enter_nodes(store.nodes, store.table, words, 0, len(layout.starts))
    return store
