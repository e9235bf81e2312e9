"""A position with a goal, and what makes one legal."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from assistant.rules.board import ANY, Board
from assistant.rules.cells import Cell
from assistant.rules.position import Position


class Goal(NamedTuple):
    cell: Cell
    piece: str  # or ANY
    also: str | None = None  # by a house rule, a piece that may take any chip

    def admits(self, piece: str) -> bool:
        return self.piece in (piece, ANY) or piece == self.also


@dataclass(frozen=True)
class Puzzle:
    board: Board
    position: Position
    goal: Goal
    must_turn: bool = False


class Misfit(StrEnum):
    """Why a cell cannot take a piece or a target."""

    OFF_BOARD = "off_board"
    BLOCKED = "blocked"
    DIAGONAL = "diagonal"
    OCCUPIED = "occupied"


def misfit(board: Board, position: Position, cell: Cell) -> Misfit | None:
    if cell not in board:
        return Misfit.OFF_BOARD
    if cell in board.blocked:
        return Misfit.BLOCKED
    if board.diagonal_on(cell):
        return Misfit.DIAGONAL
    return Misfit.OCCUPIED if position.piece_on(cell) else None


STOP_ROUTE = Puzzle(
    Board(5, 5), Position({"runner": Cell(0, 0), "blocker": Cell(2, 2)}), Goal(Cell(2, 4), "runner")
)
