import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.narration.picture import draw, piece_letters
from assistant.rules.board import Board
from assistant.rules.cells import Cell, Direction
from assistant.rules.game_id import parse_game_id
from assistant.rules.position import PIECES, Position
from assistant.rules.puzzle import STOP_ROUTE, Goal, Puzzle
from tests.rules.drawn import drawn
from tests.strategies import puzzles

PRINTED = parse_game_id("C765+52+2E21BD0F01+93")


def picture(puzzle, **options):
    lines = draw(puzzle.board, puzzle.position, puzzle.goal, **options)
    return ["".join(text for _, text in line) for line in lines]


def test_the_activity():
    assert picture(STOP_ROUTE) == [
        "  ┌─A───B───C───D───E─┐",
        " 1│(R)  ·   ·   ·   · │",
        " 2│ ·   ·   ·   ·   · │",
        " 3│ ·   ·  (B)  ·   · │",
        " 4│ ·   ·   ·   ·   · │",
        " 5│ ·   ·   ★   ·   · │◄",
        "  └─A───B───C───D───E─┘",
        "R runner A1   B blocker C3   ★ target C5 for runner",
    ]


def test_obstacles_and_a_piece_on_the_target_in_ascii():
    puzzle = drawn("""
        R* . |.  /g
           --
        B  .  ## ##
    """)
    assert picture(puzzle, unicode=False) == [
        "  +-A---B---C---D-+",
        " 1|(R)____| .   /g|<",
        " 2|(B)  .  #######|",
        "  +-A---B---C---D-+",
        "R red A1 on *   B blue A2   * target A1 for red",
        "|_ wall   # blocked   / \\ diagonal wall   g green",
    ]


def test_a_printed_board_fits_a_small_terminal_and_shows_its_targets():
    lines = picture(PRINTED)
    assert len(lines) <= 22
    grid = "".join(lines[1:17])
    assert [grid.count(mark) for mark in "○△□+@★"] == [4, 3, 4, 2, 1, 1]
    assert len(re.findall(r" on [rgby]\+", "".join(lines))) == 2  # under robots
    assert "★ triangle D10 for blue" in "".join(lines)


def test_a_robot_on_a_printed_target_does_not_look_like_a_target():
    target = next(t for t in PRINTED.board.targets if (t.colour, t.symbol) == ("red", "circle"))
    puzzle = replace(PRINTED, position=PRINTED.position.placing("green", target.cell))
    lines = picture(puzzle)
    assert re.search(r"\(G\)|\[G]", lines[target.cell.row + 1])
    assert f"G green {target.cell} on r○" in "".join(lines)


def test_between_chips_there_is_no_goal():
    assert "★" not in "".join(picture(replace(PRINTED, goal=None)))


def test_fragments_carry_their_colours():
    fragments = [f for line in draw(PRINTED.board, PRINTED.position, PRINTED.goal) for f in line]
    assert {("silver", "(S)"), ("green", "/g"), ("red", "r○"), ("target", "★")} <= set(fragments)
    assert {colour for colour, _ in fragments} <= {"", "target", "faint", *PIECES}


@pytest.mark.parametrize("columns", [19, 20, 25, 26])
def test_wide_boards_with_every_piece_fit_80_columns(columns):
    position = Position((piece, Cell(column, 0)) for column, piece in enumerate(PIECES))
    lines = picture(Puzzle(Board(columns, 26), position, Goal(Cell(columns - 1, 25), "any")))
    assert max(map(len, lines)) <= 80
    assert "★" in lines[26]
    assert len({character for character in lines[1] if character.isalpha()}) == len(PIECES)


@given(puzzles(), st.sampled_from([7, 19, 26]))
def test_every_wall_piece_and_diagonal_can_be_read_without_colour(puzzle, columns):
    board = replace(puzzle.board, columns=columns)
    lines = picture(replace(puzzle, board=board), unicode=False)
    assert all(line.isascii() and len(line) <= 80 for line in lines)
    letters, width = piece_letters(puzzle.position), 3 if columns <= 19 else 2
    for cell in puzzle.board.cells():
        start = 3 + cell.column * (width + 1)
        *inside, boundary = lines[cell.row + 1][start : start + width + 1]
        if cell.column < columns - 1:
            assert (boundary == "|") == board.has_wall(cell, Direction.RIGHT)
        assert ("#" in inside) == (cell in board.blocked)
        if cell not in board.blocked:
            assert bool({"_", "["} & set(inside)) == board.has_wall(cell, Direction.DOWN)
        if piece := puzzle.position.piece_on(cell):
            assert letters[piece] in inside
        if width == 3:
            assert (inside[0] in "([") == bool(piece)
        if diagonal := board.diagonal_on(cell):
            assert diagonal.slant in inside
            assert diagonal.colour[0] in inside or f"{cell} is {diagonal.colour}" in "".join(lines)
