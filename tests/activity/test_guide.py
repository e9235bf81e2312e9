"""The teacher's guide offers only phrases that work."""

import re
from pathlib import Path

import pytest

from tests.activity.classroom import classroom, say

GUIDE = (Path(__file__).parents[2] / "docs" / "activity.md").read_text(encoding="utf-8")


def phrases(text):
    quoted = re.findall(r"(?<!`)`([^`\n]+)`(?!`)", text)
    return [each for each in quoted if not each.startswith(("ricochet", "--"))]


def test_the_opening_steps_work_in_order():
    session = classroom()
    steps = phrases(GUIDE.split("\n## ")[1])
    statuses = {line: say(session, line).status for line in steps}
    assert statuses.pop("host key") == "question"
    assert set(statuses.values()) == {"done"}, statuses


@pytest.mark.parametrize("phrase", dict.fromkeys(phrases(GUIDE)))
def test_each_phrase_is_understood_outright(phrase):
    session = classroom("teams are Owls, Foxes, Bears and Otters", "runner down")
    say(session, "plan runner right, blocker up, blocker left")
    reply = say(session, phrase)
    assert reply.status != "not_understood"
    assert not reply.text.endswith((": Nothing moved.", "Which way?"))
    assert "Did you mean" not in reply.text
