"""The one error that the voice side lets out."""


class VoiceFault(ValueError):
    """Its message is one sentence for the player, with the cause and the cure."""
