"""How other systems and their libraries behave, each by way of a stand-in."""

import os
import subprocess
import sys
import threading
import time
import types
from types import SimpleNamespace

import numpy as np
import pytest

from assistant import Conversation
from assistant.conversation import session_of
from assistant.voice import libraries
from assistant.voice.fault import VoiceFault
from assistant.voice.listening import capture
from assistant.voice.listening.utterances import FRAME
from assistant.voice.speaking import espeak_data, system_voice
from assistant.voice.speaking.speaker import Speaker
from tests.voice.room import wait_until

SAY = """#!/bin/sh
[ "$1" = -v ] && exit 0
echo "$@" "$(cat)" > "$0.txt"
exec sleep 30
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("program", "shown"),
    [
        (
            "import assistant\ntry: assistant.Listener()\nexcept ImportError as e: print('got', e)",
            "got A speech library would not load",
        ),
        ("main(['doctor'])", "would not load (Could not find module 'msvcp140.dll'); "),
        ("main(['--speak'])", "Runner went down"),
    ],
)
def test_a_missing_dll_is_explained_and_typing_goes_on(tmp_path, program, shown):
    (tmp_path / "soundfile.py").write_text(
        "raise OSError(\"Could not find module 'msvcp140.dll'\")"
    )
    command = [sys.executable, "-c", f"from assistant.cli.main import main; {program}"]
    variables = os.environ | {"PYTHONPATH": str(tmp_path)}
    ran = subprocess.run(
        command, input="runner down", env=variables, capture_output=True, text=True
    )
    assert shown in ran.stdout + ran.stderr


def test_on_windows_espeak_is_never_given_a_path_with_accents(tmp_path, monkeypatch):
    data = tmp_path / "José" / "espeak-ng-data"
    data.mkdir(parents=True)
    (data / "phontab").write_text("sounds")
    monkeypatch.setattr(espeak_data, "_is_windows", lambda: True)
    monkeypatch.setattr(espeak_data.tempfile, "tempdir", str(data.parent))
    for name in ("PUBLIC", "PROGRAMDATA"):
        monkeypatch.setenv(name, str(data.parent))
    with pytest.raises(VoiceFault, match="no accents"):
        espeak_data.reachable(data)
    monkeypatch.setenv("PUBLIC", str(tmp_path))
    found = espeak_data.reachable(data)
    assert str(found).isascii()
    assert (found / "phontab").read_text() == "sounds"


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
def test_on_macos_the_system_voice_needs_no_run_loop(tmp_path, monkeypatch):
    (tmp_path / "say").write_text(SAY)
    (tmp_path / "say").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(system_voice, "sys", types.SimpleNamespace(platform="darwin"))
    voice, said = system_voice.system_voice(), tmp_path / "say.txt"
    voice.say("-o Runner is on A5.", 1.5)
    wait_until(lambda: said.exists() and said.read_text())
    assert said.read_text() == "-r 270 -o Runner is on A-5.\n"
    assert voice.is_speaking()
    voice.stop()
    assert not voice.is_speaking()


def test_a_screen_reader_that_has_restarted_is_found_again(monkeypatch):
    runs = [[]]

    def backend():
        own = runs[-1]

        def speak(text):
            if own is not runs[-1]:
                raise RuntimeError("PRISM_ERROR_INTERNAL")
            own.append(text)

        features = types.SimpleNamespace(supports_is_speaking=False, supports_set_rate=False)
        return types.SimpleNamespace(name="NVDA", features=features, speak=speak)

    context = types.SimpleNamespace(create_best=backend)
    monkeypatch.setitem(sys.modules, "prism", types.SimpleNamespace(Context=lambda: context))
    monkeypatch.setattr(system_voice, "_PROBE", "")
    voice = system_voice.PrismVoice()
    voice.say("Before.", 1)
    runs.append([])
    voice.say("After.", 1)
    assert runs == [["Before."], ["After."]]


@pytest.mark.parametrize(("first", "warnings"), [(0.0, 1), (0.001, 0)])
def test_a_microphone_that_has_only_ever_given_zeros_is_pointed_out(monkeypatch, first, warnings):
    levels, notices, done = [first, *[0.0] * 20], [], threading.Event()

    def read():
        if not levels:
            done.set()
        return np.full(FRAME, levels.pop(0) if levels else 0, np.float32), time.monotonic()

    microphone = types.SimpleNamespace(read=read, close=lambda: None)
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
