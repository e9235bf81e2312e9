"""Routes and records as other solvers and spreadsheets write them."""

from dataclasses import replace

import pytest

from assistant.rules.cells import parse_cell
from assistant.rules.game_id import parse_game_id
from assistant.rules.puzzle import STOP_ROUTE, Goal
from assistant.sheets.importers.route_files import check_route

BOXED = parse_game_id("0765+42+2E21BD0F+93")
RECORD = """Team,Attempt,Move,Token,Direction
Hélène,1,1,blocker,up
Hélène,1,2,blocker,left
Hélène,2,1,runner,down
Zoë,1,1,runner,right
Zoë,2,1,runner,down
"""


@pytest.fixture
def checked(tmp_path):
    def check(text, puzzle=STOP_ROUTE, encoding="utf-8"):
        (tmp_path / "route.txt").write_bytes(text.encode(encoding))
        return check_route(tmp_path / "route.txt", puzzle)

    return check


@pytest.mark.parametrize(
    "text",
    [
        "rE rS rW",
        "RE, RS, RW",
        "\x1b[31mRed\x1b[0m right\n\x1b[31mRed\x1b[0m down\n\x1b[31mRed\x1b[0m left",
        "1. Red E 2. Red S 3. Red W",
        "1. → red East\n2. → red South\n3. → red West",
        "1. → red East\n2. ↓ red South\n3. ← red West",
    ],
)
def test_another_solver_s_route_reads_as_moves(checked, text):
    assert checked(text, BOXED) == checked("red right, down, left", BOXED)


def test_a_solver_s_word_for_arriving_is_the_target(checked):
    puzzle = replace(BOXED, goal=Goal(parse_cell("A5"), "red"))
    assert checked("- Red right\n- Red down\n- Red left (Home)", puzzle)[0]


def test_cells_run_together_read_as_moves(checked):
    assert checked("C3C1-B1-A1A5") == checked("blocker up, left, runner down")


def test_a_record_from_a_mac_reads_as_the_clean_one(checked):
    assert checked(RECORD, encoding="mac_roman") == checked(RECORD)


@pytest.mark.parametrize("is_numbered", [True, False])
@pytest.mark.parametrize(
    ("filled", "blank"),
    [("Hélène,1,1", "Hélène,,1"), ("Hélène,1,1", ",,1"), ("Zoë,1,1", "Zoë,,1")],
)
def test_a_blank_cell_in_the_first_row_reads_as_the_clean_record(
    checked, filled, blank, is_numbered
):
    record = RECORD if is_numbered else RECORD.replace("Move", "Notes")
    assert checked(record.replace(filled, blank)) == checked(record)
