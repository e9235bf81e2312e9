"""What the host may know of a puzzle: its shortest routes, and the printed worked example."""

from dataclasses import dataclass

from assistant.rules.puzzle import STOP_ROUTE, Puzzle
from assistant.rules.route import Route, begin, played
from assistant.solver.shortest import all_shortest, shortest
from assistant.solver.solution import Watch

_WORKED_EXAMPLE = (
    ("blocker", "up"),
    ("blocker", "left"),
    ("runner", "down"),
    ("runner", "right"),
    ("blocker", "down"),
    ("runner", "left"),
)
_MOST_ROUTES = 6
_COUNTING_SECONDS = 3


@dataclass(frozen=True)
class HostKey:
    shortest: list[Route]  # empty if there is none, or if the search gave up
    complete: bool  # those are all the shortest routes
    example: Route | None
    at_least: int  # what was proved if the search gave up, and otherwise 0


def worked_example() -> Route:
    return played(begin(STOP_ROUTE), _WORKED_EXAMPLE)


def host_key(puzzle: Puzzle, *, watch: Watch | None = None) -> HostKey:
    start = begin(puzzle)
    example = worked_example() if puzzle == STOP_ROUTE else None
    solution = shortest(start, watch=watch)
    if solution.status != "solved":
        proved = max(solution.at_least, 1) if solution.status == "gave_up" else 0
        return HostKey([], False, example, proved)
    every = all_shortest(start, most=_MOST_ROUTES + 1, seconds=_COUNTING_SECONDS, watch=watch)
    routes = [played(start, moves) for moves in (every or [solution.moves])[:_MOST_ROUTES]]
    return HostKey(routes, every is not None and len(every) <= _MOST_ROUTES, example, 0)
