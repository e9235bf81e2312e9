"""The wordings that an utterance may be, found by following the grammar a word at a time."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from assistant.voice.listening.drafts import LineDraft
from assistant.voice.listening.head import Chances, Labels, scores_by_frame
from assistant.voice.listening.labels import BLANK, labels_of

Words = tuple[str, ...]

_WIDTH = 32
_TEMPERATURE = 1.6  # the head is surer than it has a right to be
_FAINTEST = 2e-3  # the least chance, after that, at which a label is tried
_LABELS_A_FRAME = 10
_MARGIN = 9.0  # nats behind the best at which a wording is no longer worth scoring
_MOST = 14

_WHISPER_WIDTH = 6
_WHISPER_MARGIN = 8.0


def by_head(chances: Chances, empty: LineDraft, lead: Labels = ()) -> list[Words]:
    """A prefix beam search. `lead` is what was said first and is no part of the line."""
    softened = chances ** (1 / _TEMPERATURE)
    softened /= softened.max(axis=1, keepdims=True)
    waiting = np.exp(scores_by_frame(softened, [lead])[:, 0])
    drafts: dict[Words, LineDraft] = {(): empty}
    # The chance of each line with a blank as its latest frame, and with its last label.
    beam: dict[Words, list[float]] = {(): [0.0 if lead else 1.0, 0.0]}
    last_label: dict[Words, int] = {(): BLANK}
    for frame, still_empty in zip(softened, waiting, strict=True):
        likely = [int(n) for n in np.argsort(-frame)[:_LABELS_A_FRAME] if frame[n] > _FAINTEST]
        reached: dict[Words, list[float]] = defaultdict(lambda: [0.0, 0.0])
        row = frame.tolist()
        floor = max(map(sum, beam.values())) * math.exp(-_MARGIN - 4)
        for words, (resting, sounding) in beam.items():
            reached[words][0] += (resting + sounding) * row[BLANK]
            reached[words][1] += sounding * row[last_label[words]]
            for label in likely:
                chance = (resting + sounding * (label != last_label[words])) * row[label]
                if label != BLANK and chance > floor:
                    for draft in drafts[words].followed_by(label):
                        drafts[draft.words], last_label[draft.words] = draft, label
                        reached[draft.words][1] += chance
        reached[()] = [still_empty, 0.0]
        ranked = sorted(reached, key=lambda each: -sum(reached[each]) / math.exp(drafts[each].cost))
        beam = {words: reached[words] for words in ((), *ranked[:_WIDTH])}
    scores = {
        words: math.log(sum(sums)) - drafts[words].closing_cost
        for words, sums in beam.items()
        if words and sum(sums)
    }
    return _best(scores, _MARGIN)


def by_whisper(
    likely_after: Callable[[Words], Sequence[int]],
    score: Callable[[list[Words]], list[tuple[float, float]]],
    empty: LineDraft,
    most_words: int,
) -> list[Words]:
    """For a model that has no head. `score` gives each line's score so far, and as a whole."""
    beam, ended = [empty], {}
    score([()])
    for _ in range(most_words):
        drafts = [
            longer
            for draft in beam
            for label in likely_after(draft.words)
            for longer in draft.followed_by(label)
            if longer.ways
        ][: 3 * _WHISPER_WIDTH]
        going = []
        for draft, (so_far, whole) in zip(drafts, score([d.words for d in drafts]), strict=True):
            going.append((so_far - draft.cost, draft))
            ended[draft.words] = whole - draft.closing_cost
        going.sort(key=lambda each: -each[0])
        floor = max([*ended.values(), *(each for each, _ in going)], default=0) - _WHISPER_MARGIN
        beam = [draft for so_far, draft in going[:_WHISPER_WIDTH] if so_far > floor]
        if not beam:
            break
    return _best(ended, _WHISPER_MARGIN)


def _best(scores: dict[Words, float], margin: float) -> list[Words]:
    """Of two that sound the same, such as "to" and "two", only the better."""
    by_sound: dict[Labels, Words] = {}
    floor = max(scores.values(), default=0) - margin
    for words in sorted(scores, key=lambda each: -scores[each]):
        if scores[words] > floor:
            by_sound.setdefault(labels_of(words), words)
    return list(by_sound.values())[:_MOST]
