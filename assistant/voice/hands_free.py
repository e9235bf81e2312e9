"""A game played by voice: the microphone, the recogniser and the speaker, each on its thread."""

import queue
import threading
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from assistant.reply import Reply
from assistant.voice.fault import VoiceFault
from assistant.voice.listening.capture import Capture, Caught
from assistant.voice.listening.ear import Ear
from assistant.voice.listening.recogniser import Recogniser
from assistant.voice.models import model_folder
from assistant.voice.speaking.speaker import Speaker

if TYPE_CHECKING:
    from assistant.session.session import Session

_TICK = 0.1
# Speech that has waited this long answers a position that the table has moved on from.
_STALE_SECONDS = 20.0


class HandsFree:
    """`on_heard` and `on_notice` are called from its own threads."""

    def __init__(
        self,
        session: "Session",
        *,
        listen: bool,
        on_heard: Callable[[str, Reply | None], None],
        on_notice: Callable[[str], None],
    ) -> None:
        self._session = session
        self._on_heard = on_heard
        self._on_notice = on_notice
        self._caught: queue.SimpleQueue[Caught] = queue.SimpleQueue()
        self._closed = threading.Event()
        self._speaker = Speaker(
            lambda: session.settings,
            self._notify,
            (lambda: self._capture.someone_is_talking) if listen else None,
        )
        self._capture: Capture = Capture(session, self._speaker, self._caught.put, self._notify)
        self._thread = threading.Thread(target=self._listen, name="recogniser", daemon=True)
        self._may_listen = listen
        self._ear: Ear | None = None
        self._model_name: str | None = None

    @property
    def listening(self) -> bool:
        """Whether more speech may come: the microphone is being opened, or is alive."""
        return self._may_listen and not self._capture.lost

    def start(self) -> None:
        self._speaker.start()
        if self._may_listen:
            self._capture.start()
            self._thread.start()

    def speak(self, reply: Reply) -> None:
        self._speaker.say(reply)

    def hush(self) -> None:
        self._speaker.hush()

    def close(self, wait: bool = True) -> None:
        self._closed.set()
        self._may_listen = False
        self._capture.close()
        self._speaker.close(wait=wait)
        if self._thread.is_alive():
            self._thread.join(5)  # leaving while Whisper computes can crash the interpreter

    def _notify(self, sentence: str) -> None:
        if not self._closed.is_set():
            self._on_notice(sentence)

    def _listen(self) -> None:
        try:
            # No model is fetched for a computer that has no microphone.
            while not self._capture.opened.wait(_TICK):
                if self._closed.is_set():
                    return
            while not self._closed.is_set() and (ear := self._current_ear()):
                self._capture.wanted.set()
                try:
                    caught = self._caught.get(timeout=_TICK)
                except queue.Empty:
                    continue
                self._attend(ear, caught)
        finally:
            self._may_listen = False
            self._capture.close()

    def _current_ear(self) -> Ear | None:
        """A model that fails in mid-game leaves the last one listening."""
        name = self._session.settings.model
        if name != self._model_name:
            self._model_name = name
            try:
                self._ear = Ear(Recogniser(model_folder(name, self._notify)), self._session)
            except VoiceFault as fault:
                self._notify(str(fault))
        return self._ear

    def _attend(self, ear: Ear, caught: Caught) -> None:
        if not caught.finished:
            if self._caught.empty():
                ear.prepare(caught.utterance)
        elif self._caught.empty() or time.monotonic() - caught.at < _STALE_SECONDS:
            heard = ear.hear(caught.utterance, caught.over, self._speaker.told_at)
            if heard and not self._closed.is_set():
                self._on_heard(heard.text, heard.reply)
