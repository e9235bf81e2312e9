"""Changes to a board that is being dictated."""

from __future__ import annotations

from enum import Enum, auto, nonmember

from assistant.events.audience import Audience, ForEveryone
from assistant.rules.board import Diagonal
from assistant.rules.cells import Cell, Direction
from assistant.rules.puzzle import Goal


class PiecePlaced(ForEveryone):
    piece: str
    cell: Cell


class PieceRemoved(ForEveryone):
    piece: str


class TargetSet(ForEveryone):
    goal: Goal


class WallAdded(ForEveryone):
    cell: Cell
    side: Direction


class WallRemoved(ForEveryone):
    cell: Cell
    side: Direction


class WallOnEdge(ForEveryone):
    cell: Cell
    side: Direction


class CellFilled(ForEveryone):
    cell: Cell


class CellOpened(ForEveryone):
    cell: Cell


class DiagonalAdded(ForEveryone):
    diagonal: Diagonal


class DiagonalRemoved(ForEveryone):
    cell: Cell


class EditorNews(Enum):
    audience = nonmember(Audience.EVERYONE)

    TARGET_REMOVED = auto()


EditorEvent = (
    PiecePlaced
    | PieceRemoved
    | TargetSet
    | WallAdded
    | WallRemoved
    | WallOnEdge
    | CellFilled
    | CellOpened
    | DiagonalAdded
    | DiagonalRemoved
    | EditorNews
)
