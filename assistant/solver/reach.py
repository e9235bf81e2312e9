"""Where a piece could go if something stopped it wherever it wished."""

from collections.abc import Iterator

from assistant.rules.board import Board
from assistant.rules.cells import Cell, Direction
from assistant.rules.position import Position
from assistant.rules.puzzle import Puzzle
from assistant.rules.slide import slide


def reach(board: Board, piece: str, origin: Cell) -> Iterator[tuple[Cell, int]]:
    """Each such cell with its fewest moves, nearest first. The way back is as long."""
    yield origin, 0
    distances = {origin: 0}
    # A slide that was crossed on the way here need not be made again, in either direction.
    crossed: set[tuple[Cell, bool]] = set()
    queue = [origin]
    for cell in queue:
        for direction in Direction:
            if (cell, direction.vertical) in crossed:
                continue
            made = slide(board, Position({piece: cell}), piece, direction)
            vertical = direction.vertical
            for entered in made.path:
                vertical ^= entered in made.turns
                if entered != cell:
                    crossed.add((entered, vertical))
                if entered not in distances and board.can_hold(entered):
                    distances[entered] = distances[cell] + 1
                    queue.append(entered)
                    yield entered, distances[entered]


def is_walled_off(puzzle: Puzzle) -> bool:
    goal = puzzle.goal
    return not any(
        # A piece that starts on its target needs somewhere else to go.
        distance > 0 and start in (cell, goal.cell)
        for piece, start in puzzle.position.items()
        if goal.admits(piece)
        for cell, distance in reach(puzzle.board, piece, goal.cell)
    )
