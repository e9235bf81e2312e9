"""Dictating a board."""

import pytest

from assistant import Conversation
from assistant.sheets.importers.puzzle_files import open_puzzle
from tests.dialogue.play import after, say, stops

BUILT = (
    "new board six by four / put the runner on A1 / the blocker starts at F4 / wall below A3 / "
    "target C3 for the runner / block D3 / green rising diagonal on E2"
)


def test_a_dictated_board_is_the_board_and_can_be_won():
    talk, _ = after(BUILT)
    assert talk.puzzle() == {
        "size": [6, 4],
        "walls": [["A3", "down"]],
        "blocked": ["D3"],
        "diagonals": [{"cell": "E2", "slant": "/", "colour": "green"}],
        "pieces": {"runner": "A1", "blocker": "F4"},
        "target": {"cell": "C3", "piece": "runner"},
        "must_turn": False,
    }
    assert "cannot be solved" not in say(talk, "start playing").text
    say(talk, "runner down, then right")
    assert talk.state()["solved"]


@pytest.mark.parametrize(
    ("line", "key", "left"),
    [
        ("remove the wall above A4", "walls", []),
        ("unblock D3", "blocked", []),
        ("clear D3", "blocked", []),
        ("remove the diagonal on E2", "diagonals", []),
        ("take the blocker off", "pieces", {"runner": "A1"}),
        ("delete the target", "target", None),
        ("add a wall between B1 and C1", "walls", [["A3", "down"], ["B1", "right"]]),
        ("B1 has a wall on its right", "walls", [["A3", "down"], ["B1", "right"]]),
        ("make B2 the target", "target", {"cell": "B2", "piece": "runner"}),
    ],
)
def test_each_thing_can_be_changed_and_the_change_undone(line, key, left):
    talk, _ = after(BUILT)
    before = talk.puzzle()
    say(talk, line)
    assert talk.puzzle() == {**before, key: left}
    say(talk, "undo")
    assert talk.puzzle() == before


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("put red on A1", "taken by the runner"),
        ("put red on D3", "blocked"),
        ("target E2", "diagonal"),
        ("block C3", "target"),
        ("wall below G1", "no G1"),
        ("wall between A1 and C1", "side by side"),
        ("diagonal on B2", "a colour and a slant"),
        ("runner down", "start playing"),
        ("new board 30 by 30", "2 to 26"),
    ],
)
def test_a_mistake_is_explained_and_changes_nothing(line, cause):
    talk, _ = after(BUILT)
    before = talk.puzzle()
    reply = say(talk, line)
    assert (reply.status, talk.puzzle()) == ("refused", before)
    assert cause in reply.text


def test_play_cannot_start_on_half_a_board():
    assert "no target" in after("new board 3 by 3 / runner on A1 / start playing")[1].text


def test_a_board_that_cannot_be_solved_is_called_so_and_can_be_mended():
    talk, reply = after("new board 3 by 3 / runner on A1 / target B2 / start playing")
    assert "cannot be solved" in reply.text
    say(talk, "edit this board", "wall right of B1", "wall below B2", "start playing")
    say(talk, "runner right, down")
    assert talk.state()["solved"]


def test_a_new_board_keeps_the_game_before():
    talk, _ = after("runner down / new board 3 by 3 / runner on A1 / back to the previous game")
    assert stops(talk) == "rA5"


def test_a_game_id_opens_and_is_given_back():
    talk, _ = after("open game 0765+42+2E21BD0F+93")
    assert talk.state()["pieces"] == {"red": "O3", "green": "B3", "blue": "N12", "yellow": "P1"}
    assert "0765+42+2E21BD0F+93" in say(talk, "what is the game ID").text
    assert "marker" in say(talk, "0065+42+2E21BD0F+93").text


@pytest.mark.parametrize(
    ("line", "key", "cells"),
    [
        ("block D4-F4", "blocked", "D4 E4 F4"),
        ("block F4 – D4", "blocked", "D4 E4 F4"),
        ("block D4 to F4", "blocked", "D4 E4 F4"),
        ("block from D2 through D4", "blocked", "D2 D3 D4"),
        ("block D2-4 and A1", "blocked", "A1 D2 D3 D4"),
        ("block A1:B2", "blocked", "A1 A2 B1 B2"),
        ("D4 dash F4 are blocked", "blocked", "D4 E4 F4"),
        ("block D4, F4", "blocked", "D4 F4"),
        ("block A4-F4 / unblock B4-E4", "blocked", "A4 F4"),
        ("block A4-F4 / clear B4 to E4", "blocked", "A4 F4"),
        ("block D4-H4", "blocked", ""),
        ("block A1-Z999999999", "blocked", ""),
        ("wall below A2-C2", "walls", "A2 B2 C2"),
        ("wall right of A1 to A3", "walls", "A1 A2 A3"),
        ("wall between A1-B1", "walls", "A1"),
    ],
)
def test_a_range_is_every_cell_in_it(line, key, cells):
    found = after(f"new board 6 by 6 / {line}")[0].puzzle()[key]
    assert [each if key == "blocked" else each[0] for each in found] == cells.split()


def test_a_range_in_a_file_is_every_cell_in_it(tmp_path):
    path = tmp_path / "board.txt"
    path.write_text(
        "New board 6 by 6.\nPut the runner on A1.\nTarget F6.\nBlock D4-F4.\nWall below A2-C2.\n"
    )
    board = open_puzzle(str(path)).board
    assert (len(board.blocked), len(board.walls)) == (3, 3)


def test_a_range_can_spare_a_cell_and_is_taken_back_whole():
    talk = Conversation()
    talk.say("new board 6 by 6")
    talk.say("block D4-F4 except E4")
    assert talk.puzzle()["blocked"] == ["D4", "F4"]
    talk.say("undo")
    assert not talk.puzzle().get("blocked")


@pytest.mark.parametrize(
    ("put", "removal", "key"),
    [
        ("block D4", "unblock D4-F4", "blocked"),
        ("wall below B2", "remove the wall below A2-C2", "walls"),
        ("wall right of B2", "remove the walls left and right of B2-C2", "walls"),
        ("green rising diagonal on E2", "remove the diagonal on D2-F2", "diagonals"),
    ],
)
def test_a_removal_from_a_range_takes_what_is_there(put, removal, key):
    talk, _ = after(f"new board 6 by 6 / {put}")
    assert talk.puzzle()[key]
    assert talk.say(removal).status == "done"
    assert not talk.puzzle().get(key)
    assert talk.say(removal).status == "refused"
