"""Puzzles on boards that are made for them, by size, walls, pieces and length.

One breadth-first search gives the length of every goal from a start, so a trial needs no kernel.
Only the count of positions ends the trials, so a seed gives the same puzzle on any machine.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from random import Random
from typing import NamedTuple

from assistant.rules.board import LARGEST_SIDE, Board, Wall
from assistant.rules.cells import Direction
from assistant.rules.position import Position
from assistant.rules.puzzle import Goal, Puzzle
from assistant.rules.route import begin
from assistant.solver.budget import Budget
from assistant.solver.graph import Graph
from assistant.solver.lanes import BOTH_AXES
from assistant.solver.new_puzzle import NewPuzzle

CREW = ("runner", "blocker", "green", "yellow", "silver", "black", "red", "blue")
_STARTS_PER_BOARD = 4
_BOARDS_PER_SIZE = 5
_MOST_POSITIONS = 40_000  # in one trial
_MOST_WORK = 500_000  # positions in all: a few seconds
_COST_OF_TRIAL = 150  # in positions, so that a tiny board comes to an end too


class Recipe(NamedTuple):
    lengths: range
    size: tuple[int, int] = (5, 5)
    may_grow: bool = True
    walls: int | None = None  # None is as many as suit the size
    pieces: int = 2
    must_turn: bool = False
    first_board: Board | None = None  # to try before any other


def most_walls(columns: int, rows: int) -> int:
    """More than this would leave little but closed rooms."""
    return len(_places_for_walls(columns, rows)) // 2


def to_order(recipe: Recipe, rng: Random, budget: Budget) -> NewPuzzle:
    work = longest = 0
    for board in _boards(recipe, rng):
        cells = [cell for cell in board.cells() if board.can_hold(cell)]
        graph = None
        has_room = len(cells) > recipe.pieces
        for _ in range(_STARTS_PER_BOARD if has_room else 0):
            position = Position(zip(CREW, rng.sample(cells, recipe.pieces), strict=False))
            start = Puzzle(board, position, Goal(cells[0], CREW[0]), recipe.must_turn)
            graph = graph or Graph(start)
            lengths, searched = _lengths_from(start, graph, recipe.lengths[-1])
            goals = {
                cell: lengths[graph.number(cell)]
                for cell in cells
                if graph.number(cell) in lengths and not position.piece_on(cell)
            }
            if fitting := sorted(set(goals.values()) & set(recipe.lengths)):
                length = rng.choice(fitting)
                cell = rng.choice([cell for cell in goals if goals[cell] == length])
                return NewPuzzle(replace(start, goal=Goal(cell, CREW[0])), length)
            longest, work = max([longest, *goals.values()]), work + searched
            if work > _MOST_WORK or budget.spent():
                break
        work += _COST_OF_TRIAL * _STARTS_PER_BOARD
        if work > _MOST_WORK or budget.spent():
            break
    return NewPuzzle(None, exists=range(1, longest + 1) if longest else None, gave_up=True)


def _boards(recipe: Recipe, rng: Random) -> Iterator[Board]:
    if recipe.first_board:
        yield from [recipe.first_board] * _BOARDS_PER_SIZE
    for number in count():
        growth = number // _BOARDS_PER_SIZE * recipe.may_grow
        columns, rows = (min(side + growth, LARGEST_SIDE) for side in recipe.size)
        usual = (columns + rows) // 2
        walls = rng.randint(usual // 2 + 1, usual + 2) if recipe.walls is None else recipe.walls
        places = _places_for_walls(columns, rows)
        yield Board(columns, rows, frozenset(rng.sample(places, min(walls, len(places) // 2))))


def _places_for_walls(columns: int, rows: int) -> Sequence[Wall]:
    board = Board(columns, rows)
    sides = (Direction.RIGHT, Direction.DOWN)
    return [Wall(c, side) for c in board.cells() for side in sides if c.beside(side) in board]


def _lengths_from(start: Puzzle, graph: Graph, deepest: int) -> tuple[dict[int, int], int]:
    """The fewest moves that stop the runner on each cell, by its number, and the work done."""
    layer = [graph.state_of(begin(start))]
    seen, lengths = {graph.key(layer[0])}, dict[int, int]()
    for length in range(1, deepest + 1):
        following = []
        for state in layer:
            for index, _, after in graph.moves(state):
                if graph.may_win[index] and after[index] & BOTH_AXES == BOTH_AXES:
                    lengths.setdefault(after[index] >> 2, length)
                if length < deepest and (key := graph.key(after)) not in seen:
                    seen.add(key)
                    following.append(after)
            if len(seen) > _MOST_POSITIONS:
                return lengths, len(seen)
        if not (layer := following):
            break
    return lengths, len(seen)
