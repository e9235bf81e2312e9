"""Sound as the recogniser takes it: mono floats from -1 to 1, at 16 kHz."""

import os
from pathlib import Path

import numpy as np
from av.error import FFmpegError
from faster_whisper.audio import decode_audio
from numpy.typing import NDArray

from assistant.voice.fault import VoiceFault

Samples = NDArray[np.float32]
RATE = 16_000


def read_sound(path: str | os.PathLike[str]) -> Samples:
    try:
        # Opened here because FFmpeg would take a name such as "http://..." for an address.
        with Path(path).open("rb") as file:
            return np.asarray(decode_audio(file, RATE), dtype=np.float32)
    except (FFmpegError, IndexError, ValueError) as error:  # IndexError: no audio stream
        raise VoiceFault(
            f"{path} holds no sound that can be read; give a WAV, FLAC, MP3 or Ogg recording."
        ) from error
    except OSError as error:
        raise VoiceFault(
            f"{path} cannot be opened ({error.strerror}); check the name of the recording."
        ) from error
