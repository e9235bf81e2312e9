"""Where a new puzzle may put its goal and its pieces."""

from assistant.rules.board import ANY
from assistant.rules.cells import Cell
from assistant.rules.puzzle import Goal, Puzzle


def possible_goals(like: Puzzle) -> list[Goal]:
    """The printed targets that one of the pieces may take or, failing those, every cell."""
    board = like.board
    printed = [
        Goal(target.cell, target.colour)
        for target in sorted(board.targets)
        if target.colour == ANY or target.colour in like.position
    ]
    return printed or [Goal(cell, like.goal.piece) for cell in starting_cells(like)]


def starting_cells(like: Puzzle) -> list[Cell]:
    board = like.board
    return [cell for cell in board.cells() if board.can_hold(cell) and not board.target_on(cell)]
