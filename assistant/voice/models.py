"""Finds the recogniser and the voice on disk, and fetches them the first time."""

import hashlib
import logging
import re
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from huggingface_hub import hf_hub_download, try_to_load_from_cache

from assistant.storage.folders import cache_folder
from assistant.voice.fault import VoiceFault
from assistant.voice.listening.conversion import ORIGINAL_FILES, convert

DEFAULT_MODEL = "openai/whisper-base"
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

Notify = Callable[[str], None]


def model_folder(name: str, notify: Notify) -> Path:
    """Gives a CTranslate2 model for a size such as "small", a name on the Hub, or a folder."""
    folder = Path(name).expanduser()
    if name and folder.is_dir():
        return _from_folder(folder)
    if name.lower() in ("", "default"):
        name = DEFAULT_MODEL
    elif size := re.fullmatch(r"(?:whisper.)?((?:tiny|base|small|medium)(?:\.en)?)", name.lower()):
        name = f"openai/whisper-{size[1]}"
    if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", name):
        raise VoiceFault(
            f"There is no speech model or folder called {name}; "
            "choose base or small, or give a folder that holds a Whisper model."
        )
    converted = cache_folder() / "models" / name.replace("/", "--")
    if not converted.is_dir():
        _convert_whole(_fetch(name, ORIGINAL_FILES, f"speech model {name}", notify), converted)
    return converted


def voice_file(name: str, notify: Notify) -> Path:
    """Gives the .onnx file of a Piper voice, which has its .onnx.json beside it."""
    file = Path(name).expanduser()
    if file.suffix == ".onnx" and file.is_file():
        return file
    name = _SHORT_VOICES.get(name.lower() or "default", name)
    parts = re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", name)
    if not parts:
        raise VoiceFault(
            f"There is no voice called {name}; choose Linda, John, Cori or system, "
            "or give a Piper voice's full name or file."
        )
    locale, language, speaker, quality = parts.groups()
    onnx = f"{language}/{locale}/{speaker}/{quality}/{name}.onnx"
    return _fetch(_VOICES, (f"{onnx}.json", onnx), f"voice {name}", notify) / f"{name}.onnx"


def _from_folder(folder: Path) -> Path:
    if (folder / "model.bin").is_file() and (folder / "tokenizer.json").is_file():
        return folder
    if missing := [file for file in ORIGINAL_FILES if not (folder / file).is_file()]:
        raise VoiceFault(
            f"The folder {folder} has no {missing[0]}; copy the whole Whisper model into it."
        )
    weights = (folder / "model.safetensors").stat()
    identity = f"{folder.resolve()} {weights.st_size} {weights.st_mtime_ns}"
    converted = cache_folder() / "models" / hashlib.sha256(identity.encode()).hexdigest()[:16]
    if not converted.is_dir():
        _convert_whole(folder, converted)
    return converted


def _fetch(repository: str, files: Sequence[str], what: str, notify: Notify) -> Path:
    """Gives the folder of `files`. The Hub's cache lists a file only once all of it has come."""
    cached = [try_to_load_from_cache(repository, file) for file in files]
    if all(isinstance(path, str) for path in cached):
        return Path(str(cached[0])).parent
    notify(f"Fetching the {what}, which is needed only once.")
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # a paragraph for each retry
    try:
        fetched = [hf_hub_download(repository, file) for file in files]
    except Exception as error:  # the kinds depend on which HTTP library this Hub client uses
        raise VoiceFault(
            f"The {what} could not be fetched from huggingface.co; "
            "check its name, the connection and the free disk space, then start again."
        ) from error
    return Path(fetched[0]).parent


def _convert_whole(original: Path, converted: Path) -> None:
    """The model takes its name only when it is complete, so half of one is never loaded."""
    try:
        converted.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=converted.parent, prefix="unfinished-") as scratch:
            draft = Path(scratch) / "model"
            draft.mkdir()
            convert(original, draft)
            draft.rename(converted)
    except OSError as error:
        if not converted.is_dir():  # otherwise another program finished first
            raise VoiceFault(
                f"The speech model cannot be written to {converted.parent}; "
                "free some disk space or make that folder writable."
            ) from error
    except Exception as error:  # safetensors and tokenizers raise bare exceptions
        raise VoiceFault(
            f"The files in {original} are damaged or are not a Whisper model; "
            "delete them and fetch the model again."
        ) from error
