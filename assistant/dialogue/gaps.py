"""Completes a step from the answer to "Which way?" or "Which piece?"."""

from dataclasses import replace

from assistant.dialogue.memory import Gap
from grammar.commands.moves import Dictation, Step, Steps


def answered(gap: Gap, steps: Steps) -> Dictation | None:
    """The line that was asked about, made whole. None if this is a new line instead."""
    if not steps:
        return None
    old, new = gap.command.steps[gap.index], steps[0]
    filled: Steps
    if gap.missing == "piece":
        if len(steps) > 1 or new not in (Step(piece=new.piece), Step(stop=new.stop)):
            return None
        filled = (replace(old, piece=new.piece, start=new.stop),)
    else:
        if new.piece or new.start or not new.has_motion:
            return None
        distance = old.distance if new.distance is None else new.distance
        filled = (replace(new, piece=old.piece, start=old.start, distance=distance), *steps[1:])
    whole = (*gap.command.steps[: gap.index], *filled, *gap.command.steps[gap.index + 1 :])
    return replace(gap.command, steps=whole)
