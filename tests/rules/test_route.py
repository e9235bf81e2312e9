from dataclasses import replace

import pytest
from hypothesis import given

from assistant.rules.board import ANY
from assistant.rules.cells import parse_cell
from assistant.rules.puzzle import STOP_ROUTE, Misfit, misfit
from assistant.rules.route import begin
from tests.rules.drawn import drawn, played
from tests.strategies import routes

WORKED_EXAMPLE = "blocker up, blocker left, runner down, runner right, blocker down, runner left"
STRAIGHT_RUN = """
    R  .  *
    .  .  B
"""


def test_the_worked_example_wins():
    route = played(STOP_ROUTE, WORKED_EXAMPLE)
    assert [str(move.stop) for move in route.moves] == ["C1", "B1", "A5", "E5", "B5", "C5"]
    assert route.solved


@pytest.mark.parametrize("steps", ["runner down, runner right", "blocker down"])
def test_passing_the_target_or_stopping_the_blocker_there_wins_nothing(steps):
    route = played(STOP_ROUTE, steps)
    assert STOP_ROUTE.goal.cell in route.moves.last.path
    assert not route.solved


def test_any_piece_may_take_the_vortex():
    assert played(drawn(STRAIGHT_RUN, arriving=ANY), "blue up").solved


def test_a_piece_that_starts_on_its_target_must_leave_and_come_back():
    puzzle = drawn("R* .\n.  B")
    assert not begin(puzzle).solved
    assert not played(puzzle, "blue left").solved
    assert played(puzzle, "red right, red left").solved


@pytest.mark.parametrize(
    ("steps", "wins"),
    [
        ("red right", False),
        ("red right, red left, red right", False),
        ("blue up, blue down, red right", False),
        ("red down, red up, red right", True),
        ("blue left, red right, red down, red up", True),
    ],
)
def test_must_turn_needs_the_arriving_piece_to_travel_both_ways(steps, wins):
    puzzle = drawn(STRAIGHT_RUN, must_turn=True)
    assert played(puzzle, steps).solved is wins
    assert played(replace(puzzle, must_turn=False), steps).solved


def test_a_bounce_off_a_diagonal_wall_counts_as_a_turn():
    assert played(drawn(".  *\nR  /g", must_turn=True), "red right").solved
    assert not played(drawn("R  /r *\n.  .  .", must_turn=True), "red right").solved


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ("A1", Misfit.OCCUPIED),
        ("B1", Misfit.BLOCKED),
        ("C1", Misfit.OFF_BOARD),
        ("A2", Misfit.DIAGONAL),
        ("B2", None),
    ],
)
def test_why_a_cell_cannot_take_a_piece(cell, reason):
    puzzle = drawn("R  ##\n/g .")
    assert misfit(puzzle.board, puzzle.position, parse_cell(cell)) is reason


@given(routes())
def test_each_piece_stands_where_its_last_move_ended(route):
    stops = {move.piece: move.stop for move in route.moves}
    assert dict(route.as_puzzle().position) == {**route.puzzle.position, **stops}
