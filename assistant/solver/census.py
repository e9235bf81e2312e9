"""The shortest length of every puzzle on a small board, for all its goals at once."""

import random
from dataclasses import dataclass, replace
from functools import reduce
from itertools import permutations
from math import perm
from operator import or_

from assistant.rules.puzzle import Goal, Puzzle
from assistant.rules.route import begin
from assistant.solver.budget import Budget
from assistant.solver.graph import Graph, State
from assistant.solver.lanes import BOTH_AXES
from assistant.solver.placing import possible_goals, starting_cells

# About a second's work, and enough for three pieces on the 5 by 5.
_MOST_STATES = 30_000


@dataclass(frozen=True)
class Placements:
    """The puzzles of one length that share their pieces' cells and their goal's piece."""

    graph: Graph
    state: State
    piece: str
    goal_cells: int  # a bit for each


def is_countable(like: Puzzle) -> bool:
    placements = perm(len(starting_cells(like)), len(like.position))
    keys = sum(graph.most_keys() for graph in _graphs(like).values())
    return max(placements, keys) <= _MOST_STATES


def census(like: Puzzle, budget: Budget) -> dict[int, list[Placements]] | None:
    """Every puzzle by its length, or None if the budget ran out."""
    by_length: dict[int, list[Placements]] = {}
    for piece, graph in _graphs(like).items():
        cells = (goal.cell for goal in possible_goals(like) if goal.piece == piece)
        goals = sum(1 << graph.number(cell) for cell in cells)
        states = _starts(like, piece, graph)
        starts = list(states)
        explored = _explore(graph, states, budget)
        if explored is None:
            return None
        onward, within = explored
        # `within` holds, for each state, the cells that can be won in `length` moves or fewer.
        sooner, length = [0] * len(states), 1
        while within != sooner:
            if budget.spent():
                return None
            for state, now, before in zip(starts, within, sooner, strict=False):
                if new := now & ~before & goals & ~sum(1 << (entry >> 2) for entry in state):
                    by_length.setdefault(length, []).append(Placements(graph, state, piece, new))
            sooner, length = within, length + 1
            within = [
                reduce(or_, map(sooner.__getitem__, nexts), own)
                for own, nexts in zip(sooner, onward, strict=True)
            ]
    return by_length


def draw(like: Puzzle, choices: list[Placements], rng: random.Random) -> Puzzle:
    chosen = rng.choices(choices, [choice.goal_cells.bit_count() for choice in choices])[0]
    graph = chosen.graph
    cells = [cell for cell in like.board.cells() if chosen.goal_cells >> graph.number(cell) & 1]
    goal = Goal(rng.choice(cells), chosen.piece)
    return replace(like, position=graph.position_of(chosen.state), goal=goal)


def _graphs(like: Puzzle) -> dict[str, Graph]:
    goals = {goal.piece: goal for goal in possible_goals(like)}
    return {piece: Graph(replace(like, goal=goal)) for piece, goal in goals.items()}


def _starts(like: Puzzle, piece: str, graph: Graph) -> list[State]:
    fresh = graph.state_of(begin(replace(like, goal=Goal(like.goal.cell, piece))))
    entries = [4 * graph.number(cell) for cell in starting_cells(like)]
    states = (
        tuple(entry | axes & BOTH_AXES for entry, axes in zip(placed, fresh, strict=True))
        for placed in permutations(entries, len(fresh))
    )
    return list({graph.key(state): state for state in states}.values())


def _explore(
    graph: Graph, states: list[State], budget: Budget
) -> tuple[list[list[int]], list[int]] | None:
    """Extends `states` with all that they lead to. Gives each one's successors and instant wins."""
    numbers = {graph.key(state): number for number, state in enumerate(states)}
    onward, wins = [], []
    for state in states:
        if budget.spent():
            return None
        nexts, won = [], 0
        for index, _, after in graph.moves(state):
            nexts.append(numbers.setdefault(graph.key(after), len(states)))
            if nexts[-1] == len(states):
                states.append(after)
            if graph.may_win[index] and after[index] & BOTH_AXES == BOTH_AXES:
                won |= 1 << (after[index] >> 2)
        onward.append(nexts)
        wins.append(won)
    return onward, wins
