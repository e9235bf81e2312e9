"""The other half of Whisper: how likely each token is to come next, after many beginnings."""

import functools
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from assistant.models.runtime import open_model
from assistant.voice.sound import Samples
from assistant.voice.whisper.encoder import Encoding, by_layer

Tokens = tuple[int, ...]
_Sound = dict[str, Samples]
_Step = Callable[[list[int], list[int], Samples, list[Samples], list[int]], list[Samples]]

LONGEST_TEXT = 220  # tokens; the prompt may have as many
_ENGLISH_ONLY = 51_864  # the number of tokens in a model that has no others


class TokenTree:
    """Wordings that begin alike share the work for that beginning."""

    def __init__(self, step: _Step, past: list[Samples], start: Tokens) -> None:
        self._step, self._past, self._start = step, past, start
        self._prompt_length = past[0].shape[1]
        self._seen: dict[Tokens, list[int]] = {(): []}  # the columns of the past that each sees
        self._chances: dict[Tokens, Samples] = {}

    def chances_after(self, tokens: Tokens) -> Samples:
        """`tokens` must have been grown."""
        return self._chances[self._start + tokens]

    def grow(self, wordings: Iterable[Tokens]) -> None:
        """One pass of the decoder, however many wordings there are."""
        first = self._past[0].shape[1]
        new: list[Tokens] = []
        for path in (self._start + wording for wording in wordings):
            for length in range(1, len(path) + 1):
                if path[:length] not in self._seen:
                    self._seen[path[:length]] = [*self._seen[path[: length - 1]], first + len(new)]
                    new.append(path[:length])
        if not new:
            return
        bias = np.full((len(new), first + len(new)), -1e4, np.float32)
        bias[:, : self._prompt_length] = 0
        for row, path in enumerate(new):
            bias[row, self._seen[path]] = 0
        places = [self._prompt_length + len(path) - 1 for path in new]
        wanted = [row for row, path in enumerate(new) if len(path) >= len(self._start)]
        *self._past, chances = self._step([p[-1] for p in new], places, bias, self._past, wanted)
        self._chances.update(zip((new[row] for row in wanted), chances, strict=True))


class Decoder:
    def __init__(self, folder: Path, threads: int, sample: Encoding) -> None:
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._bridge = open_model(folder / "bridge.onnx", threads)
        self._network = open_model(folder / "decoder.onnx", threads)
        self._tokens = np.load(folder / "tokens.npy", mmap_mode="r")
        with np.load(folder / "decoder.npz") as stored:
            self._scales, self._positions = stored["scales"], stored["positions"]
            self._no_past = list(stored["past"])
        task = ("en", "transcribe") if len(self._tokens) > _ENGLISH_ONLY else ()
        self._start = tuple(map(self.special, ("startoftranscript", *task, "notimestamps")))
        self._sample = self._sound_of(sample)
        self._prompted = functools.lru_cache(maxsize=4)(self._past_of)

    def special(self, name: str) -> int:
        return int(self.tokenizer.token_to_id(f"<|{name}|>") or 0)

    def tokens_of(self, text: str) -> Tokens:
        return tuple(self.tokenizer.encode(f" {text}", add_special_tokens=False).ids)

    def tree(self, encoding: Encoding, prompt: str) -> TokenTree:
        """Whisper takes `prompt` for what was said before, and leans towards its words."""
        step = functools.partial(self._step, self._sound_of(encoding))
        return TokenTree(step, self._prompted(prompt), self._start)

    def _past_of(self, prompt: str) -> list[Samples]:
        """A prompt hardly attends to the sound, so it is read once, over the sample."""
        if not prompt:
            return self._no_past
        tokens = [self.special("startofprev"), *self.tokens_of(prompt)[-LONGEST_TEXT:]]
        bias = np.triu(np.full((len(tokens), len(tokens)), -1e4, np.float32), 1)
        places = list(range(len(tokens)))
        return self._step(self._sample, tokens, places, bias, self._no_past, [0])[:-1]

    def _sound_of(self, encoding: Encoding) -> _Sound:
        arrays = self._bridge.run(None, {"states": encoding.window})
        return by_layer("sound", arrays) | {"sound_bias": encoding.bias}

    def _step(
        self,
        sound: _Sound,
        tokens: list[int],
        places: list[int],
        bias: Samples,
        past: list[Samples],
        wanted: list[int],
    ) -> list[Samples]:
        embedded = self._tokens[tokens] * self._scales[tokens, np.newaxis] + self._positions[places]
        inputs = {"tokens": embedded, "bias": bias, "wanted": np.array(wanted, np.int64)}
        return list(self._network.run(None, inputs | sound | by_layer("past", past)))
