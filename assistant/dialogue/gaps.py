"""Completes a line from the answer to "Which way?", "Which piece?" or "What number?"."""

from dataclasses import replace

from assistant.dialogue.memory import BidSaid, Context, Gap
from grammar.commands.moves import Dictation, Step, Steps


def asked_for_number(context: Context) -> str | None:
    """The player whose bid the last line left without one."""
    said, was_asked = context.said, context.last is not None and context.last.fate == "failed"
    return said.player if was_asked and isinstance(said, BidSaid) and said.moves is None else None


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
