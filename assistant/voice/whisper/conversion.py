"""Turns Whisper's weights into the folder that the encoder and the decoder load."""

import re
import shutil
from functools import partial
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from assistant.models.runtime import threads_to_use
from assistant.voice.whisper import graphs
from assistant.voice.whisper.checkpoints import Checkpoint
from assistant.voice.whisper.encoder import SoundEncoder

# Subtitles use these for notes such as "[music]", and for who is speaking.
_NOT_SPOKEN = re.compile(r"[\"#()*+/;<=>@\[\\\]^_`{|}~♪♫「」\n]|--|^ -")


def convert(original: Path, converted: Path) -> None:
    model = Checkpoint(original)
    tokenizer = Tokenizer.from_file(str(original / "tokenizer.json"))
    if (end := tokenizer.token_to_id("<|endoftext|>")) is None:
        raise ValueError("This is not Whisper's tokenizer.")
    texts = tokenizer.decode_batch([[n] for n in range(end + 1)])
    barred = np.array([bool(_NOT_SPOKEN.search(text)) for text in texts])
    shutil.copyfile(original / "tokenizer.json", converted / "tokenizer.json")
    (converted / "encoder.onnx").write_bytes(graphs.encoder_graph(model).SerializeToString())
    (converted / "bridge.onnx").write_bytes(graphs.bridge_graph(model).SerializeToString())
    (converted / "decoder.onnx").write_bytes(
        graphs.decoder_graph(model, barred).SerializeToString()
    )

    tokens, scales = graphs.quantised(model.weights("decoder.embed_tokens.weight"), largest=127)
    np.save(converted / "tokens.npy", tokens)
    np.savez(
        converted / "decoder.npz",
        scales=scales,
        positions=model.weights("decoder.embed_positions.weight"),
        past=_no_past(model, "decoder"),
    )

    positions = model.weights("encoder.embed_positions.weight")
    save = partial(np.savez, converted / "encoder.npz", positions=positions, bands=model.bands)
    # The silence that the encoder remembers is its own work, so first it is saved with none.
    save(past=_no_past(model, "encoder"), silence=positions[:0])
    past, silence = SoundEncoder(converted, threads_to_use()).silence()
    save(past=past, silence=silence)


def _no_past(model: Checkpoint, side: str) -> np.ndarray:
    shape = (2 * model.layers[side], model.heads, 0, model.width // model.heads)
    return np.zeros(shape, np.float32)
