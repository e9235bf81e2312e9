"""Speech made at test time, and speech read back."""

import atexit
import functools
import json
import shutil
import tempfile
from pathlib import Path

import numpy as np
import soundfile

from assistant.voice.listening.recogniser import Recogniser
from assistant.voice.listening.utterances import utterances_in
from assistant.voice.models import model_folder
from assistant.voice.sound import RATE, Samples, resampled
from assistant.voice.speaking.piper_voice import PiperVoice
from assistant.voice.speaking.voice_files import voice_file


@functools.cache
def recogniser() -> Recogniser:
    return Recogniser(model_folder("", print))


@functools.cache
def steady_voice_file() -> Path:
    """Piper with its randomness turned off, so that a clip is the same in every run."""
    original, folder = voice_file("", print), tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    config = json.loads(Path(f"{original}.json").read_bytes())
    config["inference"] |= {"noise_scale": 0.0, "noise_w": 0.0}
    steady = Path(shutil.copyfile(original, Path(folder) / "steady.onnx"))
    Path(f"{steady}.json").write_text(json.dumps(config), encoding="utf-8")
    return steady


@functools.cache
def _player_voice() -> PiperVoice:
    return PiperVoice(steady_voice_file())


@functools.cache
def spoken(text: str) -> Samples:
    return _player_voice().render(text, 1.0, RATE)


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def recording(*parts: str | float) -> Samples:
    """Lines, and the seconds of silence between them."""
    return np.concatenate(
        [spoken(each) if isinstance(each, str) else silence(each) for each in parts]
    )


def transcribe(sound: Samples) -> str:
    """The prompt shows how cells are spelled, with cells that no test expects."""
    parts = utterances_in(sound, pause=2.0)
    return " ".join(recogniser().transcript(part.samples, "From K9 to H12.") for part in parts)


def write_clip(path: Path, sound: Samples, rate=RATE, channels=1, codec=None) -> Path:
    frames = np.repeat(resampled(sound, RATE, rate)[:, np.newaxis], channels, axis=1)
    soundfile.write(path, frames, rate, codec)
    return path
