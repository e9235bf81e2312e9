"""Acting, asking or staying silent, with the fitted weights and a real conversation."""

import math
from types import SimpleNamespace

import numpy as np
import pytest

from assistant import Conversation
from assistant.conversation import session_of
from assistant.session import reader
from assistant.voice.listening.ear import Ear
from assistant.voice.listening.recogniser import Wording
from assistant.voice.listening.utterances import Utterance

WHICH_WAY = "move the blocker"
DID_YOU_MEAN = "maybe blocker up"
CHAIN, LONGER = "Runner down, runner right.", "Runner down, runner up, runner right."


class Table:
    """A game whose recogniser hears just what a test tells it to."""

    def __init__(self, *typed):
        self.talk, self._wordings = Conversation(), []
        for line in typed:
            self.talk.say(line)
        recogniser = SimpleNamespace(has_head=True, wordings=lambda *_: self._wordings)
        self._ear = Ear(recogniser, session_of(self.talk))

    @property
    def stops(self):
        return [move["to"] for move in self.talk.state()["moves"]]

    def hear(self, lines, gap=math.inf, began=0.0, **live):
        """`lines` is one clear line, or several with their chances. Gives the reply's status."""
        chances = {lines: 0.9} if isinstance(lines, str) else lines
        self._wordings = [Wording(text, math.log(p), math.log(p)) for text, p in chances.items()]
        heard = self._ear.hear(Utterance(np.zeros(16_000), began, 1.0, gap=gap), **live)
        self.said = heard.reply and heard.reply.text
        return heard.reply and heard.reply.status


CASES = {
    "clear": ([], {"Runner down.": 0.9, "Runner town.": 0.01}, "done", ["A5"]),
    "wordings pool": ([], {"Runner down.": 0.45, "Runner A5.": 0.45}, "done", ["A5"]),
    "two moves": ([], {"Blocker up.": 0.5, "Blocker left.": 0.4}, "question", []),
    "twin cells": ([], {"Blocker to E3.": 0.6, "Blocker to A3.": 0.3}, "question", []),
    "lost move": ([], {CHAIN: 0.5, LONGER: 0.4}, "question", []),
    "legal or not": ([], {"Runner to B5.": 0.5, "Runner to A5.": 0.5}, "question", []),
    "clearly illegal": ([], {"Runner to A3.": 0.9, "Runner to A5.": 1e-5}, "refused", []),
    "off the board": ([], {"Runner to T1.": 0.9, "Runner to E1.": 0.05}, "question", []),
    "hardly heard": ([], {"Blocker up.": 1e-7}, None, []),
    "table talk": ([], "Pass the biscuits.", None, []),
    "negation": ([], {"Don't move runner down.": 0.8, "Move runner down.": 1e-4}, None, []),
    "stray right": ([], "Right.", None, []),
    "after a question": ([WHICH_WAY], "Right.", "done", ["E3"]),
    "after a move": (["runner down"], "Right.", "done", ["A5", "E5"]),
    "long after a move": (["runner down", "rules"], "Up.", "question", ["A5"]),
    "half a move": ([], "Move the blocker please.", "question", []),
    "half a cell": ([], "Move the runner D.", "question", []),
    "cough": ([], {"Quit.": 1e-4}, None, []),
    "paused": (["pause game"], "Resume game.", "done", []),
}


@pytest.mark.parametrize(("typed", "lines", "status", "stops"), CASES.values(), ids=CASES)
def test_verdict(typed, lines, status, stops):
    table = Table(*typed)
    assert (table.hear(lines), table.stops) == (status, stops)


@pytest.mark.parametrize("answer", ["Yes.", "Yeah.", "Okay.", "Yes, please.", "Go ahead."])
def test_a_yes_that_follows_the_question_counts(answer):
    table = Table()
    table.hear(DID_YOU_MEAN)
    table.hear(answer, gap=3)
    assert table.stops == ["C1"]


@pytest.mark.parametrize("remark", ["So, yeah, well.", "Yeah, you know.", "Yes, I saw it too."])
def test_a_yes_must_stand_alone(remark):
    table = Table(DID_YOU_MEAN)
    assert (table.hear(remark), table.stops) == (None, [])


@pytest.mark.parametrize(
    "remark",
    ["Carry the one and bring down the four.", "Yeah, do that one.", "I like that, play it."],
)
def test_talk_is_not_read_by_meaning_as_a_yes(remark):
    table = Table(DID_YOU_MEAN)
    table.hear(remark)
    assert table.stops == []


def test_only_the_chosen_wording_is_read_by_meaning_and_never_plain_talk(monkeypatch):
    read, second_reading = [], reader.second_reading
    monkeypatch.setattr(
        reader,
        "second_reading",
        lambda line, *rest: read.append(line) or second_reading(line, *rest),
    )
    table = Table()
    table.hear({"Pass the biscuits.": 0.6, "Past the brisket.": 0.3})
    table.hear({"Hoick the blocker up.": 0.6, "Hike the blocker up.": 0.3})
    assert read == ["Hoick the blocker up."]


@pytest.mark.parametrize("answer", ["Yes.", "No."])
def test_an_answer_that_comes_before_the_question_is_none(answer):
    table = Table()
    table.hear(DID_YOU_MEAN)
    assert (table.hear(answer, gap=0.8), table.stops) == (None, [])
    table.hear("Yes.", gap=3)
    assert table.stops == ["C1"]


@pytest.mark.parametrize(("between", "gap"), [(["Pass the biscuits."], 1), ([], 90)])
def test_a_yes_after_other_talk_or_a_long_wait_gets_the_question_again(between, gap):
    table = Table()
    table.hear(DID_YOU_MEAN)
    question = table.said
    for remark in between:
        table.hear(remark, gap=3)
    assert (table.hear("Yeah.", gap=gap), table.said, table.stops) == ("question", question, [])
    table.hear("Yes.", gap=3)
    assert table.stops == ["C1"]


def test_a_yes_that_may_have_been_a_no_gets_the_question_again():
    table = Table(DID_YOU_MEAN)
    assert (table.hear({"Yeah.": 0.6, "Nah.": 0.3}), table.stops) == ("question", [])


def test_at_the_microphone_a_yes_waits_for_the_loudspeaker():
    table = Table(DID_YOU_MEAN)
    assert table.hear("Yes.", began=10, told_at=math.inf) is None
    assert table.hear("Yes.", began=12, told_at=13, over="Did you mean blocker up?") == "question"
    assert table.hear("Yes.", began=16, told_at=15) == "done"


def test_after_other_talk_a_bare_direction_is_not_played():
    table = Table()
    table.hear(WHICH_WAY)
    table.hear("Pass the biscuits.", gap=3)
    assert (table.hear("Right.", gap=1), table.stops) == ("question", [])
