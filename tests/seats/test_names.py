"""A word that could say who acts is never dropped in silence."""

import pytest

from assistant import Conversation
from tests.seats.table import bids, boards, lesson, robots, rows, say


@pytest.mark.parametrize(
    ("line", "routes"),
    rows("""
    3 runner down => Team 1 C1; Team 3 A5
    two, runner right => Team 1 C1; Team 2 E1
    4: runner right => Team 1 C1; Team 4 E1
    to, runner right => Team 1 C1; Team 2 E1
    okay 3, move the runner down => Team 1 C1; Team 3 A5
    7 runner down => Team 1 C1 A5
    """),
)
def test_a_bare_number_is_asked_about(line, routes):
    talk, reply = lesson(f"team 1 blocker up | {line}", teams="four teams")
    assert (reply.status, boards(talk)) == ("question", "Team 1 C1")
    say(talk, "yes")
    assert boards(talk) == routes


@pytest.mark.parametrize("line", ["group 3 runner down", "table three, runner down"])
def test_a_numbered_team_is_also_a_group_or_a_table(line):
    assert boards(lesson(line, teams="four teams")[0]) == "Team 3 A5"


@pytest.mark.parametrize(
    ("teams", "script"),
    [
        ("A, B, C and D", "A, runner down | B, up"),
        ("A, B, C and D", "A, runner down | D up"),
        ("A, Cool and Left", "A, runner down | Cool, undo"),
        ("A, Cool and Left", "A, runner down | Left, up"),
    ],
)
def test_a_name_that_is_also_a_word_of_the_game_changes_no_other_board(teams, script):
    talk, reply = lesson(script, teams=f"teams are {teams}")
    assert reply.status != "done"
    assert boards(talk) == "A A5"


def test_a_cell_is_not_a_team():
    talk, _ = lesson("B, runner down | A5 to E5", teams="teams are A, B, C and D")
    assert boards(talk) == "B A5 E5"


def test_a_name_that_is_nearly_right_is_offered():
    talk, reply = lesson("Owls runner down | Fox blocker up")
    assert (reply.status, reply.text[:6]) == ("question", "Foxes:")
    say(talk, "yes")
    assert boards(talk) == "Owls A5; Foxes C1"


@pytest.mark.parametrize(
    ("line", "word"),
    [("Wolves blocker down", "wolves"), ("blocker up, wibble, runner down", "wibble")],
)
def test_a_question_names_the_word_that_it_leaves_out(line, word):
    _, reply = lesson(line)
    assert reply.status == "question"
    assert word in reply.text


@pytest.mark.parametrize(
    ("line", "names"),
    rows("""
    players are Mary Jane, Ben and Cara => Mary Jane, Ben, Cara
    players are Cara, Ben and Mary Jane => Cara, Ben, Mary Jane
    players are Ben, Mary Jane and Buddy => Ben, Mary Jane, Buddy
    players today: Mary Jane, Ben and Cara => Mary Jane, Ben, Cara
    Ben Smith joins | yes => Mary Jane, Ben, Ben Smith
    """),
)
def test_a_new_list_of_players_loses_nobody(line, names):
    talk = Conversation("robots", players=["Mary Jane", "Ben"], seed=1)
    say(talk, line)
    assert ", ".join(talk.state()["scores"]) == names


@pytest.mark.parametrize(
    ("line", "names"),
    rows("""
    we have four teams today: Red, Blue, Green and Yellow => Red, Blue, Green, Yellow
    we have two teams this morning, Owls and Foxes => Owls, Foxes
    the teams are the following: Owls and Foxes => Owls, Foxes
    teams are a, cool cats and b => A, Cool Cats, B
    teams are cool cats and foxes => Cool Cats, Foxes
    teams are Owls, Foxes and Perfect => Owls, Foxes, Perfect
    Teams are Owls and Foxes. Thanks. => Owls, Foxes
    """),
)
def test_a_list_of_teams_holds_their_names_and_nothing_else(line, names):
    assert ", ".join(lesson(teams=line)[0].state()["teams"]) == names


@pytest.mark.parametrize(
    ("line", "routes"),
    rows("""
    Owls runner down, Foxes runner right => Owls A5; Foxes E1
    runner down for the Owls and blocker up for the Foxes => Owls A5; Foxes C1
    Owls runner to A3, Foxes blocker up then left => Foxes C1 B1
    Owls runner down, Foxes runner right | scratch that =>
    Owls runner down, Foxes frob runner right | yes => Owls A5; Foxes E1
    """),
)
def test_each_team_in_a_line_is_accounted_for(line, routes):
    talk, reply = lesson(line)
    assert boards(talk) == routes
    assert "Owls" in reply.text and "Foxes" in reply.text


@pytest.mark.parametrize(
    ("script", "status", "standing"),
    rows("""
    Anna bids seven, Ben bids 200 => done => Anna 7
    Anna bids 7 | Anna bids 9, Ben bids 5 => done => Ben 5, Anna 7
    Anna bids 200, Ben bids 300 => refused =>
    seven for Anna and six for Ben => done => Ben 6, Anna 7
    Anna and Ben both bid seven => done => Anna 7, Ben 7
    Anna 7, Zoe 6, Yusuf 4, Ben 5 => done => Ben 5, Anna 7
    Anna Ben seven => question =>
    """),
)
def test_each_bid_in_a_line_is_accounted_for(script, status, standing):
    talk, reply = robots(script)
    assert (reply.status, bids(talk)) == (status, standing)
    said = [name for name in ("Anna", "Ben", "Zoe", "Yusuf") if name in script.split("|")[-1]]
    assert [name for name in said if name not in reply.text] == []


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("teams are Oak, Ash and, uh, Elm", ["Oak", "Ash", "Elm"]),
        ("the teams are called Oak, Ash and also Elm", ["Oak", "Ash", "Elm"]),
        ("teams are Oak, Ash, sorry, Beech and Elm", ["Oak", "Beech", "Elm"]),
    ],
)
def test_a_hesitation_or_a_repair_is_no_name(line, names):
    talk = Conversation()
    talk.say(line)
    assert list(talk.state()["teams"]) == names


def test_a_seated_name_of_two_words_stays_whole_without_commas():
    talk = Conversation("robots", players=["Mary Jane", "Ben"])
    talk.say("players are Mary Jane and Cara")
    talk.say("yes")
    assert list(talk.state()["scores"]) == ["Mary Jane", "Cara"]


@pytest.mark.parametrize(
    ("teams", "line", "second"),
    [
        ("two teams", "team 1 runner down, 2 blocker left", "Team 2"),
        ("two teams", "team 1 runner down and 2 blocker left", "Team 2"),
        ("teams are A, B and C", "C runner down, A, blocker left", "A"),
    ],
)
def test_a_number_or_letter_in_mid_line_may_be_another_team(teams, line, second):
    talk = Conversation()
    talk.say(teams)
    assert talk.say(line).status == "question"
    talk.say("yes")
    assert [move["to"] for move in talk.state()["teams"][second]["moves"]] == ["A3"]
