"""Breadth-first search over the rules core: no compiler, no bounds and nothing clever."""

from collections.abc import Iterator

from assistant.rules.route import Route
from assistant.solver.budget import Budget
from assistant.solver.graph import Graph, State
from assistant.solver.grouping import grouped
from assistant.solver.solution import Move, Solution

BYTES_PER_STATE = 500  # with eight pieces, and while the dictionary is being resized
_STATES_PER_TURN = 16

_Links = dict[State, tuple[State, Move] | None]


def plain_search(route: Route, budget: Budget) -> Solution:
    return next(solution for solution in plain_turns(route, budget) if solution)


def plain_turns(route: Route, budget: Budget) -> Iterator[Solution | None]:
    """Yields None every few milliseconds, so that the caller may leave off, and then the answer."""
    graph = Graph(route.puzzle)
    home = graph.arrival(route.puzzle.goal.cell)
    layer = [graph.state_of(route)]
    links: _Links = {graph.key(layer[0]): None}
    length = 0
    while layer:
        length += 1
        budget.prove(length)
        next_layer = []
        for count, state in enumerate(layer):
            if count % _STATES_PER_TURN == 0:
                full = len(links) * BYTES_PER_STATE > budget.memory
                if limit := budget.spent() or ("memory" if full else None):
                    yield budget.give_up(limit)
                    return
                yield None
            for index, move, after in graph.moves(state):
                if after[index] == home and graph.may_win[index]:
                    moves = grouped(route, [*_moves_to(state, graph, links), move])
                    yield Solution("solved", moves, length)
                    return
                if (key := graph.key(after)) not in links:
                    links[key] = (state, move)
                    next_layer.append(after)
        layer = next_layer
    yield Solution("impossible")


def _moves_to(state: State, graph: Graph, links: _Links) -> list[Move]:
    moves = []
    while link := links[graph.key(state)]:
        state, move = link
        moves.append(move)
    return moves[::-1]
