"""The rules core checks the plain search, and the plain search checks the other two."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings

from assistant.rules.board import ANY, COLOURS, Board, Diagonal, wall_at
from assistant.rules.cells import Cell, Direction
from assistant.rules.position import PIECES, Position
from assistant.rules.puzzle import Goal, Puzzle
from assistant.rules.route import begin
from assistant.solver.guided import guided_turns
from assistant.solver.plain import plain_search
from assistant.solver.reach import is_walled_off
from assistant.solver.shortest import all_shortest, shortest
from tests.solver.examples import ample, wins
from tests.strategies import puzzles, routes

pytestmark = pytest.mark.slow


def length_by_the_rules_alone(start):
    def state(route):
        return route.position, route.went_across, route.went_up_or_down

    queue, seen = [start], {state(start)}
    for route in queue:
        for piece in route.position:
            for direction in Direction:
                if (move := route.slide(piece, direction)).fault:
                    continue
                after = route.then(move)
                if after.solved:
                    return len(after.moves) - len(start.moves)
                if state(after) not in seen:
                    seen.add(state(after))
                    queue.append(after)
    return 0


def scattered(rng, sides, pieces):
    """Hypothesis favours tiny cases. These are roomy enough to need helpers and long routes."""
    bare = Board(rng.choice(sides), rng.choice(sides))
    cells = list(bare.cells())
    rng.shuffle(cells)
    walls = {wall_at(cell, rng.choice(list(Direction))) for cell in cells[: len(cells) // 5]}
    inner = frozenset(
        wall for wall in walls if wall.cell in bare and wall.cell.beside(wall.side) in bare
    )
    rng.shuffle(cells)
    diagonals = frozenset(
        Diagonal(cells.pop(), rng.choice("/\\"), rng.choice(COLOURS))
        for _ in range(rng.choice([0, 0, 2, len(cells) // 6]))
    )
    blocked = frozenset(cells.pop() for _ in range(rng.randrange(3)))
    names = rng.sample(PIECES, rng.choice(pieces))
    return Puzzle(
        Board(bare.columns, bare.rows, inner, blocked, diagonals),
        Position(zip(names, cells, strict=False)),
        Goal(rng.choice(cells), rng.choice([*names, ANY])),
        must_turn=rng.random() < 0.5,
    )


def compare(kernel, route, megabytes=3):
    """Gives the plain search's answer. Where that gave up, the kernel must respect its bound."""
    plain, fast = plain_search(route, ample(megabytes)), kernel(route, ample(10))
    if plain.status == "gave_up":
        assert fast.status != "solved" or len(fast.moves) >= plain.at_least
    else:
        assert (fast.status, len(fast.moves)) == (plain.status, len(plain.moves))
    if fast.status == "solved":
        assert wins(route, fast.moves)
        assert not is_walled_off(route.as_puzzle())
    guided = next(filter(None, guided_turns(route, ample(1))))
    if guided.status == "gave_up":
        assert fast.status != "solved" or len(fast.moves) >= guided.at_least
    elif fast.status != "gave_up":
        assert (guided.status, len(guided.moves)) == (fast.status, len(fast.moves))
    assert wins(route, guided.moves) == (guided.status == "solved")
    return plain


@given(routes(puzzles(largest_side=4, most_pieces=3), most_moves=3))
def test_the_plain_search_agrees_with_the_rules_core(route):
    route = begin(route.puzzle) if route.solved else route
    solution = plain_search(route, ample())
    assert len(solution.moves) == length_by_the_rules_alone(route)
    assert wins(route, solution.moves) == (solution.status == "solved")


def test_a_piece_that_never_moves_is_searched_as_the_rules_core_has_it():
    rng = random.Random(1)
    for _ in range(40):
        puzzle = scattered(rng, [4, 5], [3])
        pinned = rng.choice([piece for piece in puzzle.position if piece != puzzle.goal.piece])
        start = begin(replace(puzzle, board=replace(puzzle.board, pinned=pinned)))
        length, every = length_by_the_rules_alone(start), all_shortest(start)
        assert len(shortest(start).moves) == length
        assert {len(moves) for moves in every} == {length} - {0}
        assert all(wins(start, moves) for moves in every)


@settings(max_examples=250)
@given(routes(puzzles(largest_side=6), most_moves=4))
def test_the_other_two_agree_with_the_plain_search(kernel, route):
    compare(kernel, begin(route.puzzle) if route.solved else route)


@pytest.mark.parametrize(
    ("sides", "pieces", "count"),
    [(range(4, 10), [1, 2, 3], 250), (range(9, 17), [4], 25), (range(17, 27), [2, 6, 7, 8], 25)],
)
def test_they_agree_on_roomy_boards(kernel, sides, pieces, count):
    rng = random.Random(count)
    answers = [compare(kernel, begin(scattered(rng, sides, pieces))) for _ in range(count)]
    assert max(len(answer.moves) for answer in answers) >= 4


@pytest.mark.parametrize("arriving", ["runner", "black", ANY])
def test_they_agree_when_a_position_needs_two_words(kernel, arriving):
    """Eight pieces crowd the far corner of the largest board, where every bit of a key is used."""
    rng = random.Random(arriving)
    corner = [Cell(column, row) for column in range(22, 26) for row in range(22, 26)]
    board = Board(26, 26, blocked=frozenset(Board(26, 26).cells()) - set(corner))
    for _ in range(8):
        goal, mirror, *cells = rng.sample(corner, 10)
        mirrored = replace(board, diagonals=frozenset({Diagonal(mirror, "/", "red")}))
        position = Position(zip(PIECES, cells, strict=True))
        compare(kernel, begin(Puzzle(mirrored, position, Goal(goal, arriving), must_turn=True)))
