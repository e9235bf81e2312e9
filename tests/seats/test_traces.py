"""A line happens whole, or leaves no trace."""

import sys

import pytest

from assistant import Conversation
from assistant.narration import slides
from assistant.storage.folders import fault_log
from tests.cli.program import run
from tests.seats.table import boards, lesson, robots, say


def test_a_check_that_cannot_change_hands_leaves_the_turn():
    talk, reply = lesson(
        "Owls runner down | Foxes plan blocker up | check the plan | no, that was the Owls"
    )
    assert (reply.status, talk.state()["team"]) == ("refused", "Foxes")
    say(talk, "undo")
    assert boards(talk) == "Owls A5"


@pytest.mark.parametrize(
    "script",
    [
        "Foxes runner to A3",
        "Foxes, move the blocker",
        "Foxes, maybe runner down | no",
        "Foxes, redo",
        "Foxes wibble wobble",
        "Foxes, new puzzle of 30 moves",
        "Foxes, save this as Tuesday",
        "Foxes, undo and runner to A3",
        "Foxes, plan runner up and read the board and wibble",
        "Owls, redo | no, that was the Foxes",
        "check the plan",
    ],
)
def test_a_line_that_comes_to_nothing_leaves_the_save_as_it_was(script):
    talk, _ = lesson("Foxes blocker up | Owls plan runner to A3")
    before = talk.dumps(), talk.state()
    say(talk, script)
    assert (talk.dumps(), talk.state()) == before


def test_the_next_line_after_a_refused_one_is_not_played_on_the_wrong_board():
    talk, reply = lesson("Foxes runner to A3 | runner down")
    assert (reply.status, boards(talk)) == ("question", "")
    say(talk, "yes")
    assert boards(talk) == "Foxes A5"


def test_after_a_failed_check_the_plan_is_no_longer_being_written():
    talk, _ = lesson("plan runner to A3 | check the plan | runner down")
    assert boards(talk) == "Owls A5"


@pytest.mark.parametrize(
    "script",
    [
        "maybe next chip | no",
        "maybe shuffle the robots | no",
        "maybe play Ricochet Robots seed 5 | no",
        "play Ricochet Robots seed 5 with Anna and Anna",
        "the faces are 1A, 1B, 3A and 4A",
        "maybe new puzzle | no",
        "new puzzle of 0 moves",
    ],
)
def test_it_uses_up_no_dice(script):
    plain, other = (Conversation("robots", players=["Anna", "Ben"], seed=1) for _ in range(2))
    say(plain, "next chip")
    say(other, f"{script} | next chip")
    assert other.state() == plain.state()


def test_a_line_that_was_asked_about_throws_the_dice_once():
    plain, other = (Conversation("robots", players=["Anna", "Ben"], seed=1) for _ in range(2))
    assert say(other, "maybe next chip | yes").text == say(plain, "next chip").text


@pytest.mark.parametrize("script", ["Ben bids 200", "maybe Ben bids six | no", "Zoe bids six"])
def test_it_starts_no_timer(script):
    assert robots(script)[0].state()["seconds_left"] is None


@pytest.mark.expects_fault
def test_a_fault_in_narration_changes_nothing_and_is_logged(monkeypatch, caplog):
    talk = Conversation()
    before = talk.dumps()
    with monkeypatch.context() as patch:
        patch.setattr(slides, "story", lambda *_: 1 / 0)
        reply = talk.say("runner down")
    assert (reply.status, talk.state()["moves"], talk.dumps()) == ("refused", [], before)
    assert "nothing has changed" in reply.text
    assert "ZeroDivisionError" in caplog.text and "Traceback" in caplog.text
    assert talk.say("runner down").status == "done"


def test_without_the_marker_a_fault_fails_its_test(monkeypatch):
    monkeypatch.setattr(slides, "story", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        Conversation().say("runner down")


@pytest.mark.slow
def test_the_command_keeps_the_traceback_in_a_file_and_off_the_screen():
    program = (
        "import sys; from assistant.narration import slides; from assistant.cli.main import main;"
        "slides.story = lambda *_: 1 / 0; sys.exit(main([]))"
    )
    finished = run("-c", program, command=[sys.executable], given="runner down\n")
    assert (finished.returncode, finished.stderr) == (0, b"")
    assert b"nothing has changed" in finished.stdout
    assert "ZeroDivisionError" in fault_log().read_text(encoding="utf-8")
