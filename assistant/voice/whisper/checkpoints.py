"""Reads Whisper's weights, from OpenAI's files or CTranslate2's, by OpenAI's names for them."""

import json
import re
import struct
from collections.abc import Callable
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from assistant.voice.sound import Samples

ORIGINAL_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
CTRANSLATE_FILES = ("model.bin", "tokenizer.json")

_TYPES = ("<f4", "i1", "<i2", "<i4", "<f2", "<u2")  # by CTranslate2's number; the last is bfloat16
_OLDEST_FORMAT = 4
# CTranslate2's name for each part, in the order in which they are to be replaced.
_RENAMED = {
    r"layers\.(\d+)": r"layer_\1",
    r"embed_positions\.weight": "position_encodings.encodings",
    "embed_tokens": "embeddings",
    "final_layer_norm": "ffn.layer_norm",
    "attn_layer_norm": "attn.layer_norm",
    r"norm\.weight": "norm.gamma",
    r"norm\.bias": "norm.beta",
    "fc1": "ffn.linear_0",
    "fc2": "ffn.linear_1",
    r"self_attn\.[qkv]_proj": "self_attn.linear_0",
    r"self_attn\.out_proj": "self_attn.linear_1",
    r"encoder_attn\.q_proj": "encoder_attn.linear_0",
    r"encoder_attn\.[kv]_proj": "encoder_attn.linear_1",
    r"encoder_attn\.out_proj": "encoder_attn.linear_2",
    "self_attn": "self_attention",
    "encoder_attn": "attention",
}


class Checkpoint:
    """Reads one array at a time, so that a large model never has to fit in memory twice."""

    def __init__(self, folder: Path) -> None:
        self.weights: Callable[[str], Samples]
        if (folder / "model.bin").is_file():
            variables = _variables_in(folder / "model.bin")
            self.weights = lambda name: _from_ctranslate(variables, name)
            names = " ".join(variables)
            self.layers = {
                side: len(set(re.findall(rf"{side}/layer_(\d+)", names)))
                for side in ("encoder", "decoder")
            }
            self.heads = int(variables["encoder/num_heads"])
        else:
            shape = json.loads((folder / "config.json").read_bytes())
            self.weights = lambda name: _from_safetensors(folder / "model.safetensors", name)
            self.layers = {side: shape[f"{side}_layers"] for side in ("encoder", "decoder")}
            self.heads = shape["encoder_attention_heads"]
        self.width, self.bands, _ = self.weights("encoder.conv1.weight").shape


def _from_safetensors(file: Path, name: str) -> Samples:
    with safe_open(file, framework="numpy") as stored:
        return np.asarray(stored.get_tensor(f"model.{name}"), np.float32)


def _from_ctranslate(variables: dict[str, NDArray[Any]], name: str) -> Samples:
    stored = name
    for ours, theirs in _RENAMED.items():
        stored = re.sub(ours, theirs, stored)
    stored = stored.replace(".", "/")
    values = _as_floats(variables[stored])
    if (scale := variables.get(f"{stored}_scale")) is not None:
        values = values / _as_floats(scale).reshape(-1, *[1] * (values.ndim - 1))
    # It keeps the projections of an attention in one array.
    if fused := re.search(r"self_attn\.([qkv])_|encoder_attn\.([kv])_", name):
        order = "qkv" if fused[1] else "kv"
        values = np.split(values, len(order))[order.index(fused[1] or fused[2])]
    return values


def _as_floats(values: NDArray[Any]) -> Samples:
    if values.dtype == np.uint16:
        return (values.astype(np.uint32) << 16).view(np.float32)
    return np.array(values, np.float32)


def _variables_in(path: Path) -> dict[str, NDArray[Any]]:
    variables: dict[str, NDArray[Any]] = {}
    whole = np.memmap(path, np.uint8, "r")
    with path.open("rb") as file:
        if _number(file, "I") < _OLDEST_FORMAT or _text(file) != "WhisperSpec":
            raise ValueError("This is no Whisper model.")
        _number(file, "I")  # its revision
        for _ in range(_number(file, "I")):
            name = _text(file)
            shape = [_number(file, "I") for _ in range(_number(file, "B"))]
            kind, size = _TYPES[_number(file, "B")], _number(file, "I")
            variables[name] = np.ndarray(shape, kind, whole, file.tell())
            file.seek(size, 1)
        for _ in range(_number(file, "I")):
            alias = _text(file)
            variables[alias] = variables[_text(file)]
    return variables


def _number(file: BinaryIO, code: str) -> int:
    return int(struct.unpack(f"<{code}", file.read(struct.calcsize(code)))[0])


def _text(file: BinaryIO) -> str:
    return file.read(_number(file, "H"))[:-1].decode()
