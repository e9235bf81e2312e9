import re

import pytest

from assistant.rules.quarters import CORNERS, FACES, assemble, placed


def test_a_box_is_matched_from_faces_to_chip(table):
    table.do("the faces are 1A, 2B, 3A and 4B", "put red on A1", "green is on P16")
    table.do("we turned over the blue moon", "put blue on A16")
    assert table.match.board == assemble(["1A", "2B", "3A", "4B"])
    assert [table.state["pieces"][r] for r in ("red", "green", "blue")] == ["A1", "P16", "A16"]
    assert table.match.round.chip[1:] == ("blue", "circle")


@pytest.mark.parametrize("side", "ABCD")
@pytest.mark.parametrize("turn", range(CORNERS))
def test_every_face_is_found_in_every_corner_from_its_targets(table, side, turn):
    faces = [face for face in FACES if face.endswith(side)]
    faces = faces[turn:] + faces[:turn]
    forms = [
        "{cell}",
        "it's on {cell}",
        "the {colour} target is on {cell}",
        "{colour} is on {cell}",
    ]
    reply = table.say("find my faces")
    while reply.status == "question":
        quarter, colour = re.search(r"In the (.+) quarter.* the (\w+) target", reply.text).groups()
        corner = ["top left", "top right", "bottom right", "bottom left"].index(quarter)
        [cell] = [t.cell for t in placed(faces[corner], corner).targets if t.colour == colour]
        reply = table.say(forms[corner].format(cell=cell, colour=colour))
        assert len(table.heard) <= 1 + 4 * CORNERS
    assert list(table.match.board.faces) == faces


def test_an_answer_that_fits_no_face_is_asked_again(table):
    reply = table.say("find my faces", "A1")
    assert reply.status == "question"
    assert re.match("No face .* top left", reply.text)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("faces are 1A, 1B, 3A, 4A", "both have the green marker"),
        ("faces are 1A, 2A, 3A", "four faces"),
        ("faces are 1A, 2A, 3A, 5A", "no face 5A"),
        ("put green on F5", "taken by red"),
        ("put green on H8", "blocked"),
        ("put green on Q1", "no Q1"),
        ("remove red", "needs red"),
    ],
)
def test_bad_set_up_is_explained(table, line, reason):
    assert reason in table.refused(line)


def test_a_chip_can_be_renamed_only_before_a_bid(bidding):
    assert bidding.say("the chip is the vortex").status == "question"
    bidding.do("yes", "Anna five")
    assert bidding.state["target"]["piece"] == "any"
    bidding.refused("the chip is the red hexagon")


def test_the_board_and_won_chips_are_fixed_once_play_begins(bidding):
    bidding.do("give that chip to Ben")
    for line in ("the chip is the red hexagon", "faces are 1A 2A 3A 4A", "find my faces"):
        bidding.refused(line)
