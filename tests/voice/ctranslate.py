"""Writes whisper-base as CTranslate2 does, with its names, fused projections and aliases."""

import json
import shutil
import struct

import numpy as np
from safetensors import safe_open
from tokenizers import Tokenizer

_TYPES = ["float32", "int8", "int16"]


def write_ctranslate(original, folder):
    with safe_open(original / "model.safetensors", framework="numpy") as file:
        variables = dict(_variables(lambda name: file.get_tensor(f"model.{name}")))
    for name in [name for name in variables if name.endswith("/weight")]:
        rows = variables[name].reshape(len(variables[name]), -1)
        scale = 127 / np.abs(rows).max(axis=1)
        whole = np.rint(rows * scale[:, np.newaxis]).astype(np.int8)
        variables |= {name: whole.reshape(variables[name].shape), f"{name}_scale": scale}
    aliases = {
        f"decoder/projection/{n}": f"decoder/embeddings/{n}" for n in ("weight", "weight_scale")
    }
    with (folder / "model.bin").open("wb") as file:
        file.write(struct.pack("<I", 6) + _text("WhisperSpec"))
        file.write(struct.pack("<II", 3, len(variables)))
        for name, values in variables.items():
            details = (values.ndim, *values.shape, _TYPES.index(values.dtype.name), values.nbytes)
            file.write(
                _text(name) + struct.pack(f"<B{values.ndim}IBI", *details) + values.tobytes()
            )
        file.write(struct.pack("<I", len(aliases)))
        file.writelines(_text(alias) + _text(name) for alias, name in aliases.items())
    shutil.copy(original / "tokenizer.json", folder)
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokens = [tokenizer.id_to_token(n) for n in range(len(variables["decoder/embeddings/weight"]))]
    (folder / "vocabulary.json").write_text(json.dumps(tokens))
    generation = json.loads((original / "generation_config.json").read_bytes())
    config = {
        "suppress_ids": generation["suppress_tokens"],
        "suppress_ids_begin": generation["begin_suppress_tokens"],
    }
    (folder / "config.json").write_text(json.dumps(config))


def _text(text):
    return struct.pack("<H", len(text) + 1) + text.encode() + b"\0"


def _variables(read):
    def linear(name, *parts):
        yield f"{name}/weight", np.concatenate([read(f"{part}.weight") for part in parts])
        biases = [0 * read(f"{p}.weight")[0] if "k_proj" in p else read(f"{p}.bias") for p in parts]
        yield f"{name}/bias", np.concatenate(biases)

    def norm(name, part):
        yield f"{name}/layer_norm/gamma", read(f"{part}layer_norm.weight")
        yield f"{name}/layer_norm/beta", read(f"{part}layer_norm.bias")

    def attention(name, part, *fused):
        for number, kinds in enumerate([*fused, ["out"]]):
            yield from linear(f"{name}/linear_{number}", *(f"{part}.{k}_proj" for k in kinds))
        yield from norm(name, f"{part}_")

    for name, value in {"pre_norm": 1, "activation": 3, "scale_embeddings": 0}.items():
        yield f"decoder/{name}", np.array(value, np.int8)
    yield "decoder/embeddings/weight", read("decoder.embed_tokens.weight")
    for number in (1, 2):
        yield from linear(f"encoder/conv{number}", f"encoder.conv{number}")
    for side in ("encoder", "decoder"):
        yield f"{side}/position_encodings/encodings", read(f"{side}.embed_positions.weight")
        yield f"{side}/num_heads", np.array(8, np.int16)
        yield from norm(side, f"{side}.")
        for number in range(6):
            name, part = f"{side}/layer_{number}", f"{side}.layers.{number}"
            yield from attention(f"{name}/self_attention", f"{part}.self_attn", "qkv")
            if side == "decoder":
                yield from attention(f"{name}/attention", f"{part}.encoder_attn", "q", "kv")
            yield from linear(f"{name}/ffn/linear_0", f"{part}.fc1")
            yield from linear(f"{name}/ffn/linear_1", f"{part}.fc2")
            yield from norm(f"{name}/ffn", f"{part}.final_")
