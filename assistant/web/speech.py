"""The page's only use of the voice side: our own recogniser, and a voice for a browser with none.

Each call is slow, and belongs in a thread. A ValueError holds one sentence, with the cure.
"""

import io
import threading
import time
import wave
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from assistant.reply import Reply
from assistant.session.session import Session
from assistant.voice.libraries import loading

if TYPE_CHECKING:
    from assistant.voice.listening.ear import Ear
    from assistant.voice.speaking.piper_voice import PiperVoice

SAMPLE_RATE = 16_000  # a recording is mono, in 16-bit little-endian samples
_LOUDEST = 32_767


class PageSpeech:
    def __init__(self, session: Session, notify: Callable[[str], None]) -> None:
        self._session, self._notify = session, notify
        self._ear: Ear | None = None
        self._voice: PiperVoice | None = None
        self._hearing, self._speaking = threading.RLock(), threading.Lock()

    def prepare(self) -> "Ear":
        """Loads the model while the first line is still being spoken."""
        with self._hearing, _needing_extra():
            from assistant.voice.listening.ear import Ear
            from assistant.voice.listening.recogniser import Recogniser
            from assistant.voice.models import model_folder

            if self._ear is None:
                folder = model_folder(self._session.settings.model, self._notify)
                self._ear = Ear(Recogniser(folder), self._session)
            return self._ear

    def hear(self, recording: bytes) -> list[tuple[str, Reply | None]]:
        """Plays what was said at the host's seat. A line with no reply was taken for table talk."""
        ended = time.monotonic()
        with self._hearing, _needing_extra():
            ear = self.prepare()
            import numpy as np

            from assistant.voice.listening.utterances import utterances_in

            samples = np.frombuffer(recording, "<i2", len(recording) // 2).astype(np.float32)
            began = ended - len(samples) / SAMPLE_RATE
            # One press is one line, however long the speaker paused in it.
            utterances = utterances_in(
                samples / np.float32(_LOUDEST), len(samples) / SAMPLE_RATE + 1
            )
            heard = [ear.hear(replace(each, began=began + each.began)) for each in utterances]
        return [(each.text, each.reply) for each in heard if each]

    def render(self, text: str) -> bytes:
        """A WAV file."""
        with self._speaking, _needing_extra():
            from assistant.voice.sound import PLAYBACK_RATE
            from assistant.voice.speaking.piper_voice import PiperVoice
            from assistant.voice.speaking.voice_files import voice_file

            settings = self._session.settings
            if self._voice is None:
                self._voice = PiperVoice(voice_file(settings.voice, self._notify))
            samples = self._voice.render(text, settings.rate, PLAYBACK_RATE)
        sound = io.BytesIO()
        with wave.open(sound, "wb") as file:
            file.setparams((1, 2, PLAYBACK_RATE, 0, "NONE", ""))
            file.writeframes((samples.clip(-1, 1) * _LOUDEST).astype("<i2").tobytes())
        return sound.getvalue()


@contextmanager
def _needing_extra() -> Iterator[None]:
    try:
        with loading():
            yield
    except ImportError as error:
        raise ValueError(str(error)) from None
