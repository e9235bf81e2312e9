"""Fetching and converting the models, against a small stand-in for the Hub on this computer."""

import hashlib
import http.server
import json
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import assistant
from assistant.models.hub import on_disk
from assistant.voice import models as model_files
from assistant.voice.fault import VoiceFault
from assistant.voice.listening.recogniser import Recogniser
from assistant.voice.models import DEFAULT_MODEL, model_folder
from assistant.voice.speaking.piper_voice import PiperVoice
from assistant.voice.speaking.voice_files import voice_file
from assistant.voice.whisper.checkpoints import ORIGINAL_FILES
from tests.voice.clips import recogniser, spoken, write_clip
from tests.voice.conftest import do_without
from tests.voice.ctranslate import write_ctranslate

pytestmark = pytest.mark.slow

# As on Windows outside its developer mode, making a symbolic link raises an OSError.
NO_LINKS = "import os; os.symlink = lambda *_: os.stat(''); "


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


class ChangingHub(BrokenHub):
    """Has a new revision for each voice that is asked for."""

    def do_HEAD(self):
        voice = self.path.rpartition("/")[2].partition(".")[0]
        self.server.requests += 1
        self.send_response(200)
        self.send_header("X-Repo-Commit", hashlib.sha1(voice.encode()).hexdigest())
        self.send_header("ETag", f'"{hashlib.sha1(self.path.encode()).hexdigest()}"')
        self.send_header("Content-Length", "1000")
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(b"x" * 1000)


@pytest.fixture
def hub(request):
    handler = getattr(request, "param", BrokenHub)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.requests, server.has_broken_off = 0, False
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(model_files, "cache_folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


def load_both(hub, calls="model_folder('', print), voice_file('', print)", **variables):
    """Gives all that is written, on either stream."""
    program = (
        "from assistant.voice.models import model_folder\n"
        "from assistant.voice.speaking.voice_files import voice_file\n"
        f"try: {calls}\n"
        "except ValueError as fault: print(fault)"
    )
    address = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "NO_PROXY": "127.0.0.1"}
    environment = os.environ | address | variables
    command = [sys.executable, "-c", program]
    return subprocess.check_output(command, env=environment, text=True, stderr=subprocess.STDOUT)


@pytest.mark.parametrize("hub", [ChangingHub], indirect=True)
@pytest.mark.parametrize("system", ["", NO_LINKS], ids=["links", "no links"])
def test_a_second_voice_does_not_lose_the_first_and_neither_draws_a_bar(hub, tmp_path, system):
    both = f"{system}voice_file('linda', print), voice_file('john', print)"
    # A position makes the Hub draw its bars even where there is no terminal.
    variables = {"HF_HUB_CACHE": str(tmp_path), "TQDM_POSITION": "-1"}
    lines = load_both(hub, both, **variables).splitlines()
    assert [line.split()[0] for line in lines] == ["Fetching", "Fetching"]
    hub.requests = 0
    assert load_both(hub, both, **variables) == ""
    assert hub.requests == 0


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
    assert not list(own_cache.glob("models/*/*"))


def test_a_folder_that_lacks_a_file_names_it(tmp_path):
    (tmp_path / "config.json").write_text("{}")
    with pytest.raises(VoiceFault, match=r"no generation_config\.json"):
        model_folder(str(tmp_path), print)


def test_converted_weights_transcribe_with_no_prompt(models):
    """A prompt hides most faults of conversion."""
    heard = recogniser().transcript(spoken("The weather is very nice today."))
    assert heard == "The weather is very nice today."


def test_a_ctranslate2_folder_is_heard_with_the_head(models, tmp_path, own_cache):
    write_ctranslate(on_disk(DEFAULT_MODEL, ORIGINAL_FILES), tmp_path)
    whisper = Recogniser(model_folder(str(tmp_path), print))
    assert whisper.has_head
    assert "weather is very nice" in whisper.transcript(spoken("The weather is very nice today."))


def test_another_size_is_heard_without_the_head(models, tmp_path):
    try:
        listener = assistant.Listener("tiny")
    except VoiceFault as fault:
        do_without(str(fault))
    talk = assistant.Conversation()
    listener.hear(talk, write_clip(tmp_path / "clip.wav", spoken("Runner down, runner right.")))
    assert talk.state()["pieces"]["runner"] == "E5"
    assert not Recogniser(model_folder("tiny", print)).has_head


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


def test_a_voice_that_piper_cannot_pronounce_is_refused_before_it_is_chosen(models, tmp_path):
    good = voice_file("", print)
    settings = Path(f"{good}.json").read_text(encoding="utf-8")
    unknown = json.loads(settings) | {"espeak": {"voice": "no-such-language"}}
    (tmp_path / "voice.onnx.json").write_text(json.dumps(unknown))
    with pytest.raises(VoiceFault, match="choose another"):
        PiperVoice(Path(shutil.copyfile(good, tmp_path / "voice.onnx")))


@pytest.mark.parametrize("name", ["System", "screen reader"])
def test_the_default_voice_stands_in_for_a_system_voice(models, name):
    assert voice_file(name, print) == voice_file("", print)
