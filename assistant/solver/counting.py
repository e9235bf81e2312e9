"""Lists the distinct routes of a length that is known to be the shortest."""

from assistant.rules.route import Route
from assistant.solver.budget import Budget
from assistant.solver.graph import Graph, State, with_pinned_as_block
from assistant.solver.reach import reach
from assistant.solver.solution import Move

_MOST_STATES = 150_000  # a few seconds

# Each piece's own stops, in order: what is left of a route when its interleaving is ignored.
_Signature = tuple[tuple[tuple[Move, int], ...], ...]
_Links = dict[State, list[tuple[State, int, Move]]]


def distinct_routes(
    route: Route, length: int, most: int, budget: Budget
) -> list[list[Move]] | None:
    route = with_pinned_as_block(route)
    layers = _layers(route, length, budget)
    if layers is None:
        return None
    # Backwards from the wins, so that only states on a shortest route are visited.
    no_moves: _Signature = ((),) * len(route.position)
    endings: dict[State, dict[_Signature, list[Move]]] = {win: {no_moves: []} for win in layers[-1]}
    for layer in reversed(layers):
        earlier: dict[State, dict[_Signature, list[Move]]] = {}
        for state, tails in endings.items():
            if budget.spent():
                return None
            for before, index, move in layer[state]:
                found = earlier.setdefault(before, {})
                for signature, moves in tails.items():
                    if len(found) >= most:
                        break
                    own = ((move, state[index] >> 2), *signature[index])
                    longer = (*signature[:index], own, *signature[index + 1 :])
                    found.setdefault(longer, [move, *moves])
        endings = earlier
    return [moves for tails in endings.values() for moves in tails.values()]


def _layers(route: Route, length: int, budget: Budget) -> list[_Links] | None:
    """For each move, the states first reached by it and every way in. The last holds only wins."""
    graph, goal = Graph(route.puzzle), route.puzzle.goal
    home = graph.arrival(goal.cell)
    distances = {
        index: {graph.number(cell): far for cell, far in reach(graph.board, piece, goal.cell)}
        for index, piece in enumerate(graph.pieces)
        if graph.may_win[index]
    }
    layers: list[_Links] = [{graph.state_of(route): []}]
    seen = set(layers[0])
    for left in reversed(range(length)):
        layer: _Links = {}
        for state in layers[-1]:
            if budget.spent() or len(seen) + len(layer) > _MOST_STATES:
                return None
            for index, move, after in graph.moves(state):
                if left == 0:
                    useful = after[index] == home and graph.may_win[index]
                else:
                    useful = after not in seen and any(
                        far.get(after[lead] >> 2, length) <= left for lead, far in distances.items()
                    )
                if useful:
                    layer.setdefault(after, []).append((state, index, move))
        seen.update(layer)
        layers.append(layer)
    return layers[1:]
