"""Recordings, through the public interface and the real model."""

import numpy as np
import pytest
import soundfile

import assistant
from assistant.voice.sound import RATE
from tests.voice.clips import recording, silence, spoken, write_clip

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def listener(models):
    return assistant.Listener()


@pytest.fixture
def hear(listener, tmp_path):
    def hear(talk, *parts):
        return listener.hear(talk, write_clip(tmp_path / "clip.wav", recording(*parts)))

    return hear


def stops(talk):
    return [move["to"] for move in talk.state()["moves"]]


@pytest.mark.parametrize(
    ("name", "rate", "channels", "codec"),
    [
        ("clip.wav", 8_000, 1, "ULAW"),
        ("clip.wav", 22_050, 2, "PCM_24"),
        ("clip.flac", 96_000, 2, None),
        ("clip.mp3", 44_100, 2, None),
        ("clip.ogg", 44_100, 1, "VORBIS"),
        ("clip.ogg", 48_000, 1, "OPUS"),
    ],
)
def test_every_usual_kind_of_file_is_heard(listener, tmp_path, name, rate, channels, codec):
    talk = assistant.Conversation()
    clip = write_clip(tmp_path / name, spoken("Move the runner down."), rate, channels, codec)
    assert [reply.status for reply in listener.hear(talk, str(clip))] == ["done"]
    assert stops(talk) == ["A5"]


def test_each_command_in_a_file_is_answered_and_table_talk_is_not(hear):
    talk = assistant.Conversation()
    replies = hear(
        talk, "Move the blocker up.", 1.2, "Who wants more tea?", 1.2, "Runner A1 to A5."
    )
    assert len(replies) == 2
    assert stops(talk) == ["C1", "A5"]


@pytest.mark.parametrize(
    "line",
    [
        "Runner A1 to A3.",
        "Blocker to D3.",
        "Blocker to T3.",
        "Runner to Y1.",
        "Green down.",
        "Do not move the runner down.",
        "Don't move blocker up.",
        "Can the blocker go up?",
        "Undo blocker up.",
        "What if runner down?",
        "Plan runner down.",
    ],
)
def test_what_is_illegal_or_not_a_request_moves_nothing(hear, line):
    talk = assistant.Conversation()
    hear(talk, line)
    assert stops(talk) == []


@pytest.mark.parametrize(
    ("line", "cells"),
    [
        ("Blocker to echo three.", ["E3"]),
        ("Place the blocker on E3 please.", ["E3"]),
        ("Blocker up, left, then runner down.", ["C1", "B1", "A5"]),
        ("Runner right, runner left, runner right, runner left.", ["E1", "A1", "E1", "A1"]),
        ("Shove the blocker all the way to the top.", ["C1"]),  # beyond the head's words
    ],
)
def test_moves_are_played_at_once(hear, line, cells):
    talk = assistant.Conversation()
    hear(talk, line)
    assert stops(talk) == cells


def test_a_move_that_sounds_like_an_illegal_one_needs_no_more_than_a_yes(hear):
    talk = assistant.Conversation()
    (reply,) = hear(talk, "Runner to alpha five.")  # which Whisper can hardly tell from L5
    if reply.status == "question":
        hear(talk, "Yes.")
    assert stops(talk) == ["A5"]


def test_unusual_names_can_bid(hear):
    talk = assistant.Conversation("robots", players=["Ingeborg", "Kwabena", "Zephyr", "Al"], seed=1)
    talk.say("next chip")
    hear(talk, "Kwabena bids twelve.", 1.2, "Ingeborg, nine.")
    assert [tuple(bid.values()) for bid in talk.state()["bids"]] == [
        ("Ingeborg", 9),
        ("Kwabena", 12),
    ]


def test_a_yes_in_a_recording_must_leave_time_for_the_question(hear):
    early, timely = assistant.Conversation(), assistant.Conversation()
    hear(early, "Maybe blocker up.", 0.9, "Yes.")
    hear(timely, "Maybe blocker up.", 3.5, "Yes.")
    assert (stops(early), stops(timely)) == ([], ["C1"])
    hear(early, "Yes.")  # in a new recording, made after the question was read
    assert stops(early) == ["C1"]


def test_silence_noise_music_and_talk_do_nothing(listener, tmp_path):
    time = np.arange(RATE // 2) / RATE
    tune = [
        sum(np.sin(2 * np.pi * n * 220 * 2 ** (note / 12) * time) / n for n in range(1, 9))
        * np.exp(-3 * time)
        for note in (0, 4, 7, 12, 7, 4, 2, 5, 9, 0)
    ]
    hiss = np.random.default_rng(0).normal(0, 0.2, 2 * RATE)
    remarks = (
        "I left the blue folder upstairs.",
        "Right.",
        "Yeah.",
        "Prices went up by four percent.",
    )
    chat = recording(*(part for remark in remarks for part in (remark, 1.0)))
    sound = np.concatenate([silence(1), hiss, *(0.3 * note for note in tune), chat], dtype="f")
    talk = assistant.Conversation()
    assert listener.hear(talk, write_clip(tmp_path / "room.wav", sound)) == []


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


@pytest.mark.parametrize("rate", [1, 2_000_000_001])
def test_a_recording_with_a_false_rate_is_refused(listener, tmp_path, rate):
    soundfile.write(tmp_path / "clip.wav", np.zeros(20), rate, "PCM_U8")
    with pytest.raises(ValueError, match=f"claims {rate} samples a second"):
        listener.hear(assistant.Conversation(), tmp_path / "clip.wav")


@pytest.mark.parametrize("content", [None, b"", b"runner down", b"RIFF\0\0\0\0WAVEfmt "])
def test_an_unreadable_file_gets_one_sentence(listener, tmp_path, content):
    if content is not None:
        (tmp_path / "clip.wav").write_bytes(content)
    with pytest.raises(ValueError, match=r"clip\.wav .*; (check|give) .*\.$"):
        listener.hear(assistant.Conversation(), tmp_path / "clip.wav")
