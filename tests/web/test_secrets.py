"""No message to a guest or to the projector holds another seat's route, or the key."""

import re
from random import Random

import pytest

from tests.cli.program import WINNING_ROUTE
from tests.fuzz import lines
from tests.web.company import Company, evening, lesson

pytestmark = pytest.mark.slow

# Each pair has the same length and outcome, so only a leak can tell its two halves apart.
LESSONS = [
    ("blocker up, runner down", "runner right, blocker left"),
    ("plan blocker up, runner down", "plan runner right, blocker left"),
    ("blocker up | start over | runner down", "blocker left | start over | runner right"),
]
ROUNDS = [
    ("try red up, red left", "try blue up, green down"),
    ("try red up | keep my route", "try blue up | keep my route"),
]
PRYING = """
    {0}; {0}, read the board; {0}, read my moves; {0}, read my plan; {0} where is the runner;
    {0} runner up; {0} runner down; {0} where can red go; {0}, read the scratch board; {0} why;
    {0} repeat; {0} what did you hear; repeat; more; why; yes; do that; redo; undo; results;
    read the record for {0}; how is everyone doing; runner to A3; no, that was {0}; yes;
    flurb the runner up; no, that was {0}; read the board; read my moves; last move; show my route;
    runner down, {0} runner down; read the scratch board; whose turn is it
"""
HOSTING = """
    {0}; read the board; {0}, read my moves; {0}, read the scratch board; read the record;
    start playing; new board 3 by 3; previous game; {0}, take back; {0}, redo; new game; undo
"""


def all_that_is_sent(table, secret, seed):
    company, spy, other = table()
    wall, stranger, name = company.visitor("projector"), company.visitor(), other.parts["me"]
    other.say(secret)
    rng, game = Random(seed), "activity" if table is lesson else "robots"
    prying, hosting = (text.format(name).split(";") for text in (PRYING, HOSTING))
    for line in prying:
        spy.say(line)
    for line in hosting:
        company.host.say(line)
        spy.say("repeat | more | what did you hear | yes")
    spy.suggestions(f"{name} runner ")
    for _ in range(150 if seed else 0):
        spy.say(rng.choice(("", f"{name} ")) + lines.any_line(rng, game).replace("|", "")[:200])
    sent = "\n".join(text for page in (spy, wall, stranger) for text in page.raw)
    sent = re.sub(r'"(run|token|code|done|qr)":("[^"]*"|\[[^\]]*\])', "", sent)
    return sent.splitlines()


CASES = [*((lesson, *pair) for pair in LESSONS), *((evening, *pair) for pair in ROUNDS)]


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize(("table", "one", "another"), CASES)
def test_what_is_sent_is_the_same_whatever_another_seat_has_played(table, one, another, seed):
    assert all_that_is_sent(table, one, seed) == all_that_is_sent(table, another, seed)


def test_that_comparison_would_notice_a_leak(monkeypatch):
    monkeypatch.setattr("assistant.web.guests.permissions.is_allowed", lambda *_: True)
    one, another = LESSONS[0]
    assert all_that_is_sent(lesson, one, 0) != all_that_is_sent(lesson, another, 0)


@pytest.mark.parametrize("asking", ["host key | yes", "Owls, host key | yes", "show the solution"])
def test_the_key_stays_with_the_host(asking):
    company, owls, foxes = lesson()
    wall = company.visitor("projector")
    company.host.say(f"Owls | {asking} | more | more")
    assert "B1" in " ".join(company.host.heard) or "E5" in " ".join(company.host.heard)
    for guest in (owls, foxes):
        guest.say("repeat | more | more | what did you hear | why | yes | do that | read my moves")
    for page in (owls, foxes, wall):
        said = " ".join(page.heard)
        assert not re.search(r"B1|B5|E5|minimum|shortest|solution", said)


def test_a_route_reaches_the_room_only_when_the_host_shows_it_and_only_once_it_has_ended():
    company, owls, foxes = lesson()
    wall = company.visitor("projector")
    foxes.say(", ".join(WINNING_ROUTE[:5]))
    assert "has ended" in company.host.send("show", name="Foxes", attempt=1)
    foxes.say(WINNING_ROUTE[5])
    assert "cannot be done" in owls.send("show", name="Foxes", attempt=1)
    assert "Foxes finished, in 6 moves." in owls.heard
    assert not any("spotlight" in page.parts for page in (owls, wall))
    company.host.send("show", name="Foxes", attempt=1)
    for page in (owls, wall):
        assert page.parts["spotlight"]["stage"]["count"] == 6
        assert "B5" in page.heard[-1]
    company.host.say("new easy puzzle")
    assert "spotlight" not in wall.parts


def test_the_projector_does_not_follow_the_host_s_own_board():
    company = Company()
    wall = company.visitor("projector")
    company.host.say("runner down")
    assert "A5" not in " ".join(wall.heard)
    assert wall.parts["stage"]["moves"] == []


def test_a_page_with_no_seat_is_sent_nothing_of_the_game():
    company, _, _ = evening()
    assert set(company.visitor().parts) == {"lobby"}
    assert set(company.visitor(code="WRONG").answers) == {"closed"}
