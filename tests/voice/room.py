"""A private PulseAudio server, which the product takes for its microphone and speaker."""

import contextlib
import os
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from assistant.voice.sound import RATE, Samples
from tests.voice.clips import silence, spoken

PATIENCE = 60.0  # seconds; only a failing test waits this long
_RAW = ["--raw", "--format=float32le", f"--rate={RATE}", "--channels=1"]
_AUDIBLE = 0.01


def wait_until(condition: Callable[[], object], what: object = "") -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"Gave up waiting: {what}"
        time.sleep(0.02)


class Room:
    """A microphone that can be spoken into, and a speaker that is being recorded."""

    def __init__(self, environment: dict[str, str], server: subprocess.Popen[bytes]) -> None:
        self.environment = environment
        self.server = server
        self.sounded_at: list[float] = []
        self._recorded: list[Samples] = []

    def control(self, *arguments: str) -> str:
        command = ["pactl", *arguments]
        return subprocess.check_output(command, env=os.environ | self.environment, text=True)

    def play(self, sound: Samples, into: str = "mic") -> None:
        command = ["pacat", "--device", into, *_RAW, "--latency-msec=300"]
        subprocess.run(
            command, input=sound.tobytes(), env=os.environ | self.environment, check=True
        )

    def say(self, text: str) -> None:
        self.play(spoken(text))

    def take_recording(self) -> Samples:
        recorded, self._recorded = self._recorded, []
        return np.concatenate([silence(0), *recorded])

    def wait_for_sound(self, after: float) -> None:
        wait_until(lambda: self.sounded_at and self.sounded_at[-1] > after, "the speaker")

    def wait_for_quiet(self, seconds: float = 1.5) -> None:
        wait_until(lambda: time.monotonic() - self.sounded_at[-1] > seconds, "quiet")

    @contextlib.contextmanager
    def recording(self, sink: str) -> Iterator[None]:
        command = ["parec", "--device", f"{sink}.monitor", *_RAW, "--latency-msec=30"]
        environment = os.environ | self.environment
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as recorder:
            thread = threading.Thread(target=self._keep, args=(recorder,))
            thread.start()
            try:
                yield
            finally:
                recorder.terminate()
                thread.join()

    def _keep(self, recorder: subprocess.Popen[bytes]) -> None:
        while recorder.stdout and len(data := recorder.stdout.read(1024)) == 1024:
            self._recorded.append(np.frombuffer(data, np.float32))
            if np.abs(self._recorded[-1]).max() > _AUDIBLE:
                self.sounded_at.append(time.monotonic())


def has_pulseaudio() -> bool:
    return all(shutil.which(program) for program in ("pulseaudio", "pactl", "pacat", "parec"))


@contextlib.contextmanager
def open_room() -> Iterator[Room]:
    # Not under pytest's folder, whose name can be too long for a socket.
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder) / "pulse.sock"
        environment = {"PULSE_SERVER": f"unix:{socket}", "XDG_RUNTIME_DIR": folder}
        command = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1"]
        command += ["--use-pid-file=no", "--disable-shm=yes"]
        command += ["-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
        for name in ("mic", "speaker"):
            sink = f"sink_name={name} sink_properties=device.description={name}"
            command += ["-L", f"module-null-sink {sink} rate={RATE} channels=1 norewinds=1"]
        own = os.environ | environment | {"HOME": folder, "XDG_CONFIG_HOME": folder}
        with subprocess.Popen(command, env=own, stderr=subprocess.DEVNULL) as server:
            try:
                wait_until(socket.exists, "PulseAudio")
                room = Room(environment, server)
                room.control("set-default-source", "mic.monitor")
                room.control("set-default-sink", "speaker")
                yield room
            finally:
                server.kill()
