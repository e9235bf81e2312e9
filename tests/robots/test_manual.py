import re
from pathlib import Path

import pytest

from tests.robots.family import Family

MANUAL = Path(__file__).parents[2] / "docs" / "robots.md"
PHRASES = [
    phrase
    for phrase in dict.fromkeys(re.findall(r"`([^`]+)`", MANUAL.read_text(encoding="utf-8")))
    if not phrase.startswith("ricochet ")
]
ROUND = ["the chip is the red hexagon", "Ben nine", "Anna eight"]
MOMENTS = [
    [],
    ROUND,
    [*ROUND, "try red down"],
    [*ROUND, "close the bidding", "red down"],
    [*ROUND, "close the bidding", "red down", "undo"],
    [*ROUND[:1], "give that chip to Ben"],
    [*ROUND[:1], "Anna eight"],
    ["play Ricochet Robots solo"],
    ["add the silver robot"],
]
QUESTIONS = {"seven": "Who bids 7?"}


def works_after(lines: list[str], phrase: str) -> bool:
    reply = Family().say(*lines, phrase)
    return reply.text.endswith(QUESTIONS[phrase]) if phrase in QUESTIONS else reply.status == "done"


@pytest.mark.parametrize("phrase", PHRASES)
def test_each_phrase_in_the_manual_works_at_some_moment(phrase):
    assert any(works_after(lines, phrase) for lines in MOMENTS)
