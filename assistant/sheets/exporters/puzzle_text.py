"""A puzzle as the sentences that would dictate it."""

from assistant.narration.wording import SIDES, diagonal, the
from assistant.rules.puzzle import Puzzle


def puzzle_text(puzzle: Puzzle) -> str:
    """One short ASCII sentence a line, so that each fits a 40-cell braille display."""
    board, goal = puzzle.board, puzzle.goal
    lines = [
        f"New board {board.columns} by {board.rows}",
        *(f"Put {the(piece)} on {cell}" for piece, cell in puzzle.position.items()),
        f"Target {goal.cell} for {the(goal.piece)}",
        *(["Must turn"] if puzzle.must_turn else []),
        *(f"Wall {SIDES[side]} {cell}" for cell, side in sorted(board.walls)),
        *(f"Block {cell}" for cell in sorted(board.blocked)),
        *(f"Add {diagonal(each)} on {each.cell}" for each in sorted(board.diagonals)),
    ]
    return "".join(f"{line}.\n" for line in lines)
