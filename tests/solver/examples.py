"""Known puzzles, and the check that a route wins."""

from dataclasses import replace

from assistant.rules.cells import Direction
from assistant.rules.game_id import parse_game_id
from assistant.rules.puzzle import Puzzle
from assistant.rules.route import Route
from assistant.solver.budget import Budget, start_budget

# The lengths are those that DriftingDroids finds.
GAME_IDS = {
    8: "4572+40+00DA51D1+ED",
    14: "1274+40+0AA8200E+ED",
    17: "0325+42+F56EBDFD+93",
    25: "7650+42+E2302B12+C9",
}


def boxed(length: int) -> Puzzle:
    return replace(parse_game_id(GAME_IDS[length]), must_turn=True)


def ample(megabytes: float = 200) -> Budget:
    return start_budget(300, megabytes, None)


def wins(route: Route, moves: list[tuple[str, str]]) -> bool:
    """By the rules core, with every move legal and only the last one winning."""
    for piece, direction in moves:
        move = route.slide(piece, Direction(direction))
        if move.fault or route.solved:
            return False
        route = route.then(move)
    return route.solved
