"""Acting, asking or staying silent, given what the recogniser offers and a real conversation."""

import pytest

from assistant import Conversation
from assistant.conversation import session_of
from assistant.voice.listening.candidates import candidate_for, pooled
from assistant.voice.listening.verdict import decide

CHAIN = "Runner down, runner right."
LONGER = "Runner down, runner up, runner right."
WHICH_WAY = ["move the blocker"]

CASES = {
    "clear": ([], {"Runner down.": 0.7, "Runner town.": 0.01}, "say", "Runner down."),
    "wordings pool": ([], {"Runner down.": 0.05, "Runner A5.": 0.04}, "say", "Runner down."),
    "two moves": ([], {"Blocker up.": 0.4, "Blocker left.": 0.3}, "ask", "Blocker up."),
    "faint": ([], {"Blocker up.": 0.02}, "ask", "Blocker up."),
    "respelled": ([], {"Runner A1285.": 0.6}, "say", "Runner A1 to A5."),
    "illegal first": ([], {"Runner to B5.": 0.5, "Runner to A5.": 0.2}, "ask", "Runner to A5."),
    "clearly illegal": ([], {"Runner to A3.": 0.9, "Runner to A5.": 1e-4}, "ask", "Runner to A3."),
    "twin cells": ([], {"Blocker to E3.": 0.6, "Blocker to A3.": 0.1}, "ask", "Blocker to E3."),
    "lost move": ([], {CHAIN: 0.3, LONGER: 0.2}, "ask", LONGER),
    "table talk": ([], {"Pass the biscuits.": 0.8}, "ignore", "Pass the biscuits."),
    "stray right": ([], {"Right.": 0.9}, "ignore", "Right."),
    "after a question": (WHICH_WAY, {"Right.": 0.9}, "say", "Right."),
    "after a move": (["runner down"], {"Right.": 0.9}, "say", "Right."),
    "cough": ([], {"Quit.": 0.03}, "ignore", "Quit."),
}


@pytest.mark.parametrize(("after", "offered", "action", "text"), CASES.values(), ids=CASES)
def test_verdict(after, offered, action, text):
    talk = Conversation()
    for line in after:
        talk.say(line)
    session = session_of(talk)
    expected = session.expecting()
    candidates = pooled(
        candidate_for(line, chance, session.weigh, expected) for line, chance in offered.items()
    )
    verdict = decide(candidates, expected, addressed=False)
    assert (verdict.action, verdict.text) == (action, text)
