"""Headphones going in and out, on miniaudio's own null device.

Its Windows backend answers a new default device with `ma_device_stop` and `ma_device_start`, which
the Python wrapper does not expect. These tests make the same two calls.
"""

import contextlib
import math
import time

import miniaudio
import numpy as np
import pytest

from assistant.reply import Reply
from assistant.storage.settings import Settings
from assistant.voice import devices
from assistant.voice.devices import Loudspeaker, Microphone
from assistant.voice.sound import PLAYBACK_RATE
from assistant.voice.speaking.speaker import Speaker
from tests.voice.room import wait_until

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def null_backend(monkeypatch):
    monkeypatch.setattr(devices, "_BACKENDS", [miniaudio.Backend.NULL])


def unplug(ours):
    assert miniaudio.lib.ma_device_stop(ours._device._device) == 0


def plug_in_headphones(ours):
    unplug(ours)
    assert miniaudio.lib.ma_device_start(ours._device._device) == 0


def test_a_reply_goes_on_in_headphones_that_are_plugged_in():
    with contextlib.closing(Loudspeaker()) as loudspeaker:
        loudspeaker.play(np.full(PLAYBACK_RATE, 0.2, np.float32))
        plug_in_headphones(loudspeaker)
        wait_until(lambda: not loudspeaker.is_playing())  # which raises if it has stalled


def test_listening_goes_on_in_a_headset_that_is_plugged_in():
    with contextlib.closing(Microphone("")) as microphone:
        plug_in_headphones(microphone)
        assert len([microphone.read() for _ in range(30)]) == 30


def test_a_speaker_that_stopped_between_replies_is_opened_again_for_the_next(monkeypatch):
    monkeypatch.setattr(Speaker, "_load", lambda *_: None)  # a short sound needs no voice
    notices = []
    speaker = Speaker(Settings, notices.append, None)
    speaker.start()
    speaker.say(Reply("done", "First.", cue="won"))
    wait_until(lambda: speaker.last_said and not speaker.audible_at(time.monotonic()))
    unplug(speaker._loudspeaker)
    speaker._loudspeaker._last_taken = -math.inf
    speaker.say(Reply("done", "Second.", cue="won"))
    speaker.close(wait=True)
    assert (speaker.last_said, notices) == ("Second.", [])
