"""The round's timer and the lesson's clock are saved with their game."""

from random import Random

import pytest

from assistant import Conversation
from assistant.games.setups import ActivitySetup
from assistant.rules.puzzle import STOP_ROUTE
from assistant.session.session import Session
from tests.activity.classroom import say
from tests.saves.disk import played

LESSON = ("teams are Owls and Foxes", "set a timer for 20 minutes")
BIDDING = ("play Ricochet Robots with Anna and Ben", "next chip", "Anna bids five")


def test_a_save_opened_by_name_brings_back_its_lesson_clock(launch):
    played(launch(), *LESSON, "save this as Tuesday")
    session = launch()
    assert "clock is paused" in say(session, "resume Tuesday").text
    assert "clock is paused" in say(session, "how much time is left").text


def test_a_running_lesson_clock_goes_on_when_its_own_save_is_opened(launch):
    lines = (*LESSON, "save this as Tuesday", "resume Tuesday", "how much time is left")
    assert "clock is running" in say(launch(), *lines).text


@pytest.mark.parametrize("lines", [LESSON, BIDDING])
def test_a_look_at_a_timed_game_does_not_make_it_the_last_one(launch, tmp_path, lines):
    path = tmp_path / "timed"
    played(launch(save=path), *lines)
    before = path.read_bytes()
    table = played(launch(), "runner down")
    played(launch(save=path), "read the board")
    assert path.read_bytes() == before
    assert launch(resume=True).table == table


def test_the_text_of_a_save_has_the_time_used_since_the_last_move():
    now = [0.0]
    session = Session(ActivitySetup(STOP_ROUTE, scored=True), Random(0), clock=lambda: now[0])
    say(session, *LESSON)
    now[0] = 8 * 60
    assert "12 minutes" in Conversation.loads(session.dumps()).say("how much time is left").text
