"""The speech that the head learns from. Each batch is kept on disk, so a stopped run goes on."""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from assistant.voice.sound import read_sound
from assistant.voice.training import voices
from assistant.voice.training.sentences import Script

BATCH = 100
# Each voice's batches of sentences, and in how many guises each sentence is heard.
TAUGHT_VOICES = {
    "espeak": (24, 1),
    "flite-slt": (14, 1),
    "flite-kal16": (12, 1),
    "piper-linda": (20, 2),
    "piper-cori": (3, 5),
}
FITTING_VOICES = {"flite-rms": 900, "festival-ked": 400}  # with their numbers of trials
LEFT_OUT_VOICES = ("piper-john", "flite-awb")
# AN4's speakers, who have the same three roles. All who are not named here are taught.
FITTING_SPEAKERS = "fcaw fjam fjlp fkai mdcs2 mdmc mdms2 menk mkem mmaf mmkw mtos".split()
LEFT_OUT_SPEAKERS = (
    "fbbh fejs fjmd fkdo flrp fmjc fnsv fplp fsaf2 ftal mcen mcrt mdxs mema mewl mfaa mjdr mjhp "
    "mjwl mkdb mmal mmsh mmxg mrab msct msjm mskh msmn mtje"
).split()
SPEAKER_GUISES = 5


class Clip(NamedTuple):
    text: str
    values: NDArray[Any]  # its samples, or the encoder's states


def kept(file: Path, make: Callable[[], Iterable[Clip]]) -> list[Clip]:
    """Reads the clips from `file`, making them first if it is not there."""
    if not file.exists():
        texts, values = zip(*make(), strict=True)
        ends = np.cumsum([len(each) for each in values])
        draft = file.with_suffix(".part.npz")
        np.savez(draft, texts=texts, ends=ends, values=np.concatenate(values, dtype=np.float16))
        draft.replace(file)
    with np.load(file) as stored:
        parts = np.split(stored["values"], stored["ends"][:-1])
        return [Clip(str(text), part) for text, part in zip(stored["texts"], parts, strict=True)]


def ordinary_words(model: Path) -> list[str]:
    """Whisper's commoner tokens, which are mostly whole English words."""
    tokenizer = Tokenizer.from_file(str(model / "tokenizer.json"))
    texts = (tokenizer.decode([token]) for token in range(300, 15_000))
    return [text.strip() for text in texts if re.fullmatch(r" [A-Za-z][a-z]{2,}", text)]


def synthesised(voice: str, seed: str, words: list[str]) -> Iterator[Clip]:
    source = Random(seed)
    script = Script(source, words)
    voices.reseed(source.getrandbits(30))
    for _ in range(BATCH):
        line = script.line()
        yield Clip(line, voices.speak(voice, line, source))


def an4_speakers(folder: Path) -> dict[str, list[Clip]]:
    """People who spell names and read out numbers, from a clone of github.com/cmusphinx/an4."""
    speakers: dict[str, list[Clip]] = {}
    for part in ("train", "test"):
        names = (folder / "etc" / f"an4_{part}.fileids").read_text().split()
        lines = (folder / "etc" / f"an4_{part}.transcription").read_text().splitlines()
        for name, line in zip(names, lines, strict=True):
            text = re.sub(r"</?s>|\(.*", "", line).strip()
            sound = read_sound(folder / "wav" / f"{name}.wav")
            speakers.setdefault(name.split("/")[1], []).append(Clip(text, sound))
    return speakers
