"""Saving and resuming at any point keeps the whole table: every game, and its undo history."""

import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.session.startup import open_session
from assistant.storage import journal
from tests.activity.classroom import say
from tests.activity.lines import DIRECTIONS, TEAM_LINES

pytestmark = pytest.mark.slow


def one_of(*lines):
    return st.sampled_from(lines)


_CELLS = st.builds("{}{}".format, st.sampled_from("ABCD"), st.integers(1, 4))
_ROBOT_MOVES = st.builds("{} {}".format, one_of("red", "green", "blue", "yellow"), DIRECTIONS)
_ANY_GAME = one_of("undo", "redo", "scratch that", "new game", "previous game")

ACTIVITY = st.one_of(
    TEAM_LINES,
    st.builds("{}, {}".format, one_of("Owls", "Zoë"), TEAM_LINES),
    one_of(
        *("no, that was Zoë", "no, that was the Owls", "add team Bears", "remove Owls", "yes"),
        *("rename Owls to Hawks", "hints off", "require a plan first", "check routes quietly"),
    ),
    _ANY_GAME,
)
ROBOTS = st.one_of(
    _ROBOT_MOVES,
    st.builds("{} bids {}".format, one_of("Anna", "Ben"), st.integers(1, 4)),
    one_of("next chip", "close the bidding"),
    st.builds("try {}".format, _ROBOT_MOVES),
    one_of(
        *("give up", "nobody can do it", "give that chip to Ben", "set it aside", "timer off"),
        *("cancel Anna's bid", "Cara joins", "Ben leaves", "keep that route", "box rules"),
        *("give Anna a head start", "shuffle the robots", "put red on A1", "end the game", "yes"),
    ),
    _ANY_GAME,
)
EDITOR = st.one_of(
    st.builds(
        str.format,
        one_of(
            *("put the runner on {}", "put red on {}", "wall below {}", "block {}", "clear {}"),
            *("target {} for the runner", "green rising diagonal on {}", "unblock {}"),
        ),
        _CELLS,
    ),
    one_of("remove red", "remove the target", "must turn on", "undo", "redo", "scratch that"),
    one_of("start playing", "edit this board", "previous game"),
)


def opened(path):
    return open_session(save=path, seed=1, overrides={}, background=False)


@pytest.mark.parametrize(
    ("opening", "lines"),
    [
        (["teams are Owls and Zoë"], ACTIVITY),
        (["play Ricochet Robots with Anna and Ben", "next chip"], ROBOTS),
        (["new board four by four"], EDITOR),
    ],
    ids=["activity", "robots", "editor"],
)
@settings(max_examples=30)
@given(data=st.data())
def test_resuming_at_any_point_keeps_the_whole_table(tmp_path, opening, lines, data):
    path = Path(tempfile.mkdtemp(dir=tmp_path)) / "save"
    sittings = st.lists(st.lists(lines, min_size=4, max_size=10), min_size=2, max_size=3)
    with closing(opened(path)) as session:
        say(session, *opening)
    points = []
    for sitting in data.draw(sittings):
        left = session.table
        with closing(opened(path)) as session:
            assert session.table == left
            for line in sitting:
                say(session, line)
                points.append((path.stat().st_size, session.table))
    saved = path.read_bytes()
    for size, table in points:
        replay = journal.replay(saved[:size], "it")
        assert (replay.table, replay.damaged_at) == (table, None)
