"""Boards drawn in text, so that a test shows its own position.

Cells are two characters wide with one between them, which is | for a wall. A line with no cells
holds -- under each cell that has a wall below it. A cell is . (empty), ## (blocked), * (the
target), a piece's capital, or a diagonal wall's slant and the initial of its colour.
"""

from textwrap import dedent

from assistant.rules.board import COLOURS, Board, Diagonal, wall_at
from assistant.rules.cells import Cell, Direction
from assistant.rules.position import Position
from assistant.rules.puzzle import Goal, Puzzle
from assistant.rules.route import Route, begin

_ROBOTS = {name[0].upper(): name for name in (*COLOURS, "silver")}


def drawn(picture: str, *, arriving: str = "red", must_turn: bool = False) -> Puzzle:
    walls, blocked, diagonals, pieces = set(), set(), set(), {}
    target, row, columns = Cell(0, 0), -1, 0
    for line in dedent(picture).strip("\n").splitlines():
        row += "--" not in line
        for column, start in enumerate(range(0, len(line), 3)):
            cell, text, columns = Cell(column, row), line[start : start + 3], column + 1
            if "--" in text:
                walls.add(wall_at(cell, Direction.DOWN))
            if "|" in text:
                walls.add(wall_at(cell, Direction.RIGHT))
            if "*" in text:
                target = cell
            if text[0] == "#":
                blocked.add(cell)
            elif text[0] in "/\\":
                diagonals.add(Diagonal(cell, text[0], _ROBOTS[text[1].upper()]))
            elif text[0] in _ROBOTS:
                pieces[_ROBOTS[text[0]]] = cell
    board = Board(columns, row + 1, frozenset(walls), frozenset(blocked), frozenset(diagonals))
    return Puzzle(board, Position(pieces), Goal(target, arriving), must_turn)


def played(puzzle: Puzzle, steps: str) -> Route:
    """`steps` reads like "red up, blue left", and each must be a legal move."""
    route = begin(puzzle)
    for step in steps.split(","):
        piece, direction = step.split()
        move = route.slide(piece, Direction(direction))
        assert move.fault is None, f"{step.strip()}: {move.fault}"
        route = route.then(move)
    return route
