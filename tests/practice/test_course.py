"""The tutorial and the course, played by dictation."""

import re
from pathlib import Path

import pytest

from assistant import Conversation
from assistant.conversation import session_of
from assistant.practice.course import course
from assistant.practice.tutorial import TUTORIAL, TUTORIAL_CARD
from assistant.rules.route import begin, played
from assistant.solver.shortest import all_shortest, shortest
from tests.activity.classroom import WINNING, say, stops
from tests.dialogue.play import echoes
from tests.practice.ideas import IDEAS
from tests.practice.learner import kinds, win


def told_to_say(reply):
    return re.findall(r"say (?!help)([a-z ]+)\.", reply.text)[-1]


def test_the_tutorial_is_won_by_doing_as_it_says_and_leads_to_the_course(sitting):
    session = sitting()
    reply = say(session, "I've never played this before")
    for _ in range(4):
        reply = say(session, told_to_say(reply))
    assert stops(session) == ["A5", "E5"]
    assert "right to D5" in say(session, "where can the runner go").text
    reply = say(session, "runner right")
    assert len(shortest(begin(TUTORIAL)).moves) == TUTORIAL_CARD.length == len(stops(session))
    assert "step 1 of 30" in say(session, told_to_say(reply)).text


@pytest.mark.parametrize(
    "astray", ["runner right", "blocker left, down", "blocker down", "runner down, up", "flurb"]
)
def test_the_tutorial_leads_back_from_anywhere_even_after_a_restart(astray, sitting):
    say(sitting(), "tutorial", astray)
    session = sitting(resume=True)
    reply = session.greeting()
    for _ in range(8):
        if "one slide wins" not in reply.text:
            reply = say(session, told_to_say(reply))
    assert "Solved" in say(session, "runner right").text


def test_the_tutorial_is_offered_once(sitting):
    assert "say tutorial" in sitting(background=True).greeting().text
    assert "tutorial" not in sitting(background=True).greeting().text


def test_a_launch_offers_the_course_to_someone_who_left_off_in_it(sitting):
    say(sitting(), "course step 1", "runner left")
    session = sitting(background=True)
    assert "say continue the course" in session.greeting().text
    assert "step 2 of 30" in say(session, "go back to the lessons").text


@pytest.mark.slow
@pytest.mark.parametrize("step", course(), ids=lambda step: step.title)
def test_every_shortest_route_of_a_step_needs_its_idea(step):
    start = begin(step.puzzle)
    routes = all_shortest(start, most=50)
    assert 0 < len(routes) < 50
    for moves in routes:
        assert len(moves) == step.length
        assert IDEAS[step.title](step.puzzle, list(played(start, moves).moves))


@pytest.mark.slow
def test_no_idea_is_true_of_every_step():
    routes = [
        (s.puzzle, played(begin(s.puzzle), shortest(begin(s.puzzle)).moves)) for s in course()
    ]
    for title, idea in IDEAS.items():
        assert not all(idea(p, list(route.moves)) for p, route in routes if len(route.moves) > 1), (
            title
        )


@pytest.mark.slow
def test_the_whole_course_is_finished_by_dictation_over_several_sittings(sitting):
    for step in course():
        if step.number % 8 == 1:
            session = sitting()
            reply = say(session, "continue the course")
        assert f"step {step.number} of 30" in reply.text and "say more" not in reply.text
        last = win(session)
        assert "Solved" in last.text
        reply = say(session, "next")
    assert "course_is_done" in kinds(last)
    assert "30 of the course's 30" in say(sitting(), "my progress").text


@pytest.mark.slow
def test_no_sentence_of_the_course_is_a_command():
    talk = Conversation(seed=1)
    for line in ("tutorial", "runner down", *(f"course step {each.number}" for each in course())):
        text, session = talk.say(line).text, session_of(talk)
        assert [each for each in echoes(text) if session.weigh(each).kind == "change"] == []


def test_a_step_that_does_not_exist_is_refused():
    reply = Conversation().say("course step 31")
    assert reply.status == "refused" and "1 to 30" in reply.text


MANUAL = (Path(__file__).parents[2] / "docs" / "practice.md").read_text("utf-8")


@pytest.mark.parametrize("phrase", re.findall(r"`([^`]+)`", MANUAL))
def test_each_phrase_in_the_manual_is_understood(phrase):
    talk = Conversation(seed=1)
    talk.say(WINNING)
    weighing = session_of(talk).weigh(phrase)
    assert weighing.kind in ("change", "query") or phrase in (
        "erase my progress",
        "my name is Anna",
    )
    assert weighing.status in ("done", "question")
