"""Whisper's networks as ONNX graphs, with weights of eight bits.

Every attention takes the keys and values of earlier positions, and a bias for each pair of
positions. That one shape serves a tree of wordings, and a window filled with remembered silence.
"""

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, TensorProto

from assistant.voice.graph_builder import MICROSOFT, GraphBuilder
from assistant.voice.sound import Samples
from assistant.voice.whisper.checkpoints import Checkpoint

# Older processors add pairs of products in 16 bits, which full-sized weights could overflow.
_LARGEST_WEIGHT = 100


def quantised(matrix: Samples, largest: int = _LARGEST_WEIGHT) -> tuple[NDArray[np.int8], Samples]:
    """Gives whole numbers, and the scale of each row."""
    scales = np.maximum(np.abs(matrix).max(axis=1), 1e-12) / largest
    return np.rint(matrix / scales[:, np.newaxis]).astype(np.int8), scales


def encoder_graph(model: Checkpoint) -> ModelProto:
    graph = _Graph(model)
    x = graph.node("Unsqueeze", graph.input("mel", 2), np.array([0]))
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        x = graph.node("Conv", x, *graph.weight_and_bias(name), pads=[1, 1], strides=[stride])
        x = graph.node("Gelu", x, domain=MICROSOFT)
    x = graph.node("Transpose", graph.node("Squeeze", x, np.array([0])))
    x = graph.node("Add", x, graph.input("positions", 2))
    bias = graph.input("bias", 2)
    for layer in range(model.layers["encoder"]):
        x = graph.self_attention(x, f"encoder.layers.{layer}", layer, bias)
        x = graph.feed_forward(x, f"encoder.layers.{layer}")
    graph.output("states", graph.norm(x, "encoder.layer_norm"))
    return graph.finished()


def bridge_graph(model: Checkpoint) -> ModelProto:
    """The encoder's states, as the keys and values that each layer of the decoder attends to."""
    graph = _Graph(model)
    states = graph.input("states", 2)
    for layer in range(model.layers["decoder"]):
        keys, values = graph.keys_and_values(states, f"decoder.layers.{layer}.encoder_attn")
        graph.output(f"keys{layer}", keys)
        graph.output(f"values{layer}", values)
    return graph.finished()


def decoder_graph(model: Checkpoint, barred: NDArray[np.bool_]) -> ModelProto:
    """`barred` has a place for each token of text and for the end, and marks those not to write."""
    graph = _Graph(model)
    x, bias, sound_bias = (graph.input(name, 2) for name in ("tokens", "bias", "sound_bias"))
    for layer in range(model.layers["decoder"]):
        name = f"decoder.layers.{layer}"
        x = graph.self_attention(x, name, layer, bias)
        keys, values = (graph.input(f"sound_{part}{layer}", 3) for part in ("keys", "values"))
        asking = graph.norm(x, f"{name}.encoder_attn_layer_norm")
        heard = graph.attend(asking, f"{name}.encoder_attn", keys, values, sound_bias)
        x = graph.node("Add", x, heard)
        x = graph.feed_forward(x, name)
    x = graph.node("Gather", x, graph.input("wanted", 1, TensorProto.INT64))
    # Whisper scores each token with the table that embeds it.
    table = model.weights("decoder.embed_tokens.weight")[: len(barred)]
    logits = graph.product(graph.norm(x, "decoder.layer_norm"), table)
    logits = graph.node("Add", logits, np.where(barred, -1e4, 0).astype(np.float32))
    graph.output("chances", graph.node("Softmax", logits))
    return graph.finished()


class _Graph(GraphBuilder):
    def __init__(self, model: Checkpoint) -> None:
        super().__init__()
        self._model = model
        self._narrowed: dict[str, tuple[str, str]] = {}

    def weight_and_bias(self, name: str) -> tuple[Samples, Samples]:
        return self._model.weights(f"{name}.weight"), self._model.weights(f"{name}.bias")

    def norm(self, x: str, name: str) -> str:
        return self.node("LayerNormalization", x, *self.weight_and_bias(name))

    def product(self, x: str, matrix: Samples) -> str:
        """Each position has a scale of its own, so none is blurred by a loud neighbour."""
        if x not in self._narrowed:
            peak = self.node("ReduceMax", self.node("Abs", x), axes=[1])
            peak = self.node("Add", peak, np.float32(1e-9))
            ranged = self.node("Mul", x, self.node("Reciprocal", peak))
            narrow = self.node("QuantizeLinear", ranged, np.float32(1 / 127), np.uint8(128))
            self._narrowed[x] = narrow, peak
        narrow, peak = self._narrowed[x]
        whole, scales = quantised(matrix)
        operands = (narrow, np.ascontiguousarray(whole.T), np.float32(1 / 127), scales)
        found = self.node("MatMulIntegerToFloat", *operands, np.uint8(128), domain=MICROSOFT)
        return self.node("Mul", found, peak)

    def linear(self, x: str, name: str, factor: float = 1) -> str:
        weight, bias = self.weight_and_bias(name)
        return self.node("Add", self.product(x, weight * factor), bias * factor)

    def keys_and_values(self, x: str, name: str) -> tuple[str, str]:
        keys = self.product(x, self._model.weights(f"{name}.k_proj.weight"))  # they have no bias
        return self._by_head(keys), self._by_head(self.linear(x, f"{name}.v_proj"))

    def attend(self, x: str, name: str, keys: str, values: str, bias: str) -> str:
        factor = (self._model.width / self._model.heads) ** -0.5
        queries = self._by_head(self.linear(x, f"{name}.q_proj", factor))
        scores = self.node("FusedMatMul", queries, keys, transB=1, domain=MICROSOFT)
        mixed = self.node("MatMul", self.node("Softmax", self.node("Add", scores, bias)), values)
        mixed = self.node("Transpose", mixed, perm=[1, 0, 2])
        return self.linear(self.node("Reshape", mixed, np.array([0, -1])), f"{name}.out_proj")

    def self_attention(self, x: str, name: str, layer: int, bias: str) -> str:
        normed = self.norm(x, f"{name}.self_attn_layer_norm")
        joined = []
        own = self.keys_and_values(normed, f"{name}.self_attn")
        for part, new in zip(("keys", "values"), own, strict=True):
            joined.append(self.node("Concat", self.input(f"past_{part}{layer}", 3), new, axis=1))
            self.output(f"{part}{layer}", joined[-1])
        keys, values = joined
        return self.node("Add", x, self.attend(normed, f"{name}.self_attn", keys, values, bias))

    def feed_forward(self, x: str, name: str) -> str:
        wide = self.linear(self.norm(x, f"{name}.final_layer_norm"), f"{name}.fc1")
        wide = self.node("Gelu", wide, domain=MICROSOFT)
        return self.node("Add", x, self.linear(wide, f"{name}.fc2"))

    def _by_head(self, x: str) -> str:
        split = self.node("Reshape", x, np.array([0, self._model.heads, -1]))
        return self.node("Transpose", split, perm=[1, 0, 2])
