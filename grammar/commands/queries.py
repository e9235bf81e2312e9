"""Questions about the position and the board."""

from enum import Enum, auto
from typing import Literal

from grammar.commands.moves import Coordinates, WhatIf
from grammar.frozen import Frozen

Quarter = Literal["top_left", "top_right", "bottom_left", "bottom_right"]


class Chip(Frozen):
    colour: str
    symbol: str


class RowNumber(Frozen):
    index: int  # from zero


class ColumnLetter(Frozen):
    index: int


Side = Literal["top", "bottom", "left", "right"]
Strip = RowNumber | ColumnLetter | Side


class Where(Frozen):
    things: tuple[str, ...]  # pieces, pronouns or "target"
    chips: tuple[Chip, ...] = ()


class Options(Frozen):
    piece: str | None = None
    start: Coordinates | None = None


class StartOf(Frozen):
    piece: str


class RecentMoves(Frozen):
    count: int


class Help(Frozen):
    topic: str | None = None


class PlainQuery(Enum):
    BOARD = auto()
    SIZE = auto()
    ORIENTATION = auto()
    RULES = auto()
    WHY = auto()
    WHY_NOT_STOP = auto()
    READ_MOVES = auto()
    LAST_MOVE = auto()
    COUNT = auto()
    SOLVED = auto()


Query = Where | Options | StartOf | RecentMoves | WhatIf | Help | PlainQuery


class WhatOn(Frozen):
    cells: tuple[Coordinates, ...]


class WhatIn(Frozen):
    strip: Strip


class Around(Frozen):
    spot: Coordinates | Chip | str  # a string is a piece, a pronoun or "target"


class WaysInto(Frozen):
    cell: Coordinates | None = None  # None is the target


class WithinMoves(Frozen):
    piece: str | None = None
    moves: int = 2


class WallsIn(Frozen):
    area: Quarter | RowNumber | ColumnLetter | None = None


class TargetsIn(Frozen):
    quarter: Quarter | None = None
    colour: str | None = None


class PlainBoardQuery(Enum):
    DESCRIBE_TARGET = auto()
    DIAGONALS = auto()
    BLOCKED = auto()
    GAME_ID = auto()
    FACES = auto()


BoardQuery = (
    WhatOn | WhatIn | Around | WaysInto | WithinMoves | WallsIn | TargetsIn | PlainBoardQuery
)
