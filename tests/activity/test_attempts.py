import re

import pytest

from tests.activity.classroom import WINNING, WINNING_SLOWLY, classroom, in_full, say

FAILURE = ("runner down", "start over")


def attempts(session):
    return session.game.records()[session.game.current].attempts


def test_questions_refusals_and_taking_back_are_free():
    session = classroom("runner to A3", "runner up", "start over", "runner down", "take back")
    assert attempts(session) == ()
    say(session, *FAILURE, "undo")
    assert session.state()["attempt"] == 1


def test_a_success_in_the_third_attempt_brings_the_summary():
    reply = say(classroom(WINNING_SLOWLY, "start over", *FAILURE), WINNING)
    assert "2 of them succeeded, the best in 6 moves" in reply.text


def test_the_closing_question_follows_only_the_first_success():
    session = classroom()
    assert "Why can the runner not stop" in say(session, WINNING).text
    assert "Why" not in say(session, "start over", WINNING).text


def test_a_granted_attempt_is_scored():
    session = classroom(*FAILURE * 3, "grant another attempt", WINNING)
    assert session.game.records()[0].best == 6


def test_a_grant_does_not_score_the_practice_before_it():
    session = classroom(*FAILURE * 3, WINNING)
    assert "makes 4" in say(session, "grant another attempt").text
    say(session, "start over", WINNING_SLOWLY)
    assert [each.scored for each in attempts(session)] == [True, True, True, False, True]
    assert session.game.records()[0].best == 8


@pytest.mark.parametrize(
    "line",
    ["give the Foxes another go", "let the Foxes have one more try", "Foxes get another attempt"],
)
def test_a_grant_goes_to_the_team_named(line):
    session = classroom("teams are Owls and Foxes", line)
    assert [team.allowed for team in session.game.teams] == [3, 4]


def test_a_hint_is_noted_though_its_attempt_is_taken_back():
    session = classroom(*FAILURE, "hint", "undo")
    assert sum(each.hints for each in attempts(session)) == 1
    assert "1 hint" in in_full(session, "read the record")


def test_help_after_a_success_does_not_count_against_it():
    session = classroom("teams are Owls and Foxes", WINNING, "show the solution")
    say(session, "Foxes, hint", WINNING)
    assert "from Owls and Foxes after 1 hint, with 6" in say(session, "results").text


@pytest.mark.parametrize("line", ["hint", "show the solution", "can it still be solved"])
def test_the_host_can_switch_hints_off(line):
    session = classroom("hints off")
    assert say(session, line).status == "refused"
    assert attempts(session) == ()


@pytest.mark.parametrize("answer", ["no", "runner down", "who has the pencil"])
def test_the_host_key_needs_a_yes_at_once(answer):
    session = classroom()
    said = [say(session, line).text for line in ("host key", answer, "yes")]
    assert not re.search("minimum|C1|B5", " ".join(said))


def test_progress_gives_away_no_route_or_count():
    session = classroom("teams are Owls and Foxes", WINNING, "Foxes, runner down")
    text = say(session, "how is everyone doing").text
    assert "Owls succeeded" in text
    assert not re.search(r"move|[A-E][1-5]", text)


def test_a_new_puzzle_keeps_the_class_and_its_switches():
    session = classroom("teams are Owls and Foxes", "hints off", WINNING)
    printed = session.game.puzzle
    say(session, "new puzzle of three moves")
    game = session.game
    assert game.puzzle != printed
    assert (game.names, game.hints, game.scored) == (("Owls", "Foxes"), False, True)
    assert "Owls, with 6" in say(session, "previous game", "results").text
