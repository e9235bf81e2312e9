from dataclasses import replace
from itertools import product
from random import Random

import pytest

from assistant.rules.board import ANY, COLOURS, SYMBOLS, VORTEX, Board, wall_at
from assistant.rules.cells import Cell, Direction
from assistant.rules.puzzle import STOP_ROUTE
from assistant.rules.quarters import (
    FACES,
    Edition,
    all_boards,
    assemble,
    deal_board,
    deal_robots,
    marker_clash,
    placed,
    recognise,
)

CHIPS = sorted([*product(COLOURS, SYMBOLS), (ANY, VORTEX)])

# Faces; cells with a wall on the right; cells with a wall below; diagonal walls.
KNOWN_BOARDS = [
    (
        "1B 2B 4B 3A",
        "A3 C7 C11 D14 E1 E16 F9 F15 G2 G6 I2 J10 J12 K1 K5 K16 L7 L9 M15 O3 O13",
        "A6 A12 B2 C10 D7 E13 F9 G2 G5 G15 J2 J12 K5 K10 M6 M8 N14 O2 O12 P5 P11",
        "",
    ),
    (
        "1D 3A 4C 2D",
        "A4 B10 C7 C11 F1 F15 G5 G12 G16 H14 J2 J8 J11 K1 K15 L3 L12 M6 M16 N10",
        "A6 A13 B3 C6 C10 D7 F15 G5 H11 I13 J1 J11 K7 K14 L3 M11 N6 O10 P4 P12",
        r"E2/green F8\yellow B14\blue E9/red",
    ),
    (
        "3C 2B 4D 1D",
        "A4 B1 C15 D7 E2 E6 E10 F14 F16 G13 I2 J9 J14 K1 K5 K16 L7 M13 N11 O3",
        "A6 A10 B4 D7 D15 E1 E9 F5 G13 J2 J14 K5 K8 M6 M12 N13 O2 O10 P5 P9",
        r"N15\red M10\green B12\green H11/yellow",
    ),
]


def bare(board):
    return Board(board.columns, board.rows, board.walls, board.blocked, board.diagonals)


@pytest.mark.parametrize(("faces", "right", "below", "diagonals"), KNOWN_BOARDS)
def test_assembly_matches_known_boards(faces, right, below, diagonals):
    board = assemble(faces.split())
    assert {str(cell) for cell, side in board.walls if side == "right"} == set(right.split())
    assert {str(cell) for cell, side in board.walls if side == "down"} == set(below.split())
    assert {"".join(map(str, diagonal)) for diagonal in board.diagonals} == set(diagonals.split())
    assert {str(cell) for cell in board.blocked} == {"H8", "I8", "H9", "I9"}
    assert board.faces == tuple(faces.split())


@pytest.mark.parametrize(
    ("edition", "count"), [("first", 96), ("second", 96), ("third", 96), ("mixed", 1536)]
)
def test_boards_are_counted_up_to_rotation(edition, count):
    boards = all_boards(Edition(edition))
    rotations = {faces[turn:] + faces[:turn] for faces in boards for turn in range(4)}
    assert (len(boards), len(rotations)) == (count, 4 * count)


def test_every_board_has_the_seventeen_chips():
    for faces in all_boards(Edition.MIXED):
        assert sorted((t.colour, t.symbol) for t in assemble(faces).targets) == CHIPS


@pytest.mark.parametrize("corner", range(4))
def test_every_target_sits_in_a_corner_of_two_walls(corner):
    for face in FACES:
        board = placed(face, corner)
        for target in board.targets:
            sides = [side.vertical for side in Direction if board.has_wall(target.cell, side)]
            assert sorted(sides) == [False, True]
            assert board.can_hold(target.cell)


@pytest.mark.parametrize(
    ("corner", "red", "slant"), [(0, "B4", "/"), (1, "M2", "\\"), (2, "O13", "/"), (3, "D15", "\\")]
)
def test_a_face_turns_clockwise_into_its_corner(corner, red, slant):
    board = placed("1D", corner)
    assert [str(t.cell) for t in board.targets if t.colour == "red"] == [red]
    assert [d.slant for d in board.diagonals if d.colour == "green"] == [slant]


@pytest.mark.parametrize(
    ("edition", "sides", "fifth"),
    [
        ("first", "AB", []),
        ("second", "CD", ["black"]),
        ("third", "AB", ["silver"]),
        ("mixed", "ABCD", []),
    ],
)
def test_what_each_box_holds(edition, sides, fifth):
    assert set(Edition(edition).faces) == {tile + side for tile in "1234" for side in sides}
    assert Edition(edition).robots == (*COLOURS, *fifth)


def test_two_faces_of_one_marker_colour_clash():
    assert marker_clash(["1A", "2B", "4D"]) is None
    assert marker_clash(["1A", "2B", "4D", "2C"]) == ("2B", "2C")
    with pytest.raises(ValueError, match="marker"):
        assemble(["1A", "2B", "4D", "2C"])


@pytest.mark.parametrize("edition", Edition)
def test_dealing_is_legal_varied_and_repeatable(edition):
    def deal(seed):
        rng = Random(seed)
        board = deal_board(edition, rng)
        return board, deal_robots(board, edition.robots, rng)

    deals = [deal(seed) for seed in range(60)]
    assert deals[7] == deal(7)
    assert {board.faces[0][0] for board, _ in deals} == set("1234")
    assert {face for board, _ in deals for face in board.faces} == set(edition.faces)
    for board, position in deals:
        assert len(set(position.values())) == len(edition.robots)
        assert all(board.can_hold(at) and not board.target_on(at) for at in position.values())


def test_a_printed_board_is_recognised_from_its_obstacles():
    for seed in range(100):
        board = deal_board(Edition.MIXED, Random(seed))
        assert recognise(bare(board)) == board


def test_other_boards_are_left_alone():
    board = bare(assemble(["1D", "2A", "3B", "4C"]))
    every_wall = {wall for face in FACES for at in range(4) for wall in placed(face, at).walls}
    for other in (
        STOP_ROUTE.board,
        replace(board, walls=board.walls | {wall_at(Cell(0, 0), Direction.DOWN)}),
        replace(board, walls=board.walls - {min(board.walls)}),
        replace(board, walls=frozenset(every_wall)),
        replace(board, blocked=frozenset()),
        replace(board, diagonals=frozenset()),
        replace(board, columns=17),
    ):
        assert recognise(other) is other
