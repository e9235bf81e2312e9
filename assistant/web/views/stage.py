"""A board, and the pieces and route that are drawn on it. A cell is [column, row] from zero."""

from itertools import islice

from assistant.games.setups import Draft
from assistant.narration import wording
from assistant.narration.picture import piece_letters
from assistant.rules.board import ANY, Board
from assistant.rules.cells import Cell, Direction
from assistant.rules.route import Route
from assistant.rules.slide import Slide
from assistant.web.views.encoding import Json

LONGEST_TRACE = 40  # moves; more would only hide the board


def board_json(board: Board) -> Json:
    return {
        "columns": board.columns,
        "rows": board.rows,
        "walls": [{"cell": wall.cell, "side": wall.side} for wall in sorted(board.walls)],
        "blocked": sorted(board.blocked),
        "diagonals": [each._asdict() for each in sorted(board.diagonals)],
        "targets": [each._asdict() for each in sorted(board.targets)],
        "notes": {str(cell): note for cell in board.cells() if (note := _note(board, cell))},
    }


def _note(board: Board, cell: Cell) -> str:
    """What a screen reader says of the parts of a cell that never move."""
    target, diagonal = board.target_on(cell), board.diagonal_on(cell)
    sides = [
        wording.SIDES[way].removesuffix(" of") for way in Direction if board.has_wall(cell, way)
    ]
    parts = [
        target and wording.chip(target),
        diagonal and wording.diagonal(diagonal),
        "blocked" if cell in board.blocked else None,
        sides and f"{'walls' if sides[1:] else 'wall'} {wording.listed(sides)}",
    ]
    return ", ".join(part for part in parts if isinstance(part, str))


def layout_json(layout: Draft) -> Json:
    letters, goal = piece_letters(layout.position), None
    if layout.goal:
        cell, piece, also = layout.goal
        printed = layout.board.target_on(cell)
        who = "any robot" if piece == ANY and layout.board.targets else wording.the(piece)
        who += f" or {also}" if also else ""
        turn = ", turning on the way" if layout.must_turn else ""
        goal = {
            "cell": cell,
            "piece": piece,
            "symbol": printed.symbol if printed else "star",
            "name": wording.chip(printed) if printed else "target",
            "task": f"Stop {who} on {cell}{turn}",
        }
    return {
        "pieces": [
            {"name": name, "letter": letters[name], "cell": cell}
            for name, cell in layout.position.items()
        ],
        "goal": goal,
        "moves": [],
        "count": 0,
        "solved": False,
    }


def route_json(route: Route, *, has_goal: bool = True) -> Json:
    puzzle = route.puzzle
    layout = Draft(
        puzzle.board, route.position, puzzle.goal if has_goal else None, puzzle.must_turn
    )
    newest = list(islice(reversed(route.moves), LONGEST_TRACE))
    moves = [_move(slide) for slide in reversed(newest)]
    return layout_json(layout) | {"moves": moves, "count": len(route.moves), "solved": route.solved}


def _move(slide: Slide) -> Json:
    return {
        "piece": slide.piece,
        "direction": slide.direction,
        "path": [slide.start, *slide.turns, slide.stop],
        "obstacle": slide.obstacle,
    }
