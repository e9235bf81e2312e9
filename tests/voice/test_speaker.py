"""The speaker's thread, with PulseAudio for a speaker and a stand-in for a screen reader."""

import contextlib
import sys
import time

import numpy as np
import pytest

from assistant.reply import Reply
from assistant.storage.settings import Settings
from assistant.voice.devices import Loudspeaker
from assistant.voice.sound import PLAYBACK_RATE, RATE
from assistant.voice.speaking.speaker import Speaker
from tests.voice.room import wait_until

pytestmark = pytest.mark.slow

SENTENCE = "Runner went down to A5, and then it went right to E5."
SCREEN_READER = """
import pathlib, types
class Context:
    def create_best(self):
        log = pathlib.Path(__file__).with_name("said.txt")
        return types.SimpleNamespace(
            name="Reader",
            features=types.SimpleNamespace(supports_is_speaking=False, supports_set_rate=False),
            speak=log.write_text,
            stop=lambda: log.write_text("stopped"),
        )
"""


@pytest.fixture
def here(room, monkeypatch):
    for name, value in room.environment.items():
        monkeypatch.setenv(name, value)
    with room.recording("speaker"):
        yield room


@pytest.fixture
def install_prism(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    yield (tmp_path / "prism.py").write_text
    sys.modules.pop("prism", None)


def started(settings, notices, someone_is_talking=None):
    speaker = Speaker(lambda: settings, notices.append, someone_is_talking)
    speaker.start()
    return speaker


def seconds_of_sound(room, reply, notices=None, **settings):
    room.take_recording()
    speaker = started(Settings(**settings), [] if notices is None else notices)
    speaker.say(reply)
    speaker.close(wait=True)
    time.sleep(0.3)
    return np.count_nonzero(np.abs(room.take_recording()) > 0.005) / RATE


def test_the_rate_can_be_chosen(here):
    reply = Reply("done", SENTENCE)
    assert 0.5 < seconds_of_sound(here, reply, rate=2) < 0.8 * seconds_of_sound(here, reply)


def test_the_short_sounds_can_be_turned_off(here):
    reply = Reply("done", "", cue="won")
    assert seconds_of_sound(here, reply) > 0.3
    assert seconds_of_sound(here, reply, sounds=False) == 0


def test_hush_stops_a_reply_and_drops_those_that_wait(here):
    speaker = started(Settings(), [])
    speaker.say(Reply("done", f"{SENTENCE} " * 5))
    speaker.say(Reply("done", f"{SENTENCE} " * 5))
    here.wait_for_sound(after=0)
    speaker.hush()
    speaker.close(wait=True)
    assert here.sounded_at[-1] - here.sounded_at[0] < 3


def test_a_reply_waits_for_a_player_to_finish(here):
    asked_at = []

    def talking():
        asked_at.append(time.monotonic())
        return asked_at[-1] < asked_at[0] + 1

    speaker = started(Settings(), [], talking)
    speaker.say(Reply("done", "", cue="won"))
    here.wait_for_sound(after=0)
    speaker.close(wait=True)
    assert here.sounded_at[0] > asked_at[0] + 1


def test_a_question_has_got_across_only_once_it_has_been_spoken(here):
    speaker = started(Settings(), [])
    speaker.say(Reply("question", "Did you mean runner down and then right? Nothing has moved."))
    assert speaker.told_at > time.monotonic()
    speaker.close(wait=True)
    assert here.sounded_at[0] + 1 < speaker.told_at < here.sounded_at[-1] - 0.5


def test_a_reply_goes_on_after_pulseaudio_suspends_the_speaker(here):
    with contextlib.closing(Loudspeaker()) as loudspeaker:
        loudspeaker.play(np.full(PLAYBACK_RATE, 0.2, np.float32))
        here.wait_for_sound(after=0)
        for state in "10":
            here.control("suspend-sink", "speaker", state)
        wait_until(lambda: not loudspeaker.is_playing())  # which raises if it has stalled


def test_a_screen_reader_is_used_and_a_headset_recommended(here, install_prism, tmp_path):
    install_prism(SCREEN_READER)
    said, notices = tmp_path / "said.txt", []
    speaker = started(Settings(voice="system"), notices, lambda: False)
    speaker.say(Reply("done", SENTENCE * 9))
    wait_until(lambda: said.exists() and "down to A-5" in said.read_text())
    assert speaker.audible_at(time.monotonic())
    speaker.close(wait=False)
    assert said.read_text() == "stopped"
    assert ["headset" in notice for notice in notices] == [True]


def test_a_screen_reader_that_crashes_leaves_the_built_in_voice(here, install_prism):
    install_prism("import os; os._exit(1)")
    notices = []
    assert seconds_of_sound(here, Reply("done", SENTENCE), notices, voice="system") > 1
    assert ["No screen reader" in notice for notice in notices] == [True]
