"""Speech made at test time, and speech read back."""

import functools
import json
import shutil
import tempfile
from pathlib import Path

import av
import numpy as np

from assistant.voice.listening.recogniser import FULL_WINDOW, Recogniser
from assistant.voice.listening.utterances import utterances_in
from assistant.voice.models import model_folder, voice_file
from assistant.voice.sound import RATE, Samples
from assistant.voice.speaking.piper_voice import PiperVoice


@functools.cache
def recogniser() -> Recogniser:
    return Recogniser(model_folder("", print))


@functools.cache
def _player_voice() -> PiperVoice:
    """Piper with its randomness turned off, so that a clip is the same in every run."""
    original = voice_file("", print)
    config = json.loads(Path(f"{original}.json").read_bytes())
    config["inference"] |= {"noise_scale": 0.0, "noise_w": 0.0}
    with tempfile.TemporaryDirectory() as folder:
        steady = Path(shutil.copyfile(original, Path(folder) / "steady.onnx"))
        Path(f"{steady}.json").write_text(json.dumps(config), encoding="utf-8")
        return PiperVoice(steady)


@functools.cache
def spoken(text: str) -> Samples:
    return _player_voice().render(text, 1.0, RATE)


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def transcribe(sound: Samples) -> str:
    """The prompt shows how cells are spelled, with cells that no test expects."""
    whisper = recogniser()
    return " ".join(
        whisper.transcripts(whisper.encode(part.samples, FULL_WINDOW), "From K9 to H12.")[0].text
        for part in utterances_in(sound, pause=2.0)
    )


def write_clip(path: Path, sound: Samples, rate: int = RATE, layout: str = "mono") -> Path:
    codecs = {".wav": "pcm_s16le", ".flac": "flac", ".mp3": "libmp3lame", ".ogg": "libopus"}
    frame = av.AudioFrame.from_ndarray(sound[np.newaxis].copy(), format="flt", layout="mono")
    frame.sample_rate = RATE
    with av.open(path, "w") as container:
        stream = container.add_stream(codecs[path.suffix], rate=rate, layout=layout)
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return path
