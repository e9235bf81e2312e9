import csv
import io
from dataclasses import replace

import pytest

from assistant.sheets.exporters.record_csv import record_csv
from tests.sheets.lesson import RECORDS


def team_as_read(name):
    text = record_csv([replace(RECORDS[0], team=name)])
    [team] = {row["Team"] for row in csv.DictReader(io.StringIO(text, newline=""))}
    return team


def test_one_header_then_one_row_a_move():
    lines = record_csv(RECORDS).splitlines()
    assert lines[:3] == [
        "Team,Attempt,Move,Token,Direction,Stop,Result,Hints",
        "Owls,1,1,runner,down,A5,started over,0",
        "Owls,2,1,blocker,up,C1,solved,2",
    ]
    assert lines[8] == "Foxes,3,,,,,gave up,0"
    assert lines[14:] == ["Foxes,4,6,runner,left,C5,solved (unscored practice),0"]


@pytest.mark.parametrize("name", ["<script>", "Zoë", 'Owls, "the wise"', "A-Team"])
def test_a_name_is_kept_as_it_is(name):
    assert team_as_read(name) == name


@pytest.mark.parametrize("name", ["=SUM(A1)", "+1", "-1", "@home", "\t=1", "＝1"])
def test_a_name_that_a_spreadsheet_would_run_is_marked_as_text(name):
    assert team_as_read(name) == f"'{name}"


def test_without_teams_the_column_is_blank():
    assert team_as_read(None) == ""
