"""Watches the microphone, and passes on the utterances that are not the game's own voice."""

import contextlib
import math
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from assistant.voice.devices import ONLY_SILENCE, Microphone
from assistant.voice.fault import Notify, VoiceFault
from assistant.voice.listening.utterances import FRAME_SECONDS, Splitter, Utterance
from assistant.voice.sound import Samples
from assistant.voice.speaking.speaker import Speaker

if TYPE_CHECKING:
    from assistant.session.session import Session

_RETRY_SECONDS = 2.0
_INTERRUPTS_AFTER = 0.2  # seconds of speech; a knock or a breath is shorter
_CUT_OFF_ECHO = 1.5  # seconds in which an interrupted reply may still leave the buffers
_PAUSE_AFTER_OWN_VOICE = 0.15  # short, so that a prompt answer is an utterance of its own
# A microphone that is muted, or that macOS has denied, gives zeros and no error. Elsewhere a
# headset that gates out quiet is the likelier cause, so there the player is given time to speak.
_DEAD_SECONDS = 3.0 if sys.platform == "darwin" else 60.0


@dataclass(frozen=True)
class Caught:
    utterance: Utterance
    at: float
    finished: bool  # False at a lull, when work may start but the player may yet go on
    over: str  # the reply that was sounding when it began, if any


class Capture:
    def __init__(
        self,
        session: "Session",
        speaker: Speaker,
        pass_on: Callable[[Caught], None],
        notify: Notify,
    ) -> None:
        self._session = session
        self._speaker = speaker
        self._pass_on = pass_on
        self._notify = notify
        self._thread = threading.Thread(target=self._run, name="microphone", daemon=True)
        self._closed = threading.Event()
        self._over = ""
        self._own_voice = False
        self._interrupted_at = -_CUT_OFF_ECHO
        self.opened = threading.Event()
        self.wanted = threading.Event()  # to be set once a recogniser is ready
        self.lost = False
        self.someone_is_talking = False

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        if self._thread.is_alive():
            self._thread.join(4)

    def _run(self) -> None:
        last_good: str | None = None
        while not self._closed.is_set():
            name = self._session.settings.microphone
            try:
                try:
                    microphone, last_good = Microphone(name), name
                except VoiceFault as fault:
                    if last_good in (None, name) or self.lost:
                        raise
                    # A mistaken choice must not leave a player with no way to mend it.
                    self._notify(str(fault))
                    microphone = Microphone(last_good or "")
                with contextlib.closing(microphone):
                    self._watch(microphone, name)
            except VoiceFault as fault:
                if not self.lost:
                    self._notify(str(fault))
                self.lost, self.someone_is_talking = True, False
                self._closed.wait(_RETRY_SECONDS)
        self.someone_is_talking = False

    def _watch(self, microphone: Microphone, name: str) -> None:
        splitter = Splitter()
        announced, dead_for = False, 0.0
        while not self._closed.is_set() and self._session.settings.microphone == name:
            frame, now = microphone.read()
            self.lost = False
            self.opened.set()
            if self.wanted.is_set():
                if not announced:
                    announced = True
                    self._notify("Listening.")
                dead_for = -math.inf if frame.any() else dead_for + FRAME_SECONDS
                if dead_for > _DEAD_SECONDS:
                    dead_for = -math.inf
                    self._notify(ONLY_SILENCE)
                self._take(splitter, frame, now)

    def _take(self, splitter: Splitter, frame: Samples, now: float) -> None:
        settings = self._session.settings
        audible = self._speaker.audible_at(now)
        if not splitter.voiced_seconds:
            self._own_voice = False
            lingers = now < self._interrupted_at + _CUT_OFF_ECHO
            self._over = self._speaker.last_said if audible or lingers else ""
        # All of an utterance that touches a reply is dropped: half of "don't move red up" is worse.
        self._own_voice |= audible and not settings.headset
        pause = _PAUSE_AFTER_OWN_VOICE if self._own_voice else settings.speech_pause
        finished = splitter.feed(frame, now, pause)
        self.someone_is_talking = splitter.voiced_seconds > 0 and not self._own_voice
        if self._own_voice:
            return
        if utterance := finished or splitter.at_lull():
            self._pass_on(Caught(utterance, now, finished is not None, self._over))
        if audible and self._over and splitter.voiced_seconds >= _INTERRUPTS_AFTER:
            self._speaker.hush()
            self._interrupted_at = now
