"""Trains the heads on the lines beside this file: python -m assistant.meaning.training

It needs the `train` extra. It first holds back one writer's lines, to find how far each head can
be trusted and to print how well they do. Then it trains on them all.
"""

import warnings
from collections import Counter
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier
from sklearn.svm import LinearSVC

from assistant.meaning import model_files
from assistant.meaning.encoder import Encoder
from assistant.meaning.examples import TALK, Example, examples, write_everyday_words
from assistant.meaning.features import BUCKETS, Buckets, sentence_of, terms_of, weighted
from assistant.meaning.heads import Floats, Heads, blended

_HELD_BACK = ("writer-b", "talk-b")
_MOST_LABELS = 256  # each is stored in one byte
_HIDDEN_UNITS = 384
_SMALLEST_WEIGHT = 0.04  # dropping the rest keeps the file small, and costs nothing measurable
_WEIGHT_STEP = 1 / 64
_SHARE_OF_TALK = 0.25  # among the lines that the grammar does not take


class Lesson(NamedTuple):
    label: int
    terms: Buckets
    numbers: Floats


def main() -> None:
    write_everyday_words()
    files = model_files.on_disk() or (model_files.fetch() and model_files.on_disk())
    if not files:
        raise SystemExit("The sentence model could not be fetched.")
    encoder, lines = Encoder(*files), examples()
    labels = [TALK, *sorted({each.label for each in lines} - {TALK})]
    if len(labels) > _MOST_LABELS:
        raise SystemExit(f"The weights can hold {_MOST_LABELS} labels, not {len(labels)}.")
    lessons = [_lesson(each, labels, encoder) for each in lines]
    is_held = [each.source in _HELD_BACK for each in lines]
    held = [lesson for lesson, back in zip(lessons, is_held, strict=True) if back]
    trial = _trained(
        [each for each, back in zip(lessons, is_held, strict=True) if not back], labels
    )
    truth = np.array([each.label for each in held])
    words = np.array([trial.by_words(each.terms) for each in held])
    sentences = np.array([trial.by_sentence(each.numbers) for each in held])
    of_words = _blend("Words", [words], truth)
    _blend("Sentence model", [sentences], truth)
    both = _blend("Both", [words, sentences], truth)
    _trained(lessons, labels)._replace(blend=both, blend_of_words=of_words).save()
    print(f"Trained on {len(lessons)} lines, for {len(labels)} labels.")


def _lesson(example: Example, labels: list[str], encoder: Encoder) -> Lesson:
    said = example.mentions()
    return Lesson(labels.index(example.label), terms_of(said), encoder.encode(sentence_of(said)))


def _trained(lessons: list[Lesson], labels: list[str]) -> Heads:
    truth = [each.label for each in lessons]
    counts = np.zeros(BUCKETS)
    for each in lessons:
        counts[np.concatenate(each.terms)] += 1
    rarity = np.where(counts > 1, np.log(len(lessons) / (1 + counts)) + 1, 0).astype(np.float32)
    rows = [weighted(each.terms, rarity) for each in lessons]
    starts = np.cumsum([0, *(len(buckets) for buckets, _ in rows)])
    buckets, values = (np.concatenate(part) for part in zip(*rows, strict=True))
    table = csr_matrix((values, buckets, starts), shape=(len(rows), BUCKETS))
    sizes = Counter(truth)
    balance = {label: (len(truth) / len(sizes) / size) ** 0.5 for label, size in sizes.items()}
    by_words = LinearSVC(C=0.4, class_weight=balance, random_state=0).fit(table, truth)
    rounded = np.round(by_words.coef_.T / _WEIGHT_STEP) * _WEIGHT_STEP
    sparse = csr_matrix(np.where(abs(rounded) >= _SMALLEST_WEIGHT, rounded, 0))

    numbers = np.array([each.numbers for each in lessons])
    middle, spread = numbers.mean(axis=0), np.maximum(numbers.std(axis=0), 0.005) * 4
    by_sentence = MLPClassifier((_HIDDEN_UNITS,), alpha=0.02, max_iter=25, random_state=0)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # it stops early
        by_sentence.fit((numbers - middle) / spread, truth)
    (first, second), (first_bias, second_bias) = by_sentence.coefs_, by_sentence.intercepts_
    hidden = np.vstack([first / spread[:, None], first_bias - (middle / spread) @ first])
    output, unset = np.vstack([second, second_bias]), np.zeros(0, np.float32)
    word_head = (sparse.indptr, sparse.indices.astype(np.uint8), sparse.data, by_words.intercept_)
    return Heads(np.array(labels), rarity, *word_head, hidden, output, unset, unset)


def _blend(name: str, scores: list[Floats], truth: np.ndarray) -> Floats:
    is_talk = truth == 0
    shares = np.where(
        is_talk, _SHARE_OF_TALK / is_talk.sum(), (1 - _SHARE_OF_TALK) / (~is_talk).sum()
    )

    def surprise(blend: Floats) -> float:
        chances = blended(scores, blend)[np.arange(len(truth)), truth]
        return float(-shares @ np.log(chances + 1e-9))

    blend: Floats = minimize(surprise, [*np.ones(len(scores)), 0], method="Nelder-Mead").x
    right = blended(scores, blend).argmax(axis=1) == truth
    print(f"{name}: {right[~is_talk].mean():.1%} of requests, {right[is_talk].mean():.1%} of talk.")
    return blend


if __name__ == "__main__":
    main()
