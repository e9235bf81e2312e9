"""The head's layers, trained with PyTorch and written out as an ONNX graph."""

import json
import math
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from onnx import TensorProto, helper
from torch.nn import functional

from assistant.voice.fault import Notify
from assistant.voice.graph_builder import MICROSOFT, GraphBuilder
from assistant.voice.listening.head import fingerprint
from assistant.voice.listening.labels import BLANK, LABELS, labels_of, spoken_words
from assistant.voice.sound import Samples
from assistant.voice.training.corpus import Clip

_WIDTH = 192
_DILATIONS = (1, 2, 3, 1)
_FRAMES_A_BATCH = 3000
_LEARNING_RATE = 2e-3
_DROPOUT = 0.15


class Network:
    """Pairs of frames, one linear layer, and residual convolutions that see half a second."""

    def __init__(self, clips: Sequence[Clip], seed: int) -> None:
        torch.manual_seed(seed)
        some = np.concatenate([clip.values for clip in clips[::20]], dtype=np.float32)
        self._mean, self._spread = some.mean(axis=0), some.std(axis=0)
        self._source = Random(seed)
        self._entry = torch.nn.Linear(2 * len(self._mean), _WIDTH)
        self._norms = [torch.nn.LayerNorm(_WIDTH) for _ in range(len(_DILATIONS) + 1)]
        self._blocks = [
            torch.nn.Conv1d(_WIDTH, _WIDTH, 3, padding=each, dilation=each) for each in _DILATIONS
        ]
        self._exit = torch.nn.Linear(_WIDTH, len(LABELS))
        self._exit.bias.data[BLANK] = 5  # as most frames are

    def train(self, clips: Sequence[Clip], epochs: int, tell: Notify) -> None:
        layers = torch.nn.ModuleList([self._entry, *self._norms, *self._blocks, self._exit])
        optimiser = torch.optim.AdamW(layers.parameters(), weight_decay=0.05)
        for epoch in range(epochs):
            batches, losses = self._batches(clips), []
            for number, batch in enumerate(batches):
                done = (epoch + number / len(batches)) / epochs
                rate = min(done * 20 + 0.01, (1 + math.cos(math.pi * done)) / 2)
                optimiser.param_groups[0]["lr"] = _LEARNING_RATE * rate
                loss = self._loss(batch)
                optimiser.zero_grad()
                loss.backward()
                torch.nn.utils.clip_grad_norm_(layers.parameters(), 5)
                optimiser.step()
                losses.append(loss.item())
            tell(f"Epoch {epoch + 1} of {epochs}: loss {np.mean(losses):.3f}.")

    def save(self, file: Path, sample_states: Samples) -> None:
        graph = GraphBuilder()

        def halved(tensor: Any) -> str:
            values = tensor.detach().numpy().astype(np.float16)
            return graph.node("Cast", values, to=TensorProto.FLOAT)

        def linear(x: str, layer: Any) -> str:
            return graph.node("Gemm", x, halved(layer.weight), halved(layer.bias), transB=1)

        def normed(x: str, layer: Any) -> str:
            return graph.node("LayerNormalization", x, halved(layer.weight), halved(layer.bias))

        x = graph.node("Div", graph.node("Sub", graph.input("states", 2), self._mean), self._spread)
        x = linear(graph.node("Reshape", x, np.array([-1, 2 * len(self._mean)])), self._entry)
        for block, norm, step in zip(self._blocks, self._norms, _DILATIONS, strict=False):
            y = graph.node("Unsqueeze", graph.node("Transpose", normed(x, norm)), np.array([0]))
            weights = halved(block.weight), halved(block.bias)
            y = graph.node("Conv", y, *weights, pads=[step, step], dilations=[step])
            y = graph.node("Transpose", graph.node("Squeeze", y, np.array([0])))
            x = graph.node("Add", x, graph.node("Gelu", y, domain=MICROSOFT))
        logits = linear(normed(x, self._norms[-1]), self._exit)
        graph.output("chances", graph.node("Softmax", logits))
        model = graph.finished()
        notes = {"labels": LABELS, "fingerprint": fingerprint(sample_states).round(2).tolist()}
        helper.set_model_props(model, {name: json.dumps(value) for name, value in notes.items()})
        file.write_bytes(model.SerializeToString())

    def _batches(self, clips: Sequence[Clip]) -> list[list[Clip]]:
        """Of clips that are about as long as each other, so that little is padding."""
        batches: list[list[Clip]] = [[]]
        for clip in sorted(clips, key=lambda each: len(each.values) + self._source.uniform(0, 20)):
            if len(batches[-1]) * len(clip.values) > _FRAMES_A_BATCH:
                batches.append([])
            batches[-1].append(clip)
        self._source.shuffle(batches)
        return batches

    def _loss(self, batch: Sequence[Clip]) -> Any:
        # Starting a frame late makes other pairs.
        states = [torch.from_numpy(clip.values[self._source.randrange(2) :]) for clip in batch]
        lengths = torch.tensor([len(each) // 2 for each in states])
        x = torch.nn.utils.rnn.pad_sequence(states, batch_first=True)[:, : 2 * lengths.max()]
        x = (x.float() - torch.from_numpy(self._mean)) / torch.from_numpy(self._spread)
        # Whole features are dropped or shifted, as another voice or microphone would shift them.
        shape = (len(batch), 1, x.shape[2])
        x = x * (torch.rand(shape) > _DROPOUT) / (1 - _DROPOUT) + 0.2 * torch.randn(shape)
        x = self._entry(x.reshape(len(batch), -1, 2 * x.shape[2]))
        inside = (torch.arange(x.shape[1]) < lengths[:, None])[:, :, None]
        for block, norm in zip(self._blocks, self._norms, strict=False):
            y = functional.gelu(block((norm(x) * inside).transpose(1, 2))).transpose(1, 2)
            x = x + functional.dropout(y, _DROPOUT)
        chances = self._exit(self._norms[-1](x)).log_softmax(2).transpose(0, 1)
        labels = [labels_of(spoken_words(clip.text)) for clip in batch]
        targets = torch.tensor([label for each in labels for label in each])
        counts = torch.tensor([len(each) for each in labels])
        total = functional.ctc_loss(chances, targets, lengths, counts, BLANK, "sum", True)
        return total / counts.sum()
