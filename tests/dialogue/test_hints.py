"""The solver, as the conversation offers it."""

import subprocess
import sys
import threading
from random import Random

import pytest

from assistant import Conversation, solve
from assistant.dialogue.handlers import hints
from assistant.games.setups import ActivitySetup
from assistant.rules.puzzle import STOP_ROUTE
from assistant.session.session import Session
from assistant.solver.solution import Solution
from tests.dialogue.play import WORKED_EXAMPLE, after, cells_in, say, stops

STRANDED = {
    "size": [5, 5],
    "pieces": {"runner": "B3", "blocker": "D4"},
    "target": {"cell": "D3", "piece": "runner"},
}


def test_hints_climb_and_then_follow_the_player_to_a_win():
    talk, reply = after("hint")
    assert "6 moves" in reply.text
    assert "the runner and the blocker" in say(talk, "hint").text
    assert stops(talk) == ""
    for _ in range(6):
        *_, piece, direction, _ = say(talk, "hint").text.split()
        say(talk, f"{piece} {direction}")
    assert talk.state()["solved"]


def test_the_solution_comes_a_piece_at_a_time_and_wins():
    talk, reply = after("show the solution")
    pages = [reply.text]
    while pages[-1].endswith("say more."):
        pages.append(say(talk, "more").text)
    assert stops(talk) == ""
    for page in pages:
        piece = "blocker" if "Blocker" in page else "runner"
        say(talk, *(f"{piece} to {cell}" for cell in cells_in(page)))
    assert talk.state()["solved"]
    assert len(talk.state()["moves"]) == 6


@pytest.mark.parametrize(
    ("script", "answer"),
    [
        (f"{WORKED_EXAMPLE} / was that the shortest", "Nothing shorter"),
        (f"runner down, up / {WORKED_EXAMPLE} / was that the shortest", "6 moves to your 8"),
        ("runner down / can it still be solved", "can still be solved"),
        ("host key / yes", "minimum is 6 moves, and exactly 2 routes"),
        ("new puzzle of nine moves", "from 1 to 8 moves"),
        ("hints off / show the solution", "switched hints off"),
    ],
)
def test_proofs(script, answer):
    assert answer in after(script)[1].text


def test_an_impossible_puzzle_is_called_so():
    assert "cannot be solved" in after("hint", STRANDED)[1].text


@pytest.mark.parametrize("length", [1, 5, 8])
def test_a_new_puzzle_has_the_length_asked_for_and_repeats_from_its_seed(length):
    first, second = (after(f"new puzzle of {length} moves, seed 7")[0].puzzle() for _ in range(2))
    assert first == second
    assert len(solve(first).moves) == length


def test_a_new_puzzle_does_not_lose_the_game_before():
    assert stops(after("runner down / new easy puzzle / undo")[0]) == "rA5"


def test_giving_up_tells_what_was_proved_and_never_says_impossible(monkeypatch):
    gave_up = Solution("gave_up", at_least=19, limit="time")
    monkeypatch.setattr(hints, "shortest", lambda *_, **__: gave_up)
    text = say(Conversation(), "can it still be solved").text
    assert "gave up" in text
    assert "at least 19 moves" in text


@pytest.fixture
def slow_search(monkeypatch):
    """A background session whose search lasts until it is stopped or let go."""
    let_go, real = threading.Event(), hints.shortest

    def slow(route, *, seconds, watch):
        watch.at_least = 4
        while not (watch.stopped or let_go.wait(0.01)):
            pass
        return real(route, seconds=seconds)

    monkeypatch.setattr(hints, "shortest", slow)
    now = [0.0]
    setup = ActivitySetup(STOP_ROUTE, scored=True)
    session = Session(setup, Random(0), clock=lambda: now[0], background=True)
    assert "searching" in session.say("hint").text
    yield session, let_go, now
    session.close()


def test_talk_goes_on_during_a_search_which_reports_progress_and_then_its_result(slow_search):
    session, let_go, now = slow_search
    assert "A1" in session.say("where is the runner").text
    assert session.poll() == []
    now[0] = 60
    assert "at least 4 moves" in session.poll()[0].text
    let_go.set()
    while not (replies := session.poll()):
        pass
    assert "6 moves" in replies[0].text


@pytest.mark.parametrize(("line", "answer"), [("stop", "at least 4"), ("runner down", "stopped")])
def test_stop_or_a_move_ends_a_search(slow_search, line, answer):
    session, let_go, _ = slow_search
    assert answer in session.say(line).text
    let_go.set()
    assert session.poll() == []


@pytest.mark.slow
def test_a_hint_on_the_small_board_does_not_import_numba():
    script = (
        "import sys, assistant; talk = assistant.Conversation();"
        "print(talk.say('hint').text, talk.say('new puzzle').status, 'numba' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "6 moves" in printed
    assert printed.split()[-2:] == ["done", "False"]
