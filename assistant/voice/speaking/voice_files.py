"""Finds a Piper voice on disk, and fetches it the first time."""

import re
from pathlib import Path

from assistant.voice.downloads import fetched
from assistant.voice.fault import Notify, VoiceFault
from assistant.voice.speaking.system_voice import is_system_voice

DEFAULT_VOICE = "en_US-ljspeech-medium"
_VOICES = "rhasspy/piper-voices"
# Names that are short enough to say.
_SHORT_VOICES = {
    "default": DEFAULT_VOICE,
    "piper": DEFAULT_VOICE,
    "linda": DEFAULT_VOICE,
    "ljspeech": DEFAULT_VOICE,
    "john": "en_US-john-medium",
    "cori": "en_GB-cori-high",
    "cory": "en_GB-cori-high",
    "corey": "en_GB-cori-high",
}


def voice_file(name: str, notify: Notify) -> Path:
    """Gives the .onnx file of a Piper voice, which has its .onnx.json beside it.

    For the system's voice it gives the default, which takes over wherever that cannot speak.
    """
    file = Path(name).expanduser()
    if file.suffix == ".onnx" and file.is_file():
        return file
    if not name or is_system_voice(name):
        name = DEFAULT_VOICE
    name = _SHORT_VOICES.get(name.lower(), name)
    parts = re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", name)
    if not parts:
        raise VoiceFault(
            f"There is no voice called {name}; choose Linda, John, Cori or system, "
            "or give a Piper voice's full name or file."
        )
    locale, language, speaker, quality = parts.groups()
    onnx = f"{language}/{locale}/{speaker}/{quality}/{name}.onnx"
    return fetched(_VOICES, (f"{onnx}.json", onnx), f"voice {name}", notify) / onnx
