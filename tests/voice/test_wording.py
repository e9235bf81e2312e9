"""What is done to words on their way in from the recogniser and out to the voice."""

import pytest

from assistant.voice.listening.drafts import SOMEONE, written
from assistant.voice.listening.echo import is_echo
from assistant.voice.listening.wake_word import after_wake_word
from assistant.voice.speaking.pronunciation import phrases, spoken_form


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("red a six to a twenty one", "Red A6 to A21"),
        ("blue to bravo two", "Blue to bravo 2"),
        ("red up blue left then down", "Red up, blue left, then down"),
        ("y did it stop", "Why did it stop"),
        ("what r the bids", "What are the bids"),
        ("o red to o five", "Oh red to O5"),
        ("f eight b eight", "F8 B8"),
        ("column c", "Column C"),
        (f"{SOMEONE} bids thirty", f"{SOMEONE} bids 30"),
        (f"{SOMEONE} twenty two", f"{SOMEONE}, 22"),
    ],
)
def test_a_proposal_is_written_as_whisper_would(words, text):
    assert written(tuple(words.split())) == text


@pytest.mark.parametrize(
    ("heard", "echoes"),
    [("Runner down", True), ("Did you mean run", True), ("Yes.", False), ("Blocker up", False)],
)
def test_a_scrap_of_the_reply_is_an_echo(heard, echoes):
    assert is_echo(heard, "Did you mean runner down? Say yes or no.") == echoes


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
