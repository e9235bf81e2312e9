"""Reorders a shortest route so that it changes piece as seldom as it can."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from assistant.rules.cells import Cell, Direction
from assistant.rules.route import Route
from assistant.solver.solution import Move

_Progress = tuple[int, ...]  # how many of its steps each piece has made
# A route of 25 moves takes a few hundred. Past this, tidiness is not worth the wait.
_MOST_ORDERS = 20_000


class Footprint(NamedTuple):
    """A move and what it needs of the other pieces. Each number is a set of cells, a bit each."""

    move: Move
    start: int
    stop: int
    path: int
    blocker: int  # empty if no piece stopped it


def grouped(route: Route, moves: list[Move]) -> list[Move]:
    """`moves` must be a shortest way on from `route`."""

    def bit(cell: Cell) -> int:
        return 1 << cell.row * route.puzzle.board.columns + cell.column

    taken = sum(map(bit, route.position.values()))
    steps = []
    for piece, direction in moves:
        made = route.slide(piece, Direction(direction))
        path = sum(map(bit, set(made.path)))
        blocker = bit(route.position[made.against]) if made.against else 0
        steps.append(Footprint((piece, direction), bit(made.start), bit(made.stop), path, blocker))
        route = route.then(made)
    return fewest_runs(steps, taken)


def fewest_runs(steps: list[Footprint], taken: int) -> list[Move]:
    """Every step keeps its start and its stop. `taken` is where the pieces stand at first."""
    moves = [step.move for step in steps]
    by_piece: dict[str, list[Footprint]] = {}
    for step in steps:
        by_piece.setdefault(step.move[0], []).append(step)
    if sum(one[0] != other[0] for one, other in pairwise(moves)) < len(by_piece):
        return moves
    pieces = list(by_piece.values())
    finish = tuple(map(len, pieces))
    queue: list[tuple[_Progress, int, list[Move]]] = [((0,) * len(pieces), taken, [])]
    seen = {queue[0][0]}
    for progress, taken, order in queue:
        for index, own in enumerate(pieces):
            for made, now_taken in _run(own, progress[index], taken):
                after = (*progress[:index], made, *progress[index + 1 :])
                if after not in seen:
                    longer = order + [step.move for step in own[progress[index] : made]]
                    if after == finish:
                        return longer
                    seen.add(after)
                    queue.append((after, now_taken, longer))
        if len(seen) > _MOST_ORDERS:
            break
    return moves


def _run(own: list[Footprint], made: int, taken: int) -> Iterator[tuple[int, int]]:
    """One piece's next steps for as long as they are legal: its count and the cells taken."""
    for _, start, stop, path, blocker in own[made:]:
        others = taken ^ start
        if others & (path | blocker) != blocker:
            return
        made, taken = made + 1, others | stop
        yield made, taken
