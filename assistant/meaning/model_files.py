"""Finds the sentence model on disk, and fetches it when asked."""

from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from assistant.models import hub

Lack = Literal["missing", "coming", "damaged", "unsupported"]
REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
_LIBRARIES = ("huggingface_hub", "onnxruntime", "tokenizers")


def can_be_run() -> bool:
    """Some systems have no build of its libraries."""
    return all(map(find_spec, _LIBRARIES))


def on_disk() -> tuple[Path, Path] | None:
    """The model and its tokenizer. It never uses the network."""
    folder = hub.on_disk(REPOSITORY, _FILES)
    return (folder / _FILES[0], folder / _FILES[1]) if folder else None


def fetch(*, afresh: bool = False) -> bool:
    try:
        hub.download(REPOSITORY, _FILES, afresh=afresh)
    except hub.NotFetched:
        return False
    return True
