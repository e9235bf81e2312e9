"""Sentence in, moves out."""

import pytest

from assistant import Conversation
from tests.dialogue.play import WALLED, WORKED_EXAMPLE, after, cells_in, say, stops
from tests.seats.table import rows

SIX = "bC1 bB1 rA5 rE5 bB5 rC5"


MADE = rows("""
move blocker up => bC1
runner A1 to A5 => rA5
move A1 to A5 => rA5
down with the runner => rA5
take the blocker and slide it left => bA3
take the runner on A1 and move it down => rA5
pick up the blocker and move it right => bE3
pick the blocker up and slide it left => bA3
the piece in the middle goes up => bC1
move the runner to the bottom left corner => rA5
runner along the top row to the right edge => rE1
blocker left, runner down until it hits the blocker => bA3 rA2
blocker up two squares => bC1
blocker to column E => bE3
blocker to C5 from C3 => bC5
runner to column A row 5 => rA5
Can you slide the runner to the right for me? => rE1
could we move the blocker up => bC1
ummm so yeah runner down => rA5
All right then, runner down => rA5
Right, runner down => rA5
move the blocker up right now => bC1
blocker left, no, right => bE3
move the runner, I mean the blocker, down => bC5
blocker up then right, sorry, left => bC1 bB1
not the runner, the blocker, move it up => bC1
don't move the runner down, move it right => rE1
runner down, not right => rA5
runner to A4, no, 5 => rA5
that's right, blocker up => bC1
hurry up and move the runner right => rE1
blocker up left down => bC1 bB1 bB5
runner A1 to A5 to E5 => rA5 rE5
c3 c1, c1 b1, b1 b5 => bC1 bB1 bB5
blocker to C1, B1, B5 => bC1 bB1 bB5
1. blocker up 2. blocker left 3. runner down => bC1 bB1 rA5
move 1 blocker up move 2 blocker left => bC1 bB1
runner up, runner down => rA5
runner alpha one to Anna five => rA5
blocker see three to see won => bC1
move the blocker to see one => bC1
blocker as far right as it can go => bE3
runner A1 two A5 => rA5
block her up => bC1
blokcer rigth => bE3
runnerdown => rA5
b u => bC1
bu rd => bC1 rA5
b u r d => bC1 rA5
r a5 => rA5
c3c1 => bC1
blocker ← runner ↓ => bA3 rA2
runner A1->A5 => rA5
blocker →, runner → => bE3 rE1
leave the runner and move the blocker right => bE3
runner down submit => rA5
runner down / then right => rA5 rE5
runner down / E5 => rA5 rE5
runner down / go back up => rA5 rA1
runner down / the other one up => rA5 bC1
where is the blocker / move it up => bC1
move the blocker / up => bC1
move the blocker / C1 => bC1
move it right / runner => rE1
move it up / b => bC1
runner down, then the blocker / left => rA5 bA3
move the runner / blocker left => bA3
runner down / no, I meant right => rE1
runner down / sorry, I meant the blocker => bC5
runner down / right, not down => rE1
runner down / no, up / no, right => rE1
runner to A3 / no, A5 => rA5
runner down then right / undo => rA5
runner down then right / remove the last step => rA5
plan runner down, right, up / change step 1 to right / delete the last step / check => rE1
blocker up / runner down then right / scratch that => bC1
blocker up / runner down then right / scratch that / redo => bC1 rA5 rE5
runner down right up / take back two moves => rA5
runner down / scratch that, runner right => rE1
blocker up / runner down / undo runner down => bC1
blocker up / blocker left / whoops take that one back => bC1
blocker up, runner to A3, blocker left / I meant A5 => bC1 rA5 bA1
blocker up, runner to A3, blocker left / change step 2 to runner down => bC1 rA5 bA1
blocker up, runner to A3, blocker left / delete step 2 => bC1 bB1
rudder means runner / rudder down => rA5
pause game / resume came / runner down => rA5
pause game / don't resume / blocker up / resume game / runner down => rA5
hint / hint / hint / do it => bC1
can the runner go down / okay / blocker up => bC1
blocker up / left / z => bC1
pause game / runner right / resume game / runner down => rA5
""")


@pytest.mark.parametrize(("script", "route"), MADE)
def test_what_is_certain_is_done_at_once(script, route):
    talk, reply = after(script)
    assert (stops(talk), reply.status) == (route, "done")


@pytest.mark.parametrize(
    ("script", "route"),
    rows("""
    red F9 to F6 => rF6
    the blue one goes down => bA12
    Read left. => rA9
    green to N too => gN2
    yellow lima 4 to lima 16 => yL16
    um so yellow, uh, up => yL1
    g l => gK10
    blue down / no, right => bD7
    """),
)
def test_the_same_holds_on_a_large_board(script, route):
    assert stops(after(script, WALLED)[0]) == route


