"""Conversations as the tests hold them."""

import re

from assistant import Conversation

WALLED = {
    "size": [16, 16],
    "walls": [["F5", "down"], ["D7", "right"], ["A12", "down"], ["J10", "right"], ["N1", "down"]],
    "blocked": ["H8", "I8", "H9", "I9"],
    "pieces": {"red": "F9", "green": "N10", "blue": "A7", "yellow": "L4"},
    "target": {"cell": "M9", "piece": "any"},
}
WORKED_EXAMPLE = (
    "Move blocker C3→C1, blocker C1→B1, runner A1→A5, runner A5→E5, blocker B1→B5, runner E5→C5."
)


def say(talk, *lines):
    """Says each line, and gives the last reply."""
    for line in lines:
        reply = talk.say(line)
    return reply


def after(script, puzzle=None):
    """A conversation after the lines of a script, which are parted by " / "."""
    talk = Conversation(puzzle=puzzle)
    return talk, say(talk, *script.split(" / "))


def stops(talk):
    """The route on the board, such as "bC1 rA5": each move's piece and its stop."""
    return " ".join(move["piece"][0] + move["to"] for move in talk.state()["moves"])


def cells_in(text):
    return re.findall(r"\b[A-Z]\d+\b", text)


def echoes(text):
    """A reply as it might come back: whole, and one sentence at a time."""
    return [text, *re.split(r"(?<=[.?!])\s+", text)]
