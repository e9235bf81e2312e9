"""Which function answers which kind of Command, and in which games."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from assistant.dialogue.scene import Outcome, Scene
from grammar.commands import Command

Run = Callable[[Command, Scene], Outcome]
# A change needs every word understood. A query may leave words out. An aside is a query that
# leaves an open question open.
Nature = Literal["change", "query", "aside"]


class Handler(NamedTuple):
    kind: str
    run: Run
    nature: Nature
    games: type | tuple[type, ...]


class Handlers(list[Handler]):
    def add(
        self, nature: Nature, *kinds: str, only: type | tuple[type, ...] = object
    ) -> Callable[[Run], Run]:
        def register(run: Run) -> Run:
            self.extend(Handler(kind, run, nature, only) for kind in kinds)
            return run

        return register
