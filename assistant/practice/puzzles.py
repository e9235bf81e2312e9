"""Today's puzzle, and one for a player's level."""

from datetime import date
from random import Random

from assistant.rules.puzzle import Puzzle
from assistant.solver.budget import DEFAULT_MEGABYTES, start_budget
from assistant.solver.new_puzzle import NewPuzzle, new_puzzle
from assistant.solver.solution import Watch
from assistant.solver.to_order import Recipe, to_order

_LENGTHS_FROM_MONDAY = (4, 4, 5, 5, 6, 7, 8)
_DAILY_SIZE = (6, 6)
_SECONDS = 60


def daily_puzzle(day: str, watch: Watch | None = None) -> NewPuzzle:
    """It depends on the date alone, so everyone has the same one."""
    length = _LENGTHS_FROM_MONDAY[date.fromisoformat(day).weekday()]
    recipe = Recipe(range(length, length + 1), _DAILY_SIZE)
    budget = start_budget(_SECONDS, DEFAULT_MEGABYTES, watch)
    return to_order(recipe, Random(f"daily {day}"), budget)


def practice_puzzle(level: int, printed: Puzzle | None, rng: Random, watch: Watch) -> NewPuzzle:
    """On the printed board if there is one. It is shorter only if none of that length is found."""
    made = NewPuzzle(None, gave_up=True)
    for length in range(level, 0, -1):
        lengths = range(length, length + 1)
        if printed:
            made = new_puzzle(printed, lengths, rng, watch=watch)
        else:
            made = to_order(Recipe(lengths), rng, start_budget(_SECONDS, DEFAULT_MEGABYTES, watch))
        if made.puzzle or watch.stopped:
            break
    return made
