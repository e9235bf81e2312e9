"""The built-in voice, which needs no system package."""

import json
import logging
import os
from pathlib import Path

import miniaudio
import numpy as np
import onnxruntime
import piper

from assistant.voice.devices import PLAYBACK_RATE
from assistant.voice.fault import VoiceFault
from assistant.voice.sound import Samples
from assistant.voice.speaking.pronunciation import spoken_form

_LOUDNESS = 0.8


class PiperVoice:
    def __init__(self, file: Path) -> None:
        logging.getLogger("piper").setLevel(logging.ERROR)  # a warning for each foreign letter
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(os.cpu_count() or 1, 4)
        # Idle threads would spin against the recogniser, and the arena keeps its largest size.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_cpu_mem_arena = False
        options.log_severity_level = 4
        try:
            self._voice = piper.PiperVoice(
                onnxruntime.InferenceSession(str(file), options, ["CPUExecutionProvider"]),
                piper.PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_bytes())),
            )
        except Exception as error:  # onnxruntime's errors share no other ancestor
            raise VoiceFault(
                f"The voice {file} is damaged or lacks its .json file; "
                "delete it and fetch it again."
            ) from error

    def render(self, text: str, rate: float, sample_rate: int = PLAYBACK_RATE) -> Samples:
        style = piper.SynthesisConfig(
            length_scale=self._voice.config.length_scale / rate, volume=_LOUDNESS
        )
        chunks = self._voice.synthesize(spoken_form(text), style)
        sound = b"".join(chunk.audio_float_array.tobytes() for chunk in chunks)
        if sound and self._voice.config.sample_rate != sample_rate:
            floats = miniaudio.SampleFormat.FLOAT32
            sound = miniaudio.convert_frames(
                floats, 1, self._voice.config.sample_rate, sound, floats, 1, sample_rate
            )
        return np.frombuffer(sound, np.float32)
