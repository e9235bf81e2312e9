"""Fetching and converting the models, against a small stand-in for the Hub on this computer."""

import http.server
import os
import subprocess
import sys
import threading

import pytest

from assistant.voice import models as model_files
from assistant.voice.fault import VoiceFault
from assistant.voice.listening.conversion import ORIGINAL_FILES
from assistant.voice.listening.recogniser import FULL_WINDOW, Recogniser
from assistant.voice.models import model_folder, voice_file
from assistant.voice.speaking.piper_voice import PiperVoice
from tests.voice.clips import spoken

pytestmark = pytest.mark.slow


class BrokenHub(http.server.BaseHTTPRequestHandler):
    """Breaks off half way through a file, and then loses it."""

    def do_HEAD(self):
        self.server.requests += 1
        self.send_response(200)
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("ETag", '"' + "b" * 40 + '"')
        self.send_header("Content-Length", "1000")
        self.end_headers()

    def do_GET(self):
        if self.server.has_broken_off:
            self.send_error(404)
            return
        self.server.has_broken_off = "/resolve/" in self.path
        self.do_HEAD()
        self.wfile.write(b"x" * 500)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub():
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), BrokenHub) as server:
        server.requests, server.has_broken_off = 0, False
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(model_files, "cache_folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


def load_both(hub, **variables):
    program = (
        "from assistant.voice.models import *\n"
        "try: model_folder('', print), voice_file('', print)\n"
        "except ValueError as fault: print(fault)"
    )
    address = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "NO_PROXY": "127.0.0.1"}
    environment = os.environ | address | variables
    return subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)


@pytest.mark.skipif(sys.platform == "win32", reason="XDG_CACHE_HOME does not move the cache")
def test_an_interrupted_download_is_explained_and_never_used(hub, tmp_path):
    empty = {"HF_HUB_CACHE": str(tmp_path / "hub"), "XDG_CACHE_HOME": str(tmp_path)}
    for _ in range(2):
        fetching, fault = load_both(hub, **empty).splitlines()
        assert fetching.startswith("Fetching")
        assert "could not be fetched" in fault
    assert hub.has_broken_off
    assert not list(tmp_path.rglob("config.json"))


def test_nothing_is_asked_of_the_network_once_the_models_are_here(models, hub):
    assert load_both(hub) == ""
    assert hub.requests == 0


def test_damaged_weights_leave_no_model_behind(tmp_path, own_cache):
    for name in ORIGINAL_FILES:
        (tmp_path / name).write_text("{}")
    with pytest.raises(VoiceFault, match="damaged"):
        model_folder(str(tmp_path), print)
    assert not list((own_cache / "models").iterdir())


def test_a_folder_that_lacks_a_file_names_it(tmp_path):
    (tmp_path / "config.json").write_text("{}")
    with pytest.raises(VoiceFault, match=r"no generation_config\.json"):
        model_folder(str(tmp_path), print)


def test_converted_weights_transcribe_with_no_prompt(models, own_cache):
    """A prompt hides most faults of conversion."""
    whisper = Recogniser(model_folder("", print))
    sound = whisper.encode(spoken("The weather is very nice today."), FULL_WINDOW)
    assert "weather is very nice today" in whisper.transcripts(sound, "")[0].text


def test_a_converted_folder_is_used_as_it_is(models):
    converted = model_folder("base", print)
    assert model_folder(str(converted), print) == converted


def test_a_damaged_model_or_voice_says_what_to_delete(tmp_path):
    for name in ("model.bin", "tokenizer.json", "voice.onnx"):
        (tmp_path / name).write_text("half")
    with pytest.raises(VoiceFault, match="delete"):
        Recogniser(model_folder(str(tmp_path), print))
    with pytest.raises(VoiceFault, match="delete"):
        PiperVoice(voice_file(str(tmp_path / "voice.onnx"), print))
