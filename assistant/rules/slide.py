"""One slide of one piece."""

from dataclasses import dataclass
from enum import StrEnum

from assistant.rules.board import Board
from assistant.rules.cells import Cell, Direction
from assistant.rules.position import Position


class Obstacle(StrEnum):
    EDGE = "edge"
    WALL = "wall"
    BLOCKED = "blocked"
    PIECE = "piece"


class Fault(StrEnum):
    """Why a slide is not a move."""

    NOWHERE = "nowhere"
    ON_DIAGONAL = "on_diagonal"
    ENDLESS = "endless"
    PINNED = "pinned"


@dataclass(frozen=True, slots=True)
class Slide:
    piece: str
    direction: Direction
    start: Cell
    path: tuple[Cell, ...]  # every cell entered, the stop last
    turns: tuple[Cell, ...]  # the diagonal walls that turned it
    heading: Direction  # the way it was going when it stopped
    obstacle: Obstacle | None  # None if it never stops, or never starts
    against: str | None  # the piece that stopped it
    fault: Fault | None

    @property
    def stop(self) -> Cell:
        return self.path[-1] if self.path else self.start


def slide(board: Board, position: Position, piece: str, direction: Direction) -> Slide:
    start = position[piece]
    if piece == board.pinned:
        return Slide(piece, direction, start, (), (), direction, None, None, Fault.PINNED)
    others = {cell: name for name, cell in position.items() if name != piece}
    cell, heading = start, direction
    path: list[Cell] = []
    turns: list[Cell] = []
    while (obstacle := _obstacle(board, others, cell, heading)) is None:
        cell = cell.beside(heading)
        path.append(cell)
        if (diagonal := board.diagonal_on(cell)) and diagonal.colour != piece:
            heading = diagonal.deflect(heading)
            turns.append(cell)
        # Slides are reversible, so the only possible loop comes back through the start.
        if (cell, heading) == (start, direction):
            break
    fault = None
    if obstacle is None:
        fault = Fault.ENDLESS
    elif board.diagonal_on(cell):
        fault = Fault.ON_DIAGONAL
    elif cell == start:
        fault = Fault.NOWHERE
    against = others[cell.beside(heading)] if obstacle is Obstacle.PIECE else None
    return Slide(
        piece, direction, start, tuple(path), tuple(turns), heading, obstacle, against, fault
    )


def _obstacle(
    board: Board, others: dict[Cell, str], cell: Cell, heading: Direction
) -> Obstacle | None:
    ahead = cell.beside(heading)
    if ahead not in board:
        return Obstacle.EDGE
    if board.has_wall(cell, heading):
        return Obstacle.WALL
    if ahead in board.blocked:
        return Obstacle.BLOCKED
    return Obstacle.PIECE if ahead in others else None
