"""Everything on a board that never moves."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from assistant.rules.cells import Cell, Direction

SMALLEST_SIDE = 2
LARGEST_SIDE = 26
COLOURS = ("red", "green", "blue", "yellow")
SYMBOLS = ("circle", "triangle", "square", "hexagon")
ANY = "any"
VORTEX = "vortex"

Slant = Literal["/", "\\"]
SLANTS: dict[str, Slant] = {"rising": "/", "falling": "\\"}


class Wall(NamedTuple):
    """Make one with `wall_at`, so that a wall has one name whichever side it was seen from."""

    cell: Cell
    side: Direction


def wall_at(cell: Cell, side: Direction) -> Wall:
    if side in (Direction.RIGHT, Direction.DOWN):
        return Wall(cell, side)
    return Wall(cell.beside(side), side.opposite)


class Diagonal(NamedTuple):
    cell: Cell
    slant: Slant
    colour: str

    def deflect(self, heading: Direction) -> Direction:
        turns_clockwise = heading.vertical == (self.slant == "/")
        return heading.clockwise if turns_clockwise else heading.clockwise.opposite


class Target(NamedTuple):
    """A printed target, and the chip that matches it. The vortex has the colour ANY."""

    cell: Cell
    colour: str
    symbol: str


@dataclass(frozen=True)
class Board:
    columns: int
    rows: int
    walls: frozenset[Wall] = frozenset()  # inner walls only: the edge needs none
    blocked: frozenset[Cell] = frozenset()
    diagonals: frozenset[Diagonal] = frozenset()
    targets: frozenset[Target] = frozenset()
    faces: tuple[str, ...] = ()  # of a printed board, clockwise from the top left
    pinned: str | None = None  # by a house rule, a piece that never moves

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.column < self.columns and 0 <= cell.row < self.rows

    def cells(self) -> Iterator[Cell]:
        """In reading order."""
        return (Cell(column, row) for row in range(self.rows) for column in range(self.columns))

    def has_wall(self, cell: Cell, side: Direction) -> bool:
        return wall_at(cell, side) in self.walls

    def diagonal_on(self, cell: Cell) -> Diagonal | None:
        return self._diagonals_by_cell.get(cell)

    def target_on(self, cell: Cell) -> Target | None:
        return self._targets_by_cell.get(cell)

    def can_hold(self, cell: Cell) -> bool:
        """Whether a piece may ever stand there."""
        return cell in self and cell not in self.blocked and self.diagonal_on(cell) is None

    @cached_property
    def _diagonals_by_cell(self) -> dict[Cell, Diagonal]:
        return {diagonal.cell: diagonal for diagonal in self.diagonals}

    @cached_property
    def _targets_by_cell(self) -> dict[Cell, Target]:
        return {target.cell: target for target in self.targets}
