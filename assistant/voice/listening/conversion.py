"""Turns OpenAI's Whisper weights into a CTranslate2 model, with NumPy in place of PyTorch."""

import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import safe_open
from tokenizers import Tokenizer

from assistant.voice.sound import Samples

ORIGINAL_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")

_Weights = Callable[[str], Samples]


def convert(original: Path, converted: Path) -> None:
    shape = json.loads((original / "config.json").read_bytes())
    spec = WhisperSpec(
        shape["encoder_layers"],
        shape["encoder_attention_heads"],
        shape["decoder_layers"],
        shape["decoder_attention_heads"],
    )
    with safe_open(original / "model.safetensors", framework="numpy") as file:
        _fill(spec, lambda name: file.get_tensor(f"model.{name}").astype(np.float32, copy=False))

    generation = json.loads((original / "generation_config.json").read_bytes())
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = [(shape["decoder_layers"] - 1, 0)]  # word times are not used

    tokenizer = Tokenizer.from_file(str(original / "tokenizer.json"))
    # One token is empty, and CTranslate2 knows a multilingual model by it.
    tokens = enumerate(map(tokenizer.id_to_token, range(shape["vocab_size"])))
    spec.register_vocabulary([f"<|{n}|>" if token is None else token for n, token in tokens])
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(converted))
    shutil.copyfile(original / "tokenizer.json", converted / "tokenizer.json")


def _fill(spec: Any, weights: _Weights) -> None:
    _fill_linear(spec.encoder.conv1, weights, "encoder.conv1")
    _fill_linear(spec.encoder.conv2, weights, "encoder.conv2")
    # Whisper scores each token with the table that embeds it.
    spec.decoder.embeddings.weight = weights("decoder.embed_tokens.weight")
    spec.decoder.projection.weight = spec.decoder.embeddings.weight
    for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.position_encodings.encodings = weights(f"{side}.embed_positions.weight")
        _fill_norm(stack.layer_norm, weights, f"{side}.layer_norm")
        for number, layer in enumerate(stack.layer):
            name = f"{side}.layers.{number}"
            _fill_attention(layer.self_attention, weights, f"{name}.self_attn", ("qkv",))
            if side == "decoder":
                _fill_attention(layer.attention, weights, f"{name}.encoder_attn", ("q", "kv"))
            _fill_linear(layer.ffn.linear_0, weights, f"{name}.fc1")
            _fill_linear(layer.ffn.linear_1, weights, f"{name}.fc2")
            _fill_norm(layer.ffn.layer_norm, weights, f"{name}.final_layer_norm")


def _fill_attention(spec: Any, weights: _Weights, name: str, fused: tuple[str, ...]) -> None:
    no_bias = np.zeros_like(weights(f"{name}.q_proj.bias"))  # keys have none
    for linear, parts in zip(spec.linear, fused, strict=False):
        linear.weight = np.concatenate([weights(f"{name}.{part}_proj.weight") for part in parts])
        linear.bias = np.concatenate(
            [no_bias if part == "k" else weights(f"{name}.{part}_proj.bias") for part in parts]
        )
    _fill_linear(spec.linear[-1], weights, f"{name}.out_proj")
    _fill_norm(spec.layer_norm, weights, f"{name}_layer_norm")


def _fill_linear(spec: Any, weights: _Weights, name: str) -> None:
    spec.weight, spec.bias = weights(f"{name}.weight"), weights(f"{name}.bias")


def _fill_norm(spec: Any, weights: _Weights, name: str) -> None:
    spec.gamma, spec.beta = weights(f"{name}.weight"), weights(f"{name}.bias")
