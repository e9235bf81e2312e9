import json
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given

from assistant.rules.game_id import parse_game_id
from assistant.rules.puzzle import STOP_ROUTE
from assistant.sheets.exporters.puzzle_text import puzzle_text
from assistant.sheets.importers.puzzle_files import open_puzzle, open_puzzles
from assistant.storage.puzzle_json import parse_puzzle
from tests.sheets.saved_forms import in_every_form
from tests.strategies import puzzles

DATA = {
    "size": [6, 6],
    "walls": [["C2", "down"]],
    "blocked": ["D4", "D5"],
    "diagonals": [{"cell": "E2", "slant": "/", "colour": "green"}],
    "pieces": {"runner": "A1"},
    "target": {"cell": "C5", "piece": "runner"},
}
PUZZLE = parse_puzzle(DATA)
SENTENCES = [
    "new board six by six",
    "put the runner on A1",
    "wall below C2",
    "target C5 for the runner",
    "block D4, D5",
    "green rising diagonal on E2",
]
TEXT = "\n".join(SENTENCES) + "\n"
GAME_ID = "0765+42+2E21BD0F+93"


@pytest.fixture
def file(tmp_path):
    def holding(content):
        path = tmp_path / "puzzle.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    return holding


@pytest.mark.slow
@given(puzzles(largest_side=9))
def test_an_exported_board_reads_back_equal(file, puzzle):
    assert open_puzzle(file(puzzle_text(puzzle))) == puzzle


@pytest.mark.slow
def test_every_cell_of_the_largest_board_reads_back(file):
    cells = [f"{letter}{row}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ" for row in range(1, 27)]
    inner = [cell for cell in cells if cell not in ("A1", "C5")]
    diagonals = [{"cell": cell, "slant": "\\", "colour": "blue"} for cell in inner[1::2]]
    walls = [[cell, side] for cell in cells for side in ("right", "down")]
    puzzle = parse_puzzle(
        DATA | {"size": [26, 26], "walls": walls, "blocked": inner[::2], "diagonals": diagonals}
    )
    text = puzzle_text(puzzle)
    assert open_puzzle(file(text)) == puzzle
    assert text.isascii() and max(map(len, text.splitlines())) <= 40


def test_an_exported_printed_board_gets_its_targets_back(file):
    puzzle = parse_game_id(GAME_ID)
    assert open_puzzle(file(puzzle_text(puzzle))) == puzzle


@in_every_form
@pytest.mark.parametrize("text", [f"Zoë’s “hard” one\n{TEXT}", json.dumps(DATA, indent=1)])
def test_a_puzzle_is_the_same_however_it_was_saved(file, saved, text):
    assert open_puzzle(file(saved(text))) == PUZZLE


@pytest.mark.parametrize(
    "text",
    [
        ". ".join(SENTENCES),
        ".".join(SENTENCES),
        "; ".join(SENTENCES),
        ", ".join(SENTENCES),
        ", ".join(f"“{each}”" for each in SENTENCES),
        "\n".join(f"- {each}" for each in SENTENCES),
        "\n".join(f"•\t{each}." for each in SENTENCES),
        "\n".join(f"{number}. {each}" for number, each in enumerate(SENTENCES, 1)),
        "\n".join(f"Step {number}: {each}" for number, each in enumerate(SENTENCES, 1)),
        " ".join(f"{number}) {each}" for number, each in enumerate(SENTENCES, 1)),
        "\n".join(f"{each}  # block A2" for each in SENTENCES),
        f"[Draft] Monday, room B2\n======\nBy Mrs. Ng\n\n{TEXT}# block A2\n7. ____\n",
        f"New board\n{TEXT}",
        f"{TEXT}Start playing.",
        f"{TEXT}must turn\nmust turn off",
        f"{TEXT}wall above F6. Block B2. Red on B3.\nRemove wall below F5. Unblock B2. Clear B3.",
        json.dumps(DATA).replace('"size"', "“size”"),
        json.dumps([DATA]),
        json.dumps(DATA).replace("walls", "wall").replace("blocked", "Blocked cells"),
        json.dumps(DATA).replace("colour", "color").replace("{", '{"note": 1, "note": 2, ', 1),
        TEXT.replace("D4, D5", "D4-D5"),
        json.dumps(DATA).replace("[{", "[\n{"),
        f"// From Ben\n```json\n{json.dumps(DATA, indent=1)}\n```\n",
    ],
)
def test_the_layouts_that_people_write(file, text):
    assert open_puzzle(file(text)) == PUZZLE


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{TEXT}wall somewhere near C3", 'line 7: "wall somewhere near C3" is not'),
        (f"{TEXT}wall below see two", "line 7"),
        (f"{TEXT}do not block B2", "line 7"),
        (f"{TEXT}runner down", "line 7"),
        (f"{TEXT}B2", "line 7"),
        (f"{TEXT}quit", "line 7"),
        (f"{TEXT}\n\nblock G1", "line 9: there is no G1"),
        (f"{TEXT}block B1, target G1 for the runner", "line 7: there is no G1"),
        (f"{TEXT}red on D4", "line 7: D4 is a blocked cell"),
        (f"{TEXT}red diagonal on B2", "line 7: a diagonal wall needs"),
        (f"{TEXT}start playing\nrunner to A6", "line 8: nothing may follow"),
        (TEXT * 2, "line 7: a second board"),
        ("new board 27 by 3", "line 1: each side"),
        (f"Title\nblock A2\n{TEXT}", "line 2: the size must come first"),
        ("new board 4 by 4. Runner on A1.", "no target"),
        ("new board 4 by 4. Runner on A1. Target B2 for red.", "red, which is not on the board"),
        ("Dear diary", "no opening sentence"),
        ("", "no opening sentence"),
        (f"{TEXT}{'wall ' * 1000}", "line 7: a sentence runs on"),
        (f"{TEXT}\x1b[2J block", "line 7"),
        ('{\n"size": [5, 5],\n"pieces" {}\n}', "line 3"),
        ('{"size": [5, 5]}', "the puzzle has no pieces"),
        ("[" * 100_000, "nested"),
        (f"oops\n{json.dumps(DATA)}", "JSON has a mistake on line 1"),
        ("[]", "no puzzles"),
        (json.dumps(DATA).replace("blocked", "walls"), 'the key "walls" is given twice'),
        (json.dumps(DATA | {"Walls": []}), 'the key "walls" is given twice'),
        (json.dumps(DATA).replace('"A1"', '"A1", "runner": "B1"'), "name runner twice"),
        (f'{json.dumps(DATA)}\n{{"id": 1, "id": 2}}', 'line 2: the key "id"'),
        (json.dumps([DATA, 3]), "entry 2"),
        (json.dumps([DATA, DATA]), "2 puzzles"),
        (f"{json.dumps(DATA)}\n\n{{oops}}\n", "line 3"),
        (f'{{"size": \n{json.dumps(DATA)}\n{json.dumps(DATA)}', "line 1"),
        (f"{json.dumps(DATA)}\noops\n", "line 2"),
        (f"{json.dumps(DATA)}\n{json.dumps(DATA | {'size': [1, 1]})}", "line 2: each side"),
        ("0765+42+2E21BD0G+93", "hexadecimal"),
        ("Friday\n0065+42+2E21BD0F+93", "line 2: that game ID has faces"),
        (b" " * 10_000_001, "10 MB"),
    ],
    ids=lambda value: ascii(value[-30:]),
)
def test_a_mistake_is_one_sentence_with_its_file_line_and_cause(file, text, words):
    with pytest.raises(ValueError, match=r"puzzle\.txt") as caught:
        open_puzzle(file(text))
    message = str(caught.value)
    assert words in message
    assert message.isprintable() and message.endswith(".") and ". " not in message


