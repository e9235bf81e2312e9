import random
from collections import Counter
from dataclasses import replace
from itertools import permutations

import pytest

from assistant.rules.board import ANY, Board, Diagonal, wall_at
from assistant.rules.cells import Cell, Direction
from assistant.rules.position import PIECES, Position
from assistant.rules.puzzle import STOP_ROUTE, Goal, Puzzle
from assistant.rules.route import begin
from assistant.solver.census import census
from assistant.solver.new_puzzle import NewPuzzle, lengths_for, new_puzzle
from assistant.solver.shortest import shortest
from assistant.solver.solution import Watch
from tests.solver.examples import ample, boxed

BOXED = boxed(8)


def make(like, length, seed=1, **limits):
    return new_puzzle(like, range(length, length + 1), random.Random(seed), **limits)


def check(made, like, lengths):
    puzzle = made.puzzle
    assert len(shortest(begin(puzzle)).moves) == made.length
    assert made.length in lengths
    assert (puzzle.board, puzzle.must_turn) == (like.board, like.must_turn)
    assert list(puzzle.position) == list(like.position)
    assert len({*puzzle.position.values(), puzzle.goal.cell}) == len(like.position) + 1


@pytest.mark.parametrize("length", range(1, 9))
def test_every_length_on_the_five_by_five(length):
    made = make(STOP_ROUTE, length)
    check(made, STOP_ROUTE, [length])
    assert made.puzzle.goal.piece == "runner"


@pytest.mark.parametrize("length", [-1, 0, 9, 10**9])
def test_the_five_by_five_has_one_to_eight_moves(length):
    assert make(STOP_ROUTE, length) == NewPuzzle(None, exists=range(1, 9))


@pytest.mark.slow
@pytest.mark.parametrize(("arriving", "must_turn"), [("red", False), ("red", True), (ANY, True)])
def test_the_census_agrees_with_solving_every_puzzle(arriving, must_turn):
    walls = frozenset({wall_at(Cell(0, 0), Direction.RIGHT)})
    board = Board(4, 3, walls, diagonals=frozenset({Diagonal(Cell(2, 1), "/", "red")}))
    cells = [cell for cell in board.cells() if board.can_hold(cell)]
    every = [
        Puzzle(board, Position({"red": red, "blue": blue}), Goal(goal, arriving), must_turn)
        for red, blue, goal in permutations(cells, 3)
    ]
    solved = Counter(len(shortest(begin(puzzle)).moves) for puzzle in every)
    del solved[0]
    counted = census(every[0], ample())
    assert solved == {
        length: sum(each.goal_cells.bit_count() for each in found)
        for length, found in counted.items()
    }


@pytest.mark.parametrize("length", [2, 7, 13])
def test_a_printed_board_uses_its_printed_targets(kernel, length):
    made = make(BOXED, length, seconds=300)
    check(made, BOXED, [length])
    goal = made.puzzle.goal
    assert BOXED.board.target_on(goal.cell).colour == goal.piece
    assert not any(map(BOXED.board.target_on, made.puzzle.position.values()))


def test_a_target_is_never_for_a_robot_that_is_missing(kernel):
    like = replace(BOXED, position=BOXED.position.without("blue").without("green"))
    arriving = {make(like, 4, seed).puzzle.goal.piece for seed in range(12)}
    assert {"red", "yellow"} <= arriving <= {"red", "yellow", ANY}


@pytest.mark.parametrize("like", [STOP_ROUTE, BOXED], ids=["5x5", "16x16"])
def test_levels_rise_and_are_repeatable(kernel, like):
    lengths = []
    for level in ("easy", "medium", "hard"):
        wanted = lengths_for(level, like)
        first, again, other = (new_puzzle(like, wanted, random.Random(seed)) for seed in (1, 1, 2))
        check(first, like, wanted)
        assert first == again != other
        lengths.append(first.length)
    assert lengths[0] < lengths[1] < lengths[2]


@pytest.mark.slow
@pytest.mark.parametrize("length", [0, 1, 99])
def test_an_absurd_length_is_refused_without_using_up_the_time(kernel, length):
    made = make(BOXED, length, seconds=float("inf"))
    assert (made.puzzle, made.gave_up, made.exists.start) == (None, True, 2)
    assert 9 in made.exists


@pytest.mark.parametrize("like", [STOP_ROUTE, BOXED], ids=["5x5", "16x16"])
def test_stopping(like):
    watch = Watch()
    watch.stop()
    assert make(like, 5, watch=watch) == NewPuzzle(None, gave_up=True)


def test_a_full_board_has_no_puzzles():
    board = Board(2, 2)
    like = Puzzle(board, Position(zip(PIECES, board.cells(), strict=False)), Goal(Cell(0, 0), ANY))
    assert make(like, 1) == NewPuzzle(None)
