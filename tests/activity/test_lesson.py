"""A lesson of four teams, from set-up to results."""

import re

import pytest

from tests.activity.classroom import WINNING, WINNING_SLOWLY, classroom, pages_of, say, stops
from tests.dialogue.play import echoes

# Each line, the status of its reply, and what the reply must hold, in order.
LESSON = [
    ("teams are Owls, Foxes, Bears and Otters", "done", "Owls, Foxes, Bears and Otters"),
    ("Owls, plan blocker down, blocker left", "done", "Owls:", "2 steps"),
    ("add runner to A3", "done", "Owls:", "3 steps"),
    ("where can the runner go", "refused", "hidden"),
    ("check the plan", "refused", "step 3", "cannot stop on A3", "A4", "Nothing moved"),
    ("Foxes, runner right", "done", "Foxes:", "E1"),
    ("blocker up", "done", "Foxes:", "C1"),
    ("no, that was the Bears", "done", "Bears:", "C1", "off the board of Foxes"),
    ("Foxes, down", "done", "Foxes:", "Runner", "E5", "2 moves"),
    ("Otters, move the blocker", "question", "Otters:", "Which way?"),
    ("Bears, left", "done", "Bears:", "Blocker", "B1"),
    ("Otters, down", "done", "Otters:", "Blocker", "C5"),
    ("Owls, change step 3 to runner down", "done", "Step 3 was rewritten as runner down."),
    ("check the plan", "done", "not solved", "C5", "A5", "A4"),
    ("Bears, runner down, runner right, blocker down, runner left", "done", "6 moves!", "Why"),
    ("how is everyone doing", "done", "Owls began 1", "Foxes began 1", "Bears succeeded"),
    ("Owls, start over", "done", "attempt 2 of 3"),
    (f"new plan {WINNING_SLOWLY}", "done", "8 steps"),
    ("check the plan", "done", "works", "8 moves"),
    ("Foxes, give up", "done", "attempt 2 of 3"),
    ("runner down", "done", "Foxes:", "A5"),
    ("start over", "done", "attempt 3 of 3"),
    ("hint", "done", "Foxes:", "6"),
    ("blocker left", "done", "A3"),
    ("give up", "done", "last of 3 attempts", "None reached", "unscored"),
    (WINNING, "done", "Foxes:", "6 moves!"),
    ("read the record", "done", "Attempt 1 was given up", "Move 1", "runner right", "E1"),
    (
        "results",
        "done",
        "Bears, with 6",
        "Owls, with 8",
        "no completed route from Foxes and Otters",
    ),
    ("host key", "question", "gives the answer away"),
    ("yes", "done", "minimum is 6 moves", "exactly 2 routes", "C1", "B1"),
]


def test_a_lesson_of_four_teams():
    session = classroom()
    for line, status, *parts in LESSON:
        reply = say(session, line)
        assert reply.status == status, (line, reply.text)
        assert re.search(".*".join(map(re.escape, parts)), reply.text), (line, reply.text)
    outcomes = {
        record.team: [(a.ending, len(a.route.moves), a.scored, a.hints) for a in record.attempts]
        for record in session.game.records()
    }
    assert outcomes == {
        "Owls": [("started_over", 3, True, 0), ("solved", 8, True, 0)],
        "Foxes": [
            ("gave_up", 2, True, 0),
            ("started_over", 1, True, 0),
            ("gave_up", 1, True, 1),
            ("solved", 6, False, 0),
        ],
        "Bears": [("solved", 6, True, 0)],
        "Otters": [("under_way", 1, True, 0)],
    }
    assert stops(session, "Bears") == ["C1", "B1", "A5", "E5", "B5", "C5"]


ASIDES = [
    *("read my plan", "who is playing", "how many attempts are left", "grant another attempt"),
    *("hints off", "hint", "hints on", "check routes quietly", "plan runner up", "check the plan"),
    *("read routes aloud", "require a plan first", "runner down", "delete step 1", "take back"),
    *("clear the plan", "check the plan", "plans are optional", "add a team called Howls"),
    *("rename Howls to Runner", "remove Bears", "no", "teams are Ants and Bees", "no"),
    *("Owls and Foxes, runner down", "Foxes", "results", "how is everyone doing"),
]


def heard_back():
    session = classroom()
    lines = [*(line for line, *_ in LESSON), *ASIDES]
    pages = [page for line in lines for page in pages_of(session, line)]
    return list(dict.fromkeys(each for page in pages for each in echoes(page)))


@pytest.mark.slow
@pytest.mark.parametrize(
    "before",
    [
        ["Owls, runner down", "Otters, blocker up"],
        ["Otters, plan runner down, blocker up", "Bears, plan runner down, blocker left, up"],
    ],
)
def test_no_reply_changes_the_game_when_it_is_heard_back(before):
    lines = ["teams are Owls, Foxes, Bears and Otters", *before]
    session, harmful = classroom(*lines), []
    table = session.table
    for echo in heard_back():
        say(session, echo)
        if session.table != table:
            harmful.append(echo)
            session = classroom(*lines)
    assert harmful == []


@pytest.mark.parametrize(
    "talk",
    [
        "the teams are ready and waiting",
        "teams are all sorted",
        "teams sit down",
        "we have two teams",
        "Foxes, sit down please",
        "Foxes solved it in six",
        "well done Foxes",
        "the Foxes are winning",
        "that was a good plan",
        "we need a better plan",
        "did you check the plan",
        "don't start over",
        "never give up",
        "should we give up",
        "who has the pencil",
        "new team members sit here",
        "remove Foxes",
    ],
)
def test_table_talk_changes_nothing(talk):
    session = classroom("teams are Owls and Foxes", "Foxes, runner down", "Owls, plan runner down")
    table = session.table
    say(session, talk)
    assert session.table == table
