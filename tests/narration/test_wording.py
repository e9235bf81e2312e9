"""Sentences whose form depends on who or how many they are about."""

import pytest

from assistant import Conversation
from assistant.conversation import session_of
from assistant.games.contest.match import UNNAMED
from tests.dialogue.play import echoes, say

ALONE = """who is playing; next chip; nine; twelve; bids; whose turn is it; undo; redo; red down;
close the bidding; Zoe bids four; play the stop route activity; previous game; give up;
mirror our board; faces are 1A, 2A, 3A, 4A; red A1, green B5, blue P3, yellow K12; red circle;
I got it; nothing else moved; read the record; set it aside; yes"""


def test_someone_with_no_name_is_never_called_by_its_stand_in():
    talk = Conversation("robots", seed=1)
    session = session_of(talk)
    for line in ALONE.split(";"):
        reply, view = talk.say(line.strip()), session.view()
        assert reply.status != "not_understood", line
        assert UNNAMED not in " ".join([reply.text, view.caption, *view.notes]), line
        assert [each for each in echoes(reply.text) if session.weigh(each).kind == "change"] == []


def test_someone_with_no_name_is_asked_about_a_doubtful_bid_without_one():
    session = session_of(Conversation("robots", seed=1))
    session.say("next chip")
    assert session.say("nine", unsure=True).text == "Did you mean a bid of 9?"


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["plan runner down", "delete step 3"], "there is only 1 step."),
        (["plan runner down, up", "delete step 3"], "there are only 2 steps."),
        (["set the pause to one second"], "wait 1 second for"),
        (["set the pause to two seconds"], "wait 2 seconds for"),
        (["course step 19", "green up", "show all the boards"], "A5 and green had reached E1"),
    ],
)
def test_the_words_agree(lines, words):
    assert words in say(Conversation(), *lines).text


@pytest.mark.parametrize(
    ("lines", "meant"),
    [
        (["q"], "quit"),
        (["I am done"], "quit"),
        (["n"], "next chip"),
        (["next chip", "Anna five", "c"], "close bidding"),
        (["next chip", "try red down, left, up", "z"], "take back"),
        (["next chip", "try red down, left, up", "zz"], "take back 2"),
    ],
)
def test_a_question_about_a_key_names_what_it_does(lines, meant):
    session = session_of(Conversation("robots", players=["Anna", "Ben"], seed=1))
    for line in lines[:-1]:
        session.say(line)
    text = session.say(lines[-1], unsure=True).text
    assert text == f"Did you mean {meant}?"
    assert session.weigh(text).kind != "change"
