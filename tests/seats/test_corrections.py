"""A correction mends the line just said, whatever became of it, and no other."""

import pytest

from tests.dialogue.play import after, stops
from tests.seats.table import bids, boards, lesson, robots, rows, say


@pytest.mark.parametrize(
    ("script", "standing"),
    rows("""
    Anna bids seven | Ken bids six | no, that was Ben => Ben 6, Anna 7
    Anna bids seven | Zoe bids six | no, that was Ben => Ben 6, Anna 7
    Ben bids eight | Anna bids seven | Ben bids sixteen | no, I said six => Ben 6, Anna 7
    Ben bids eight | Anna bids seven | Ben bids sixteen | no, I said six | undo => Anna 7, Ben 8
    Ben bids eight | Ben bids sixteen | no, I said twelve => Ben 8
    Anna bids seven | Ben bids 200 | no, I said twenty => Anna 7, Ben 20
    Anna bids seven | Ben bids flurb | no, I said six => Ben 6, Anna 7
    Anna bids seven | Ben bids | six => Ben 6, Anna 7
    Anna bids seven | Ben wibble wobble flurb | no, I said six => Ben 6, Anna 7
    Anna bids seven | wibble wobble | no, that was Ben => Anna 7
    Anna bids seven | wibble wobble | no, I said six => Anna 7
    Anna bids seven | where is red | no, that was Ben => Anna 7
    Anna bids seven | maybe Ben bids six | no, I said five => Ben 5, Anna 7
    Anna bids seven | Ben bids 200 | scratch that => Anna 7
    Anna bids seven | six | no, I said five | Ben => Ben 5, Anna 7
    Anna bids seven | six | scratch that | Ben => Anna 7
    Anna bids seven | what did you hear | no, I said eleven => Anna 11
    Anna bids seven | sorry | no, that was Ben | no, I said nine => Ben 9
    Anna bids seven, Ben bids six | no, I said sixteen => Anna 7, Ben 16
    Anna bids seven | Ben bids nine | no, that was Cara, eight => Anna 7, Cara 8
    Anna bids seven | Ben bids nine | no, I meant Cara bids 8 => Anna 7, Cara 8
    Anna bids seven | Ben bids nine | no, Cara => Anna 7, Ben 9
    Anna bids seven | Ben bids nine | no, Cara | yes => Anna 7, Cara 9
    Anna bids seven | Ben bids nine | undo that, Cara bids 9 => Anna 7, Cara 9
    Anna bids seven | Ben bids nine | pause the timer | scratch that => Anna 7, Ben 9
    Anna bids seven | Ben bids 200 | undo => Anna 7
    Anna bids 200, Ben bids six | no, I said two => Anna 2, Ben 6
    """),
)
def test_of_a_bid(script, standing):
    assert bids(robots(script)[0]) == standing


def test_of_a_strangers_bid_at_a_table_of_two():
    talk, _ = robots("Anna bids seven | Ken bids six | no, that was Ben", ["Anna", "Ben"])
    assert bids(talk) == "Ben 6, Anna 7"


@pytest.mark.parametrize(
    ("script", "routes"),
    rows("""
    Foxes runner down | Ouls blocker up | no, that was the Owls => Owls C1; Foxes A5
    Foxes runner down | Wolves blocker up | no, that was the Owls => Owls C1; Foxes A5
    Foxes runner down | runner down | no, that was the Owls => Owls A5; Foxes A5
    Foxes runner down | wibble wobble | no, that was the Owls => Foxes A5
    Foxes runner down | read the board | no, that was the Owls => Foxes A5
    Foxes runner down | move the blocker | no, that was the Owls | up => Owls C1; Foxes A5
    Foxes runner down | right | no, that was the Owls => Owls E1; Foxes A5
    Foxes runner down | no, I meant right | no, that was the Owls => Owls E1
    Foxes runner down | no, that was the Owls | no, that was the Foxes => Foxes A5
    Owls runner down | Foxes blocker up | no, I meant Owls blocker up => Owls A5 C1
    Owls runner down | Foxes blocker up | no, Owls blocker left => Owls A5; Foxes C1
    Owls runner down | Foxes blocker up | no, Owls blocker left | yes => Owls A5 A3
    Owls runner down | Foxes blocker up | no, the Owls | yes => Owls A5 C1
    Owls runner down | Foxes | no, I meant the Owls | blocker up => Owls A5 C1
    Owls runner down | hints off | scratch that => Owls A5
    Owls plan flurb | no, I meant blocker up | add runner right | check the plan => Owls C1 B1
    Owls plan b l, b u | change step 2 to r r | no, I meant step 1 | check it => Owls E1 C1
    Owls blocker dawn, runner right | no, I meant left => Owls A3 E1
    Owls blocker up, blocker flurb, runner right | I meant left | no | runner down => Owls A5
    Owls runner down | no, I meant flurb | no, I meant right | yes => Owls E1
    Foxes runner down | Owls runner to A3 | no, A5 => Owls A5; Foxes A5
    Foxes runner down | Owls blocker up | Foxes, no I meant right => Owls C1; Foxes E1
    Owls runner down | Foxes runner down | no, that was the Owls => Owls A5; Foxes A5
    Owls runner down | Foxes runner right | undo | no, that was the Owls => Foxes E1
    """),
)
def test_of_a_team(script, routes):
    assert boards(lesson(script)[0]) == routes


@pytest.mark.parametrize(
    ("script", "route"),
    rows("""
    runner down | blocker to B2 | no, I meant up => rA5 bC1
    runner down | maybe blocker up | no, I meant left => rA5 bA3
    runner down | maybe blocker up | no | I meant left => rA5 bA3
    runner down | blocker flurb | no, I meant up => rA5 bC1
    runner down | wibble wobble | no, I meant right => rA5
    runner down | wibble wobble | no, I meant blocker up => rA5 bC1
    runner down | wibble wobble | scratch that => rA5
    runner down | read the board | no, I meant right => rA5
    runner down | read the board | no, I meant runner right => rA5
    runner down | what if blocker up | no, I meant left | do that => rA5 bA3
    runner down | hang on | no, I meant right => rE1
    runner down | why did it stop | no, I meant right => rE1
    blocker up, runner down | no, I meant left => bC1 rA5
    blocker up, runner down | no, I meant right | scratch that =>
    blocker up, runner to A3 | where is the runner | I meant A5 | yes => bC1 rA5
    """),
)
def test_of_a_move(script, route):
    assert stops(after(script.replace(" | ", " / "))[0]) == route


@pytest.mark.parametrize(
    ("line", "route"),
    rows("""
    undo that and go up with the blocker instead => rA5 bC1
    scratch that, blocker up instead => rA5 bC1
    take that back and move the blocker up, not left => rA5 bC1
    undo | no, I meant blocker up => rA5 bC1
    undo | blocker up instead => rA5 bC1
    undo | scratch that => rA5
    blocker to B2 | undo that and blocker up instead => rA5 bA3 bA1
    """),
)
def test_one_mistake_is_undone_once(line, route):
    talk, _ = after("runner down / blocker left")
    say(talk, line)
    assert stops(talk) == route


def test_a_mended_question_is_answered():
    assert "C3" in after("where is the runner / no, I meant the blocker")[1].text


def test_a_route_that_was_tried_moves_to_the_right_scratch_board():
    talk, _ = robots("Anna, try red up | no, that was Ben")
    assert "F4" in say(talk, "Ben, read the scratch board").text
    assert "clear" in say(talk, "Anna, read the scratch board").text
