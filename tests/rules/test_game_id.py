from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.rules.cells import parse_cell
from assistant.rules.game_id import GameIdFault, GameIdReason, format_game_id, parse_game_id
from assistant.rules.puzzle import STOP_ROUTE, Goal, Puzzle
from assistant.rules.quarters import Edition, deal_board, deal_robots

EXAMPLE = "0765+42+2E21BD0F+93"


@pytest.mark.parametrize(
    ("game_id", "faces", "robots", "goal"),
    [
        (EXAMPLE, "1A 4B 3B 2B", "O3 B3 N12 P1", ("D10", "blue")),
        ("2031+5F+2D0432F301+A8", "3A 1A 4A 2A", "N3 E1 C4 D16 B1", ("I11", "any")),
        ("0765+10+2E+14", "1A 4B 3B 2B", "O3", ("E2", "red")),
    ],
)
def test_known_ids_open_and_are_given_back(game_id, faces, robots, goal):
    puzzle = parse_game_id(game_id)
    assert " ".join(puzzle.board.faces) == faces
    assert " ".join(map(str, puzzle.position.values())) == robots
    assert (str(puzzle.goal.cell), puzzle.goal.piece, puzzle.must_turn) == (*goal, False)
    assert format_game_id(puzzle) == game_id


def test_case_and_spaces_do_not_matter():
    assert parse_game_id(" 0765 + 42 + 2e21 bd0f + 93\n") == parse_game_id(EXAMPLE)


def test_a_d_face_opens_with_its_diagonal_walls():
    board = parse_game_id("C765+42+2E21BD0F+93").board
    assert {str(diagonal.cell) for diagonal in board.diagonals} == {"E2", "F8"}


@pytest.mark.parametrize("faces", ["CDEF", "DEFC", "EFCD", "FCDE"])
def test_a_robot_on_any_diagonal_wall_opens_the_board_without_them(faces):
    """DriftingDroids has no diagonal walls, so it deals robots onto their cells."""
    printed = parse_game_id(f"{faces}+10+00+01").board
    target = next(each.cell for each in sorted(printed.targets) if each.colour == "red")
    assert len(printed.diagonals) == 8
    for cell, _, _ in printed.diagonals:
        game_id = f"{faces}+10+{cell.row:X}{cell.column:X}+{target.row:X}{target.column:X}"
        puzzle = parse_game_id(game_id)
        assert puzzle.board == replace(printed, diagonals=frozenset())
        assert (puzzle.position["red"], format_game_id(puzzle)) == (cell, game_id)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "malformed"),
        ("0765+42+2E21BD0F", "malformed"),
        ("0765+42+2E21BD0+93", "malformed"),
        ("076G+42+2E21BD0F+93", "malformed"),
        ("0765+42+2E21BD0F+931", "malformed"),
        ("0764+42+2E21BD0F+93", "bad_faces"),
        ("0765+52+2E21BD0F+93", "robot_count"),
        ("0765+42+2E21BD0F7F+93", "robot_count"),
        ("0765+62+2E21BD0F0001+93", "robot_count"),
        ("0765+44+2E21BD0F+93", "absent_robot"),
        ("0765+42+2E21BD77+93", "piece_misfit"),
        ("0765+42+2E21BD0F+88", "target_misfit"),
    ],
)
def test_faults(text, reason):
    assert parse_game_id(text).reason == reason


def test_a_fault_names_what_is_wrong():
    assert parse_game_id("0764+42+2E21BD0F+93").faces == ("1A", "1B")
    assert parse_game_id("0765+42+2E2EBD0F+93") == GameIdFault(
        GameIdReason.PIECE_MISFIT, piece="green", cell=parse_cell("O3")
    )


def test_a_printed_board_known_only_by_its_walls_has_an_id():
    puzzle = parse_game_id(EXAMPLE)
    walls_only = replace(puzzle.board, targets=frozenset(), faces=())
    assert format_game_id(replace(puzzle, board=walls_only, must_turn=True)) == EXAMPLE


def test_the_black_robot_takes_the_place_of_silver():
    puzzle = parse_game_id(EXAMPLE)
    five = replace(puzzle, position=puzzle.position.placing("black", parse_cell("B1")))
    assert format_game_id(five) == "0765+52+2E21BD0F01+93"


def test_what_an_id_cannot_say():
    puzzle, free = parse_game_id(EXAMPLE), parse_cell("A1")
    for other in (
        STOP_ROUTE,
        replace(puzzle, board=replace(puzzle.board, blocked=frozenset(), faces=())),
        replace(puzzle, position=puzzle.position.without("red")),
        replace(puzzle, position=puzzle.position.placing("runner", free)),
        replace(puzzle, goal=Goal(free, "blue")),
        replace(puzzle, goal=Goal(puzzle.goal.cell, "red")),
    ):
        assert format_game_id(other) is None


@given(st.integers(0, 10_000), st.sampled_from([Edition.MIXED, Edition.THIRD]))
def test_dealt_positions_come_back_from_their_ids(seed, edition):
    rng = Random(seed)
    board = deal_board(edition, rng)
    chip = rng.choice(sorted(board.targets))
    puzzle = Puzzle(board, deal_robots(board, edition.robots, rng), Goal(chip.cell, chip.colour))
    assert parse_game_id(format_game_id(puzzle)) == puzzle
