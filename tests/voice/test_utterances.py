import numpy as np
import pytest

from assistant.voice.listening.utterances import FRAME, Splitter, utterances_in
from assistant.voice.sound import RATE
from tests.voice.clips import silence, spoken

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("models")]


def hesitant():
    return np.concatenate([silence(1), spoken("Move the runner"), silence(2), spoken("down.")])


def test_an_utterance_knows_when_it_began():
    first, _ = utterances_in(hesitant(), pause=0.5)
    assert first.began == pytest.approx(1, abs=0.2)


def test_a_longer_pause_keeps_a_slow_speaker_whole_without_the_wait():
    (utterance,) = utterances_in(hesitant(), pause=3)
    speech = len(spoken("Move the runner")) + len(spoken("down."))
    assert speech < len(utterance.samples) < speech + 1.5 * RATE


@pytest.mark.parametrize("level", [0, 0.01, 0.3])
def test_silence_and_hiss_are_not_speech(level):
    hiss = np.random.default_rng(0).normal(0, level, 5 * RATE).astype(np.float32)
    assert list(utterances_in(hiss, pause=0.5)) == []


def test_endless_talk_is_cut_to_fit_the_recogniser():
    first, _ = utterances_in(np.tile(spoken("And then we all went home"), 99)[: 40 * RATE], pause=1)
    assert not first.whole
    assert len(first.samples) < 30 * RATE


@pytest.mark.parametrize("pause", [0.2, 0.5, 2.0])
def test_the_lull_offers_just_what_the_pause_confirms(pause):
    sound = np.concatenate([silence(0.5), spoken("Undo."), silence(3)])
    splitter, early = Splitter(), None
    for frame in sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME):
        if final := splitter.feed(frame, 0, pause):
            break
        early = splitter.at_lull() or early
    assert np.array_equal(early.samples, final.samples)
