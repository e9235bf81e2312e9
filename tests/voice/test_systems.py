"""How other systems and their libraries behave, each by way of a stand-in."""

import os
import subprocess
import sys
import threading
import time
from types import SimpleNamespace

import numpy as np
import pytest

from assistant import Conversation
from assistant.conversation import session_of
from assistant.voice import libraries
from assistant.voice.listening import capture
from assistant.voice.listening.utterances import FRAME
from assistant.voice.speaking import system_voice
from assistant.voice.speaking.speaker import Speaker
from assistant.voice.whisper.checkpoints import CTRANSLATE_FILES
from tests.voice.room import wait_until

SAY = """#!/bin/sh
[ "$1" = -v ] && exit 0
echo "$@" "$(cat)" > "$0.txt"
exec sleep 30
"""
# Each of these stands in the way of one library's import.
NO_DLL = """raise OSError("Could not find module 'msvcp140.dll'")"""
TELL_SWITCHES = """
print([os.environ[f"{each}_DISABLE_TELEMETRY"] for each in ("ORT", "HF_HUB")], flush=True)
os._exit(0)
"""
EXPLAINED = "A speech library would not load (Could not find module 'msvcp140.dll'); "


def run_with(library, stand_in, program, **variables):
    """Gives all that `program` writes, when importing `library` runs `stand_in` instead."""
    opening = f"""
import os, sys
class Finder:
    def find_spec(name, *_):
        if name == {library!r}:
            exec({stand_in!r})
sys.meta_path.insert(0, Finder)
from assistant.cli.main import main
"""
    command, environment = [sys.executable, "-c", opening + program], os.environ | variables
    ran = subprocess.run(
        command, input="runner down", env=environment, capture_output=True, text=True
    )
    return ran.stdout + ran.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("library", "module"),
    [
        ("onnxruntime", "assistant.models.runtime"),
        ("onnxruntime", "assistant.voice.listening.utterances"),  # by way of Silero's package
        ("onnxruntime", "assistant.voice.speaking.piper_voice"),  # by way of Piper
        ("huggingface_hub", "assistant.models.hub as hub; hub.on_disk('a/b', [])"),
    ],
)
def test_telemetry_is_off_before_a_library_loads(library, module):
    switched_on = {"ORT_DISABLE_TELEMETRY": "0", "HF_HUB_DISABLE_TELEMETRY": "0"}
    assert run_with(library, TELL_SWITCHES, f"import {module}", **switched_on) == "['1', '1']\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("library", "program", "shown"),
    [
        (
            "soundfile",
            "import assistant\ntry: assistant.Listener()\nexcept ImportError as e: print('got', e)",
            "got A speech library",
        ),
        ("soundfile", "main(['doctor'])", "Typing works without it"),
        ("soundfile", "print('status', main(['fetch']))", "status 1"),
        ("soundfile", "main(['--speak'])", "Runner went down"),
        ("piper.espeakbridge", "main(['--speak'])", "Runner went down"),
    ],
)
def test_a_missing_dll_is_explained_and_typing_goes_on(library, program, shown):
    written = run_with(library, NO_DLL, program)
    assert EXPLAINED in written
    assert shown in written


@pytest.mark.slow
def test_a_missing_dll_of_the_converter_is_a_fault_like_any_other(tmp_path):
    for name in CTRANSLATE_FILES:
        (tmp_path / name).touch()
    program = (
        "from assistant.voice.models import VoiceFault, model_folder\n"
        f"try: model_folder({str(tmp_path)!r}, print)\n"
        "except VoiceFault as fault: print(fault)"
    )
    assert run_with("onnx", NO_DLL, program).startswith(EXPLAINED)


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_on_macos_the_system_voice_needs_no_run_loop(tmp_path, monkeypatch):
    (tmp_path / "say").write_text(SAY)
    (tmp_path / "say").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(system_voice, "sys", SimpleNamespace(platform="darwin"))
    voice, said = system_voice.system_voice(), tmp_path / "say.txt"
    voice.say("-o Runner is on A5.", 1.5)
    wait_until(lambda: said.exists() and said.read_text())
    assert said.read_text() == "-r 270 -o Runner is on A-5.\n"
    assert voice.is_speaking()
    voice.stop()
    assert not voice.is_speaking()


