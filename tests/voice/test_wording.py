"""What is done to words on their way in from the recogniser and out to the voice."""

import pytest

from assistant.reply import Expectation
from assistant.voice.listening.mishearings import near_misses, respellings, without_loop
from assistant.voice.listening.wake_word import after_wake_word
from assistant.voice.speaking.pronunciation import phrases, spoken_form

BIG = Expectation(16, 16, ("red", "green", "blue", "yellow"), (), "moving", None, False)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Red A6287.", "Red A6 to A7."),
        ("Red L22P2.", "Red L2 to P2."),
        ("Green A12A3", "Green A1 to A3"),
        ("Green A1 2 A3", "Green A1 to A3"),
        ("Blue 2e3.", "Blue to E3."),
        ("Ready 7 to E1", "red E7 to E1"),
        ("8-2.", "A2."),
        ("07.", "O7."),
        ("V12.", "B12."),
        ("Blue yellow from L12 to L15.", "Move yellow from L12 to L15."),
    ],
)
def test_whispers_spellings_are_mended(written, meant):
    assert meant in respellings(written, BIG)


@pytest.mark.parametrize(
    "line", ["Red B2 to D2.", "I had 8.", "Blue left, red up.", "Anna bids 12."]
)
def test_sound_lines_are_not_respelled(line):
    assert respellings(line, BIG) == []


def test_a_near_miss_changes_one_column_or_one_row():
    near = set(near_misses("Red M12 to M11.", BIG))
    assert {"Red M12 to N11.", "Red M2 to M11.", "Red N12 to N11."} <= near
    assert "Red M2 to N11." not in near


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("Down. Down.", "Down."),
        ("Red up, blue left. Red up, blue left. Red u", "Red up, blue left."),
        ("Red up. Red left.", "Red up. Red left."),
        ("Red up, red left, red up.", "Red up, red left, red up."),
    ],
)
def test_only_a_loop_is_cut(written, kept):
    assert without_loop(written) == kept


@pytest.mark.parametrize(
    ("heard", "rest"),
    [
        ("Robot, runner down.", "runner down."),
        ("Hey robots. Red up", "Red up"),
        ("Ro bot undo", "undo"),
        ("Robot.", ""),
        ("Robot, a5", "a5"),
        ("Rabbit runner down", None),
        ("The red robot up", None),
        ("", None),
    ],
)
def test_the_wake_word_must_come_first(heard, rest):
    assert after_wake_word(heard, "robot") == rest


def test_cells_and_columns_are_spelled_for_the_voice():
    assert spoken_form("Column A holds A1 and E12.") == "Column A, holds A-1 and E-12."


def test_a_long_opening_is_cut_at_its_first_comma():
    reply = "Runner went left to C5, where it was stopped by the blocker, at last. 6 moves."
    assert phrases(reply) == [
        "Runner went left to C5,",
        "where it was stopped by the blocker, at last.",
        "6 moves.",
    ]
