from dataclasses import replace
from itertools import groupby, pairwise

import pytest

from assistant.rules.board import ANY, Board, wall_at
from assistant.rules.cells import Cell, Direction
from assistant.rules.position import Position
from assistant.rules.puzzle import STOP_ROUTE, Goal, Puzzle
from assistant.rules.route import begin
from assistant.solver.grouping import grouped
from assistant.solver.plain import plain_search
from assistant.solver.shortest import all_shortest, shortest
from assistant.solver.solution import Solution
from tests.rules.drawn import drawn, played
from tests.solver.examples import GAME_IDS, ample, boxed, wins


def moves(text):
    return [tuple(step.split()) for step in text.split(",")]


def runs(route):
    return [piece for piece, _ in groupby(piece for piece, _ in route)]


@pytest.fixture(params=["plain", "kernel"])
def search(request):
    engine = plain_search if request.param == "plain" else request.getfixturevalue("kernel")
    return lambda route: engine(route, ample())


def test_the_printed_puzzle_takes_six_moves():
    solution = shortest(begin(STOP_ROUTE))
    assert (solution.status, len(solution.moves), solution.at_least) == ("solved", 6, 6)
    assert wins(begin(STOP_ROUTE), solution.moves)
    assert {type(word) for move in solution.moves for word in move} == {str}


def test_the_printed_puzzle_has_two_shortest_routes():
    assert all_shortest(begin(STOP_ROUTE)) == [
        moves("blocker up, blocker left, blocker down, runner right, runner down, runner left"),
        moves("blocker up, blocker left, runner down, runner right, blocker down, runner left"),
    ]


def test_counting_keeps_to_the_most_asked_for():
    assert len(all_shortest(begin(STOP_ROUTE), most=1)) == 1


def test_routes_are_counted_on_a_printed_board(kernel):
    start = begin(boxed(8))
    routes = all_shortest(start)
    assert routes
    assert all(len(route) == 8 and wins(start, route) for route in routes)


@pytest.mark.slow
def test_no_routes_is_not_the_same_as_uncounted(kernel):
    assert all_shortest(begin(replace(STOP_ROUTE, goal=Goal(Cell(2, 2), "runner")))) == []
    assert all_shortest(begin(STOP_ROUTE), seconds=0) is None
    assert all_shortest(begin(boxed(17))) is None


@pytest.mark.slow
@pytest.mark.parametrize("length", GAME_IDS)
def test_known_lengths_in_little_memory(kernel, length):
    start = begin(boxed(length))
    solution = shortest(start, seconds=300, megabytes=200)
    assert len(solution.moves) == length
    assert wins(start, solution.moves)


def test_a_route_that_has_won_needs_no_more():
    won = played(drawn("R  .  *\n.  .  ."), "red right")
    assert shortest(won) == Solution("solved")
    assert all_shortest(won) == [[]]


def test_a_piece_on_its_target_leaves_and_comes_back(search):
    assert len(search(begin(drawn("R* .\n.  ."))).moves) == 2


def test_must_turn_remembers_the_route_so_far(search):
    route = played(drawn(".  .  *\nR  .  .", must_turn=True), "red up")
    assert search(route).moves == [("red", "right")]
    assert len(search(begin(route.as_puzzle())).moves) == 3


def test_any_piece_may_take_the_vortex(search):
    puzzle = drawn("R  .  .\n.  .  .\nB  .  *", arriving=ANY)
    assert search(begin(puzzle)).moves == [("blue", "right")]


def test_a_diagonal_wall_turns_only_other_colours(search):
    turned, straight = ".  *  .\nR  /b .\n.  .  .", ".  .  .\nR  /r *\n.  .  ."
    for picture in (turned, straight):
        assert search(begin(drawn(picture, must_turn=picture is turned))).moves == [
            ("red", "right")
        ]


def test_a_route_may_be_longer_than_any_bound_in_the_table(search):
    """A corridor that snakes across each pair of rows in turn, one cell to a move."""
    path = []
    for band in range(13):
        columns = range(25) if band % 2 == 0 else range(24, -1, -1)
        for count, column in enumerate(columns):
            rows = (0, 1) if count % 2 == 0 else (1, 0)
            path += [Cell(column, 2 * band + row) for row in rows]
    doors = {wall_at(cell, cell.direction_to(on)) for cell, on in pairwise(path)}
    walls = {wall_at(cell, side) for cell in path for side in (Direction.RIGHT, Direction.DOWN)}
    inner = {wall for wall in walls - doors if wall.cell.beside(wall.side) in path}
    board = Board(25, 26, frozenset(inner))
    solution = search(begin(Puzzle(board, Position({"red": path[0]}), Goal(path[-1], "red"))))
    assert len(solution.moves) == 13 * 49 - 12


def test_an_open_target_can_still_be_impossible(kernel):
    position = Position({"red": Cell(0, 0), "blue": Cell(9, 0)})
    puzzle = Puzzle(Board(16, 16), position, Goal(Cell(7, 7), "red"))
    assert shortest(begin(puzzle)) == Solution("impossible")


@pytest.mark.parametrize("shut_in", ["target", "piece", "piece on its target"])
def test_walled_off(kernel, shut_in):
    puzzle = boxed(25)
    cell = puzzle.position["blue"] if shut_in == "piece" else puzzle.goal.cell
    board = replace(puzzle.board, walls=puzzle.board.walls | {wall_at(cell, d) for d in Direction})
    position = puzzle.position if shut_in == "target" else puzzle.position.placing("blue", cell)
    solution = shortest(begin(replace(puzzle, board=board, position=position)), megabytes=1)
    assert solution == Solution("impossible", walled_off=True)


def test_independent_moves_are_brought_together():
    start = begin(drawn("R  .  .\n.  .  *\nB  .  ."))
    mixed = moves("red right, blue right, red down")
    assert grouped(start, mixed) == moves("blue right, red right, red down")


def test_moves_that_depend_on_each_other_keep_their_order():
    needed = moves("blocker up, blocker left, runner down, runner right, blocker down, runner left")
    assert runs(grouped(begin(STOP_ROUTE), needed)) == ["blocker", "runner", "blocker", "runner"]


def test_the_kernel_groups_as_well_as_the_rules_core_can(kernel):
    for length in (8, 14, 17):
        start = begin(boxed(length))
        found = shortest(start).moves
        assert len(runs(found)) == len(runs(grouped(start, found)))
