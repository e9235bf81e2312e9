"""The boards of the boxed game: four faces, one of each marker colour, turned into the corners."""

from collections.abc import Sequence
from enum import StrEnum
from functools import cache, lru_cache
from itertools import combinations, permutations, product
from random import Random

from assistant.rules.board import COLOURS, Board, Diagonal, wall_at
from assistant.rules.cells import Cell
from assistant.rules.faces import FACES as FACES
from assistant.rules.position import Position

SIDE = 16
CORNERS = 4
_INNER_CORNER = Cell(7, 7)


class Edition(StrEnum):
    FIRST = "first"
    SECOND = "second"
    THIRD = "third"
    MIXED = "mixed"

    @property
    def faces(self) -> tuple[str, ...]:
        sides = {Edition.SECOND: "CD", Edition.MIXED: "ABCD"}.get(self, "AB")
        return tuple(face for face in FACES if face[-1] in sides)

    @property
    def robots(self) -> tuple[str, ...]:
        fifth = {Edition.SECOND: ("black",), Edition.THIRD: ("silver",)}.get(self, ())
        return (*COLOURS, *fifth)


@cache
def placed(face: str, corner: int) -> Board:
    """One face on an otherwise empty board. Corners count clockwise from 0 at the top left."""
    if corner not in range(CORNERS):
        raise ValueError(f"there is no corner {corner}")
    if corner:
        return _turned_clockwise(placed(face, corner - 1))
    printed = FACES[face]
    blocked = frozenset({_INNER_CORNER})
    return Board(SIDE, SIDE, printed.walls, blocked, printed.diagonals, printed.targets)


def assemble(faces: Sequence[str]) -> Board:
    """`faces` run clockwise from the top left. Check a player's choice with `marker_clash`."""
    return _assemble(tuple(faces))


def marker_clash(faces: Sequence[str]) -> tuple[str, str] | None:
    """The first two faces with one marker colour, which cannot share a board."""
    pairs = combinations(faces, 2)
    return next(((a, b) for a, b in pairs if FACES[a].marker == FACES[b].marker), None)


@cache
def all_boards(edition: Edition) -> tuple[tuple[str, ...], ...]:
    """Every board up to rotation, which is to say with one marker held at the top left."""
    held, *others = (
        [face for face in edition.faces if FACES[face].marker == marker] for marker in COLOURS
    )
    return tuple(faces for order in permutations(others) for faces in product(held, *order))


def deal_board(edition: Edition, rng: Random) -> Board:
    faces = rng.choice(all_boards(edition))
    turns = rng.randrange(CORNERS)
    return assemble(faces[turns:] + faces[:turns])


def deal_robots(board: Board, robots: Sequence[str], rng: Random) -> Position:
    free = [cell for cell in board.cells() if board.can_hold(cell) and not board.target_on(cell)]
    return Position(zip(robots, rng.sample(free, len(robots)), strict=True))


def recognise(board: Board) -> Board:
    """The printed board with just these obstacles, targets and all; else `board` itself."""
    if (board.columns, board.rows) != (SIDE, SIDE):
        return board
    fitting = (
        [face for face in FACES if placed(face, corner).walls <= board.walls]
        for corner in range(CORNERS)
    )
    # A board crowded with walls contains many faces; counting first keeps that case quick too.
    if len(board.walls) <= CORNERS * max(len(face.walls) for face in FACES.values()):
        for faces in product(*fitting):
            if not marker_clash(faces) and _obstacles(assemble(faces)) == _obstacles(board):
                return assemble(faces)
    return board


def _obstacles(board: Board) -> tuple[object, ...]:
    return board.walls, board.blocked, board.diagonals


@lru_cache(maxsize=64)
def _assemble(faces: tuple[str, ...]) -> Board:
    if len(faces) != CORNERS or marker_clash(faces):
        raise ValueError(f"{faces} is not one face of each marker colour")
    quarters = [placed(face, corner) for corner, face in enumerate(faces)]
    return Board(
        SIDE,
        SIDE,
        walls=frozenset(wall for quarter in quarters for wall in quarter.walls),
        blocked=frozenset(cell for quarter in quarters for cell in quarter.blocked),
        diagonals=frozenset(diagonal for quarter in quarters for diagonal in quarter.diagonals),
        targets=frozenset(target for quarter in quarters for target in quarter.targets),
        faces=faces,
    )


def _turned_clockwise(board: Board) -> Board:
    def turned(cell: Cell) -> Cell:
        return Cell(SIDE - 1 - cell.row, cell.column)

    return Board(
        SIDE,
        SIDE,
        walls=frozenset(wall_at(turned(cell), side.clockwise) for cell, side in board.walls),
        blocked=frozenset(map(turned, board.blocked)),
        diagonals=frozenset(
            Diagonal(turned(cell), "\\" if slant == "/" else "/", colour)
            for cell, slant, colour in board.diagonals
        ),
        targets=frozenset(target._replace(cell=turned(target.cell)) for target in board.targets),
    )
