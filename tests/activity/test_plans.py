import re

import pytest

from tests.activity.classroom import WINNING, classroom, plan, say, stops

THREE_STEPS = "plan blocker down, blocker left, runner down"
CELL = r"\b[A-E][1-5]\b"


@pytest.mark.parametrize(
    ("line", "steps"),
    [
        ("add runner right", ["blocker down", "blocker left", "runner down", "runner right"]),
        ("then right", ["blocker down", "blocker left", "runner down", "runner right"]),
        ("change step 2 to blocker right", ["blocker down", "blocker right", "runner down"]),
        ("change step 2 to runner right", ["blocker down", "runner right", "runner down"]),
        ("step two should be up", ["blocker down", "blocker up", "runner down"]),
        ("make the second step runner down", ["blocker down", "runner down", "runner down"]),
        ("no, I meant right", ["blocker down", "blocker left", "runner right"]),
        ("delete step 1", ["blocker left", "runner down"]),
        ("drop the last step", ["blocker down", "blocker left"]),
        (
            "put runner up before step 3",
            ["blocker down", "blocker left", "runner up", "runner down"],
        ),
        ("new plan runner right", ["runner right"]),
        ("delete step 4", ["blocker down", "blocker left", "runner down"]),
        ("clear the plan", []),
        ("take back", ["blocker down", "blocker left"]),
        ("delete the last step", ["blocker down", "blocker left"]),
        ("scratch that", []),
    ],
)
def test_mending_a_plan_moves_nothing(line, steps):
    session = classroom(THREE_STEPS, line)
    assert plan(session) == steps
    assert stops(session) == []


@pytest.mark.parametrize(
    "line",
    ["read my plan", "add runner right", "where can the runner go", "what if runner down", "hint"],
)
def test_no_stop_is_revealed_while_a_plan_is_written(line):
    assert not re.search(CELL, say(classroom(THREE_STEPS), line).text)


def test_one_line_can_write_a_plan_and_check_it():
    assert stops(classroom(f"{THREE_STEPS}, then check it")) == ["C5", "A5", "A4"]


def test_the_check_tells_each_stop():
    session = classroom(THREE_STEPS)
    reply = say(session, "check the plan")
    assert re.findall(CELL, reply.text) == stops(session) == ["C5", "A5", "A4"]


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("runner down, runner right to C5, blocker to A1", "slide on to E5"),
        ("runner down, blocker from A1 up", "not on A1"),
        ("blocker up, runner right to the edge", "would not reach the edge"),
    ],
)
def test_the_check_names_the_first_disagreement_and_costs_no_attempt(steps, cause):
    session = classroom(f"plan {steps}")
    reply = say(session, "check the plan")
    assert reply.status == "refused"
    assert "step 2" in reply.text and cause in reply.text
    assert session.game.records()[0].attempts == ()


def test_a_longer_plan_goes_on_with_the_attempt_and_a_changed_one_begins_another():
    session = classroom(THREE_STEPS, "check the plan", "add runner right", "check the plan")
    assert (session.state()["attempt"], stops(session)) == (1, ["C5", "A5", "A4", "E4"])
    assert "attempt 2" in say(session, "delete step 1", "check the plan").text
    assert stops(session) == ["A3", "A2", "E2"]


def test_hearing_a_check_again_leaves_later_moves_alone():
    session = classroom(THREE_STEPS, "check the plan", "runner right")
    table = session.table
    assert say(session, "check the plan").status == "done"
    assert session.table == table


def test_a_move_taken_back_after_a_check_does_not_reopen_the_plan():
    session = classroom(THREE_STEPS, "check the plan", "take back", "runner right")
    assert stops(session) == ["C5", "A5", "E1"]


def test_a_plan_begun_in_mid_route_survives_being_tried_again():
    session = classroom("runner down", "plan runner right, blocker up", "check the plan")
    say(session, "step 1 should be runner up", "check the plan")
    assert (session.state()["attempt"], stops(session)) == (2, ["A5", "A1", "C1"])
    assert plan(session) == ["runner up", "blocker up"]


def test_after_a_success_a_new_plan_runs_from_the_start():
    session = classroom("blocker up", f"plan {WINNING.partition(', ')[2]}", "check the plan")
    say(session, "plan runner down", "check the plan")
    assert (session.state()["attempt"], stops(session)) == (2, ["A5"])


def test_where_plans_are_required_moves_wait_for_the_check():
    session = classroom("require a plan first", "runner down")
    assert stops(session) == []
    say(session, "check the plan", "runner right")
    assert stops(session) == ["A5"]
    say(session, "check the plan")
    assert (session.state()["attempt"], stops(session)) == (1, ["A5", "E5"])


@pytest.mark.parametrize(("steps", "verdict"), [(WINNING, "6 moves"), ("runner to A3", "step 1")])
def test_quiet_checks_give_the_verdict_and_no_route(steps, verdict):
    session = classroom("check routes quietly")
    said = say(session, f"plan {steps}").text + say(session, "check the plan").text
    assert verdict in said
    assert not re.search(rf"{CELL}|\b(up|down|left|right)\b", said)
