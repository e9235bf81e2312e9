"""The synthesisers that say the training sentences, each a little differently every time."""

import dataclasses
import functools
import json
import re
import subprocess
import tempfile
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import piper

from assistant.models.runtime import open_model, set_seed
from assistant.voice.sound import RATE, Samples, read_sound, resampled
from assistant.voice.speaking.voice_files import voice_file

PROGRAMS = ("espeak-ng", "flite", "text2wave")
_ACCENTS = (
    "en-us en-gb en-gb-x-rp en-gb-scotland en-gb-x-gbclan en-gb-x-gbcwmd en-029 en-us-nyc"
).split()
_ESPEAK_VARIANTS = (
    "m1 m2 m3 m4 m5 m6 m7 m8 f1 f2 f3 f4 f5 klatt klatt2 klatt3 klatt4 Alex Alicia Andrea Andy "
    "Annie aunty belinda benjamin david edward grandma grandpa iven linda max Michael paul quincy "
    "rob robert steph steph2 travis victor zac"
).split()


def speak(voice: str, text: str, source: Random) -> Samples:
    """`voice` is "espeak", "festival-ked", or "piper-" or "flite-" and one of its voices."""
    maker, _, name = voice.partition("-")
    text = re.sub(r"\bZ\b", source.choice(["zed", "zee"]), text.replace("xray", "x-ray"))
    text = re.sub(r"\bread\b", "reed", text) + source.choice([".", ".", ".", "", "!", "?"])
    if maker == "piper":
        return _by_piper(name, text, source)
    stretch = source.uniform(0.8, 1.3)
    if maker == "espeak":
        accent = f"{source.choice(_ACCENTS)}+{source.choice(_ESPEAK_VARIANTS)}"
        style = ["-v", accent, "-s", str(round(165 / stretch)), "-p", str(source.randint(25, 85))]
        return _by_program(["espeak-ng", *style, "-w"], re.sub(r"\bA\b", "[['eI]]", text))
    text = re.sub(r"\bA\b", "eigh", text)  # or it is read as the article
    if maker == "flite":
        style = ["-voice", name, "--setf", f"duration_stretch={stretch:.2f}"]
        return _by_program(["flite", *style, "-o"], text)
    script = f"(begin (voice_{name}_diphone) (Parameter.set 'Duration_Stretch {stretch:.2f}))"
    return _by_program(["text2wave", "-eval", script, "-o"], text)


def _by_program(command: list[str], text: str) -> Samples:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "speech.wav"
        subprocess.run([*command, str(file)], input=f"{text}\n".encode(), check=True)
        return read_sound(file)


def _by_piper(name: str, text: str, source: Random) -> Samples:
    voice = _piper(name)
    # Given another accent's phonemes, a voice has another accent's vowels.
    if source.random() < 0.4:
        config = dataclasses.replace(voice.config, espeak_voice=source.choice(_ACCENTS[2:]))
        voice = dataclasses.replace(voice, config=config)
    style = piper.SynthesisConfig(
        length_scale=source.uniform(0.8, 1.3),
        noise_scale=source.uniform(0.3, 0.8),
        noise_w_scale=source.uniform(0.3, 0.9),
    )
    # The hyphen keeps "A" from being read as the article.
    chunks = voice.synthesize(re.sub(r"\bA (?=\w)", "A-", text), style)
    sound = np.concatenate([chunk.audio_float_array for chunk in chunks])
    return resampled(sound, voice.config.sample_rate, RATE)


def reseed(seed: int) -> None:
    """Piper draws its randomness inside the runtime, from a seed that is read as it loads."""
    set_seed(seed)
    _piper.cache_clear()


@functools.cache
def _piper(name: str) -> Any:
    file = voice_file(name, print)
    config = piper.PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_bytes()))
    return piper.PiperVoice(open_model(file, threads=1), config)
