"""Random puzzles on a board too large to count, climbing towards the lengths wanted."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from assistant.rules.cells import Cell
from assistant.rules.position import Position
from assistant.rules.puzzle import Goal, Puzzle
from assistant.rules.route import begin
from assistant.solver.budget import Budget
from assistant.solver.engines import PLAIN_MEMORY, is_small, search, wait_for_kernel
from assistant.solver.placing import possible_goals, starting_cells

# Each climb begins with fresh puzzles, which alone serve common lengths and keep them varied.
_FRESH = 150
CLIMB = 400  # trials, the fresh ones included


def trials(
    like: Puzzle, lengths: range, rng: random.Random, budget: Budget
) -> Iterator[tuple[Puzzle, int]]:
    """Puzzles with their lengths (0 for impossible or too hard) until the budget is spent."""
    goals, cells = possible_goals(like), starting_cells(like)
    if not goals or len(set(cells) - {goals[0].cell}) < len(like.position):
        return
    if not is_small(like.board):
        wait_for_kernel(budget)  # the guided search would find other puzzles too hard
    best, best_length = like, 0
    for number in count():
        if number % CLIMB == 0:
            best_length = 0
        if number % CLIMB < _FRESH or not best_length:
            puzzle = _fresh(like, rng.choice(goals), cells, rng)
        else:
            puzzle = _with_one_piece_moved(best, cells, rng)
        # Memory, unlike time, cuts a hard search off at the same point on every machine.
        # The first climb is thrifty, because an absurd request is refused when it ends.
        memory = _memory_to_improve_on(best_length if number >= CLIMB else 0)
        if is_small(like.board):
            memory = PLAIN_MEMORY
        length = len(search(begin(puzzle), replace(budget, memory=memory, shows_bound=False)).moves)
        if budget.spent():
            return
        yield puzzle, length
        if length and (not best_length or _gap(length, lengths) <= _gap(best_length, lengths)):
            best, best_length = puzzle, length


def _gap(length: int, lengths: range) -> int:
    return max(lengths[0] - length, length - lengths[-1])


def _memory_to_improve_on(length: int) -> int:
    """The positions to search roughly double with each move."""
    return 2_000_000 << min(max(length - 10, 0), 7)


def _fresh(like: Puzzle, goal: Goal, cells: list[Cell], rng: random.Random) -> Puzzle:
    drawn = rng.sample(cells, min(len(like.position) + 1, len(cells)))
    placed = zip(like.position, (cell for cell in drawn if cell != goal.cell), strict=False)
    return replace(like, position=Position(placed), goal=goal)


def _with_one_piece_moved(puzzle: Puzzle, cells: list[Cell], rng: random.Random) -> Puzzle:
    piece, cell = rng.choice(list(puzzle.position)), rng.choice(cells)
    if cell == puzzle.goal.cell or puzzle.position.piece_on(cell):
        return puzzle
    return replace(puzzle, position=puzzle.position.placing(piece, cell))
