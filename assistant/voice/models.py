"""Finds the recogniser's model on disk, and fetches and converts it the first time."""

import hashlib
import re
import tempfile
from pathlib import Path

from assistant.models.hub import on_disk
from assistant.storage.folders import cache_folder
from assistant.voice.downloads import fetched
from assistant.voice.fault import Notify, VoiceFault
from assistant.voice.libraries import loading
from assistant.voice.whisper.checkpoints import CTRANSLATE_FILES, ORIGINAL_FILES

DEFAULT_MODEL = "openai/whisper-base"
_CONVERTED = "onnx-1"  # a new number whenever the conversion changes, so that it is done again


def model_folder(name: str, notify: Notify) -> Path:
    """Gives the converted model for a size such as "small", a name on the Hub, or a folder."""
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
    converted = cache_folder() / "models" / _CONVERTED / name.replace("/", "--")
    if not converted.is_dir():
        # The first release kept a CTranslate2 copy, which spares its users another download.
        original = cache_folder() / "models" / converted.name
        if on_disk(name, ORIGINAL_FILES) or not _holds(original, CTRANSLATE_FILES):
            original = fetched(name, ORIGINAL_FILES, f"speech model {name}", notify)
        _convert_whole(original, converted)
    return converted


def _holds(folder: Path, files: tuple[str, ...]) -> bool:
    return all((folder / file).is_file() for file in files)


def _from_folder(folder: Path) -> Path:
    if _holds(folder, ("encoder.npz", "decoder.npz")):
        return folder
    is_ctranslate = (folder / "model.bin").is_file()
    needed = CTRANSLATE_FILES if is_ctranslate else ORIGINAL_FILES
    if missing := [file for file in needed if not (folder / file).is_file()]:
        raise VoiceFault(
            f"The folder {folder} has no {missing[0]}; copy the whole Whisper model into it."
        )
    weights = (folder / ("model.bin" if is_ctranslate else "model.safetensors")).stat()
    identity = f"{folder.resolve()} {weights.st_size} {weights.st_mtime_ns}"
    digest = hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:16]
    converted = cache_folder() / "models" / _CONVERTED / digest
    if not converted.is_dir():
        _convert_whole(folder, converted)
    return converted


def _convert_whole(original: Path, converted: Path) -> None:
    """The model takes its name only when it is complete, so half of one is never loaded."""
    with loading():  # here, since onnx is slow to load and is needed once
        from assistant.voice.whisper.conversion import convert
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
