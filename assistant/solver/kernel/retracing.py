"""Turns the winning node back into moves of named pieces."""

from assistant.rules.cells import Direction
from assistant.solver.grouping import Footprint, fewest_runs
from assistant.solver.kernel.layout import Layout, Words, cell_in_slot
from assistant.solver.kernel.store import MOST_NODES, PARENT_SHIFT
from assistant.solver.solution import Move

_DIRECTIONS = [direction.value for direction in Direction]


def moves_to(node: int, nodes: Words, layout: Layout) -> list[Move]:
    """Keys do not say which helper is which, so the slides are made again from the start.

    Making them with the rules core instead would take longer than most searches do.
    """
    names = {cell: piece for piece, cell in layout.cells.items()}
    shut, mirrors = layout.ground.shut.tobytes(), layout.ground.mirrors.tobytes()
    stride = 1 << layout.ground.shift
    offsets = (-stride, 1, stride, -1)
    steps = []
    for start, heading in reversed(_slides_back_from(node, nodes, layout)):
        piece = names.pop(start)
        move, cell, path, blocker = (piece, _DIRECTIONS[heading]), start, 0, 0
        while not shut[cell] >> heading & 1:
            ahead = cell + offsets[heading]
            if ahead in names:
                blocker = 1 << ahead
                break
            cell = ahead
            path |= 1 << cell
            if mirrors[cell] and mirrors[cell] >> 2 != layout.colours[piece]:
                heading ^= mirrors[cell] & 3
        names[cell] = piece
        steps.append(Footprint(move, 1 << start, 1 << cell, path, blocker))
    return fewest_runs(steps, sum(1 << cell for cell in layout.cells.values()))


def _slides_back_from(node: int, nodes: Words, layout: Layout) -> list[tuple[int, int]]:
    """Each one's first cell and heading."""
    words, roots = layout.packing.words, len(layout.starts)
    slides = []
    while node >= roots:
        note = nodes.item(node * (words + 1) + words)
        node = note >> PARENT_SHIFT & MOST_NODES - 1
        slides.append((cell_in_slot(nodes, node, note >> 2 & 7, layout), note & 3))
    return slides
