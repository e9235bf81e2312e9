"""The player's own screen reader or system voice."""

import contextlib
import subprocess
import sys
import time
from collections.abc import Iterator
from typing import Any

from assistant.voice.fault import VoiceFault
from assistant.voice.speaking.pronunciation import spoken_form

_NAMES = ("system", "system voice", "screen reader", "screen-reader")
_PROBE = "import prism; prism.Context().create_best().name"
_PROBE_SECONDS = 10
_SECONDS_A_LETTER = 0.085  # a slow voice, since guessing short would let it hear itself
_STARTING_SECONDS = 0.3
_WORDS_A_MINUTE = 180  # on macOS, at first


def is_system_voice(name: str) -> bool:
    return name.lower() in _NAMES


class PrismVoice:
    """Windows and Linux, through prismatoid. Use it from one thread, as Windows requires."""

    def __init__(self) -> None:
        with _as_fault():
            # With no sound output it can hang for ever, so another process tries it first.
            subprocess.run(
                [sys.executable, "-P", "-c", _PROBE],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                timeout=_PROBE_SECONDS,
                check=True,
            )
            import prism

            self._context = prism.Context()
            self._use(self._context.create_best())
        self._first_name = self.name
        self._busy_until = 0.0

    @property
    def tells_when_finished(self) -> bool:
        return bool(self._features.supports_is_speaking)

    def say(self, text: str, rate: float) -> None:
        if self.name != self._first_name:  # another voice took over while it was away
            with contextlib.suppress(VoiceFault), _as_fault():
                self._use(self._context.create(self._context.id_of(self._first_name)))
        try:
            self._speak(text, rate)
        except VoiceFault:
            # A backend is bound to one run of a screen reader, which may since have restarted.
            with _as_fault():
                self._use(self._context.create_best())
            self._speak(text, rate)
        guess = 0 if self.tells_when_finished else len(text) * _SECONDS_A_LETTER / min(rate, 1)
        self._busy_until = time.monotonic() + _STARTING_SECONDS + guess

    def is_speaking(self) -> bool:
        if time.monotonic() < self._busy_until:
            return True
        with contextlib.suppress(VoiceFault), _as_fault():  # one that has gone is not speaking
            return self.tells_when_finished and bool(self._backend.speaking)
        return False

    def stop(self) -> None:
        self._busy_until = 0.0
        # Some voices count it an error to be stopped when they have just finished.
        with contextlib.suppress(VoiceFault), _as_fault():
            self._backend.stop()

    def _use(self, backend: Any) -> None:
        self._backend = backend
        self._features = self._backend.features
        self.name = str(self._backend.name)
        self._rate = 1.0

    def _speak(self, text: str, rate: float) -> None:
        with _as_fault():
            # Left alone until asked, so that the rate set in the system holds.
            if rate != self._rate and self._features.supports_set_rate:
                self._backend.rate = min(0.5 + (rate - 1) / 4, 1.0)  # 0.5 is its usual rate
                self._rate = rate
            self._backend.speak(spoken_form(text))


class MacVoice:
    """The `say` command. There prismatoid needs a run loop on the main thread, and a window."""

    name = "The system's voice"
    tells_when_finished = True

    def __init__(self) -> None:
        self._speech: subprocess.Popen[bytes] | None = None
        with _as_fault():
            subprocess.run(["say", "-v", "?"], capture_output=True, check=True, timeout=30)

    def say(self, text: str, rate: float) -> None:
        self.stop()
        pace = [] if rate == 1 else ["-r", str(round(_WORDS_A_MINUTE * rate))]
        with _as_fault():
            # Through a pipe, so that no text is taken for a flag or shown to other users.
            self._speech = subprocess.Popen(
                ["say", *pace], stdin=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
            assert self._speech.stdin
            with self._speech.stdin as words:
                words.write(spoken_form(text).encode())

    def is_speaking(self) -> bool:
        return self._speech is not None and self._speech.poll() is None

    def stop(self) -> None:
        if self._speech:
            self._speech.kill()
            self._speech.wait()


SystemVoice = PrismVoice | MacVoice


def system_voice() -> SystemVoice:
    return MacVoice() if sys.platform == "darwin" else PrismVoice()


@contextlib.contextmanager
def _as_fault() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # from the probe, the import, or any of a dozen speech systems
        raise VoiceFault(
            "No screen reader or system voice answered; "
            "start one, or on Linux install speech-dispatcher."
        ) from error
