"""Play Ricochet Robots by typing or speaking.

The public interface is `Conversation`, `Listener` and `solve`. Every other module is private.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from assistant.conversation import Conversation
    from assistant.solver.solution import Solution
    from assistant.voice.listener import Listener

__all__ = ["Conversation", "Listener", "solve"]


def solve(puzzle: Mapping[str, Any], seconds: float = 30) -> "Solution":
    """A shortest route, or the proof that there is none. An invalid puzzle raises ValueError."""
    from assistant.rules.route import begin
    from assistant.solver.shortest import shortest
    from assistant.storage.puzzle_json import parse_puzzle

    return shortest(begin(parse_puzzle(puzzle)), seconds=seconds)


def __getattr__(name: str) -> Any:
    """Each is imported when first asked for, so that nobody waits for a part they do not use."""
    if name == "Conversation":
        from assistant.conversation import Conversation

        return Conversation
    if name == "Listener":
        from assistant.voice.listener import Listener

        return Listener
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