@pytest.mark.parametrize(
    ("script", "route"),
    rows("""
    frob the runner down => rA5
    runner dawn => rA5
    runner down after blocker left and down => bA3 bA5 rA4
    runner down 👍 => rA5
    maybe runner down => rA5
    blocker left / no, the other way => bE3
    no runner down this time => rA5
    the runner should go down => rA5
    how about runner down => rA5
    move the runner right now => rE1
    blocker right down to the bottom => bC5
    runner down, right? => rA5 rE5
    runner down / right, blocker up => rA5 bC1
    runner down / okay, right => rA5 rE5
    runner down / actually blocker up => bC1
    blocker up / runner down / can I undo => bC1
    blocker up / runner down / no => bC1
    blocker left / runner to the bottom => bA3 rA2
    """),
)
def test_what_is_only_likely_waits_for_a_yes(script, route):
    *earlier, line = script.split(" / ")
    talk = Conversation()
    for each in earlier:
        say(talk, each)
    before = stops(talk)
    assert say(talk, line).status == "question"
    assert stops(talk) == before
    say(talk, "yes")
    assert stops(talk) == route


def test_a_yes_does_not_act_on_a_question_that_other_talk_has_passed():
    assert stops(after("maybe runner down / who wants some tea / yes")[0]) == ""
    assert stops(after("maybe runner down / no / yes")[0]) == ""
    assert stops(after("maybe runner down / repeat / yes")[0]) == "rA5"


IDLE = """
don't move the runner right
do not move the blocker up and then left
let's not move the blocker down yet
blocker up, wait, cancel that
leave the blocker where it is
can the blocker go up
do we need the blocker up
should I move it right
I moved the blocker up last time
she said blocker up
blocker up or left
blocker north-east
blocker move one up
blocker up and stop at C2
blocker halfway up
blocker up, runner to C5
runner to the target
runner to A6
runner B5 to E5
move the target up
red up
all right
that's right
your right
right, thanks
right on
hurry up
wait up
up you go
well done
undo three moves
the blocker let us down
one move right
no one move the blocker up
blocker up to the bottom
write it down
pick it up
I left my keys right there
are up
don't undo that
no need to start over
the runner stands on E5
all the way across
""".strip().splitlines()


@pytest.mark.parametrize("line", IDLE)
def test_talk_and_false_claims_move_nothing_even_straight_after_a_move(line):
    assert stops(after(f"runner down / {line}")[0]) == "rA5"


@pytest.mark.parametrize(
    "lines",
    [
        [WORKED_EXAMPLE],
        WORKED_EXAMPLE.split(", "),
        ["blocker up", "left", "runner down", "right", "blocker down", "runner left"],
    ],
)
def test_the_worked_example_wins_in_six(lines):
    talk = Conversation()
    reply = say(talk, *lines)
    assert (stops(talk), talk.state()["solved"]) == (SIX, True)
    assert reply.text.startswith("Solved in 6 moves!")


@pytest.mark.parametrize(
    ("script", "pointed_out"),
    [("runner down then right", "passing the target"), ("blocker down", "that is for the runner")],
)
def test_passing_the_target_or_the_wrong_piece_on_it_wins_nothing(script, pointed_out):
    talk, reply = after(script)
    assert not talk.state()["solved"]
    assert pointed_out in reply.text


def test_steps_after_the_winning_one_are_unused():
    talk, reply = after(f"{WORKED_EXAMPLE} Runner up, blocker up.")
    assert stops(talk) == SIX
    assert "2 steps after that went unused" in reply.text
    assert say(talk, "runner up").status == "refused"


def test_a_false_stop_is_refused_with_the_real_one():
    _, reply = after("runner to A3")
    assert reply.status == "refused"
    assert cells_in(reply.text) == ["A3", "A5"]
    assert reply.text.endswith("Nothing moved.")


def test_a_refused_chain_names_its_step():
    talk, reply = after("blocker up, blocker left, runner down, runner to C5")
    assert stops(talk) == ""
    assert "step 4" in reply.text


def test_a_move_names_piece_direction_stop_obstacle_and_count():
    _, reply = after("blocker up / blocker left")
    assert reply.text == "Blocker went left to B1, against the runner. That makes 2 moves."


def test_a_named_stop_is_found_through_a_diagonal_wall():
    puzzle = {
        "size": [4, 4],
        "diagonals": [{"cell": "C3", "slant": "/", "colour": "blue"}],
        "pieces": {"red": "A3"},
        "target": {"cell": "C1", "piece": "red"},
        "must_turn": True,
    }
    talk, reply = after("red to C1", puzzle)
    assert talk.state()["moves"][0]["direction"] == "right"
    assert talk.state()["solved"]
    assert "by way of C3" in reply.text
