"""Looking further ahead by ear, and what the sounds and the picture add."""

import re

import pytest

from assistant import Conversation
from assistant.rules.cells import Direction
from assistant.rules.sightlines import stops_in
from assistant.rules.slide import slide
from tests.dialogue.play import WALLED, cells_in, say
from tests.robots.family import Family


@pytest.mark.parametrize(
    ("line", "piece", "wanted"),
    [
        ("how can red get to row 16", "red", r"[A-P]16"),
        ("can green get to row 8", "green", r"[A-P]8"),
        ("how could blue get into column A", "blue", r"A\d+"),
    ],
)
def test_the_way_told_into_a_strip_ends_in_it(bidding, line, piece, wanted):
    answer = bidding.ask(line)
    legs = re.findall(r"(up|down|left|right) to ([A-P]\d+)", answer)
    assert re.fullmatch(wanted, legs[-1][1])
    tried = bidding.ask(f"what if {piece} {', then '.join(way for way, _ in legs)}")
    assert cells_in(tried)[-1] == legs[-1][1]


def test_the_stops_in_a_row_are_all_those_that_a_slide_ends_on(table):
    board, robots = table.match.board, table.match.robots
    starts = [c for c in board.cells() if board.can_hold(c) and robots.piece_on(c) in (None, "red")]
    for way in (Direction.UP, Direction.DOWN):
        slides = (slide(board, robots.placing("red", cell), "red", way) for cell in starts)
        stops = {each.stop for each in slides if not each.fault}
        assert set(stops_in(board, robots, "red", list(board.cells()), way)) == stops


def test_a_strip_that_is_out_of_reach_or_off_the_board_is_explained():
    talk = Conversation()
    assert "unless another piece moved" in say(talk, "how can the runner get to row 3").text
    assert "already" in say(talk, "ways into column A").text
    assert say(talk, "ways into row 9").status == "refused"


def test_every_robots_stops_come_in_one_answer(bidding):
    answer = bidding.ask("where can everyone go")
    for robot in ("red", "green", "blue", "yellow"):
        assert set(cells_in(bidding.ask(f"where can {robot} go"))) <= set(cells_in(answer))


@pytest.mark.parametrize(
    ("line", "cue"), [("red down", "moved"), ("red up", "wall"), ("red right", "wall")]
)
def test_the_sound_tells_what_stopped_a_slide(line, cue):
    assert Conversation(puzzle=WALLED).say(line).cue == cue


def test_a_stop_against_a_piece_has_a_sound_of_its_own():
    assert say(Conversation(), "blocker up", "runner right").cue == "piece"


def test_the_picture_has_the_bids_and_the_time_left():
    family = Family()
    family.do("next chip", "Anna bids 7", "Ben bids 6")
    drawn = family.session.view()
    family.wait(18)
    view = family.session.view()
    assert (view.notes, view.time_left, view) == (("Bids: Ben 6, Anna 7",), "0:42 left", drawn)
    family.do("pause the timer")
    assert family.session.view().time_left == "0:42 left, paused"


def test_the_picture_has_the_plan_unless_checks_are_quiet():
    family = Family()
    family.say("play the stop route activity", "plan blocker up, runner to A5")
    assert family.session.view().notes == ("Plan: 1 blocker up, 2 runner to A5",)
    family.do("check routes quietly")
    assert family.session.view().notes == ("Plan: 2 steps",)
