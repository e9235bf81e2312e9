"""What listening costs in CPU time, against stock Whisper, and in memory over a long game.

    pip install faster-whisper
    python -m tests.bench.voice_cost [--utterances 500]

The status is 1 if a target is missed. Memory is read from /proc, so this runs on Linux.
"""

import argparse
import itertools
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from assistant import Conversation, Listener
from assistant.models.runtime import threads_to_use
from assistant.voice.downloads import fetched
from assistant.voice.models import DEFAULT_MODEL
from assistant.voice.sound import RATE, read_sound
from assistant.voice.speaking.piper_voice import PiperVoice
from assistant.voice.speaking.voice_files import voice_file
from assistant.voice.whisper.checkpoints import ORIGINAL_FILES
from tests.voice.clips import write_clip
from tests.voice.ctranslate import write_ctranslate

MOST_CPU_RATIO = 0.15
MOST_MEGABYTES = 800
MOST_GROWTH = 1.1
# A lap of the edge, so that the lines can be said over and over.
LINES = [
    "Runner down.",
    "Move the runner right.",
    "Where is the blocker?",
    "Runner E5 to E1.",
    "Runner to C1.",
    "Who wants more tea?",
    "Blocker up, then blocker left.",
    "Scratch that.",
    "Move runner to A1.",
    "Runner right, runner down, runner left, runner up.",
]
VOICES = ("linda", "john")


def record_clips(folder: Path) -> list[Path]:
    clips = []
    for name in VOICES:
        voice = PiperVoice(voice_file(name, print))
        for number, line in enumerate(LINES):
            clips.append(write_clip(folder / f"{name}{number}.wav", voice.render(line, 1, RATE)))
    return clips


def megabytes(field: str) -> float:
    status = Path("/proc/self/status").read_text()
    return int(re.findall(rf"{field}:\s+(\d+)", status)[0]) * 1024 / 1e6


def memory_holds(listener: Listener, clips: list[Path], utterances: int) -> bool:
    """Each utterance is heard and its reply is rendered, as in a spoken game."""
    voice, talk, resident = PiperVoice(voice_file("", print)), Conversation(), []
    for clip in itertools.islice(itertools.cycle(clips), utterances):
        for reply in listener.hear(talk, clip):
            voice.render(reply.text, 1)
        resident.append(megabytes("VmRSS"))
    fifth = utterances // 5
    early, late = (
        statistics.median(resident[fifth : 2 * fifth]),
        statistics.median(resident[-fifth:]),
    )
    peak = megabytes("VmHWM")
    print(
        f"Memory over {utterances} utterances: {early:.0f} MB in the second fifth, {late:.0f} MB "
        f"in the last, ratio {late / early:.2f} (at most {MOST_GROWTH}); "
        f"peak {peak:.0f} MB (under {MOST_MEGABYTES})"
    )
    return late / early <= MOST_GROWTH and peak < MOST_MEGABYTES


def cpu_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def cpu_holds(listener: Listener, clips: list[Path]) -> bool:
    """Stock is faster-whisper's defaults on the same int8 weights, told that it is English."""
    from faster_whisper import WhisperModel

    folder = clips[0].parent
    write_ctranslate(fetched(DEFAULT_MODEL, ORIGINAL_FILES, "speech model", print), folder)
    whisper = WhisperModel(str(folder), "cpu", compute_type="int8", cpu_threads=threads_to_use())

    def transcribe(clip: Path) -> None:
        list(whisper.transcribe(read_sound(clip), language="en")[0])

    talk, ours, stock = Conversation(), [], []
    for clip in clips * 2:  # turn about, so that a busy machine slows both alike
        ours.append(cpu_seconds(partial(listener.hear, talk, clip)))
        stock.append(cpu_seconds(partial(transcribe, clip)))
    ratio = statistics.mean(ours) / statistics.mean(stock)
    print(
        f"CPU for an utterance: mean {statistics.mean(ours):.3f} s against "
        f"{statistics.mean(stock):.2f} s, ratio {ratio:.3f} (at most {MOST_CPU_RATIO}); "
        f"slowest {max(ours):.2f} s against {max(stock):.2f} s"
    )
    return ratio <= MOST_CPU_RATIO


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the CPU time and memory of listening.")
    parser.add_argument("--utterances", type=int, default=500)
    utterances = parser.parse_args().utterances
    with tempfile.TemporaryDirectory() as folder:
        clips, listener = record_clips(Path(folder)), Listener()
        # Memory comes first, before the stock model is in it.
        return not all([memory_holds(listener, clips, utterances), cpu_holds(listener, clips)])


if __name__ == "__main__":
    sys.exit(main())
