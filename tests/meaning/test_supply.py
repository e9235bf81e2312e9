"""The language model is fetched by a command, never by a library, and can be done without."""

import sys
from threading import Event

import pytest

from assistant import Conversation
from assistant.cli.main import main
from assistant.meaning import model_files
from assistant.meaning.supply import SUPPLY
from tests.cli.program import run

LOOSE = "tell me whereabouts that pesky blocker has wandered off to"
pytestmark = pytest.mark.skipif(not model_files.can_be_run(), reason="needs ONNX Runtime")


class Hub:
    """Stands in for the disk and the network."""

    def __init__(self):
        self.real, self.files, self.fetches = model_files.on_disk(), None, []
        self.is_up, self.may_end = True, Event()
        self.may_end.set()

    def fetch(self, *, afresh=False):
        self.fetches.append(afresh)
        self.may_end.wait()
        if self.is_up and (afresh or not self.files):
            self.files = self.real
        return self.is_up


@pytest.fixture
def hub(monkeypatch):
    hub = Hub()
    monkeypatch.setattr(model_files, "on_disk", lambda: hub.files)
    monkeypatch.setattr(model_files, "fetch", hub.fetch)
    for name, value in (("_loaded", None), ("_download", None), ("_may_fetch", False)):
        monkeypatch.setattr(SUPPLY, name, value)
    monkeypatch.setitem(sys.modules, "assistant.voice.models", None)
    return hub


@pytest.fixture
def damaged(hub, tmp_path):
    (tmp_path / "model.onnx").write_bytes(hub.real[0].read_bytes()[:5000])
    hub.files = tmp_path / "model.onnx", hub.real[1]


def two_replies():
    talk = Conversation()
    first, second = talk.say(LOOSE).text, talk.say(LOOSE).text
    assert "C3" in second
    assert first.endswith(second)
    return first.removesuffix(second)


def test_a_missing_model_costs_one_sentence_and_a_library_fetches_nothing(hub):
    extra = two_replies()
    assert extra.count(".") == 1
    assert "missing" in extra
    assert "ricochet fetch" in extra
    assert hub.fetches == []


@pytest.mark.expects_fault
def test_a_damaged_model_costs_one_sentence_and_its_cause_is_logged(damaged, caplog):
    extra = two_replies()
    assert extra.count(".") == 1
    assert "damaged" in extra
    assert [record.name for record in caplog.records if record.exc_info] == ["assistant"]


@pytest.mark.expects_fault
@pytest.mark.parametrize("error", [ImportError, OSError])
def test_a_library_that_will_not_load_costs_one_sentence_and_no_download(hub, monkeypatch, error):
    def refuse(name):
        raise error(name)

    monkeypatch.setattr("assistant.meaning.supply.import_module", refuse)
    assert main(["fetch"]) == 0
    assert "cannot run on this computer" in two_replies()
    assert hub.fetches == []


def test_a_command_fetches_it_once_while_play_goes_on(hub):
    hub.may_end.clear()
    with SUPPLY.fetching():
        assert "23 MB" in two_replies()
        hub.may_end.set()
    assert not isinstance(SUPPLY.encoder(), str)
    assert hub.fetches == [False]


def test_nothing_is_fetched_once_the_command_has_ended(hub):
    with SUPPLY.fetching():
        pass
    assert SUPPLY.encoder() == "missing"
    assert hub.fetches == []


def test_a_fetch_that_fails_is_not_tried_at_every_line(hub):
    hub.is_up = False
    with SUPPLY.fetching():
        two_replies()
    assert SUPPLY.encoder() == "missing"
    assert hub.fetches == [False]


@pytest.mark.expects_fault
def test_fetch_replaces_a_damaged_model(hub, damaged, capsys):
    assert main(["fetch"]) == 0
    assert hub.fetches == [True]
    assert "needs no network" in capsys.readouterr().out
    assert two_replies() == ""


def test_fetch_says_what_it_could_not_get(hub, capsys):
    hub.is_up = False
    assert main(["fetch"]) == 1
    assert "check the connection" in capsys.readouterr().out


@pytest.mark.slow
def test_a_line_of_the_grammar_loads_no_model():
    script = (
        "import sys, assistant; assistant.Conversation().say('um, runner down please');"
        "print(*{'numpy', 'onnxruntime', 'tokenizers'} & set(sys.modules), end='')"
    )
    finished = run("-c", script, command=[sys.executable])
    assert (finished.returncode, finished.stdout) == (0, b"")
