"""Piper's pronunciation data, in a folder whose name espeak cannot open on Windows."""

import shutil
import sys
from pathlib import Path

import piper
import pytest

from assistant.voice.fault import VoiceFault
from assistant.voice.speaking import espeak_data, piper_voice
from assistant.voice.speaking.voice_files import voice_file
from tests.cli.program import run


def test_on_windows_espeak_is_never_given_a_path_with_accents(tmp_path, monkeypatch):
    data = tmp_path / "José" / "espeak-ng-data"
    data.mkdir(parents=True)
    (data / "phontab").write_text("sounds")
    monkeypatch.setattr(espeak_data, "_is_windows", lambda: True)
    monkeypatch.setattr(espeak_data, "_short_name", lambda path: path)  # a drive that keeps none
    monkeypatch.setattr(espeak_data.tempfile, "tempdir", str(data.parent))
    for name in ("PUBLIC", "PROGRAMDATA"):
        monkeypatch.setenv(name, str(data.parent))
    with pytest.raises(VoiceFault, match="no accents"):
        espeak_data.reachable(data)
    monkeypatch.setenv("PUBLIC", str(tmp_path))
    found = espeak_data.reachable(data)
    assert str(found).isascii()
    assert (found / "phontab").read_text() == "sounds"


@pytest.mark.slow
def test_piper_is_given_the_path_that_espeak_can_open(tmp_path, monkeypatch):
    given = []
    monkeypatch.setattr(piper_voice, "reachable", lambda _: tmp_path)
    monkeypatch.setattr("piper.voice._ESPEAK_PHONEMIZER", None)
    monkeypatch.setattr("piper.espeakbridge.initialize", given.append)
    monkeypatch.setattr("piper.voice.EspeakPhonemizer.phonemize", lambda *_, **__: [])
    piper_voice.PiperVoice(voice_file("", print))
    assert given == [str(tmp_path)]


@pytest.mark.slow
def test_the_real_piper_speaks_from_a_folder_with_an_accent(tmp_path):
    """In a program of its own, since espeak ends the one that it cannot start in."""
    # Wine lacks the system call behind the usual way to copy.
    shutil.copytree(
        Path(piper.__file__).parent, tmp_path / "José" / "piper", copy_function=shutil.copyfile
    )
    program = """
import sys
sys.path.insert(0, sys.argv[1])
from assistant.voice.speaking.voice_files import voice_file
from assistant.voice.speaking.piper_voice import ESPEAK_DATA_DIR, PiperVoice
print(str(ESPEAK_DATA_DIR).isascii(), PiperVoice(voice_file("", print)).render("Up.", 1).any())
"""
    ran = run("-c", program, tmp_path / "José", command=[sys.executable])
    assert ran.stdout.split() == [b"False", b"True"], ran.stderr
