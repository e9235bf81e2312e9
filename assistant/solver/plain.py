"""Breadth-first search over the rules core: no compiler, no bounds and nothing clever."""

from assistant.rules.route import Route
from assistant.solver.budget import Budget
from assistant.solver.graph import BYTES_PER_STATE, Graph, Links, moves_to, with_pinned_as_block
from assistant.solver.grouping import grouped
from assistant.solver.solution import Solution

_STATES_PER_LOOK = 16  # at the budget


def plain_search(route: Route, budget: Budget) -> Solution:
    route = with_pinned_as_block(route)
    graph = Graph(route.puzzle)
    home = graph.arrival(route.puzzle.goal.cell)
    layer = [graph.state_of(route)]
    links: Links = {graph.key(layer[0]): None}
    length = 0
    while layer:
        length += 1
        budget.prove(length)
        next_layer = []
        for count, state in enumerate(layer):
            if count % _STATES_PER_LOOK == 0:
                full = len(links) * BYTES_PER_STATE > budget.memory
                if limit := budget.spent() or ("memory" if full else None):
                    return budget.give_up(limit)
            for index, move, after in graph.moves(state):
                if after[index] == home and graph.may_win[index]:
                    moves = grouped(route, [*moves_to(state, graph, links), move])
                    return Solution("solved", moves, length)
                if (key := graph.key(after)) not in links:
                    links[key] = (state, move)
                    next_layer.append(after)
        layer = next_layer
    return Solution("impossible")
