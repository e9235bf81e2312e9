"""What `solve` and `check` say, beside their answer, of a puzzle that came from a game ID."""

from assistant.cli.output import warn
from assistant.games.setups import about_diagonals
from assistant.rules.puzzle import Puzzle


def warn_of_diagonals(puzzle: Puzzle) -> None:
    """Without it, an answer that differs from DriftingDroids' would look wrong."""
    if news := about_diagonals(puzzle):
        from assistant.narration.narrator import narrate  # slow to load, and seldom needed

        warn(narrate(news))
