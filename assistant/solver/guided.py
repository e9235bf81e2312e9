"""A* in plain Python. It answers a typical puzzle sooner than numba could be imported."""

from collections.abc import Iterator
from itertools import count

from assistant.rules.route import Route
from assistant.solver.budget import Budget
from assistant.solver.chains import Chains
from assistant.solver.graph import BYTES_PER_STATE, Graph, Links, State, moves_to
from assistant.solver.grouping import grouped
from assistant.solver.solution import Solution

_STATES_PER_TURN = 16


def guided_turns(route: Route, budget: Budget) -> Iterator[Solution | None]:
    """Yields None every few milliseconds, so that the caller may leave off, and then the answer."""
    for turn in _turns(route, budget):
        if turn is None and (limit := budget.spent()):
            turn = budget.give_up(limit)
        yield turn
        if turn:
            return


def _turns(route: Route, budget: Budget) -> Iterator[Solution | None]:
    """Each round allows one move more, and goes on from the positions that had a child too far."""
    graph = Graph(route.puzzle)
    goal = graph.number(route.puzzle.goal.cell)
    leads = {index: graph.colours[index] for index, may in enumerate(graph.may_win) if may}
    chains = {each: Chains(graph.board, goal, each, {*graph.colours}) for each in leads.values()}
    for each in chains.values():
        yield from each.survey()
    home, start = graph.arrival(route.puzzle.goal.cell), graph.state_of(route)
    links: Links = {graph.key(start): None}
    later: list[tuple[State, int]] = [(start, 0)]
    # By the moves that are left: each lead with its sets, and whether more moves would not help.
    rows: list[tuple[list[tuple[int, list[int]]], bool]] = []
    expanded = count()
    for limit in count(1):
        if not later:
            yield Solution("impossible")
        budget.prove(limit)
        sets = [(index, chains[colour].within(limit - 1)) for index, colour in leads.items()]
        rows.append((sets, all(each.is_whole(limit - 1) for each in chains.values())))
        stack, later = later, []
        yield None
        while stack:
            if next(expanded) % _STATES_PER_TURN == 0:
                is_full = len(links) * BYTES_PER_STATE > budget.memory
                yield budget.give_up("memory") if is_full else None
            state, made = entry = stack.pop()
            if made == limit:  # on the target, but without the turn that it must make
                later.append(entry)
                continue
            sets, is_whole = rows[limit - made - 1]
            taken, has_more = graph.taken(state), False
            for index, move, after in graph.moves(state):
                cells = taken ^ 1 << (state[index] >> 2) ^ 1 << (after[index] >> 2)
                for lead, within in sets:
                    if within[after[lead] >> 2] & cells:
                        break
                else:
                    has_more = not is_whole
                    continue
                if after[index] == home and graph.may_win[index]:
                    moves = grouped(route, [*moves_to(state, graph, links), move])
                    yield Solution("solved", moves, len(moves))
                if (key := graph.key(after)) not in links:
                    links[key] = (state, move)
                    stack.append((after, made + 1))
            if has_more:
                later.append(entry)