@pytest.mark.parametrize("layout", [json.dumps, lambda each: "\n\n".join(map(json.dumps, each))])
def test_several_puzzles_keep_their_ids(file, layout):
    plain = {"size": [5, 5], "pieces": {"runner": "A1", "blocker": "C3"}, "target": DATA["target"]}
    opened = open_puzzles(file(layout([DATA | {"id": "first"}, plain, DATA | {"id": 3}])))
    assert opened == [("first", PUZZLE), (None, STOP_ROUTE), (3, PUZZLE)]


@pytest.mark.parametrize("key", ["must_turn", "must turn", "Must-turn", "mustTurn"])
def test_must_turn_is_not_lost_to_its_spelling(file, key):
    assert open_puzzle(file(json.dumps(DATA | {key: True}))) == replace(PUZZLE, must_turn=True)


@pytest.mark.parametrize("dash", ["-", "–", " - ", " to ", ":"])
def test_a_range_is_every_cell_in_it(file, dash):
    text = f"New board 6 by 6\nRunner on A1\nTarget F6\nBlock D4{dash}F4\nWall below A2{dash}C2"
    board = open_puzzle(file(text)).board
    assert sorted(map(str, board.blocked)) == ["D4", "E4", "F4"]
    assert sorted(f"{cell} {side}" for cell, side in board.walls) == [
        "A2 down",
        "B2 down",
        "C2 down",
    ]


def test_a_game_id_opens_as_a_name_or_from_a_file(file):
    puzzle = parse_game_id(GAME_ID)
    assert open_puzzles(GAME_ID.lower()) == [(None, puzzle)]
    assert open_puzzle(file(GAME_ID.replace("+", " + ") + "\n")) == puzzle
    assert open_puzzle(file(f"From Ben\nGame ID: {GAME_ID}\n")) == puzzle
    assert open_puzzle(file(f"{GAME_ID}\nMust turn.")) == replace(puzzle, must_turn=True)


def test_a_miscopied_game_id_is_explained_as_one():
    with pytest.raises(ValueError, match="number of robots"):
        open_puzzle("0765+52+2E21BD0F+93")


def test_a_file_named_like_a_game_id_is_still_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / GAME_ID).write_text(TEXT)
    assert open_puzzle(GAME_ID) == PUZZLE


def test_opening_json_loads_no_parser_tables(file):
    script = (
        "import sys; from assistant.sheets.importers.puzzle_files import open_puzzle; "
        "open_puzzle(sys.argv[1]); sys.exit('lark' in sys.modules)"
    )
    command = [sys.executable, "-c", script, file(json.dumps(DATA))]
    assert subprocess.run(command, check=False).returncode == 0


@pytest.mark.parametrize(
    "extra",
    [{"blocks": 4}, {"diagonal": False}, {"wall": "by the window"}, {"Size": DATA["size"]}],
)
def test_a_note_or_a_harmless_repeat_among_the_keys_changes_nothing(tmp_path, extra):
    """The first release ignored them, and its files must still open."""
    clean, noted = tmp_path / "clean.json", tmp_path / "noted.json"
    clean.write_text(json.dumps(DATA))
    noted.write_text(json.dumps(DATA | extra))
    assert open_puzzle(str(noted)) == open_puzzle(str(clean))
