"""A fresh puzzle of a stated length on a given board."""

import random
from dataclasses import dataclass
from typing import Literal

from assistant.rules.puzzle import Puzzle
from assistant.solver.budget import DEFAULT_MEGABYTES, Budget, start_budget
from assistant.solver.census import census, draw, is_countable
from assistant.solver.engines import is_small
from assistant.solver.solution import Watch
from assistant.solver.trials import CLIMB, trials

Level = Literal["easy", "medium", "hard"]

_SMALL_LEVELS = {"easy": range(2, 4), "medium": range(4, 6), "hard": range(6, 9)}
_LARGE_LEVELS = {"easy": range(2, 5), "medium": range(5, 9), "hard": range(9, 14)}
_ABSURD = 26  # moves: beyond the longest puzzle published for the boxed game


@dataclass(frozen=True)
class NewPuzzle:
    puzzle: Puzzle | None
    length: int = 0  # of its shortest route
    # Without a puzzle: the lengths that the board has, or None if no puzzle was found at all.
    exists: range | None = None
    gave_up: bool = False  # if so, lengths outside `exists` have not been ruled out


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
    """Keeps the board, the pieces' names and must-turn. `lengths` counts upwards.

    The same seed gives the same puzzle: time decides only whether it is reached.
    """
    budget = start_budget(seconds, DEFAULT_MEGABYTES, watch)
    if is_countable(like):
        return _from_census(like, lengths, rng, budget)
    return _from_trials(like, lengths, rng, budget)


def _from_census(like: Puzzle, lengths: range, rng: random.Random, budget: Budget) -> NewPuzzle:
    by_length = census(like, budget)
    if by_length is None:
        return NewPuzzle(None, gave_up=True)
    if fitting := [length for length in sorted(by_length) if length in lengths]:
        length = rng.choice(fitting)
        return NewPuzzle(draw(like, by_length[length], rng), length)
    return NewPuzzle(None, exists=range(min(by_length), max(by_length) + 1) if by_length else None)


def _from_trials(like: Puzzle, lengths: range, rng: random.Random, budget: Budget) -> NewPuzzle:
    # Without a diagonal wall to turn on, travelling both ways takes two moves.
    fewest = 2 if like.must_turn and not like.board.diagonals else 1
    too_short = not lengths or lengths[-1] < fewest
    survey = CLIMB // 10 if is_small(like.board) else CLIMB  # the plain search is slower
    found: set[int] = set()
    # A request that cannot be met still surveys the board, to say what could be asked instead.
    aim = range(_ABSURD, _ABSURD + 1) if too_short else lengths
    for count, (puzzle, length) in enumerate(trials(like, aim, rng, budget), 1):
        if length and length in lengths:
            return NewPuzzle(puzzle, length)
        found.add(length)
        if count == survey and (too_short or lengths[0] >= max(_ABSURD, 2 * max(found))):
            break
    found.discard(0)
    # A shortest route's last moves are a puzzle too, so the shorter lengths exist as well.
    return NewPuzzle(None, exists=range(fewest, max(found) + 1) if found else None, gave_up=True)
