import pytest

from assistant.rules.board import Board, wall_at
from assistant.rules.cells import Cell, Direction, parse_cell
from assistant.rules.position import Position


@pytest.mark.parametrize(
    ("name", "cell"), [("A1", Cell(0, 0)), (" c5 ", Cell(2, 4)), ("Z26", Cell(25, 25))]
)
def test_letters_are_columns_and_numbers_are_rows(name, cell):
    assert parse_cell(name) == cell
    assert str(cell) == name.strip().upper()


@pytest.mark.parametrize("name", ["", "A", "1A", "A0", "A01", "AA1", "A100", "É1", "A٣"])
def test_other_names_are_not_cells(name):
    assert parse_cell(name) is None


@pytest.mark.parametrize(
    ("name", "direction"),
    [("C1", "up"), ("E3", "right"), ("C4", "down"), ("A3", "left"), ("C3", None), ("D4", None)],
)
def test_direction_from_c3(name, direction):
    assert parse_cell("C3").direction_to(parse_cell(name)) == direction


def test_a_wall_is_the_same_from_either_side():
    board = Board(3, 3, frozenset({wall_at(Cell(1, 1), Direction.UP)}))
    sides = {(str(c), side) for c in board.cells() for side in Direction if board.has_wall(c, side)}
    assert sides == {("B2", "up"), ("B1", "down")}


def test_positions_keep_one_order_and_never_change():
    position = Position({"blue": Cell(0, 0), "red": Cell(1, 1)})
    twin = Position({"red": Cell(1, 1), "blue": Cell(0, 0)})
    assert position.placing("red", Cell(2, 2)).piece_on(Cell(2, 2)) == "red"
    assert list(position.without("red")) == ["blue"]
    assert list(position) == ["red", "blue"]
    assert {position} == {twin}
