"""Each slide on an empty board, by the rules core, and where other pieces would cut it short."""

from functools import lru_cache
from typing import NamedTuple

from assistant.rules.board import Board
from assistant.rules.cells import Cell, Direction
from assistant.rules.position import Position
from assistant.rules.slide import slide

ACROSS, UP_OR_DOWN, BOTH_AXES = 1, 2, 3
_UNCOLOURED = ""


class Stop(NamedTuple):
    cell: int
    axes: int  # those travelled on the way
    against: int | None  # where a piece must stand for this; None at the end of the lane


class Lane(NamedTuple):
    direction: str
    path: int  # a bit for each cell that it would enter
    stops: list[Stop]  # nearest first; a cell of -1 is no move
    is_coloured: bool  # it meets a diagonal wall


class Lanes:
    """A board's lanes, each made when first needed. Cells are numbered in reading order."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._made: dict[tuple[str, int], list[Lane]] = {}

    def colour_of(self, piece: str) -> str:
        """Pieces that no diagonal wall lets through all slide alike."""
        return piece if any(each.colour == piece for each in self._board.diagonals) else _UNCOLOURED

    def leaving(self, colour: str, cell: int) -> list[Lane]:
        if (colour, cell) not in self._made:
            usual = self.leaving(_UNCOLOURED, cell) if colour else []
            is_usual = usual and not any(lane.is_coloured for lane in usual)
            lanes = usual if is_usual else [self._lane(colour, cell, way) for way in Direction]
            self._made[colour, cell] = lanes
        return self._made[colour, cell]

    def _lane(self, colour: str, number: int, direction: Direction) -> Lane:
        board = self._board
        start = Cell(number % board.columns, number // board.columns)
        made = slide(board, Position({colour or "runner": start}), colour or "runner", direction)
        axes = UP_OR_DOWN if direction.vertical else ACROSS
        path, stops, here, is_coloured = 0, [], -1, False
        for cell in made.path:
            entered = cell.row * board.columns + cell.column
            if board.diagonal_on(cell):
                here, is_coloured = -1, True
                axes = BOTH_AXES if cell in made.turns else axes
            elif entered == number:
                here = -1
            else:
                stops.append(Stop(here, axes, entered))
                path, here = path | 1 << entered, entered
        stops.append(Stop(-1 if made.fault else here, axes, None))
        return Lane(direction.value, path, stops, is_coloured)


lanes_of = lru_cache(maxsize=2)(Lanes)
