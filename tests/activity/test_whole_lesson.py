"""Puzzles to order, a lesson of several, its clock, and its papers."""

from random import Random

import pytest

from assistant.games.setups import ActivitySetup
from assistant.rules.puzzle import STOP_ROUTE
from assistant.rules.route import begin
from assistant.session.session import Session
from assistant.session.startup import open_session
from assistant.sheets.exporters.exports import render
from assistant.solver.shortest import shortest
from assistant.storage.folders import exports_folder
from tests.activity.classroom import WINNING, classroom, in_full, say, stops, team
from tests.cli.program import run
from tests.practice.learner import waste, win
from tests.sheets.lesson import Page

TEAMS = "teams are Owls, Foxes and Bears"


def length(session):
    return len(shortest(begin(session.game.puzzle)).moves)


def test_harder_is_always_longer_and_says_how_long():
    session, before = classroom(), 6
    for _ in range(5):
        text = say(session, "harder").text
        assert length(session) > before and f"of {length(session)} moves" in text
        before = length(session)
    assert session.game.puzzle.board.walls  # the open board ends at 8


@pytest.mark.parametrize(
    ("line", "size", "walls", "pieces", "moves"),
    [
        ("new 6 by 7 puzzle", (6, 7), None, 2, None),
        ("new puzzle with 4 walls", (5, 5), 4, 2, None),
        ("new puzzle with two blockers", (5, 5), None, 3, None),
        ("new 7 by 7 puzzle with 6 walls and 3 pieces of 5 moves", (7, 7), 6, 3, 5),
    ],
)
def test_a_puzzle_is_made_as_ordered(line, size, walls, pieces, moves):
    session = classroom(line)
    puzzle = session.game.puzzle
    assert ((puzzle.board.columns, puzzle.board.rows), len(puzzle.position)) == (size, pieces)
    assert walls in (None, len(puzzle.board.walls)) and moves in (None, length(session))
    assert puzzle != STOP_ROUTE and length(session)


@pytest.mark.slow
def test_a_puzzle_that_cannot_be_had_is_answered_with_the_nearest():
    session = classroom()
    reply = say(session, "new 3 by 3 puzzle of 40 moves")
    assert reply.status == "question" and session.game.puzzle == STOP_ROUTE
    say(session, "yes")
    assert f"takes {length(session)} moves" in reply.text
    assert "2 to 26" in say(session, "new 40 by 40 puzzle").text


def test_a_list_of_puzzles_is_named_gone_through_and_returned_to():
    session = classroom(TEAMS, "Owls runner down", "name this puzzle Warm-up")
    assert "of 7, 8 and 9 moves" in say(session, "make three harder puzzles").text
    say(session, "next puzzle", "rename Owls to Hawks", "next puzzle")
    assert (length(session), session.game.names) == (9, ("Hawks", "Foxes", "Bears"))
    assert "Number 1, Warm-up, is unsolved" in in_full(session, "list my puzzles")
    say(session, "open Warm-up")
    assert stops(session, "Hawks") == ["A5"]
    assert say(session, "open puzzle 9").status == "refused"


def test_a_three_puzzle_lesson_is_recorded_whole_and_read_back(tmp_path):
    save = tmp_path / "lesson.ricochet"
    session = open_session(save=save, overrides={}, background=False, calendar=lambda: "2031-05-12")
    say(session, TEAMS)
    for order in ("", "harder", "new 6 by 6 puzzle"):
        say(session, order, "Owls")
        win(session)
        say(session, "Foxes")
        waste(session, 1)
        say(session, "start over")
        win(session)
        say(session, "Bears")
        waste(session, 1)
        win(session)
    assert "Owls completed 3" in say(session, "total scores").text
    assert "Owls" in say(session, "what were the results of the last puzzle").text
    page = Page(render("record", session.table))
    assert page.text.count("12 May 2031") == len(page.attributes("svg")) == 3
    assert page.text.count("Attempt ") == 12
    session.close()

    run("print", "record", "--save", save, "-o", tmp_path / "record.csv")
    lines = run("check", tmp_path / "record.csv").stdout.decode().splitlines()
    assert (len(lines), sum("Solved in" in each for each in lines)) == (12, 9)
    assert all(f"Puzzle {n}" in lines[4 * n - 1] and "Bears" in lines[4 * n - 1] for n in (1, 2, 3))


def test_the_boxed_game_has_a_record_that_is_read_back(tmp_path):
    save = tmp_path / "game.ricochet"
    flags = {"game": "robots", "players": ["Anna", "Ben"], "seed": 1}
    session = open_session(save=save, overrides={}, background=False, **flags)
    say(session, "next chip", "Ben bids 20", "close the bidding")
    win(session)
    say(session, "next chip", "nobody can do it")
    text = in_full(session, "read the record")
    assert "went to Ben" in text and "was not won" in text
    assert "Ben 20" in render("record", session.table, csv=True)
    session.close()
    run("print", "record", "--save", save, "-o", tmp_path / "record.csv")
    assert b"Solved in" in run("check", tmp_path / "record.csv").stdout


