"""The examples in the README, the help and the manual are run, not only shown."""

import doctest
import re
from pathlib import Path

import pytest

from assistant import Conversation
from assistant.conversation import session_of
from assistant.narration.guidance import HELP, help_lines
from assistant.narration.picture import draw
from tests.dialogue.play import say

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text(encoding="utf-8")
PHRASES = (ROOT / "docs" / "phrases.md").read_text(encoding="utf-8")
PLAYED = re.findall(r"^\|[^|`]+\|( `.*` )\|([A-Z\d ]*)\|$", PHRASES, re.M)
HELP_NEEDS = {
    "planning": ["plan runner down"],
    "boards": ["new board 4 by 4", "runner on A1", "target D4"],
    "ready": ["play Ricochet Robots with Anna and Ben"],
    "bidding": ["play Ricochet Robots with Anna and Ben", "next chip"],
    "showing": ["play Ricochet Robots with Anna and Ben", "next chip", "Ben 9", "close bidding"],
    "solo": ["play Ricochet Robots", "next chip"],
    "robots": ["play Ricochet Robots with Anna and Ben"],
    "mirror": [
        "play Ricochet Robots with Anna and Ben",
        "mirror our board",
        "faces are 1A, 2A, 3A, 4A",
        "red A1, green B5, blue P3, yellow K12",
    ],
    "box": ["play Ricochet Robots with Anna and Ben"],
}


def quoted(text):
    return re.findall(r"`([^`]+)`", text)


def is_understood(talk, phrase):
    return session_of(talk).weigh(phrase).kind not in ("chatter", "guess")


def test_the_readme_conversation_and_picture_are_real():
    [shown] = re.findall(r"```text\n(.*?)```", README, re.S)
    words, _, picture = shown.partition("\n  ┌")
    turns = [turn.split("\n", 1) for turn in words.split("> ")[1:]]
    assert len(turns) >= 4
    talk = Conversation()
    for line, reply in turns:
        assert say(talk, line).text.split() == reply.split()
    view = session_of(talk).view()
    drawn = ["".join(text for _, text in row) for row in draw(view.board, view.position, view.goal)]
    assert f"  ┌{picture}".splitlines() == [row.rstrip() for row in drawn]


def test_the_interface_example_runs():
    result = doctest.testfile(str(ROOT / "docs" / "interface.md"), False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_the_phrase_page_has_its_tables_of_moves():
    assert len(PLAYED) > 25


@pytest.mark.parametrize(("lines", "stops"), PLAYED)
def test_a_move_on_the_phrase_page_stops_where_it_says(lines, stops):
    talk = Conversation()
    say(talk, *quoted(lines))
    assert [move["to"] for move in talk.state()["moves"]] == stops.split()


@pytest.mark.parametrize("phrase", quoted(PHRASES.partition("## Questions")[2]))
def test_every_other_phrase_on_the_page_is_understood(phrase):
    assert is_understood(Conversation(), phrase)


@pytest.mark.parametrize("topic", HELP)
def test_every_phrase_in_the_help_is_understood(topic):
    talk = Conversation(seed=1)
    say(talk, *HELP_NEEDS.get(topic, ["runner down"]))
    phrases = re.findall(r'"(.*?)"', " ".join(help_lines(topic, session_of(talk).game)))
    assert len(phrases) >= 4
    assert [phrase for phrase in phrases if not is_understood(talk, phrase)] == []


def test_every_link_in_the_manual_leads_to_a_page():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), f"{page.name} links to {link}"
