"""A line must never reach a board that its speaker did not mean."""

import pytest

from assistant.session.startup import open_session
from tests.dialogue.play import WALLED, WORKED_EXAMPLE, after, say, stops
from tests.saves.disk import played, read_only

TEAMS = "teams are Owls, Foxes and Blue Jays"


def boards(talk):
    def board_of(team):
        say(talk, team)
        return stops(talk)

    return [board_of(team) for team in ("Owls", "Foxes", "Blue Jays")]


def test_handing_over_the_turn_moves_no_line():
    talk, _ = after(f"{TEAMS} / Foxes, runner down / now it's the Owls")
    assert talk.state()["team"] == "Owls"
    assert boards(talk) == ["", "rA5", ""]


def test_a_check_that_the_other_team_cannot_take_keeps_the_win():
    talk, _ = after(f"{TEAMS} / plan {WORKED_EXAMPLE} / check the plan / no, that was the Foxes")
    assert len(boards(talk)[0].split()) == 6


def test_a_second_try_after_a_missed_line_asks_which_team():
    talk, reply = after(f"{TEAMS} / Foxes fancy a wee flutter / runner right")
    assert (reply.status, stops(talk)) == ("question", "")
    say(talk, "yes")
    assert boards(talk) == ["", "rE1", ""]


def test_the_last_word_of_a_name_will_do():
    assert boards(after(f"{TEAMS} / Jays, blocker up")[0]) == ["", "", "bC1"]


def test_teams_go_on_to_a_board_that_was_dictated():
    built = "new board 4 by 4 / the runner starts at A1 and the blocker at D4 / target A4"
    talk, _ = after(f"{TEAMS} / {built} / start playing / Foxes, blocker up")
    assert boards(talk) == ["", "bD1", ""]


def test_the_standings_tell_who_is_still_planning():
    text = after(f"{TEAMS} / Foxes, plan runner down / how is everyone doing")[1].text
    assert "Owls made no attempt yet. Foxes began writing a first plan." in text


def test_teams_and_the_hosts_switches_go_on_to_a_game_id():
    talk, reply = after(f"{TEAMS} / hints off / open game 0765+42+2E21BD0F+93 / hint")
    assert list(talk.state()["teams"]) == ["Owls", "Foxes", "Blue Jays"]
    assert "switched hints off" in reply.text


def test_the_hosts_switches_outlast_a_change_of_rule_in_free_play():
    assert "switched hints off" in after("hints off / must turn on / hint", WALLED)[1].text


def test_a_hint_among_other_teams_lines_is_refused_aloud():
    talk, reply = after(f"{TEAMS} / Owls runner down, Foxes give me a hint")
    assert reply.text.partition("Foxes:")[2].strip()
    assert boards(talk) == ["rA5", "", ""]


@pytest.mark.parametrize(
    "line", ["carry on where we left off", "let's pick up from where we left off"]
)
def test_carrying_on_ends_a_pause_and_opens_no_save(line):
    talk, reply = after(f"runner down / pause / {line}")
    assert reply.text == "I am listening again."
    talk.say("runner right")
    assert stops(talk) == "rA5 rE5"


def test_leaving_with_a_save_that_fails_tells_what_becomes_of_the_game(tmp_path):
    path = tmp_path / "stick" / "save"
    played(open_session(save=path, overrides={}, background=False), "runner down")
    with read_only(path.parent):
        session = open_session(save=path, overrides={}, background=False)
        assert "Play can go on" in session.greeting().text
        session.say("runner right")
        text = session.say("quit").text
        session.close()
    assert "cannot save" in text and "copy in the saves folder" in text
    assert "Play can go on" not in text and "is saved" not in text
    later = open_session(resume=True, overrides={}, background=False)
    assert stops(later) == "rA5 rE5"
    later.close()