class Prism:
    """As its manual has it: a backend is bound to one run of NVDA, and fails once that is over."""

    def __init__(self):
        self.runs, self.said = {"NVDA": 1, "OneCore": 1}, []  # the best first; 0 is not running

    def id_of(self, name):
        return name

    def create_best(self):
        return self.create(next(name for name, run in self.runs.items() if run))

    def create(self, name):
        if not (run := self.runs[name]):
            raise RuntimeError("PRISM_ERROR_BACKEND_NOT_AVAILABLE")

        def speak(_):
            if run != self.runs[name]:
                raise RuntimeError("PRISM_ERROR_INTERNAL")
            self.said.append(name)

        features = SimpleNamespace(supports_is_speaking=False, supports_set_rate=False)
        return SimpleNamespace(name=name, features=features, speak=speak)


@pytest.mark.parametrize(
    ("runs", "voices"),
    [([1, 2], ["NVDA", "NVDA"]), ([1, 0, 0, 2], ["NVDA", "OneCore", "OneCore", "NVDA"])],
    ids=["between replies", "with replies while it is away"],
)
def test_a_screen_reader_that_has_restarted_is_found_again(monkeypatch, runs, voices):
    prism = Prism()
    monkeypatch.setitem(sys.modules, "prism", SimpleNamespace(Context=lambda: prism))
    monkeypatch.setattr(system_voice, "_PROBE", "")
    voice = system_voice.PrismVoice()
    for launch in runs:
        prism.runs["NVDA"] = launch
        voice.say("Runner went down.", 1)
    assert prism.said == voices


@pytest.mark.parametrize(("first", "warnings"), [(0.0, 1), (0.001, 0)])
def test_a_microphone_that_has_only_ever_given_zeros_is_pointed_out(monkeypatch, first, warnings):
    levels, notices, done = [first, *[0.0] * 20], [], threading.Event()

    def read():
        if not levels:
            done.set()
        return np.full(FRAME, levels.pop(0) if levels else 0, np.float32), time.monotonic()

    microphone = SimpleNamespace(read=read, close=lambda: None)
    monkeypatch.setattr(capture, "Microphone", lambda _: microphone)
    monkeypatch.setattr(capture, "_DEAD_SECONDS", 0.2)
    session = session_of(Conversation())
    speaker = Speaker(lambda: session.settings, print, None)
    watcher = capture.Capture(session, speaker, print, notices.append)
    watcher.wanted.set()
    watcher.start()
    assert done.wait(60)
    watcher.close()
    assert sum("privacy settings" in notice for notice in notices) == warnings


@pytest.mark.parametrize(
    ("system", "machine", "release", "minor", "cure"),
    [
        ("linux", "x86_64", "6.1.0-generic", 15, "3.11 to 3.14"),
        ("linux", "aarch64", "6.1.0-generic", 14, "pip install"),
        ("win32", "ARM64", "11", 13, "x64 build"),
        ("darwin", "x86_64", "24.1.0", 14, "3.11 to 3.13"),
        ("darwin", "arm64", "22.6.0", 14, "3.11 to 3.13"),
        ("darwin", "arm64", "24.1.0", 14, "pip install"),
    ],
)
def test_where_speech_has_no_wheels_it_says_which_python_would_do(
    system, machine, release, minor, cure, monkeypatch
):
    python = SimpleNamespace(platform=system, version_info=(3, minor, 0))
    computer = SimpleNamespace(machine=lambda: machine, release=lambda: release)
    monkeypatch.setattr(libraries, "sys", python)
    monkeypatch.setattr(libraries, "platform", computer)
    with (
        pytest.raises(ImportError, match=f"^Speech .*{cure}"),
        libraries.loading(),
        libraries.loading(),
    ):
        raise ModuleNotFoundError("onnxruntime")
