import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.rules.puzzle import STOP_ROUTE
from assistant.storage.puzzle_json import format_puzzle, parse_puzzle
from tests.strategies import puzzles

ACTIVITY = {
    "size": [5, 5],
    "pieces": {"runner": "A1", "blocker": "C3"},
    "target": {"cell": "C5", "piece": "runner"},
}
KEYS = [*ACTIVITY, "walls", "blocked", "diagonals", "must_turn"]
JSON_VALUES = st.recursive(
    st.sampled_from([None, True, 0, 5, 2.5, "", "A1", "up", "red", "/", "\n"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["cell", "piece", "slant", "colour", "red"]), inner)
    ),
    max_leaves=6,
)


def diagonal(cell="B2", slant="/", colour="red"):
    return {"cell": cell, "slant": slant, "colour": colour}


def test_three_keys_are_enough_and_unknown_ones_are_ignored():
    assert parse_puzzle({**ACTIVITY, "title": "Tuesday"}) == STOP_ROUTE


def test_letter_case_does_not_matter():
    assert parse_puzzle({**ACTIVITY, "pieces": {"Blocker": "c3", "RUNNER": "a1"}}) == STOP_ROUTE


def test_size_is_columns_then_rows():
    board = parse_puzzle({**ACTIVITY, "size": [3, 9]}).board
    assert (board.columns, board.rows) == (3, 9)


def test_a_wall_named_twice_is_one_wall_and_the_edge_needs_none():
    walls = [["B2", "up"], ["B1", "down"], ["A1", "left"], ["E5", "down"]]
    board = parse_puzzle({**ACTIVITY, "walls": walls}).board
    assert [(str(cell), side) for cell, side in board.walls] == [("B1", "down")]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"size": None}, "has no size"),
        ({"size": [5]}, "two whole numbers"),
        ({"size": [5, True]}, "two whole numbers"),
        ({"size": [5, 27]}, "from 2 to 26"),
        ({"pieces": {}}, "at least one piece"),
        ({"pieces": ["runner"]}, "pieces must be an object"),
        ({"pieces": {"rook": "A1"}}, "not 'rook'"),
        ({"pieces": {"runner": "F1"}}, "F1, is off the 5 by 5 board"),
        ({"pieces": {"runner": "1A"}}, "a letter and a number"),
        ({"pieces": {"runner": "A1", "Runner": "A2"}}, "runner twice"),
        ({"pieces": {"runner": "A1", "red": "A1"}}, "already holds another piece"),
        ({"target": "C5"}, "a cell and a piece"),
        ({"target": {"cell": "C5", "piece": "red"}}, "red, which is not among the pieces"),
        ({"blocked": ["A1"]}, "runner is on A1, which is blocked"),
        ({"blocked": ["C5"]}, "target is on C5, which is blocked"),
        ({"blocked": "A2"}, "must be a list"),
        ({"walls": ["B2"]}, "a cell and a side"),
        ({"walls": [["B2", "over"]]}, "up, right, down or left"),
        ({"diagonals": [diagonal(cell="C3")]}, "holds a diagonal wall"),
        ({"diagonals": [diagonal(slant="|")]}, "slant must be"),
        ({"diagonals": [diagonal(colour="silver")]}, "not 'silver'"),
        ({"diagonals": [diagonal(), diagonal(colour="blue")]}, "two different diagonal walls"),
        ({"diagonals": [diagonal()], "blocked": ["B2"]}, "B2, which is blocked"),
        ({"must_turn": "yes"}, "true or false"),
    ],
)
def test_a_mistake_is_named(change, cause):
    with pytest.raises(ValueError, match=cause):
        parse_puzzle(ACTIVITY | change)


def test_a_puzzle_must_be_an_object():
    with pytest.raises(ValueError, match="must be an object"):
        parse_puzzle([ACTIVITY])


def test_a_long_or_unprintable_value_is_not_echoed_whole():
    with pytest.raises(ValueError, match="letter and a number") as refusal:
        parse_puzzle(ACTIVITY | {"blocked": ["\x1b[2J" * 1000]})
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 120


@given(st.sampled_from(KEYS), JSON_VALUES)
def test_any_value_gives_a_puzzle_or_one_sentence(key, value):
    try:
        parse_puzzle(ACTIVITY | {key: value})
    except ValueError as refusal:
        assert str(refusal).endswith(".") and str(refusal).isprintable()


@given(puzzles())
def test_a_written_puzzle_reads_back_equal(puzzle):
    text = json.dumps(format_puzzle(puzzle.board, puzzle.position, puzzle.goal, puzzle.must_turn))
    assert parse_puzzle(json.loads(text)) == puzzle
