"""The talk button through Chromium's fake microphone, and replies aloud."""

import io
import wave

import numpy as np
import pytest

from assistant.web.limits import LONGEST_UTTERANCE
from tests.web.browser import Device
from tests.web.server import Server

pytestmark = pytest.mark.slow

FAKE_MICROPHONE = "--use-fake-device-for-media-stream"


def test_a_move_is_spoken_and_its_reply_is_read_aloud(launch, models, tmp_path):
    from tests.voice.clips import silence, spoken

    sound = np.concatenate([silence(3), spoken("Move the blocker up."), silence(4)])
    with wave.open(str(clip := tmp_path / "move.wav"), "wb") as file:
        file.setparams((1, 2, 16_000, 0, "NONE", ""))
        file.writeframes((sound * 32_767).astype("<i2").tobytes())
    playing = f"--use-file-for-fake-audio-capture={clip}%noloop"
    with Server() as server, launch(FAKE_MICROPHONE, playing) as browser:
        host = Device(browser, permissions=["microphone"]).open(server.address)
        host.page.set_default_timeout(120_000)
        with host.page.expect_response("**/hear") as heard:
            host.press("Talk")
        assert heard.value.status == 204
        host.hears("Blocker went up to C1")
        host.stands("blocker", "C1")

        host.press("Settings")
        with host.page.expect_response("**/speak"):
            host.page.get_by_role("switch", name="Read replies aloud").click()
        host.press("Close")
        with host.page.expect_response(lambda each: "A5" in (each.request.post_data or "")) as read:
            host.say("runner down")
        assert read.value.status == 200
        assert int(read.value.headers["content-length"]) > 20_000  # half a second of sound
        assert host.faults == []


def test_a_long_sentence_is_read_in_pieces_that_the_server_takes(launch):
    names, pieces, click = [f"Marvellous Table {n}" for n in range(100, 130)], [], io.BytesIO()
    with wave.open(click, "wb") as file:
        file.setparams((1, 2, 16_000, 0, "NONE", ""))
        file.writeframes(bytes(320))

    def read(route):
        pieces.append(route.request.post_data)
        route.fulfill(body=click.getvalue(), content_type="audio/wav")

    with Server() as server, launch() as browser:
        host = Device(browser).open(server.address)
        host.page.evaluate("speechSynthesis.getVoices = () => []; null")
        host.page.route("**/speak", read)
        host.press("Settings")
        host.page.get_by_role("switch", name="Read replies aloud").click()
        host.press("Close", "Stop route lesson")
        host.page.locator("[name=names]").fill(", ".join(names))
        with host.page.expect_response(lambda each: "129" in (each.request.post_data or "")):
            host.press("Start the lesson")
    assert all(name in " ".join(pieces) for name in names)
    assert max(len(each.encode()) for each in pieces) <= LONGEST_UTTERANCE


def test_a_denied_microphone_gets_one_sentence_with_the_cure(launch):
    with Server() as server, launch(FAKE_MICROPHONE, "--deny-permission-prompts") as browser:
        host = Device(browser).open(server.address)
        host.press("Talk")
        host.hears("The microphone is blocked, so allow it from the icon in the address bar")
        assert not any("/listen" in url for url in host.requests)
