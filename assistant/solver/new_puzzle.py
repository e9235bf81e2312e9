"""A fresh puzzle of a stated length on a given board."""

import random
from dataclasses import dataclass, replace
from typing import Literal

from assistant.rules.position import Position
from assistant.rules.puzzle import Puzzle
from assistant.rules.route import begin
from assistant.solver.budget import DEFAULT_MEGABYTES, Budget, start_budget
from assistant.solver.census import census, draw, is_countable
from assistant.solver.placing import possible_goals, starting_cells
from assistant.solver.shortest import shortest
from assistant.solver.solution import Watch

Level = Literal["easy", "medium", "hard"]

_SMALL_LEVELS = {"easy": range(2, 4), "medium": range(4, 6), "hard": range(6, 9)}
_LARGE_LEVELS = {"easy": range(2, 5), "medium": range(5, 9), "hard": range(9, 14)}


@dataclass(frozen=True)
class NewPuzzle:
    puzzle: Puzzle | None
    length: int = 0
    exists: range | None = None
    gave_up: bool = False


def lengths_for(level: Level, like: Puzzle) -> range:
    small = like.board.columns * like.board.rows <= 64
    return (_SMALL_LEVELS if small else _LARGE_LEVELS)[level]


def new_puzzle(
    like: Puzzle,
    lengths: range,
    rng: random.Random,
    *,
    seconds: float = 20,
    watch: Watch | None = None,
) -> NewPuzzle:
    budget = start_budget(seconds, DEFAULT_MEGABYTES, watch)
    if is_countable(like):
        return _from_census(like, lengths, rng, budget)
    while not budget.spent():
        cells = rng.sample(starting_cells(like), len(like.position))
        position = Position(zip(like.position, cells, strict=True))
        puzzle = replace(like, position=position, goal=rng.choice(possible_goals(like)))
        length = len(shortest(begin(puzzle), megabytes=10).moves)
        if length and length in lengths:
            return NewPuzzle(puzzle, length)
    return NewPuzzle(None, gave_up=True)


def _from_census(like: Puzzle, lengths: range, rng: random.Random, budget: Budget) -> NewPuzzle:
    by_length = census(like, budget)
    if by_length is None:
        return NewPuzzle(None, gave_up=True)
    if fitting := [length for length in sorted(by_length) if length in lengths]:
        length = rng.choice(fitting)
        return NewPuzzle(draw(like, by_length[length], rng), length)
    return NewPuzzle(None, exists=range(min(by_length), max(by_length) + 1) if by_length else None)
