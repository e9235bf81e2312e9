"""Where a winning route first became longer than it had to be."""

from itertools import accumulate
from typing import NamedTuple

from assistant.rules.route import Route, begin
from assistant.rules.slide import Slide
from assistant.solver.shortest import shortest
from assistant.solver.solution import Move, Watch


class Slip(NamedTuple):
    number: int  # of the move, from 1
    made: Slide
    better: Move


class Review(NamedTuple):
    minimum: int
    slip: Slip | None  # None if the route is a shortest one


def review(route: Route, watch: Watch | None = None) -> Review | None:
    """None if a search gave up. A move loses ground unless it leaves one fewer to make."""
    slides, start = list(route.moves), begin(route.puzzle)
    best = shortest(start, watch=watch)
    minimum = len(best.moves)
    if best.status != "solved" or minimum == len(slides):
        return Review(minimum, None) if minimum else None
    _, *stages = accumulate(slides, Route.then, initial=start)
    for number, (slide, stage) in enumerate(zip(slides, stages, strict=True), start=1):
        onward = shortest(stage, watch=watch)
        if onward.status != "solved":
            return None
        if number + len(onward.moves) > minimum:
            return Review(minimum, Slip(number, slide, best.moves[0]))
        best = onward
    raise AssertionError("A route that is too long has a move that lost ground.")
