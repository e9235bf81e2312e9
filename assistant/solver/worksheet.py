"""A set of different puzzles that grow longer, each with a shortest route."""

from collections.abc import Sequence
from random import Random

from assistant.rules.puzzle import Puzzle
from assistant.rules.route import Route, begin, played
from assistant.solver.budget import DEFAULT_MEGABYTES, start_budget
from assistant.solver.new_puzzle import Level
from assistant.solver.plain import plain_search
from assistant.solver.shortest import shortest
from assistant.solver.solution import Watch
from assistant.solver.to_order import Recipe, to_order

_SPANS: dict[Level | None, tuple[int, int]] = {
    "easy": (2, 4),
    "medium": (4, 7),
    "hard": (7, 12),
    None: (3, 8),
}
_SECONDS = 30
_PLAIN_MEGABYTES = 300  # more than two pieces need on the largest board, without must-turn


def _graded_lengths(count: int, level: Level | None) -> list[int]:
    least, most = _SPANS[level]
    return [least + round((most - least) * n / max(count - 1, 1)) for n in range(count)]


def worksheet_puzzles(count: int, level: Level | None, seed: int) -> list[Puzzle]:
    rng, puzzles = Random(seed), list[Puzzle]()
    for length in _graded_lengths(count, level):
        side = 5 if length <= 6 else 6
        recipe, made = Recipe(range(length, length + 1), (side, side)), None
        while made is None or made in puzzles:
            made = to_order(recipe, rng, start_budget(_SECONDS, DEFAULT_MEGABYTES, None)).puzzle
        puzzles.append(made)
    return puzzles


def answers(puzzles: Sequence[Puzzle], watch: Watch | None = None) -> list[Route | None]:
    """None for a puzzle with no route, or none that was found in time."""
    routes: list[Route | None] = []
    for puzzle in puzzles:
        start = begin(puzzle)
        if len(puzzle.position) <= 2:  # quicker than loading the kernel, on any board
            solution = plain_search(start, start_budget(_SECONDS, _PLAIN_MEGABYTES, watch))
        else:
            solution = shortest(start, seconds=_SECONDS, watch=watch)
        routes.append(played(start, solution.moves) if solution.status == "solved" else None)
    return routes
