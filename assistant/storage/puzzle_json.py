"""The JSON form of a puzzle. Reading raises ValueError with the cause in one sentence."""

import reprlib
from collections.abc import Mapping, Sequence
from typing import Any

from assistant.rules.board import (
    ANY,
    COLOURS,
    LARGEST_SIDE,
    SMALLEST_SIDE,
    Board,
    Diagonal,
    Wall,
    wall_at,
)
from assistant.rules.cells import Cell, Direction, parse_cell
from assistant.rules.position import PIECES, Position
from assistant.rules.puzzle import Goal, Misfit, Puzzle, misfit

_MISFITS = {
    Misfit.OFF_BOARD: "is off the board",
    Misfit.BLOCKED: "is blocked",
    Misfit.DIAGONAL: "holds a diagonal wall",
    Misfit.OCCUPIED: "already holds another piece",
}
_shown = reprlib.repr  # short, and with control characters escaped


def parse_puzzle(data: object) -> Puzzle:
    if not isinstance(data, Mapping):
        raise ValueError("A puzzle must be an object with size, pieces and target.")
    for key in ("size", "pieces", "target"):
        if data.get(key) is None:
            raise ValueError(f"The puzzle has no {key}.")
    board = parse_board(data)
    position = parse_position(data["pieces"], board)
    if not position:
        raise ValueError("The puzzle needs at least one piece.")
    goal = parse_goal(data["target"], board)
    if goal.piece != ANY and goal.piece not in position:
        raise ValueError(f"The target is for {goal.piece}, which is not among the pieces.")
    must_turn = data.get("must_turn")
    if not isinstance(must_turn, bool | None):
        raise ValueError(f"The must_turn switch must be true or false, not {_shown(must_turn)}.")
    return Puzzle(board, position, goal, bool(must_turn))


def parse_board(data: Mapping[str, Any]) -> Board:
    size = data.get("size")
    if not (_is_pair(size) and all(type(side) is int for side in size or ())):
        raise ValueError(f"The size must be two whole numbers such as [5, 5], not {_shown(size)}.")
    columns, rows = data["size"]
    if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in (columns, rows)):
        raise ValueError(f"Each side of the size must be from {SMALLEST_SIDE} to {LARGEST_SIDE}.")
    bare = Board(columns, rows)
    walls = {_wall(entry, bare) for entry in _entries(data, "walls")}
    inner = {wall for wall in walls if wall.cell in bare and wall.cell.beside(wall.side) in bare}
    blocked = frozenset(_cell(name, bare, "A blocked cell") for name in _entries(data, "blocked"))
    diagonals: dict[Cell, Diagonal] = {}
    for entry in _entries(data, "diagonals"):
        diagonal = _diagonal(entry, bare)
        if diagonal.cell in blocked:
            raise ValueError(f"The diagonal wall is on {diagonal.cell}, which is blocked.")
        if diagonals.setdefault(diagonal.cell, diagonal) != diagonal:
            raise ValueError(f"There are two different diagonal walls on {diagonal.cell}.")
    return Board(columns, rows, frozenset(inner), blocked, frozenset(diagonals.values()))


def parse_position(data: object, board: Board) -> Position:
    if not isinstance(data, Mapping):
        raise ValueError('The pieces must be an object such as {"runner": "A1"}.')
    position = Position()
    for name, where in data.items():
        piece = _one_of(name, PIECES, "A piece's name")
        cell = _cell(where, board, f"The cell of {piece}")
        if piece in position:
            raise ValueError(f"The pieces name {piece} twice.")
        if problem := misfit(board, position, cell):
            raise ValueError(f"The piece {piece} is on {cell}, which {_MISFITS[problem]}.")
        position = position.placing(piece, cell)
    return position


def parse_goal(data: object, board: Board) -> Goal:
    if not isinstance(data, Mapping) or "cell" not in data or "piece" not in data:
        raise ValueError("The target must be an object with a cell and a piece.")
    cell = _cell(data["cell"], board, "The target's cell")
    if problem := misfit(board, Position(), cell):
        raise ValueError(f"The target is on {cell}, which {_MISFITS[problem]}.")
    return Goal(cell, _one_of(data["piece"], (*PIECES, ANY), "The target's piece"))


def format_puzzle(
    board: Board, position: Position, goal: Goal | None, must_turn: bool
) -> dict[str, Any]:
    """Takes the parts, because between chips and on a new board there is no goal."""
    return {
        "size": [board.columns, board.rows],
        "walls": [[str(wall.cell), wall.side.value] for wall in sorted(board.walls)],
        "blocked": [str(cell) for cell in sorted(board.blocked)],
        "diagonals": [
            {"cell": str(cell), "slant": slant, "colour": colour}
            for cell, slant, colour in sorted(board.diagonals)
        ],
        "pieces": {piece: str(cell) for piece, cell in position.items()},
        "target": {"cell": str(goal.cell), "piece": goal.piece} if goal else None,
        "must_turn": must_turn,
    }


def _is_pair(value: object) -> bool:
    return isinstance(value, list | tuple) and len(value) == 2


def _entries(data: Mapping[str, Any], key: str) -> Sequence[Any]:
    entries = data.get(key)
    if not isinstance(entries, list | tuple | None):
        raise ValueError(f"The puzzle's {key} must be a list, not {_shown(entries)}.")
    return entries or ()


def _one_of(value: object, choices: Sequence[str], what: str) -> str:
    if not isinstance(value, str) or value.strip().lower() not in choices:
        listed = f"{', '.join(choices[:-1])} or {choices[-1]}"
        raise ValueError(f"{what} must be {listed}, not {_shown(value)}.")
    return value.strip().lower()


def _cell(name: object, board: Board, what: str) -> Cell:
    cell = parse_cell(name) if isinstance(name, str) else None
    if cell is None:
        raise ValueError(f"{what} must be a letter and a number such as A1, not {_shown(name)}.")
    if cell not in board:
        raise ValueError(f"{what}, {cell}, is off the {board.columns} by {board.rows} board.")
    return cell


def _wall(entry: Any, board: Board) -> Wall:
    if not _is_pair(entry):
        raise ValueError(f"A wall must be a cell and a side, not {_shown(entry)}.")
    side = _one_of(entry[1], list(Direction), "A wall's side")
    return wall_at(_cell(entry[0], board, "A wall's cell"), Direction(side))


def _diagonal(entry: object, board: Board) -> Diagonal:
    if not isinstance(entry, Mapping):
        raise ValueError("A diagonal wall must be an object with a cell, a slant and a colour.")
    cell = _cell(entry.get("cell"), board, "A diagonal wall's cell")
    slant = _one_of(entry.get("slant"), ("/", "\\"), "A diagonal wall's slant")
    colour = _one_of(entry.get("colour"), COLOURS, "A diagonal wall's colour")
    return Diagonal(cell, "/" if slant == "/" else "\\", colour)
