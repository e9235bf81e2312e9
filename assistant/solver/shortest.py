"""A shortest way on from a route, or the proof that there is none."""

from assistant.rules.route import Route
from assistant.solver.budget import DEFAULT_MEGABYTES, start_budget
from assistant.solver.counting import distinct_routes
from assistant.solver.engines import search
from assistant.solver.grouping import grouped
from assistant.solver.solution import Move, Solution, Watch


def shortest(
    route: Route,
    *,
    seconds: float = 30,
    megabytes: int = DEFAULT_MEGABYTES,
    watch: Watch | None = None,
) -> Solution:
    """The moves still to make, so none if the route has already won."""
    budget = start_budget(seconds, megabytes, watch)
    if route.solved:
        return Solution("solved")
    budget.prove(1)
    return search(route, budget)


def all_shortest(
    route: Route, *, most: int = 50, seconds: float = 30, watch: Watch | None = None
) -> list[list[Move]] | None:
    """Up to `most` shortest routes: none if it is impossible, and None if they went uncounted.

    Routes in which each piece makes the same slides, however interleaved, are one route.
    """
    budget = start_budget(seconds, DEFAULT_MEGABYTES, watch)
    if route.solved:
        return [[]]
    solution = shortest(route, seconds=seconds, watch=watch)
    if solution.status != "solved":
        return [] if solution.status == "impossible" else None
    routes = distinct_routes(route, len(solution.moves), most, budget)
    return None if routes is None else sorted(grouped(route, moves) for moves in routes)
