"""Questions, settings and the talk about the talk."""

import pytest

from assistant import Conversation
from tests.dialogue.play import WALLED, after, cells_in, say, stops


@pytest.mark.parametrize(
    ("script", "cells"),
    [
        ("read the board", "A1 C3 C5"),
        ("where is the runner", "A1"),
        ("wear is the runner", "A1"),
        ("where am I supposed to get the runner to", "C5"),
        ("which cell do we need to reach", "C5"),
        ("what is on C3", "C3"),
        ("row 3", "C3"),
        ("column C", "C3 C5"),
        ("what's on the top row", "A1"),
        ("where can the blocker go", "C1 E3 C5 A3"),
        ("what about the blocker from B2", "B2 B1 E2 B5 A2"),
        ("what if blocker up then left", "C1 B1"),
        ("I wonder where the blocker would stop if it went west", "A3"),
        ("blocker down / where did it stop", "C5"),
        ("runner down then right / why didn't it stop", "D5 E5"),
        ("runner to A3 / why", "A3 A5"),
        ("runner down then right / read my moves", "A5 E5"),
        ("runner down then right / last move", "A5 E5"),
        ("runner down / repeat", "A5"),
        ("which way is up", "A1"),
    ],
)
def test_an_answer_names_just_the_cells_asked_about(script, cells):
    _, reply = after(script)
    assert (reply.status, cells_in(reply.text)) == ("done", cells.split())


def test_a_large_board_is_read_as_only_its_robots_and_target():
    assert cells_in(after("read the board", WALLED)[1].text) == ["F9", "N10", "A7", "L4", "M9"]


def test_what_was_heard_is_told_back():
    assert "rummer doon" in after("rummer doon / what did you hear")[1].text


def test_a_line_not_understood_names_the_word_and_offers_a_phrase_that_works():
    talk, reply = after("flibbertigibbet")
    assert reply.status == "not_understood"
    assert say(talk, reply.text.rpartition(" is ")[2]).status == "done"
    assert stops(talk)


def test_help_is_five_short_lines_and_then_topics():
    talk, reply = after("help")
    *lines, offer = reply.text.splitlines()
    assert len(lines) == 5
    assert "more" in offer
    assert "teams" in say(talk, "more").text


def test_a_long_answer_comes_in_pages_that_lose_nothing():
    talk, _ = after(", ".join(["runner down, right, up, left"] * 10))
    pages = [say(talk, "read my moves").text]
    while pages[-1].endswith("say more."):
        pages.append(say(talk, "more").text)
    assert max(len(page.split()) for page in pages) <= 40
    assert cells_in(" ".join(pages)) == ["A5", "E5", "E1", "A1"] * 10


def test_a_very_long_route_is_read_from_near_its_end():
    _, reply = after(", ".join(["runner down, right, up, left"] * 20) + " / read my moves")
    assert reply.text.startswith("The route has 80 moves. These are the last 60")


@pytest.mark.parametrize(
    ("setting", "text"),
    [
        (
            "use NATO letters",
            "Blocker went left to Bravo 1, against the runner. That makes 2 moves.",
        ),
        ("be brief", "Blocker went left to B1. That makes 2 moves."),
        ("be detailed", "Blocker went left from C1 to B1, against the runner. That makes 2 moves."),
    ],
)
def test_the_style_can_be_changed(setting, text):
    assert after(f"{setting} / blocker up / left")[1].text == text


def test_a_known_word_cannot_be_taught_another_meaning():
    talk, reply = after("left means right")
    assert reply.status == "refused"
    say(talk, "blocker left")
    assert stops(talk) == "bA3"


def test_a_taught_word_can_be_forgotten_and_belongs_to_one_conversation():
    talk, _ = after("zebra means blocker / zebra up / forget zebra / zebra left")
    assert stops(talk) == "bC1"
    assert stops(after("zebra up")[0]) == ""


@pytest.mark.parametrize(
    "line",
    ["", "   ", "\x00\x1b[2J", "🤖🤖", "бегун вниз", "跑者向下", "\ud800", "9" * 3000, "²³"],
)
def test_strange_input_changes_nothing_and_is_answered_in_plain_text(line):
    talk, _ = after("runner down")
    text = say(talk, line).text
    assert stops(talk) == "rA5"
    assert text.isprintable()


def test_a_line_over_the_limit_is_refused_naming_it():
    talk = Conversation()
    reply = say(talk, "runner down".ljust(4001))
    assert (reply.status, stops(talk)) == ("refused", "")
    assert "4,000" in reply.text
    assert say(talk, "runner down".ljust(4000)).status == "done"


def test_the_state_and_the_puzzle_have_their_public_form():
    talk, _ = after("runner down")
    assert talk.state() == {
        "pieces": {"runner": "A5", "blocker": "C3"},
        "target": {"cell": "C5", "piece": "runner"},
        "moves": [{"piece": "runner", "direction": "down", "from": "A1", "to": "A5"}],
        "solved": False,
        "team": None,
        "attempt": 1,
        "plan": [],
        "teams": {},
    }
    assert Conversation(puzzle=talk.puzzle()).state()["pieces"] == talk.state()["pieces"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "route or robots"),
        ({"puzzle": {"size": [5, 5]}}, "no pieces"),
        ({"game": "robots", "players": ["Anna", "anna"]}, "twice"),
        ({"game": "robots", "players": "Anna"}, "list of names"),
    ],
)
def test_a_conversation_that_cannot_be_set_up_says_why(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Conversation(**arguments)


def test_a_conversation_writes_no_game_and_no_settings(user_folders):
    after("runner down / be brief / rudder means runner / save this as Tuesday / export the board")
    assert list(user_folders.rglob("*.*")) == []


def test_a_robot_added_since_the_last_route_started_where_it_stands():
    talk = Conversation("robots", players=["Anna", "Ben"], seed=1)
    say(talk, "next chip", "nobody can do it", "add the silver robot")
    assert cells_in(say(talk, "where did silver start").text) == [talk.state()["pieces"]["silver"]]


def test_a_guessed_robot_is_still_a_guess_in_a_new_game_on_the_same_board():
    talk = Conversation("robots", players=["Anna", "Ben"], seed=1)
    say(talk, "mirror our board", "the faces are 1A, 2B, 3A and 4B")
    assert "green robot?" in say(talk, "A1", "I don't know", "P3", "P2", "new game").text
    talk = Conversation.loads(talk.dumps())
    assert "guessing the place of green." in say(talk, "red triangle").text
