"""The reader by meaning: what it may do by itself, and that its weights fit the grammar."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.meaning.examples import TALK, examples
from assistant.meaning.heads import Heads
from grammar.parser import parse_strictly
from grammar.situation import Situation
from tests.dialogue.scripts import played, world

LABELS = Heads.load().labels.tolist()
SLOTS = {
    "name": "Anna",
    "names": "Cara and Dev",
    "number": "3",
    "step": "step 2",
    "route": "red up",
    "piece": "red",
    "cell": "C3",
    "row": "3",
    "column": "C",
    "seconds": "30 seconds",
    "chip": "red circle",
}


def test_the_weights_have_just_the_labels_of_the_training_lines():
    assert set(LABELS) == {each.label for each in examples()}


@pytest.mark.parametrize("label", [label for label in LABELS if label != TALK])
def test_each_label_is_a_phrase_of_the_grammar(label):
    phrase = re.sub(r"\{(\w+)\}", lambda slot: SLOTS[slot[1]], label)
    assert parse_strictly(phrase, Situation(("red", "blue"), ("Anna", "Ben")))


@given(st.sampled_from(LABELS), st.sampled_from(["teams", "plan", "bids", "ready"]), st.data())
def test_however_sure_it_is_it_changes_nothing_without_a_yes(monkeypatch, label, game, data):
    talk, untouched = played((game,))[0], world(played((game,))[0])
    with monkeypatch.context() as patch:
        odds = dict.fromkeys(LABELS, 0.0) | {TALK: 1e-6, label: 1.0}
        patch.setattr("assistant.meaning.classifier.odds_for", lambda *_, **__: odds)
        words = ["Ben", "Foxes", "kettle", "5", "purchase", "C3", "weather", "red", "Dev"]
        reply = talk.say(" ".join(["biscuits", *data.draw(st.permutations(words))]))
    assert world(talk) == untouched
    assert "shortest" not in reply.text


def test_a_harmless_question_is_answered_with_what_it_was_taken_for():
    reply = played(("small",), "tell me whereabouts that pesky blocker has wandered off to")[1]
    assert reply.status == "done"
    assert reply.text.startswith("I took that as where is")
    assert "C3" in reply.text


def test_its_question_names_the_plain_phrase():
    reply = played(("bids",), "Ben will take a punt on five")[1]
    assert reply.text == "Did you mean Ben bids 5?"


def test_a_route_is_not_given_away_unasked():
    talk, reply = played(
        ("small",), "we've been at it for ages, spill the beans on the whole thing"
    )
    assert reply.status == "question"
    assert not re.search(r"\b[A-E][1-5]\b", reply.text)
    assert "blocker" in talk.say("yes").text.lower()
