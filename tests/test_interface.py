"""The Python names and the JSON that programs are promised."""

import json
import re

import pytest

from assistant import Conversation
from tests.dialogue.play import WORKED_EXAMPLE
from tests.robots.family import Family, deal
from tests.saves.samples import FOLDER
from tests.seats.table import lesson, robots, say

DEALS = [json.loads(line) for line in (FOLDER / "deals.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("case", DEALS, ids=lambda case: f"{case['seed']} {case['lines'][0]}")
def test_a_seed_deals_what_it_dealt_in_the_first_release(case):
    talk = Conversation(case["game"], seed=case["seed"])
    for line, dealt in zip(case["lines"], case["dealt"], strict=True):
        talk.say(line)
        state = talk.state()
        target = state["target"]["cell"] if state["target"] else "-"
        assert [*state["pieces"].values(), target] == dealt.split()
    assert re.findall(r"\d[A-D]", talk.say("which faces").text) == case["faces"]


def promised(reply):
    assert json.loads(json.dumps(reply.events)) == reply.events
    kept = [event for event in reply.events if event["type"] in ("move", "bid", "win")]
    return [{key: value for key, value in event.items() if key != "audience"} for event in kept]


def test_a_move_is_an_event():
    move = {"type": "move", "piece": "runner", "direction": "down", "from": "A1", "to": "A5"}
    assert promised(lesson("Foxes runner down")[1]) == [{**move, "team": "Foxes"}]


@pytest.mark.parametrize(
    "script", [WORKED_EXAMPLE, f"check routes quietly | plan {WORKED_EXAMPLE} | check the plan"]
)
def test_a_win_follows_its_moves(script):
    *moves, win = promised(lesson(script)[1])
    assert [move["to"] for move in moves] == ["C1", "B1", "A5", "E5", "B5", "C5"]
    assert win == {"type": "win", "team": "Owls", "player": None, "moves": 6}


def test_a_chip_is_won_by_a_player():
    table = Family(deal())
    table.do("the chip is the red hexagon", "Ben 9", "close the bidding")
    win = promised(table.say(", ".join(table.route())))[-1]
    assert win == {"type": "win", "team": None, "player": "Ben", "moves": 7}


def test_a_bid_is_an_event_for_everyone():
    _, reply = robots("Anna> seven")
    assert reply.events[0] == {"type": "bid", "audience": "everyone", "player": "Anna", "moves": 7}


@pytest.mark.parametrize(
    "line", ["what if runner down", "maybe runner down", "runner to A3", "hint"]
)
def test_what_did_not_happen_is_no_move(line):
    _, reply = lesson(line)
    assert promised(reply) == []
    assert {event["audience"] for event in reply.events} == {"speaker"}


def test_the_state_has_the_bids_in_showing_order_and_the_time():
    table = Family(deal())
    table.do("next chip")
    assert (table.state["bids"], table.state["seconds_left"]) == ([], None)
    table.do("Anna seven", "Ben six")
    table.now += 12.5
    assert table.state["bids"] == [{"player": "Ben", "moves": 6}, {"player": "Anna", "moves": 7}]
    assert table.state["seconds_left"] == 47.5


def test_the_state_has_the_plan_and_every_team():
    state = lesson("Owls runner down | Foxes plan blocker up, then C1 to B1")[0].state()
    assert state["plan"] == [
        {"piece": "blocker", "direction": "up", "from": None, "to": None, "text": "blocker up"},
        {"piece": None, "direction": None, "from": "C1", "to": "B1", "text": "from C1 to B1"},
    ]
    assert state["teams"]["Owls"] == {
        "pieces": {"runner": "A5", "blocker": "C3"},
        "moves": [{"piece": "runner", "direction": "down", "from": "A1", "to": "A5"}],
        "attempt": 1,
        "solved": False,
    }


def test_an_edition_can_be_chosen():
    assert "black" in Conversation("robots", edition="second", seed=1).state()["pieces"]
    with pytest.raises(ValueError, match="first, second, third or mixed"):
        Conversation("robots", edition="ninth")


def test_a_game_comes_back_from_its_text_with_its_history():
    talk, _ = lesson("Owls runner down | Foxes> blocker up | Foxes> left")
    again = Conversation.loads(talk.dumps())
    assert (again.state(), again.dumps()) == (talk.state(), talk.dumps())
    say(again, "Foxes> undo")
    assert len(Conversation.loads(again.dumps()).state()["teams"]["Foxes"]["moves"]) == 1


def test_a_timer_comes_back_paused():
    again = Conversation.loads(robots("Anna seven")[0].dumps())
    assert (again.state()["phase"], again.state()["seconds_left"]) == ("bidding", None)
    say(again, "resume the timer")
    assert 50 < again.state()["seconds_left"] <= 60


@pytest.mark.parametrize("name", ["activity", "robots", "editor"])
def test_a_save_of_the_first_release_loads(name):
    text = (FOLDER / f"{name}.ricochet").read_text()
    assert Conversation.loads(text).dumps().startswith(text)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "empty"),
        (lambda text: None, "must be given as text"),
        (lambda text: "hello\ud800", "not a Ricochet save"),
        (lambda text: text[:60], "damaged in its first line"),
        (lambda text: text[:-10], "damaged at line 4"),
        (lambda text: text.replace('"A5"', '"A4"', 1), "damaged at line 3"),
        (lambda text: text.replace('"version": 1', '"version": 99'), "newer release"),
        (lambda text: text.replace("[5, 5]", "[5]"), "damaged set-up"),
    ],
)
def test_damaged_text_is_refused_with_the_cause(spoil, cause):
    with pytest.raises(ValueError, match=cause):
        Conversation.loads(spoil(lesson("runner down | right")[0].dumps()))
