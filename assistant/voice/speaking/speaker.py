"""Says replies aloud, in order, on a thread of its own."""

import contextlib
import math
import queue
import threading
import time
from collections.abc import Callable

from assistant.reply import Reply
from assistant.storage.settings import Settings
from assistant.voice.devices import Loudspeaker
from assistant.voice.fault import Notify, VoiceFault
from assistant.voice.speaking.cues import cue_sound
from assistant.voice.speaking.piper_voice import PiperVoice
from assistant.voice.speaking.pronunciation import phrases
from assistant.voice.speaking.system_voice import SystemVoice, is_system_voice, system_voice
from assistant.voice.speaking.voice_files import voice_file

_TICK = 0.01
_LINGERS_SECONDS = 0.25  # in the sound card's buffers, and around the room
_LAST_SOUND = 0.3  # seconds of a question that a quick player need not wait for
_LONGEST_WAIT_TO_SPEAK = 4.0  # a noisy room never falls quiet
_LONGEST_FAREWELL = 60.0


class Speaker:
    def __init__(
        self,
        settings: Callable[[], Settings],
        notify: Notify,
        someone_is_talking: Callable[[], bool] | None,  # None when nothing listens
    ) -> None:
        self._settings = settings
        self._notify = notify
        self._someone_is_talking = someone_is_talking
        self._replies: queue.SimpleQueue[tuple[Reply, threading.Event] | None] = queue.SimpleQueue()
        self._hushed = threading.Event()  # shared by every reply since the last hush
        self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
        self._loudspeaker: Loudspeaker | None = None
        self._voice: PiperVoice | SystemVoice | None = None
        self._voice_name: str | None = None
        self._mute = False  # the player has been told that there is no sound
        self._audible_until = -math.inf
        self._told_at = -math.inf
        self._questions_given = self._questions_taken = 0
        self._lock = threading.Lock()
        self.last_said = ""

    @property
    def told_at(self) -> float:
        """When the last reply got across: at its start, or at the end of its question."""
        return math.inf if self._questions_taken < self._questions_given else self._told_at

    def start(self) -> None:
        self._thread.start()

    def say(self, reply: Reply) -> None:
        with self._lock:
            self._questions_given += "?" in reply.text
            self._replies.put((reply, self._hushed))

    def hush(self) -> None:
        """Stops what is being said, and drops what is waiting."""
        earlier, self._hushed = self._hushed, threading.Event()
        earlier.set()
        if loudspeaker := self._loudspeaker:
            loudspeaker.clear()

    def audible_at(self, moment: float) -> bool:
        return moment < self._audible_until

    def close(self, *, wait: bool) -> None:
        self._replies.put(None)
        if self._thread.is_alive():
            try:
                self._thread.join(_LONGEST_FAREWELL if wait else 0)
            finally:
                self.hush()
                self._thread.join(3)  # leaving while Piper computes can crash the interpreter

    def _run(self) -> None:
        while waiting := self._replies.get():
            reply, hushed = waiting
            self._told_at = math.inf if "?" in reply.text else time.monotonic()
            self._questions_taken += "?" in reply.text
            try:
                self._prepare()
                self._wait_for_a_gap(hushed)
                if not hushed.is_set():
                    self._utter(reply, hushed)
            except VoiceFault as fault:
                self._close_loudspeaker()
                # The notice is spoken too, and would fail in its turn.
                if not self._mute:
                    self._mute = True
                    self._notify(str(fault))
            if math.isinf(self._told_at):  # the question was only written, or its end is now
                self._told_at = time.monotonic()
        if self.audible_at(time.monotonic()):
            time.sleep(_LINGERS_SECONDS)
        self._close_loudspeaker()

    def _prepare(self) -> None:
        if self._loudspeaker and self._loudspeaker.has_stalled:  # since the last reply
            self._close_loudspeaker()
        name = self._settings().voice
        if is_system_voice(name):
            self._choose_voice(name)
        if isinstance(self._voice, SystemVoice) and name == self._voice_name:
            if not self._loudspeaker and self._settings().sounds:
                with contextlib.suppress(VoiceFault):  # only the cues need it
                    self._loudspeaker = Loudspeaker()
            return
        # The speaker comes first, so that no voice is fetched only to go unheard.
        self._loudspeaker = self._loudspeaker or Loudspeaker()
        self._choose_voice(name)

    def _choose_voice(self, name: str) -> None:
        """One that fails leaves the last voice, or the default, to tell the player so."""
        if name == self._voice_name:
            return
        self._voice_name = name
        try:
            self._voice = self._load(name)
        except VoiceFault as fault:
            self._notify(str(fault))
            if name and not self._voice:
                with contextlib.suppress(VoiceFault):
                    self._voice = self._load("")

    def _load(self, name: str) -> PiperVoice | SystemVoice:
        if not is_system_voice(name):
            return PiperVoice(voice_file(name, self._notify))
        voice = system_voice()
        if self._someone_is_talking and not (voice.tells_when_finished or self._settings().headset):
            self._notify(
                f"{voice.name} cannot tell when it has finished speaking, "
                "so a headset will work better than a speaker."
            )
        return voice

    def _wait_for_a_gap(self, hushed: threading.Event) -> None:
        """Talking over a player would lose the rest of their chain, or their bid."""
        deadline = time.monotonic() + _LONGEST_WAIT_TO_SPEAK + self._settings().speech_pause
        while self._someone_is_talking and self._someone_is_talking():
            if hushed.wait(_TICK) or time.monotonic() > deadline:
                return

    def _utter(self, reply: Reply, hushed: threading.Event) -> None:
        settings, voice, loudspeaker = self._settings(), self._voice, self._loudspeaker
        parts = phrases(reply.text)
        if not parts and not reply.cue:
            return
        self.last_said, self._audible_until = reply.text, math.inf
        try:
            if reply.cue and settings.sounds and loudspeaker:
                loudspeaker.play(cue_sound(reply.cue))
            if isinstance(voice, SystemVoice):
                if parts:
                    voice.say(reply.text, settings.rate)
                while voice.is_speaking():
                    if hushed.wait(_TICK):
                        voice.stop()
                        break
            elif voice and loudspeaker:
                for number, part in enumerate(parts):
                    sound = voice.render(part, settings.rate)
                    if hushed.is_set():
                        break
                    loudspeaker.play(sound)
                    if "?" in part and "?" not in "".join(parts[number + 1 :]):
                        self._told_at = time.monotonic() + loudspeaker.seconds_left - _LAST_SOUND
            while loudspeaker and loudspeaker.is_playing():
                if hushed.wait(_TICK):
                    loudspeaker.clear()
            self._mute = False
        finally:
            self._audible_until = time.monotonic() + _LINGERS_SECONDS

    def _close_loudspeaker(self) -> None:
        loudspeaker, self._loudspeaker = self._loudspeaker, None
        if loudspeaker:
            loudspeaker.close()
