"""Fits the confidence: the weights under which what was really said is likeliest."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import astuple
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import optimize

from assistant.conversation import session_of
from assistant.voice.listening.confidence import Candidate, candidate
from assistant.voice.listening.ear import hints_for
from assistant.voice.listening.recogniser import Recogniser, Wording
from assistant.voice.training.exams import Exam
from assistant.voice.training.trials import Trial

_SHRINKAGE = 0.1  # holds a weight near 0 when few trials bear on it


class Hearing(NamedTuple):
    candidates: list[Candidate]
    right: list[bool]  # for each of them, and lastly for "none of them"


def heard_in(exam: Exam, recogniser: Recogniser, file: Path) -> list[list[Wording]]:
    """Hearing is the slow part of fitting, so it is kept in `file`."""
    if not file.exists():
        heard = [
            recogniser.wordings(sound, hints_for(session_of(trial.conversation())))
            for trial, sound in exam
        ]
        file.write_text(json.dumps([list(map(astuple, wordings)) for wordings in heard]))
    return [[Wording(*each) for each in wordings] for wordings in json.loads(file.read_bytes())]


def hearing_in(trial: Trial, wordings: Iterable[Wording]) -> Hearing:
    session = session_of(trial.conversation())
    expected, truth = session.expecting(), session.weigh(trial.text)
    candidates = [candidate(each, session.weigh(each.text), expected) for each in wordings]
    # Talk that is word for word a command, as "okay" can be, cannot be told from one by ear.
    is_talk = truth.kind == "chatter" or (trial.is_talk and truth.kind != "change")
    meaning = ("chatter", "") if is_talk else (truth.kind, truth.effect)
    right = [each.meaning == meaning for each in candidates]
    return Hearing(candidates, [*right, is_talk or not any(right)])


def fitted(hearings: Sequence[Hearing]) -> dict[str, float]:
    names = sorted({name for each in hearings for one in each.candidates for name in one.features})
    rows = [f for each in hearings for f in (*(one.features for one in each.candidates), {})]
    table = np.array([[row.get(name, 0) for name in names] for row in rows], np.float64)
    right = np.concatenate([each.right for each in hearings])
    sizes = [len(each.right) for each in hearings]
    starts = np.cumsum([0, *sizes[:-1]])

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        scores = table @ weights
        value, slope = _SHRINKAGE * weights @ weights / 2, _SHRINKAGE * weights
        for sign, counted in ((1, scores), (-1, np.where(right, scores, -np.inf))):
            totals = np.logaddexp.reduceat(counted, starts)
            value += sign * totals.sum()
            slope = slope + sign * np.exp(counted - np.repeat(totals, sizes)) @ table
        return float(value), slope

    best = optimize.minimize(loss, np.zeros(len(names)), jac=True, method="BFGS").x
    return {name: round(float(weight), 3) for name, weight in zip(names, best, strict=True)}
