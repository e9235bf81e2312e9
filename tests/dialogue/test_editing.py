"""Dictating a board."""

import pytest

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
