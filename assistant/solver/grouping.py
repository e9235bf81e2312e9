"""Reorders a shortest route so that it changes piece as seldom as it can."""

from collections.abc import Iterator
from itertools import groupby

from assistant.rules.cells import Cell, Direction
from assistant.rules.route import Route
from assistant.rules.slide import Slide
from assistant.solver.solution import Move

_Progress = tuple[int, ...]  # how many of its slides each piece has made
# A route of 25 moves takes a few hundred. Past this, tidiness is not worth the wait.
_MOST_ORDERS = 20_000


def grouped(route: Route, moves: list[Move]) -> list[Move]:
    """Every slide keeps its start and its stop. `moves` must be a shortest way on from `route`."""
    runs = [piece for piece, _ in groupby(piece for piece, _ in moves)]
    if len(runs) == len(set(runs)):
        return moves
    slides: dict[str, list[Slide]] = {piece: [] for piece in runs}
    idle = {cell for piece, cell in route.position.items() if piece not in slides}
    for piece, direction in moves:
        slides[piece].append(route.slide(piece, Direction(direction)))
        route = route.then(slides[piece][-1])
    return _fewest_runs(list(slides.values()), idle) or moves


def _fewest_runs(slides: list[list[Slide]], idle: set[Cell]) -> list[Move] | None:
    finish = tuple(map(len, slides))
    queue = [(0,) * len(slides)]
    orders: dict[_Progress, list[Move]] = {queue[0]: []}
    for progress in queue:
        for after, run in _runs(slides, idle, progress):
            if after not in orders:
                orders[after] = orders[progress] + run
                queue.append(after)
        if finish in orders or len(orders) > _MOST_ORDERS:
            break
    return orders.get(finish)


def _runs(
    slides: list[list[Slide]], idle: set[Cell], progress: _Progress
) -> Iterator[tuple[_Progress, list[Move]]]:
    """Every way for one piece to make one or more of its next slides."""
    cells = [
        own[made - 1].stop if made else own[0].start
        for own, made in zip(slides, progress, strict=True)
    ]
    for index, own in enumerate(slides):
        others = idle.union(cells) - {cells[index]}
        run: list[Move] = []
        for made, slide in enumerate(own[progress[index] :], progress[index] + 1):
            stopped = slide.against is None or slide.stop.beside(slide.heading) in others
            if not (stopped and others.isdisjoint(slide.path)):
                break
            run = [*run, (slide.piece, slide.direction.value)]
            yield (*progress[:index], made, *progress[index + 1 :]), run
