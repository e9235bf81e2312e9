import re
from dataclasses import replace

import pytest
from hypothesis import given, settings

from assistant.games.activity.record import PuzzleRecord, TeamRecord
from assistant.rules.board import Board
from assistant.rules.puzzle import STOP_ROUTE
from assistant.sheets.exporters.pages import key_html, kit_html, record_html
from tests.rules.drawn import drawn
from tests.sheets.lesson import EXAMPLE, OTHER_SHORTEST, RECORDS, Page
from tests.strategies import puzzles


def steps_given_away(html, route):
    """Looks at the source, so that comments and labels for screen readers count too."""
    words = " ".join(re.findall(r"\w+", re.sub(r"</?\w+>", " ", html).lower()))
    return [
        move
        for move in route.moves
        if re.search(
            rf"\b{move.piece} (\w+ ){{0,1}}({move.direction}|to {move.stop})\b".lower(), words
        )
    ]


def millimetres(length):
    return float(length.removesuffix("mm"))


@pytest.mark.parametrize("route", [EXAMPLE, OTHER_SHORTEST])
def test_the_players_pages_hold_no_solution_and_the_key_does(route):
    kit = kit_html(STOP_ROUTE)
    assert steps_given_away(kit, route) == []
    assert not re.search(r"\b(six|6)[ -]move|minimum|example", Page(kit).text, re.IGNORECASE)
    assert steps_given_away(key_html(STOP_ROUTE, [route], None), route) == list(route.moves)


def test_the_kit_has_all_its_parts():
    page = Page(kit_html(STOP_ROUTE))
    for words in (
        "Make the runner stop on the target, C5.",
        "Start card Runner on A1. Blocker on C3. Target on C5",
        "Things to say",
        "Ricochet Robots",
        "Rio Grande Games",
    ):
        assert words in page.text
    assert ["Move", "Token", "Direction", "Stop"] in page.rows
    assert page.rows.count(["1", "", "", ""]) == 3


def test_the_kit_gives_only_the_rules_that_its_puzzle_needs():
    special = Page(kit_html(drawn("R* ##\n/g|.", must_turn=True))).text
    plain = Page(kit_html(STOP_ROUTE)).text
    for words in ("a wall", "blocked cell", "diagonal wall", "along a column", "come back"):
        assert words in special
        assert words not in plain


@settings(max_examples=25)
@given(puzzles())
def test_any_board_is_drawn_and_described_whole(puzzle):
    board, page = puzzle.board, Page(kit_html(puzzle))
    drawings = [svg for svg in page.attributes("svg") if svg.get("role") == "img"]
    classes = [attributes.get("class") for _, attributes in page.tags]
    assert classes.count("ink wall") == len(board.walls) * len(drawings)
    assert classes.count("blocked") == len(board.blocked) * len(drawings)
    label = drawings[-1]["aria-label"]
    assert label.count("Wall ") == len(board.walls)
    assert all(f"{piece} on {cell}" in label for piece, cell in puzzle.position.items())
    assert all(f"{d.colour.title()} diagonal wall on {d.cell}" in label for d in board.diagonals)


@pytest.mark.parametrize(("columns", "rows"), [(5, 5), (16, 16), (26, 26), (3, 26), (26, 5)])
def test_the_board_fits_both_papers_and_the_tokens_fit_its_cells(columns, rows):
    page = Page(kit_html(replace(STOP_ROUTE, board=Board(columns, rows))))
    [board] = [svg for svg in page.attributes("svg") if svg.get("class") == "board"]
    assert millimetres(board["width"]) <= 186
    assert millimetres(board["height"]) <= 220
    frame = [rect for rect in page.attributes("rect") if "x" not in rect][-1]
    cell = float(frame["width"]) / columns
    tokens = [millimetres(svg["width"]) for svg in page.attributes("svg") if "aria-hidden" in svg]
    assert len(tokens) == 2
    assert all(0.7 * cell < token < cell for token in tokens)


def record_of(teams):
    return record_html([PuzzleRecord(1, "", "", STOP_ROUTE, tuple(teams))])


def test_pages_are_self_contained_and_black_and_white():
    for html in (kit_html(STOP_ROUTE), key_html(STOP_ROUTE, [EXAMPLE], None), record_of(RECORDS)):
        assert not re.search(r"src=|href=|url\(|@import|<script", html)
        assert set(re.findall(r"#[0-9a-f]{3,6}\b", html)) == {"#000", "#fff"}


def test_the_key_gives_the_example_and_the_minimum_without_repeating_a_route():
    page = Page(key_html(STOP_ROUTE, [EXAMPLE, OTHER_SHORTEST], EXAMPLE))
    for words in ("Worked example: 6 moves", "fewest possible is 6 moves", "2 routes"):
        assert words in page.text
    assert "Shortest route 1 is the worked example" in page.text
    assert page.rows.count(["6", "runner", "left", "C5", "blocker"]) == 2


def test_the_key_tells_giving_up_from_impossible():
    impossible, gave_up = (Page(key_html(STOP_ROUTE, [], None, bound)).text for bound in (0, 19))
    assert "cannot be solved" in impossible
    assert "at least 19 moves" in gave_up
    assert "cannot be solved" not in gave_up


def test_the_record_compares_only_scored_completed_routes():
    page = Page(record_of(RECORDS))
    assert page.rows[1:3] == [["Owls", "2", "6 moves", "2"], ["Foxes", "1", "none", "0"]]
    assert "Attempt 1: started over, 1 move " in page.text
    assert "Attempt 2: solved, 6 moves, 2 hints" in page.text
    assert "Attempt 4: solved (unscored practice)" in page.text


@pytest.mark.parametrize("records", [[], [TeamRecord(None, ())]])
def test_a_record_before_any_play(records):
    assert Page(record_of(records)).text.endswith("No attempts yet.")


@pytest.mark.parametrize("name", ["<script>alert(1)</script>", "=SUM(A1)", "Zoë & {{ 1 }}"])
def test_a_team_name_stays_text(name):
    page = Page(record_of([replace(record, team=name) for record in RECORDS]))
    assert page.text.count(name) == 6  # in the results, and over each attempt
    assert not page.attributes("script")
