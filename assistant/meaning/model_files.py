"""Finds the sentence model on disk, and fetches it when asked."""

import logging
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

Lack = Literal["missing", "damaged", "unsupported"]
REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
_LIBRARIES = ("huggingface_hub", "onnxruntime", "tokenizers")


def can_be_run() -> bool:
    """Some systems have no build of its libraries."""
    return all(map(find_spec, _LIBRARIES))


def on_disk() -> tuple[Path, Path] | None:
    """The model and its tokenizer. It never uses the network."""
    from huggingface_hub import try_to_load_from_cache

    model, tokenizer = (try_to_load_from_cache(REPOSITORY, file) for file in _FILES)
    is_whole = isinstance(model, str) and isinstance(tokenizer, str)
    return (Path(str(model)), Path(str(tokenizer))) if is_whole else None


def fetch(*, afresh: bool = False) -> bool:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import disable_progress_bars

    disable_progress_bars()  # they redraw, which a screen reader reads out each time
    logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)  # a paragraph for each retry
    try:
        for file in _FILES:
            hf_hub_download(REPOSITORY, file, force_download=afresh)
    except Exception:  # the kinds depend on which HTTP library this Hub client uses
        return False
    return True
