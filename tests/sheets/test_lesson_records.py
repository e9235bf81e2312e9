"""The record of several puzzles, after a spreadsheet has been at it."""

import csv
import io
from dataclasses import replace

import pytest

from assistant.games.activity.record import Attempt, Ending, PuzzleRecord, TeamRecord
from assistant.rules.cells import parse_cell
from assistant.rules.puzzle import STOP_ROUTE, Goal
from assistant.sheets.exporters.csv_text import as_csv
from assistant.sheets.exporters.record_csv import lesson_csv
from assistant.sheets.importers.route_files import check_route
from tests.rules.drawn import played
from tests.sheets.lesson import EXAMPLE


def record(number, team, route):
    attempt = Attempt(1, route, Ending.SOLVED, True, 0)
    return PuzzleRecord(number, "", "2031-05-12", route.puzzle, (TeamRecord(team, (attempt,)),))


CORNER = replace(STOP_ROUTE, goal=Goal(parse_cell("A5"), "runner"))
LESSON = lesson_csv([record(1, "Owls", EXAMPLE), record(2, "Foxes", played(CORNER, "runner down"))])
VERDICTS = [
    "Puzzle 1, Owls, attempt 1: Solved in 6 moves",
    "Puzzle 2, Foxes, attempt 1: Solved in 1 move",
]


@pytest.fixture
def verdicts(tmp_path):
    def check(text):
        (tmp_path / "record.csv").write_bytes(text.encode())
        _, report = check_route(tmp_path / "record.csv", STOP_ROUTE)
        return [line.partition("!")[0] for line in report.splitlines()]

    return check


def without(heading):
    rows = list(csv.reader(io.StringIO(LESSON)))
    at = rows[0].index(heading)
    return as_csv([(*row[:at], *row[at + 1 :]) for row in rows])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Puzzle set-up", "Puzzle set-up"),
        ("Puzzle set-up", "Puzzle Set Up"),
        ("Puzzle set-up", "puzzle_setup"),
        ("Team,Attempt", "TeamName,Attempt #"),
        ("Puzzle,", "Puzzle (1 to 2),"),
        ("Owls,1,3,", "Owls,1.00E+00,3.0,"),
    ],
)
def test_each_route_is_played_on_its_own_puzzle(verdicts, old, new):
    assert verdicts(LESSON.replace(old, new)) == VERDICTS


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (without("Puzzle set-up"), "line 2: puzzle 1 needs its board in a Puzzle set-up column"),
        (LESSON.rpartition("New board")[0], "line 8: puzzle 2 needs its board"),
        (without("Puzzle"), "line 8: this set-up is another puzzle"),
        (LESSON.replace("Target A5", "Target A9"), "line 8: in the set-up, there is no A9"),
        (LESSON.replace("Owls,1,3", "Owls,#REF!,3"), "line 4: the Attempt column has the error"),
    ],
    ids=["no set-ups", "one set-up", "no puzzle column", "bad set-up", "failed formula"],
)
def test_no_route_is_played_on_a_guessed_puzzle(verdicts, text, words):
    with pytest.raises(ValueError, match=words):
        verdicts(text)


def test_rounds_with_no_set_up_are_played_on_the_one_board(verdicts):
    first, second = verdicts("Round,Token,Direction\n1,runner,down\n2,runner,right\n")
    assert "Runner is on A5" in first and "Runner is on E1" in second
