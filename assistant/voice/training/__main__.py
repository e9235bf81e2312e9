"""Makes the speech, trains the head, fits the confidence and reports on the voices left out."""

import argparse
import json
import shutil
import sys
import zlib
from functools import partial
from pathlib import Path

import torch

from assistant.voice.listening.head import WEIGHTS, Head
from assistant.voice.listening.recogniser import Recogniser
from assistant.voice.models import model_folder
from assistant.voice.training import corpus, voices
from assistant.voice.training.exams import Exam, human_exam, synthetic_exam
from assistant.voice.training.fitting import fitted, heard_in, hearing_in
from assistant.voice.training.lessons import lessons
from assistant.voice.training.network import Network
from assistant.voice.training.report import report
from assistant.voice.whisper.encoder import SoundEncoder, sample_speech

_EPOCHS = 12
_CELLS_A_SPEAKER = 40
_TRIALS_A_LEFT_OUT_VOICE = 200
_tell = partial(print, flush=True)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m assistant.voice.training", description=__doc__)
    add = parser.add_argument
    add("--an4", type=Path, required=True, help="a clone of github.com/cmusphinx/an4")
    add("--work", type=Path, required=True, help="a folder for the speech, which takes 3 GB")
    add(
        "--out", type=Path, default=WEIGHTS, help="where the weights go; the package's own at first"
    )
    add("--seed", type=int, default=1)
    add("--share", type=float, default=1, help="how much of the speech to make, for a trial run")
    add("--keep-head", action="store_true", help="only fit the confidence, and report")
    arguments = parser.parse_args()
    if missing := [program for program in voices.PROGRAMS if not shutil.which(program)]:
        parser.error(f"{missing[0]} is missing; install espeak-ng, flite and festvox-kdlpc16k")
    if not (arguments.an4 / "etc" / "an4_train.fileids").is_file():
        parser.error(f"{arguments.an4} does not hold AN4")
    if not 0.04 <= arguments.share <= 1:
        parser.error("--share is from 0.04 to 1")
    return arguments


def main() -> int:
    arguments = _arguments()
    seed, share, head_file = arguments.seed, arguments.share, arguments.out / "head.onnx"
    work = arguments.work / f"seed-{seed}"
    work.mkdir(parents=True, exist_ok=True)
    arguments.out.mkdir(parents=True, exist_ok=True)
    model, speakers = model_folder("", _tell), corpus.an4_speakers(arguments.an4)

    if not arguments.keep_head:
        torch.set_num_threads(1)  # more would add in another order, and give other weights
        clips = lessons(model, speakers, work, seed, share, _tell)
        network = Network(clips, seed)
        network.train(clips, _EPOCHS, _tell)
        network.save(head_file, SoundEncoder(model, threads=1).encode(sample_speech()).states)

    def people(names: list[str], each: int) -> Exam:
        chosen = [speakers[name] for name in names]
        return human_exam(chosen, max(round(each * share), 1), model, Head(head_file), seed)

    exam = people(corpus.FITTING_SPEAKERS, _CELLS_A_SPEAKER)
    for voice, count in corpus.FITTING_VOICES.items():
        exam += synthetic_exam(voice, round(count * share), model, work, seed)
    recognisers = {
        "with head": Recogniser(model, head_file),
        "without head": Recogniser(model, None),
    }
    weights = {}
    for name, recogniser in recognisers.items():
        _tell(f"Fitting the confidence {name}.")
        some = exam if recogniser.has_head else exam[::4]  # with no head, hearing is slow
        key = zlib.crc32(head_file.read_bytes() + repr([trial for trial, _ in some]).encode())
        heard = heard_in(some, recogniser, work / f"heard-{key:08x}.json")
        weights[name] = fitted([hearing_in(t, h) for (t, _), h in zip(some, heard, strict=True)])
        (arguments.out / "confidence.json").write_text(json.dumps(weights, indent=2) + "\n")

    left_out = {"AN4's other speakers": people(corpus.LEFT_OUT_SPEAKERS, 10)}
    for voice in corpus.LEFT_OUT_VOICES:
        count = round(_TRIALS_A_LEFT_OUT_VOICE * share)
        left_out[voice] = synthetic_exam(voice, count, model, work, seed)
    for name, exam in left_out.items():
        _tell(f"{name}: {report(exam, recognisers['with head'], weights['with head'])}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
