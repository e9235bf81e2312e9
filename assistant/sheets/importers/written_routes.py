"""A route as a file gives it, before any of it is tried on the board."""

from collections.abc import Iterable
from typing import NamedTuple

from assistant.rules.puzzle import Puzzle
from assistant.sheets.importers.strict_reader import Interpretation
from grammar.commands.moves import Step, steps_in


class WrittenSteps(NamedTuple):
    line: int
    steps: tuple[Step, ...]
    # Why the line cannot be read. Remarks may follow a win, so the checker decides if it matters.
    fault: str | None = None


class WrittenRoute(NamedTuple):
    label: str  # its team and attempt, if the file names them
    lines: Iterable[WrittenSteps]
    puzzle: Puzzle | None = None  # if the file sets it out


def resembles_move(reading: Interpretation) -> bool:
    """Such a line is never passed over as a title or a note, since it may be a miswritten move."""
    steps = (step for command in reading.possible for step in steps_in(command))
    return any(step.has_motion and (step.piece or step.start) for step in steps)
