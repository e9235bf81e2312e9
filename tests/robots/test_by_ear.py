"""The spoken answers hold the whole board, and what they say of slides is true."""

import re

import pytest

from assistant.rules.board import ANY, VORTEX, Diagonal, Target, wall_at
from assistant.rules.cells import Direction, parse_cell
from assistant.rules.quarters import Edition
from assistant.rules.sightlines import approaches
from assistant.rules.slide import slide
from tests.robots.family import Family, deal

CELL = r"([A-P]\d+)"
SIDES = {"top": "up", "above": "up", "bottom": "down", "below": "down"}
DEALS = [(edition, seed) for edition in Edition for seed in range(2)]


def wall(side: str, cell: str):
    return wall_at(parse_cell(cell), Direction(SIDES.get(side, side)))


def walls_in(text: str) -> set:
    corner = rf"the (top|bottom) (left|right) of {CELL}"
    found = {wall(side, cell) for *sides, cell in re.findall(corner, text) for side in sides}
    singles = re.findall(rf"(above|below|left|right)(?: of)? {CELL}", re.sub(corner, "", text))
    return found | {wall(*each) for each in singles}


def diagonals_in(text: str) -> set[Diagonal]:
    return {
        Diagonal(parse_cell(cell), "/" if slope == "rising" else "\\", colour)
        for colour, slope, cell in re.findall(rf"(\w+) (rising|falling) diagonal on {CELL}", text)
    }


@pytest.mark.parametrize(("edition", "seed"), DEALS)
def test_the_board_is_rebuilt_from_the_answers_alone(edition, seed):
    """`Family` fails on any page of more than 40 words."""
    table = Family(deal(edition=edition, seed=seed))
    quarters = ("top left", "top right", "bottom left", "bottom right")
    walls = walls_in(" ".join(table.ask(f"walls in the {each}") for each in quarters))
    diagonals = diagonals_in(table.ask("where are the diagonal walls"))
    targets = {
        Target(parse_cell(cell), colour or ANY, symbol)
        for colour, symbol, cell in re.findall(
            rf"The (?:(\w+) )?(\w+) is on {CELL}", table.ask("read all the targets")
        )
    }
    blocked = set(map(parse_cell, re.findall(CELL, table.ask("which cells are blocked"))))
    robots = re.findall(rf"(\w+) (?:is )?on {CELL}", table.ask("read the board"))

    board = table.match.board
    assert (walls, diagonals, blocked) == (board.walls, board.diagonals, board.blocked)
    assert targets == board.targets
    assert sum(target.symbol == VORTEX for target in targets) == 1
    assert {name.lower(): parse_cell(cell) for name, cell in robots} == dict(table.match.robots)


def test_rows_and_columns_hold_the_walls_too():
    table = Family(deal(edition="second", seed=4))
    rows = " ".join(table.ask(f"row {number}") for number in range(1, 17))
    columns = " ".join(table.ask(f"column {letter}") for letter in "ABCDEFGHIJKLMNOP")
    along = " ".join(table.ask(f"walls in row {number}") for number in range(1, 17))
    board = table.match.board
    assert walls_in(rows) | walls_in(columns) == walls_in(along) == board.walls
    assert diagonals_in(rows) == board.diagonals != set()


@pytest.mark.parametrize("seed", range(4))
def test_the_approaches_are_exactly_the_slides_that_arrive(seed):
    setup = deal(edition="second", seed=seed)
    board, others = setup.board, setup.robots.without("red")
    arriving: dict = {}
    for start in board.cells():
        if board.can_hold(start) and not others.piece_on(start):
            for way in Direction:
                made = slide(board, others.placing("red", start), "red", way)
                if not made.fault:
                    arriving.setdefault(made.stop, set()).add((start, way, made.turns))
    assert any(turns for ways in arriving.values() for _, _, turns in ways)
    for cell, expected in arriving.items():
        ways = [way for way in approaches(board, setup.robots, "red", cell) if not way.helper]
        assert {(start, w.heading, w.turns) for w in ways for start in w.starts} == expected


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("where can red go", "up to F4, right to O5, down to F11 or left to D5"),
        ("what about from C6", "From C6, red could go up to C5, right to G6"),
        ("where can red go in two moves", "By F11, it could reach H11 or A11."),
        ("describe the target", "walls above and left, and is open right and below"),
        ("where can I reach the target from", "upwards from N12 to N16 or leftwards from O11 to"),
        ("where can I reach O16 from", "With another piece on P16"),
        ("where can I reach F14 from", "Yellow would have to leave F14"),
        ("what is around G7", "the red triangle on H6"),
        ("does F6 have walls", "no walls"),
        ("read the top left walls", "the bottom right of F3"),
        ("where is the blue moon", "J15"),
    ],
)
def test_questions_are_answered_and_change_nothing(bidding, line, answer):
    before = bidding.session.game
    assert answer in bidding.ask(line)
    assert bidding.session.game == before


def test_reading_the_board_gives_only_the_chip_and_the_robots(bidding):
    assert re.findall(CELL, bidding.do("read the board")) == ["N11", "F5", "P2", "K9", "F14"]