def test_every_board_is_shown_and_reset_at_once():
    session = classroom(TEAMS, "Owls runner down", "Foxes blocker up")
    text = say(session, "show all the boards").text
    assert "runner had reached A5" in text and "blocker had reached C1" in text
    assert say(session, "reset everyone").status == "question" and stops(session, "Owls")
    say(session, "yes")
    assert stops(session, "Owls") == stops(session, "Foxes") == []
    assert len(team(session, "Owls").record().attempts) == 1


def test_work_is_handed_to_another_team_and_taken_back():
    session = classroom(TEAMS, "Bears plan blocker up", "give the Bears' plan to the Owls")
    assert team(session, "Owls").history.present.plan
    assert not team(session, "Bears").history.present.plan
    say(session, "undo", f"Foxes {WINNING}", "give the Foxes' attempt to the Owls")
    assert (team(session, "Owls").record().best, team(session, "Foxes").record().best) == (6, None)
    assert team(session, "Bears").history.present.plan
    say(session, "swap Owls and Foxes", "yes")
    assert team(session, "Foxes").record().best == 6


def test_the_lesson_clock_warns_runs_over_puzzles_and_closes_no_board():
    now = [0.0]
    session = Session(ActivitySetup(STOP_ROUTE, scored=True), Random(0), clock=lambda: now[0])
    say(session, TEAMS, "set a timer for 20 minutes", "new puzzle", "go back to the first puzzle")
    now[0] = 15 * 60
    assert "5 minutes" in session.poll()[0].text
    now[0] = 20 * 60
    assert "run out" in session.poll()[0].text
    assert say(session, "Owls runner down").status == "done"


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("set the timer to 150 seconds", "2 minutes and 30 seconds"),
        ("set the timer to one hundred and twenty five seconds", "2 minutes and 5 seconds"),
        ("set the timer to three hundred seconds", "5 minutes"),
        ("set the timer to a minute and ten seconds", "70 seconds"),
        ("set the timer to a quarter of an hour", "15 minutes"),
        ("set the timer to half an hour", "30 minutes"),
        ("set the timer to three quarters of an hour", "45 minutes"),
        ("set the timer to an hour", "1 hour"),
        ("put an hour on the clock", "1 hour"),
        ("set a timer for an hour and ten minutes", "1 hour and 10 minutes"),
        ("set the timer to an hour and a half", "1 hour and 30 minutes"),
        ("set the timer to one and a half hours", "1 hour and 30 minutes"),
        ("set the timer to 2 hours", "2 hours"),
    ],
)
def test_the_lesson_clock_takes_and_tells_the_whole_time(line, told):
    assert say(classroom(), line).text == f"The lesson clock is running, with {told} to go."


@pytest.mark.parametrize("line", ["set the timer to 2 days", "wait a minute"])
def test_the_lesson_clock_is_not_set_by_a_time_that_it_cannot_take(line):
    session = classroom()
    assert say(session, line).status != "refused"
    assert session.scene().memory.clock is None


def test_the_lesson_clock_comes_back_paused():
    session = open_session(overrides={}, background=False)
    say(session, TEAMS, "set a timer for 20 minutes")
    session.close()
    session = open_session(resume=True, overrides={}, background=False)
    assert "paused at 20 minutes" in session.greeting().text
    session.close()


def test_a_spoken_worksheet_has_a_separate_key_and_joins_the_lesson():
    session = open_session(overrides={}, background=False)
    say(session, "print a worksheet with three puzzles")
    sheet, key = (
        Page((exports_folder() / name).read_text("utf-8"))
        for name in ("worksheet.html", "worksheet-key.html")
    )
    assert len(sheet.attributes("svg")) == len(key.attributes("svg")) == 3
    assert "runner down to" not in sheet.text and key.text.count(" to") > 9
    say(session, "open puzzle 4")
    assert f"on {session.game.puzzle.goal.cell}" in sheet.text
    session.close()


@pytest.mark.slow
def test_a_printed_worksheet_and_its_key_belong_together():
    flags = ("--puzzles", "4", "--level", "hard", "--seed", "5")
    sheet, key = (Page(run("print", what, *flags).stdout.decode()) for what in ("worksheet", "key"))
    boards = [[svg["aria-label"] for svg in page.attributes("svg")] for page in (sheet, key)]
    assert boards[0] == boards[1] and len(set(boards[0])) == 4
    assert "12 moves" in key.text
    assert b"Worked example" in run("print", "kit", "--example").stdout
    assert b"Worked example" not in run("print", "kit").stdout
    assert run("print", "worksheet", "--puzzles", "0").returncode == 2


def test_a_lesson_is_asked_for_and_ended_in_a_teachers_words():
    session = classroom(TEAMS, "I want a lesson of three puzzles", "Owls")
    win(session)
    assert "Owls completed 1" in say(session, "next puzzle", "end the lesson").text
    assert "total scores" in say(session, "how do I set up a lesson").text
    assert session.weigh("print a worksheet").effect.count("PrintWorksheet") == 1
