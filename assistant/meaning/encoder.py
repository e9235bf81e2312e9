"""The sentence model, which turns a line into numbers that are alike for lines of like meaning."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

_MOST_TOKENS = 64


class Encoder:
    def __init__(self, model: Path, tokenizer: Path) -> None:
        from tokenizers import Tokenizer

        from assistant.models.runtime import open_model

        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._session = open_model(model, threads=1)  # one short line gains nothing from more

    def encode(self, sentence: str) -> NDArray[np.float32]:
        """The mean of its tokens, and their peaks, which keep what a single word has said."""
        text = sentence.encode(errors="replace").decode()
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
        tokens = self._session.run(None, inputs)[0][0]
        parts = (tokens.mean(axis=0), tokens.max(axis=0))
        return np.concatenate([part / np.linalg.norm(part) for part in parts]).astype(np.float32)
