"""Reading recordings. What needs the formats extra skips without it."""

import http.server
import sys
import threading

import numpy as np
import pytest

from assistant.voice.fault import VoiceFault
from assistant.voice.sound import RATE, read_sound, resampled


@pytest.mark.parametrize(("name", "codec"), [("memo.m4a", "aac"), ("memo.webm", "libopus")])
def test_a_note_is_read_through_ffmpeg(tmp_path, name, codec):
    av = pytest.importorskip("av")
    note = np.sin(2 * np.pi * 440 * np.arange(48_000) / 48_000, dtype=np.float32) / 2
    frame = av.AudioFrame.from_ndarray(np.stack([note, note]), "fltp", "stereo")
    frame.sample_rate = 48_000
    with av.open(str(tmp_path / name), "w") as container:
        stream = container.add_stream(codec, rate=48_000)
        container.mux([*stream.encode(frame), *stream.encode(None)])
    sound = read_sound(tmp_path / name)
    assert len(sound) == pytest.approx(RATE, rel=0.05)
    assert np.abs(np.fft.rfft(sound, RATE)).argmax() == 440


@pytest.mark.slow
def test_a_playlist_is_not_followed_to_the_network(tmp_path, monkeypatch):
    pytest.importorskip("av")
    monkeypatch.delenv("http_proxy", raising=False)
    asked = []

    class Host(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with http.server.HTTPServer(("127.0.0.1", 0), Host) as server:
        part = f"http://127.0.0.1:{server.server_port}/memo.aac"
        lines = ["#EXTM3U", "#EXT-X-TARGETDURATION:1", "#EXTINF:1,", part, "#EXT-X-ENDLIST", ""]
        (tmp_path / "memo.m3u8").write_text("\n".join(lines))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with pytest.raises(VoiceFault, match="holds no sound"):
            read_sound(tmp_path / "memo.m3u8")
        server.shutdown()
    assert asked == []


def test_a_kind_of_file_that_needs_another_package_says_which(tmp_path, monkeypatch):
    (tmp_path / "memo.m4a").write_bytes(b"\0\0\0\x18ftypM4A \0\0\0\0M4A mp42")
    monkeypatch.setitem(sys.modules, "av", None)
    with pytest.raises(VoiceFault, match=r"pip install \"\.\[formats\]\""):
        read_sound(tmp_path / "memo.m4a")


@pytest.mark.parametrize("rate", [11_025, 44_100, 48_000])
def test_resampling_keeps_a_note_and_drops_what_is_too_high(rate):
    time = np.arange(rate) / rate
    whistle = np.sin(2 * np.pi * 12_000 * time) if rate > 24_000 else 0
    found = resampled((np.sin(2 * np.pi * 440 * time) + whistle).astype(np.float32), rate, RATE)
    wanted = np.sin(2 * np.pi * 440 * np.arange(RATE) / RATE)
    assert np.abs(found - wanted)[500:-500].max() < 0.01
