"""A few seeded cases of each fuzz target, and every input that fuzzing has found a fault with."""

import pytest

from assistant.session.session import Session
from tests.fuzz import lines
from tests.fuzz.run import run_case
from tests.fuzz.targets import TARGETS
from tests.fuzz.watching import Watcher

CASES = {
    "line": 6,
    "puzzle": 150,
    "route": 150,
    "save": 12,
    "library": 10,
    "progress": 30,
    "pipe": 4,
    "settings": 25,
    "sound": 20,
    "message": 15,
    "request": 6,
    "room": 15,
}
FOUND_CASES = {
    "a query that is not UTF-8": ("request", 20012),
    "the same, in a redirect": ("request", 30133),
    "a room's code that nobody could enter": ("room", 30339),
    "a room's token that no message could hold": ("room", 33177),
    "a room's code that no QR code could hold": ("room", 34069),
    "a recording in an unknown codec": ("sound", 30068),
}
FOUND = [("robots", "show the kept route no timer off")]


@pytest.mark.slow
@pytest.mark.parametrize("target", TARGETS)
def test_spoilt_input_raises_nothing_but_a_refusal(target):
    if target == "sound":
        pytest.importorskip("soundfile", reason="The voice extra is not installed.")
    watcher = Watcher()
    for seed in range(CASES[target]):
        run_case(target, seed, watcher)
    assert target == "line" or watcher.accepted


@pytest.mark.expects_fault
def test_a_fault_that_the_session_catches_still_fails_the_run(monkeypatch):
    monkeypatch.setattr(Session, "_say", lambda *_: 1 / 0)
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        run_case("line", 0, Watcher())


@pytest.mark.parametrize(("game", "line"), FOUND)
def test_a_line_that_fuzzing_found(game, line):
    assert "I went wrong" not in lines.begin(game, 1).say(line).text


@pytest.mark.slow
@pytest.mark.parametrize(("target", "seed"), FOUND_CASES.values(), ids=FOUND_CASES)
def test_a_case_that_fuzzing_found(target, seed):
    if target == "sound":
        pytest.importorskip("soundfile", reason="The voice extra is not installed.")
    watcher = Watcher()
    run_case(target, seed, watcher)
    assert watcher.inputs
    # A case of requests has sound ones too, which must still be served. Each file is refused.
    assert bool(watcher.accepted) == (target == "request")
