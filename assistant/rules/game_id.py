"""The game IDs of DriftingDroids, such as 0765+42+2E21BD0F+93.

All hexadecimal: four faces; the number of robots and which must arrive; a row and a column for
each robot on the board, so that four robots have no fifth pair; and the same for the target.
"""

import re
from dataclasses import replace
from enum import StrEnum

from assistant.rules.board import ANY, COLOURS
from assistant.rules.cells import Cell
from assistant.rules.faces import FACES
from assistant.rules.position import Position
from assistant.rules.puzzle import Goal, Puzzle, misfit
from assistant.rules.quarters import assemble, marker_clash, recognise
from grammar.frozen import Frozen

_ROBOTS = (*COLOURS, "silver")
_ANY_ROBOT = 0xF
_FACES_BY_DIGIT = sorted(FACES, key=lambda face: face[::-1])  # 1A, 2A, 3A, 4A, 1B and so on
_FORM = r"([0-9A-F]{4})\+([0-9A-F]{2})\+((?:[0-9A-F]{2})+)\+([0-9A-F]{2})"


class GameIdReason(StrEnum):
    MALFORMED = "malformed"
    BAD_FACES = "bad_faces"  # two have one marker colour
    ROBOT_COUNT = "robot_count"  # not one to five, or not as many as the cells given
    ABSENT_ROBOT = "absent_robot"  # the one that must arrive is not on the board
    PIECE_MISFIT = "piece_misfit"
    TARGET_MISFIT = "target_misfit"


class GameIdFault(Frozen):
    reason: GameIdReason
    faces: tuple[str, str] | None = None  # for BAD_FACES
    piece: str | None = None  # for PIECE_MISFIT
    cell: Cell | None = None  # for either misfit


def parse_game_id(text: str) -> Puzzle | GameIdFault:
    """Spaces and letter case are ignored. A D face opens as printed, with its diagonal walls.

    DriftingDroids has none, so it may put a robot on one. The board then opens without them.
    """
    match = re.fullmatch(_FORM, "".join(text.split()).upper())
    if not match:
        return GameIdFault(GameIdReason.MALFORMED)
    face_digits, (count, arriving), robot_digits, target_digits = (
        [int(digit, 16) for digit in group] for group in match.groups()
    )
    faces = [_FACES_BY_DIGIT[digit] for digit in face_digits]
    if clash := marker_clash(faces):
        return GameIdFault(GameIdReason.BAD_FACES, faces=clash)
    cells = _cells(robot_digits)
    if count != len(cells) or count > len(_ROBOTS):
        return GameIdFault(GameIdReason.ROBOT_COUNT)
    if count <= arriving < _ANY_ROBOT:
        return GameIdFault(GameIdReason.ABSENT_ROBOT)
    board, position = assemble(faces), Position()
    if any(map(board.diagonal_on, cells)):
        board = replace(board, diagonals=frozenset())
    for piece, cell in zip(_ROBOTS, cells, strict=False):
        if misfit(board, position, cell):
            return GameIdFault(GameIdReason.PIECE_MISFIT, piece=piece, cell=cell)
        position = position.placing(piece, cell)
    [target] = _cells(target_digits)
    if misfit(board, Position(), target):
        return GameIdFault(GameIdReason.TARGET_MISFIT, cell=target)
    goal = Goal(target, ANY if arriving == _ANY_ROBOT else _ROBOTS[arriving])
    return Puzzle(board, position, goal)


def format_game_id(puzzle: Puzzle) -> str | None:
    """None unless DriftingDroids could open it: a printed board, its robots and a printed target.

    An ID has no place for must-turn, and calls a black fifth robot silver.
    """
    board, goal = recognise(puzzle.board), puzzle.goal
    robots = tuple("silver" if piece == "black" else piece for piece in puzzle.position)
    target = board.target_on(goal.cell)
    if not board.faces or not robots or robots != _ROBOTS[: len(robots)]:
        return None
    if target is None or target.colour != goal.piece or goal.piece not in (*robots, ANY):
        return None
    faces = "".join(f"{_FACES_BY_DIGIT.index(face):X}" for face in board.faces)
    arriving = _ANY_ROBOT if goal.piece == ANY else robots.index(goal.piece)
    cells = "".join(map(_digits, puzzle.position.values()))
    return f"{faces}+{len(robots)}{arriving:X}+{cells}+{_digits(goal.cell)}"


def _cells(digits: list[int]) -> list[Cell]:
    return [Cell(column, row) for row, column in zip(digits[::2], digits[1::2], strict=True)]


def _digits(cell: Cell) -> str:
    return f"{cell.row:X}{cell.column:X}"
