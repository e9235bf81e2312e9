"""The head's labels, held to the grammar on one side and to the trained weights on the other."""

import itertools
import math
from random import Random

import numpy as np
import pytest

from assistant.voice.listening import labels
from assistant.voice.listening.drafts import SOMEONE, Guide
from assistant.voice.listening.head import WEIGHTS, Head, scores_by_frame
from assistant.voice.listening.labels import BLANK, LABELS, OTHER, label_of, spoken_words
from assistant.voice.listening.proposals import by_head
from grammar.prediction import predict
from grammar.sampling import Sampler
from grammar.situation import Situation
from grammar.words.vocabulary import knows

RETRAIN = "Change assistant/voice/listening/labels.py, and retrain as docs/voice.md says."
PIECES = ("runner", "blocker", "red", "green", "blue", "yellow", "silver", "black")
SITUATION = Situation(pieces=PIECES, names=(SOMEONE,))
# The kinds of sentence that the head covers: these rules, and these requests.
RULES = ("moves", "undo", "undo_named", "named_bid", "plan", "add_steps", "what_if", "offer")
REQUESTS = {"yes", "okay", "no", "undo", "redo", "scratch_line", "do_that"}


def test_the_weights_were_trained_on_these_labels():
    assert Head(WEIGHTS / "head.onnx").labels == LABELS, RETRAIN


def test_every_label_is_a_word_that_the_grammar_knows():
    assert [word for word in labels.WORDS if not knows(word)] == [], RETRAIN


@pytest.mark.parametrize("rule", RULES)
def test_the_usual_wordings_of_a_covered_sentence_have_labels(rule):
    sampler, source = Sampler(SITUATION), Random(0)
    words = {word for _ in range(150) for word in spoken_words(sampler.sample(source, rule).text)}
    assert {word for word in words - {SOMEONE} if label_of(word) == OTHER} == set(), RETRAIN


def test_the_usual_wordings_of_a_covered_request_have_labels():
    def words_after(line):
        for word in {word for word, sense in line.senses() if sense.value in REQUESTS}:
            yield word
            yield from words_after(line.after(word).within_phrase())

    words = set(words_after(predict(SITUATION)))
    assert {"yes", "back"} <= words
    assert {word for word in words if label_of(word) == OTHER} == set(), RETRAIN


def heard(*frames):
    """Each frame is a word, or several with their chances. "*" is any other word."""
    chances = np.full((2 * len(frames) + 1, len(LABELS)), 1e-9)
    chances[::2, BLANK] = 1
    for row, frame in zip(chances[1::2], frames, strict=True):
        for word, chance in ({frame: 1} if isinstance(frame, str) else frame).items():
            row[label_of(word)] = chance
    return chances


def proposed(chances, lead=()):
    return [" ".join(words) for words in by_head(chances, Guide().empty_draft(), lead)]


@pytest.mark.parametrize(
    ("frames", "first"),
    [
        (["red", "two", {"eight": 0.7, "a": 0.3}, "two"], "red to a two"),
        (["white", "at", "y", "zero"], "white at y zero"),
        (["um", "red", "up", "and", "then", "left", "please"], "um red up and then left please"),
        (["undo", "red", "up"], "undo red up"),
        (["never", "move", "red", "up"], "never move red up"),
        (["*", "bids", "seven"], f"{SOMEONE} bids seven"),
    ],
)
def test_the_grammar_guides_a_proposal_but_does_not_bend_it(frames, first):
    assert proposed(heard(*frames))[0] == first


def test_every_letter_that_it_may_have_been_is_proposed():
    assert proposed(heard("red", {"b": 0.9, "d": 0.09, "t": 0.01}, "two"))[:3] == [
        f"red {letter} two" for letter in "bdt"
    ]


def test_a_wake_word_is_no_part_of_a_proposal():
    assert proposed(heard("robot", "red", "up"), lead=(label_of("robot"),))[0] == "red up"


@pytest.mark.parametrize("line", [(), (2,), (2, 2), (3, 2), (2, 3, 2)])
def test_a_score_is_the_sum_over_every_way_to_say_the_line(line):
    chances = np.random.default_rng(0).dirichlet(np.ones(4), 5)
    total = sum(
        math.prod(chances[range(5), path])
        for path in itertools.product(range(4), repeat=5)
        if tuple(label for label, _ in itertools.groupby(path) if label != BLANK) == line
    )
    assert scores_by_frame(chances, [line, (3,) * 4])[-1, 0] == pytest.approx(math.log(total))
