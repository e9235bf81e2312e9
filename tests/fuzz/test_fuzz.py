"""A few seeded cases of each fuzz target, and every input that fuzzing has found a fault with."""

from random import Random

import pytest

from assistant.session.session import Session
from tests.fuzz import lines
from tests.fuzz.targets import TARGETS
from tests.fuzz.watching import Watcher

CASES = {"line": 6, "puzzle": 150, "route": 150, "save": 12, "library": 10, "progress": 30}
FOUND = [("robots", "show the kept route no timer off")]


@pytest.mark.slow
@pytest.mark.parametrize("target", TARGETS)
def test_spoilt_input_raises_nothing_but_a_refusal(target, tmp_path):
    watcher = Watcher()
    for seed in range(CASES[target]):
        TARGETS[target](Random(seed), watcher, tmp_path)
    assert target == "line" or watcher.accepted


@pytest.mark.expects_fault
def test_a_fault_that_the_session_catches_still_fails_the_run(monkeypatch, tmp_path):
    monkeypatch.setattr(Session, "_say", lambda *_: 1 / 0)
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        TARGETS["line"](Random(0), Watcher(), tmp_path)


@pytest.mark.parametrize(("game", "line"), FOUND)
def test_a_line_that_fuzzing_found(game, line):
    assert "I went wrong" not in lines.begin(game, 1).say(line).text
