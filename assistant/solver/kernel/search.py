"""Runs the compiled search in slices, minding the budget and supplying memory between them."""

import numpy as np

from assistant.rules.cells import Direction
from assistant.rules.route import Route
from assistant.solver.budget import Budget
from assistant.solver.kernel import astar
from assistant.solver.kernel.astar import Bounds, Store
from assistant.solver.kernel.bounds import fill_bounds
from assistant.solver.kernel.layout import HOPELESS, Layout, Packing, Words, lay_out
from assistant.solver.solution import Move, Solution

_SLICE = 100_000  # expansions between looks at the budget: a hundredth of a second or two
_FIRST_ROOM = 4096  # nodes; most puzzles need no more, and a small table is quick to clear
_SLOTS_PER_NODE = 2
_DIRECTIONS = [direction.value for direction in Direction]


def kernel_search(route: Route, budget: Budget) -> Solution:
    """The same route and memory always give the same answer, unless time runs out."""
    layout = lay_out(route)
    words = layout.packing.words
    node_bytes = 8 * (words + 1) + 4 + 8 * words * _SLOTS_PER_NODE
    most = min(budget.memory // node_bytes, astar.MOST_NODES)
    # An easy puzzle is over before the whole table of bounds could be filled.
    solution = _search(layout, budget, min(most, _FIRST_ROOM), whole_table=False)
    if solution.limit != "memory":
        return solution
    try:
        return _search(layout, budget, most, whole_table=True)
    except MemoryError:
        return budget.give_up("memory")


def _search(layout: Layout, budget: Budget, most: int, *, whole_table: bool) -> Solution:
    ground, packing, words = layout.ground, layout.packing, layout.packing.words
    if most < astar.HEADROOM:
        return budget.give_up("memory")
    bounds = _bounds(layout, whole_table)
    store = _first_store(layout, most)
    entered, count, room = 0, len(layout.starts), len(store.table) // (words * _SLOTS_PER_NODE)
    while not (limit := budget.spent()):
        if entered < count:
            begin, entered = entered, min(count, entered + 4 * _SLICE)
            astar.enter_nodes(store.nodes, store.table, words, begin, entered)
            continue
        outcome = astar.advance(ground, packing, bounds, layout.goal, store, room, _SLICE)
        if outcome == astar.EXHAUSTED:
            return Solution("impossible")
        budget.prove(store.progress.item(astar.LIMIT))
        entered = count = store.progress.item(astar.COUNT)
        if outcome == astar.WON:
            moves = _moves_to(count, store.nodes, layout)
            return Solution("solved", moves, len(moves))
        if outcome == astar.FULL:
            if room == most:
                return budget.give_up("memory")
            # The new table takes no memory until it is written to, and by then the old one is gone.
            entered, room = 0, min(most, room * (4 if room < 1 << 20 else 2))
            store = store._replace(table=np.zeros(room * words * _SLOTS_PER_NODE, np.int64))
    return budget.give_up(limit)


def _bounds(layout: Layout, whole_table: bool) -> Bounds:
    span = len(layout.ground.shut)
    colours = max(layout.colours.values()) + 1
    floors = np.full(colours * span, HOPELESS, np.uint8)
    pairs = np.full(colours * span * span, HOPELESS, np.uint8)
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
            np.zeros((4, span * (span + 63 >> 6)), np.int64),
            floors[colour * span :],
            pairs[colour * span * span :],
        )
    return Bounds(floors, pairs)


def _first_store(layout: Layout, most: int) -> Store:
    words = layout.packing.words
    store = Store(
        nodes=np.empty(most * (words + 1), np.int64),
        table=np.zeros(min(most, 8 * _FIRST_ROOM) * words * _SLOTS_PER_NODE, np.int64),
        stack=np.empty(most, np.int32),
        progress=np.array([len(layout.starts), 0, 0], np.int64),
        scratch=np.zeros(astar.SCRATCH_WORDS, np.int64),
    )
    due_first = 1 << astar.DUE_SHIFT
    roots = [
        word
        for tokens in layout.starts.values()
        for word in (*_key(tokens, layout.packing), due_first)
    ]
    store.nodes[: len(roots)] = roots
    return store


def _key(tokens: list[int], packing: Packing) -> list[int]:
    first = second = 0
    for token in reversed(tokens[1 : packing.in_first_word]):
        first = first << packing.helper_bits | token
    for token in reversed(tokens[packing.in_first_word :]):
        second = second << packing.helper_bits | token
    return [first << packing.lead_bits | tokens[0], second][: packing.words]


def _cells(nodes: Words, node: int, layout: Layout) -> list[int]:
    """By slot: the lead's first."""
    pieces, lead_bits, helper_bits, in_first_word, words = layout.packing
    packed, cell_mask = nodes.item(node * (words + 1)), (1 << layout.ground.cell_bits) - 1
    cells = [packed & cell_mask]
    packed >>= lead_bits
    for slot in range(1, pieces):
        if slot == in_first_word:
            packed = nodes.item(node * (words + 1) + 1)
        cells.append(packed & cell_mask)
        packed >>= helper_bits
    return cells


def _moves_to(node: int, nodes: Words, layout: Layout) -> list[Move]:
    """Keys do not say which helper is which, so names are carried forward from the start."""
    words = layout.packing.words
    steps = []
    after = _cells(nodes, node, layout)
    while node >= len(layout.starts):
        note = nodes.item(node * (words + 1) + words)
        node = note >> astar.PARENT_SHIFT & astar.MOST_NODES - 1
        before = _cells(nodes, node, layout)
        start = before[note >> 2 & 7]
        steps.append((start, note & 3, start + sum(after) - sum(before)))
        after = before
    names = {cell: piece for piece, cell in layout.cells.items()}
    moves = []
    for start, heading, stop in reversed(steps):
        names[stop] = names.pop(start)
        moves.append((names[stop], _DIRECTIONS[heading]))
    return moves
