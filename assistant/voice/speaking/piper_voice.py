"""The built-in voice, which needs no system package."""

import json
import logging
import os
from pathlib import Path

import numpy as np
import piper
import piper.espeakbridge  # or a missing DLL would show only at the first reply
from piper.phonemize_espeak import ESPEAK_DATA_DIR

from assistant.models.runtime import open_model
from assistant.voice.fault import VoiceFault
from assistant.voice.sound import PLAYBACK_RATE, Samples, resampled
from assistant.voice.speaking.espeak_data import reachable
from assistant.voice.speaking.pronunciation import spoken_form

_LOUDNESS = 0.8


class PiperVoice:
    def __init__(self, file: Path) -> None:
        logging.getLogger("piper").setLevel(logging.ERROR)  # a warning for each foreign letter
        data = reachable(ESPEAK_DATA_DIR)
        try:
            self._voice = piper.PiperVoice(
                open_model(file, min(os.cpu_count() or 1, 4), keeps_memory=False),
                piper.PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_bytes())),
                espeak_data_dir=data,
            )
            self._voice.phonemize("a")  # so that a language that it lacks is found out now
        except Exception as error:  # onnxruntime's errors share no other ancestor
            raise VoiceFault(
                f"The voice {file} is damaged, lacks its .json file or needs another Piper; "
                "delete it and fetch it again, or choose another."
            ) from error

    def render(self, text: str, rate: float, sample_rate: int = PLAYBACK_RATE) -> Samples:
        style = piper.SynthesisConfig(
            length_scale=self._voice.config.length_scale / rate, volume=_LOUDNESS
        )
        chunks = self._voice.synthesize(spoken_form(text), style)
        sound = np.concatenate([np.zeros(0, np.float32), *(c.audio_float_array for c in chunks)])
        return resampled(sound, self._voice.config.sample_rate, sample_rate)
