"""A Python conversation's save is text, which the command opens too."""

import pytest

from assistant import Conversation
from tests.activity.classroom import stops


@pytest.mark.parametrize("game", ["route", "robots"])
def test_none_for_the_players_is_no_players(game):
    assert Conversation(game, players=None, seed=1).state() == Conversation(game, seed=1).state()


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_text_opens_as_a_save_with_any_system_s_newlines(launch, tmp_path, newline):
    talk, path = Conversation(), tmp_path / "lesson"
    talk.say("runner down")
    path.write_text(talk.dumps(), "ascii", newline=newline)
    assert stops(launch(save=path)) == ["A5"]
