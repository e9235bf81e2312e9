"""The small trained network that spots the game's words in Whisper's encoding of a sound."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.models.runtime import open_model
from assistant.voice.listening.labels import BLANK, OTHER
from assistant.voice.sound import Samples

WEIGHTS = Path(__file__).with_name("weights")

Labels = tuple[int, ...]
Chances = NDArray[np.float64]  # a row for every 40 ms, and a column for each label

_SAME_ENCODER = 0.1  # rounding the weights differently changes the states far less than this
_SOUNDS_LIKE_A_LABEL = 0.01  # how often another word does, such as a name


class Head:
    def __init__(self, file: Path) -> None:
        self._network = open_model(file, threads=1)
        notes = self._network.get_modelmeta().custom_metadata_map
        self.labels = tuple(json.loads(notes["labels"]))
        self._fingerprint = np.array(json.loads(notes["fingerprint"]))

    def suits(self, sample_states: Samples) -> bool:
        """Whether these states of the sample come from the encoder that it was trained on."""
        own, theirs = self._fingerprint, fingerprint(sample_states)
        return bool(np.square(own - theirs).sum() < _SAME_ENCODER * np.square(own).sum())

    def chances(self, states: Samples) -> Chances:
        (found,) = self._network.run(None, {"states": states[: len(states) // 2 * 2]})
        chances: Chances = found.astype(np.float64) + 1e-12
        chances[:, OTHER] += _SOUNDS_LIKE_A_LABEL * chances[:, OTHER + 1 :].sum(axis=1)
        return chances


def fingerprint(sample_states: Samples) -> Samples:
    return sample_states[:160:10, :16]


def scores_by_frame(chances: Chances, lines: Sequence[Labels]) -> Chances:
    """For each frame and line, the logarithm of the chance that just that line has been said.

    This is the forward sum of connectionist temporal classification, in which each label has a
    blank on either side. A run of other words may also have blanks within it.
    """
    labels = np.full((len(lines), 2 * max(map(len, lines)) + 3), BLANK)
    for row, line in enumerate(lines):
        labels[row, 3 : 2 + 2 * len(line) : 2] = line
    may_skip = labels[:, 2:] != labels[:, :-2]
    may_return = labels[:, 2:-1] == OTHER
    rows, ends = np.arange(len(lines)), np.array([2 + 2 * len(line) for line in lines])
    sums = np.zeros(labels.shape)  # the first two columns stay empty
    sums[:, 2] = 1
    scores, scale = [], np.zeros(len(lines))
    for frame in chances:
        reached = sums[:, 2:] + sums[:, 1:-1] + may_skip * sums[:, :-2]
        reached[:, :-1] += may_return * sums[:, 3:]
        sums[:, 2:] = reached * frame[labels[:, 2:]]
        largest = sums.max(axis=1)
        sums /= largest[:, np.newaxis]
        scale += np.log(largest)
        scores.append(scale + np.log(sums[rows, ends] + sums[rows, ends - 1] + 1e-300))
    return np.array(scores)
