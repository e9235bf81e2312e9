"""Plays recorded speech into a conversation."""

import os
import sys
from functools import partial

from assistant.conversation import Conversation, session_of
from assistant.reply import Reply
from assistant.voice.libraries import loading


class Listener:
    """Loads a speech model once, and serves any number of conversations.

    `model` is a size such as "small", a name on the Hugging Face Hub, or a folder. A model or a
    recording that cannot be used raises ValueError, with the cause and the cure.
    """

    def __init__(self, model: str | None = None) -> None:
        with loading():
            from assistant.voice.listening import ear  # noqa: F401  (so that a fault shows now)
            from assistant.voice.listening.recogniser import Recogniser
            from assistant.voice.models import model_folder
        # Standard output is the calling program's own.
        tell = partial(print, file=sys.stderr)
        self._recogniser = Recogniser(model_folder(str(model or ""), tell))

    def hear(self, talk: Conversation, path: str | os.PathLike[str]) -> list[Reply]:
        """Gives one reply for each utterance that was answered, and none for table talk."""
        from assistant.voice.listening.ear import Ear
        from assistant.voice.sound import read_sound

        return Ear(self._recogniser, session_of(talk)).replies_to(read_sound(path))
