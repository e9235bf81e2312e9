"""Cells and directions, and the names that they are written with."""

import re
from enum import StrEnum
from typing import NamedTuple


class Direction(StrEnum):
    """Listed in the one order that every answer keeps."""

    UP = "up"
    RIGHT = "right"
    DOWN = "down"
    LEFT = "left"

    @property
    def offset(self) -> tuple[int, int]:
        return _OFFSETS[self]

    @property
    def vertical(self) -> bool:
        return self in (Direction.UP, Direction.DOWN)

    @property
    def clockwise(self) -> "Direction":
        return _CLOCKWISE[self]

    @property
    def opposite(self) -> "Direction":
        return self.clockwise.clockwise


_OFFSETS = dict(zip(Direction, [(0, -1), (1, 0), (0, 1), (-1, 0)], strict=True))
_CLOCKWISE = dict(zip(Direction, [*list(Direction)[1:], Direction.UP], strict=True))


class Cell(NamedTuple):
    """Counted from zero at the top left, so A1 is Cell(0, 0)."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{column_letter(self.column)}{self.row + 1}"

    def beside(self, direction: Direction) -> "Cell":
        across, down = direction.offset
        return Cell(self.column + across, self.row + down)

    def direction_to(self, other: "Cell") -> Direction | None:
        """None unless the two cells differ and share a row or a column."""
        if self.column == other.column and self.row != other.row:
            return Direction.UP if other.row < self.row else Direction.DOWN
        if self.row == other.row and self.column != other.column:
            return Direction.LEFT if other.column < self.column else Direction.RIGHT
        return None


def column_letter(column: int) -> str:
    return chr(ord("A") + column)


def parse_cell(name: str) -> Cell | None:
    match = re.fullmatch(r"([A-Za-z])([1-9][0-9]?)", name.strip())
    return Cell(ord(match[1].upper()) - ord("A"), int(match[2]) - 1) if match else None
