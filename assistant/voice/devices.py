"""The microphone and the loudspeaker, through miniaudio."""

import contextlib
import ctypes
import functools
import queue
import threading
import time
from collections.abc import Generator
from typing import Any

import miniaudio
import numpy as np

from assistant.voice.fault import VoiceFault
from assistant.voice.listening.utterances import FRAME
from assistant.voice.sound import PLAYBACK_RATE, RATE, Samples

ONLY_SILENCE = (
    "The microphone gives only silence; unmute it, "
    "and let this terminal use it in the system's privacy settings."
)
_BUFFER_MILLISECONDS = 32
# A device that vanishes raises nothing: it just stops giving or taking sound.
_STALLED_SECONDS = 3.0
# The null backend would give silence with no error, and JACK complains on standard error.
_BACKENDS = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "JACK")]
_FLOATS = miniaudio.SampleFormat.FLOAT32
_APPLICATION = "Ricochet"


def microphone_names() -> list[str]:
    return [device["name"] for device in _microphones()]


class Microphone:
    def __init__(self, name: str) -> None:
        """`name` is any part of a microphone's name, or empty for the system's default."""
        _silence_alsa()
        self._frames: queue.SimpleQueue[tuple[Samples, float]] = queue.SimpleQueue()
        chosen = _microphone_called(name) if name.lower() not in ("", "default") else None
        try:
            self._device = miniaudio.CaptureDevice(
                _FLOATS,
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=_BUFFER_MILLISECONDS,
                device_id=chosen,
                backends=_BACKENDS,
                app_name=_APPLICATION,
            )
            _start(self._device, self._receive())
        except miniaudio.MiniaudioError as error:
            raise VoiceFault(
                "No microphone was found; plug one in and let this terminal use it, "
                "and type until then."
            ) from error

    def read(self) -> tuple[Samples, float]:
        """Waits for the next frame, and gives it with the time.monotonic() of its arrival."""
        try:
            return self._frames.get(timeout=_STALLED_SECONDS)
        except queue.Empty:
            raise VoiceFault(
                "The microphone has stopped; plug it in again, and type until then."
            ) from None

    def close(self) -> None:
        self._device.close()

    def _receive(self) -> Generator[None, Any, None]:
        held = np.zeros(0, np.float32)
        while True:
            held = np.concatenate([held, np.frombuffer((yield), np.float32)])
            while len(held) >= FRAME:
                self._frames.put((held[:FRAME], time.monotonic()))
                held = held[FRAME:]


class Loudspeaker:
    """Plays what it is given in order. Any thread may clear it."""

    def __init__(self) -> None:
        _silence_alsa()
        self._lock = threading.Lock()
        self._waiting = np.zeros(0, np.float32)
        self._last_taken = time.monotonic()
        try:
            self._device = miniaudio.PlaybackDevice(
                _FLOATS,
                nchannels=1,
                sample_rate=PLAYBACK_RATE,
                buffersize_msec=_BUFFER_MILLISECONDS,
                backends=_BACKENDS,
                app_name=_APPLICATION,
            )
            _start(self._device, self._supply())
        except miniaudio.MiniaudioError as error:
            raise VoiceFault(
                "No speaker was found, so replies are only written; "
                "plug in a speaker or headphones to hear them."
            ) from error

    def play(self, samples: Samples) -> None:
        with self._lock:
            self._waiting = np.concatenate([self._waiting, samples], dtype=np.float32)

    @property
    def has_stalled(self) -> bool:
        return time.monotonic() - self._last_taken > _STALLED_SECONDS

    def is_playing(self) -> bool:
        if len(self._waiting) and self.has_stalled:
            raise VoiceFault(
                "The speaker has stopped, so replies are only written; "
                "plug it in again to hear them."
            )
        return len(self._waiting) > 0

    @property
    def seconds_left(self) -> float:
        return len(self._waiting) / PLAYBACK_RATE

    def clear(self) -> None:
        with self._lock:
            self._waiting = np.zeros(0, np.float32)

    def close(self) -> None:
        self._device.close()

    def _supply(self) -> Generator[bytes, int, None]:
        wanted = yield b""
        while True:
            with self._lock:
                taken, self._waiting = self._waiting[:wanted], self._waiting[wanted:]
            self._last_taken = time.monotonic()
            wanted = yield taken.tobytes().ljust(wanted * taken.itemsize, b"\0")


def _start(device: Any, stream: Generator[Any, Any, None]) -> None:
    """When headphones are plugged in, the device is stopped and started again on them.

    The wrapper's handler of a stop drops the stream for good, so it is replaced. The public
    `stop_callback` cannot undo that, since up to 1.71 it is called before the stream is dropped.
    """
    next(stream)
    device._stop_callback = lambda _: None
    device.start(stream)


def _microphones() -> list[dict[str, Any]]:
    _silence_alsa()
    try:
        return list(miniaudio.Devices(_BACKENDS).get_captures())
    except miniaudio.MiniaudioError:
        return []


def _microphone_called(name: str) -> object:
    matches = [device for device in _microphones() if name.lower() in device["name"].lower()]
    if not matches:
        raise VoiceFault(
            f"No microphone is called {name}; plug it in, or choose one that ricochet doctor lists."
        )
    # PulseAudio lists "Monitor of Headset", which is its output, beside "Headset".
    return min(matches, key=lambda device: ("Monitor" in device["name"], len(device["name"])))["id"]


@functools.cache
def _silence_alsa() -> object:
    """ALSA writes a screenful about each missing device. The cache keeps the handler alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with contextlib.suppress(OSError, AttributeError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler
