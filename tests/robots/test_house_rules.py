"""The house rules for the fifth robot, in play and in the solver."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.rules.cells import Direction
from assistant.rules.route import begin, played
from assistant.solver.budget import start_budget
from assistant.solver.plain import plain_search
from assistant.solver.shortest import all_shortest, shortest
from tests.robots.family import Family, deal
from tests.strategies import puzzles

STILL, WILD = "the fifth robot never moves", "the fifth robot may take any chip"


def silver_table(rule):
    """The red hexagon is on N11, and silver is one slide from it."""
    table = Family()
    table.do("put silver on N13", rule, "the chip is the red hexagon")
    board, robots = table.match.board, table.match.robots
    goal = table.match.round.chip.cell
    start = next(
        goal.beside(way)
        for way in Direction
        if not board.has_wall(goal, way) and not robots.piece_on(goal.beside(way))
    )
    table.do(f"put silver on {start}")
    return table, f"silver {start.direction_to(goal)}"


def test_a_robot_that_never_moves_is_refused_everywhere():
    table, move = silver_table(STILL)
    assert "house rule" in table.refused(f"try {move}")
    assert "cannot move" in table.do("where can silver go")
    table.do("Anna bids 9", "close the bidding")
    assert "house rule" in table.refused(move)


@pytest.mark.parametrize(
    "line",
    ["how can silver get to row 9", "how can it get to row 9", "where can silver go in 3 moves"],
)
def test_a_question_about_a_held_robots_ways_is_answered_with_the_rule(line):
    table, _ = silver_table(STILL)
    table.do("where is silver")
    assert table.ask(line) == "The silver robot is held where it stands, by a house rule."


def test_the_ways_into_a_cell_are_those_of_a_robot_that_can_move():
    table, _ = silver_table(STILL)
    ways = table.ask("where can I reach G5 from")
    assert "could be reached" in ways
    table.do("where is silver")
    assert table.ask("where can I reach G5 from") == ways
    taken = table.ask(f"where can I reach {table.match.robots['silver']} from")
    assert "house rule" in taken and "could be reached" not in taken


def test_a_wild_robot_wins_any_chip():
    table, move = silver_table(WILD)
    assert "red or silver" in table.do("where is the target")
    table.do("Anna bids 1", "close the bidding", move)
    assert table.state["scores"]["Anna"] == 1


@pytest.mark.slow
def test_hints_follow_each_rule():
    table, _ = silver_table(WILD)
    assert "1 move." in table.do("hint")
    table.do(STILL)
    assert "silver" not in table.ask("show the solution").lower()


def test_a_rule_needs_a_fifth_robot_and_waits_for_the_next_chip_after_a_bid():
    assert "no fifth robot" in Family().refused(STILL)
    table = Family(deal(edition="second"))
    assert "next chip" in table.do("next chip", "Anna bids 9", STILL)
    assert table.match.round.route.puzzle.board.pinned is None
    table.do("nobody can do it", "next chip")
    assert table.match.round.route.puzzle.board.pinned == "black"
    table.do("edit this board")
    assert table.session.game.draft.board.pinned is None


@pytest.mark.slow
@given(puzzles(), st.data())
def test_the_solver_agrees_with_a_plain_search_under_either_rule(puzzle, data):
    others = [piece for piece in puzzle.position if piece != puzzle.goal.piece]
    if not others or len(puzzle.position) > 3:
        return
    piece = data.draw(st.sampled_from(others))
    still = replace(puzzle, board=replace(puzzle.board, pinned=piece))
    wild = replace(puzzle, goal=puzzle.goal._replace(also=piece))
    for ruled in (still, wild):
        found, plain = (
            shortest(begin(ruled)),
            plain_search(begin(ruled), start_budget(30, 99, None)),
        )
        assert (found.status, len(found.moves)) == (plain.status, len(plain.moves))
        assert played(begin(ruled), found.moves).solved == (found.status == "solved")
    routes = all_shortest(begin(still), most=5) or []
    assert [move for moves in routes for move in moves if move[0] == piece] == []
