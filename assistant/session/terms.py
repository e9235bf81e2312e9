"""The terms on which a line from another device is taken."""

from typing import NamedTuple, Protocol

from assistant.dialogue.scene import Outcome, Scene
from assistant.reply import Reply


class Guard(Protocol):
    """Limits one seat. It is asked before anything of a line is saved, run or told."""

    def denial(self, start: Scene, outcome: Outcome) -> Reply | None:
        """What to answer instead, if the seat may not do this or hear of it."""


class Terms(NamedTuple):
    guard: Guard | None = None
    receipt: str | None = None  # saved with the line's changes, so that it is never played twice

    def denial(self, start: Scene, outcome: Outcome) -> Reply | None:
        return self.guard.denial(start, outcome) if self.guard else None


NO_TERMS = Terms()
