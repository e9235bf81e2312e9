"""The one error that the voice side lets out, and the way in which it tells the player things."""

from collections.abc import Callable

Notify = Callable[[str], None]


class VoiceFault(ValueError):
    """Its message is one sentence for the player, with the cause and the cure."""
