"""Recordings, through the public interface and the real model."""

import numpy as np
import pytest

import assistant
from tests.voice.clips import silence, spoken, write_clip

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def listener(models):
    return assistant.Listener()


@pytest.fixture
def hear(listener, tmp_path):
    def hear(talk, *lines):
        sound = np.concatenate([part for line in lines for part in (spoken(line), silence(1.2))])
        return listener.hear(talk, write_clip(tmp_path / "clip.wav", sound))

    return hear


def stops(talk):
    return [move["to"] for move in talk.state()["moves"]]


@pytest.mark.parametrize(
    ("name", "rate", "layout"),
    [
        ("clip.wav", 8_000, "mono"),
        ("clip.flac", 96_000, "stereo"),
        ("clip.mp3", 44_100, "stereo"),
        ("clip.ogg", 48_000, "mono"),
    ],
)
def test_every_usual_kind_of_file_is_heard(listener, tmp_path, name, rate, layout):
    talk = assistant.Conversation()
    clip = write_clip(tmp_path / name, spoken("Move the runner down."), rate, layout)
    assert [reply.status for reply in listener.hear(talk, str(clip))] == ["done"]
    assert stops(talk) == ["A5"]


def test_each_command_in_a_file_is_answered_and_table_talk_is_not(hear):
    talk = assistant.Conversation()
    replies = hear(talk, "Move the blocker up.", "Who wants more tea?", "Runner A1 to A5.")
    assert len(replies) == 2
    assert stops(talk) == ["C1", "A5"]


@pytest.mark.parametrize(
    "line", ["Runner A1 to A3.", "Do not move the runner down.", "Can the blocker go up?"]
)
def test_what_is_illegal_or_not_a_request_moves_nothing(hear, line):
    talk = assistant.Conversation()
    hear(talk, line)
    assert stops(talk) == []


def test_a_wake_word_is_needed_once_it_is_set(hear):
    talk = assistant.Conversation()
    talk.say("wake word is robot")
    assert hear(talk, "Move the runner down.") == []
    hear(talk, "Robot, move the blocker up.")
    assert stops(talk) == ["C1"]


def test_a_team_is_known_by_its_name(hear):
    talk = assistant.Conversation()
    talk.say("teams are Owls and Foxes")
    hear(talk, "Foxes, move the runner down.")
    assert (talk.state()["team"], stops(talk)) == ("Foxes", ["A5"])


@pytest.mark.parametrize("content", [None, b"", b"runner down", b"RIFF\0\0\0\0WAVEfmt "])
def test_an_unreadable_file_gets_one_sentence(listener, tmp_path, content):
    if content is not None:
        (tmp_path / "clip.wav").write_bytes(content)
    with pytest.raises(ValueError, match=r"clip\.wav .*; (check|give) .*\.$"):
        listener.hear(assistant.Conversation(), tmp_path / "clip.wav")
