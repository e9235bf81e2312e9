"""A search that is cut short says what it proved, and never that the puzzle is impossible."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from assistant.rules.board import Board
from assistant.rules.cells import Cell
from assistant.rules.position import PIECES, Position
from assistant.rules.puzzle import STOP_ROUTE, Goal, Puzzle
from assistant.rules.route import begin
from assistant.solver.plain import plain_search
from assistant.solver.shortest import shortest
from assistant.solver.solution import Watch
from tests.solver.examples import ample, boxed

# Eight pieces must build their own way to the middle of an empty board: far beyond any budget.
VAST = begin(
    Puzzle(
        Board(26, 26),
        Position((piece, Cell(column, 0)) for column, piece in enumerate(PIECES)),
        Goal(Cell(13, 13), "runner"),
    )
)


def test_out_of_memory(kernel):
    solution = shortest(begin(boxed(25)), megabytes=5)
    assert (solution.status, solution.limit, solution.moves) == ("gave_up", "memory", [])
    assert 15 <= solution.at_least < 25


def test_the_plain_search_runs_out_of_memory_too():
    solution = plain_search(begin(boxed(25)), ample(megabytes=1))
    assert (solution.status, solution.limit) == ("gave_up", "memory")
    assert 3 <= solution.at_least < 25


def test_out_of_time(kernel):
    solution = shortest(VAST, seconds=0.2)
    assert (solution.status, solution.limit) == ("gave_up", "time")


@pytest.mark.parametrize("puzzle", [STOP_ROUTE, boxed(8)], ids=["plain", "kernel"])
@pytest.mark.parametrize(("allowed", "limit"), [("seconds", "time"), ("megabytes", "memory")])
def test_nothing_to_spend(kernel, puzzle, allowed, limit):
    solution = shortest(begin(puzzle), **{allowed: 0})
    assert (solution.status, solution.limit, solution.at_least) == ("gave_up", limit, 1)


def test_another_thread_sees_progress_and_stops_the_search(kernel):
    watch = Watch()
    with ThreadPoolExecutor() as pool:
        search = pool.submit(shortest, VAST, seconds=60, watch=watch)
        while watch.at_least < 10 and not search.done():
            time.sleep(0.005)
        watch.stop()
    assert (search.result().status, search.result().limit) == ("gave_up", "stopped")
    assert search.result().at_least == watch.at_least >= 10


def test_a_watch_carries_no_bound_over_to_the_next_puzzle(kernel):
    watch = Watch()
    shortest(begin(boxed(14)), watch=watch)
    assert shortest(begin(STOP_ROUTE), seconds=0, watch=watch).at_least == 1
