"""No game seems lost: the last one is found wherever it was kept, and every listed name opens."""

import os
import re
from datetime import datetime
from pathlib import Path

import pytest

from assistant.rules.game_id import parse_game_id
from assistant.session.stored_games import stored_table
from assistant.storage import library
from assistant.storage.folders import saves_folder
from tests.activity.classroom import say, stops
from tests.cli.program import run
from tests.saves.disk import played, saves

ROBOTS = {"game": "robots", "players": ["Anna", "Ben"], "seed": 1}
GAME_ID = "0765+42+2E21BD0F+93"


def whole_list(session):
    text = say(session, "list saved games").text
    while text.endswith("more."):
        text += " " + say(session, "more").text
    return text


def test_the_last_game_is_found_wherever_it_was_kept(launch, tmp_path, monkeypatch):
    played(launch(), "blocker up")
    monkeypatch.chdir(tmp_path)
    table = played(launch(save=Path("lesson")), "runner down")
    monkeypatch.chdir(saves_folder())
    assert stored_table(None, None, "record") == (table, [])
    table = played(launch(resume=True), "runner right", "new game", "blocker left")
    assert played(launch(save=tmp_path / "lesson")) == table
    table = played(launch(), "blocker right")
    assert launch(resume=True).table == table


def test_a_last_game_on_a_stick_that_is_gone_is_named(launch, tmp_path):
    played(launch(), "blocker up")
    played(launch(save=tmp_path / "stick" / "lesson"), "runner down")
    (tmp_path / "stick").rename(tmp_path / "pocket")
    with pytest.raises(ValueError, match=r"no longer at .*lesson"):
        stored_table(None, None, "record")
    session = launch(resume=True)
    assert "no longer at" in session.greeting().text
    assert stops(session) == ["C1"]
    assert not (tmp_path / "stick").exists()


def test_a_newest_save_that_will_not_open_is_passed_over_and_named(launch):
    table = played(launch(), "blocker up")
    played(launch(), "runner down")
    newest = library.newest_first(saves_folder())[0]
    newest.write_bytes(damaged := b"\0" * 40 + newest.read_bytes()[40:])
    stored, [warning] = stored_table(None, None, "record")
    assert stored == table and newest.name in warning
    session = launch(resume=True)
    assert session.table == table
    assert newest.name in session.greeting().text
    assert "cannot be read" in whole_list(session)
    assert newest.read_bytes() == damaged


@pytest.mark.parametrize(
    "name", ["Lesson 1", "Game 1", "Play", "Again", "Game", "Board two", "Owls", "Saved game 1"]
)
def test_a_name_opens_even_if_its_words_have_another_use(launch, name):
    table = played(launch(), "runner down", f"save this as {name}")
    played(launch(), "blocker up", "save this as 1")
    session = launch()
    say(session, "teams are Owls and Foxes", f"resume {name}")
    assert session.table == table


@pytest.mark.parametrize("name", ["Final submit", "Tuesday please", "Lesson 1 please"])
def test_a_file_s_name_opens_even_if_it_ends_in_a_word_that_is_usually_dropped(
    launch, tmp_path, name
):
    table = played(launch(save=tmp_path / f"{name}.ricochet"), "runner down")
    session = launch()
    say(session, f"resume {name}")
    assert session.table == table


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Maybe", ["resume Maybe", "yes"]),
        ("Perhaps Basically", ["resume Perhaps Basically", "yes"]),
        ("Submit", ["resume Submit submit"]),
    ],
)
def test_a_name_that_is_a_hedge_or_the_closing_word_still_opens(launch, tmp_path, name, lines):
    table = played(launch(save=tmp_path / f"{name}.ricochet"), "runner down")
    session = launch()
    say(session, *lines)
    assert session.table == table


def test_one_file_is_one_save_whatever_the_case_of_its_name(launch, tmp_path):
    path, shouted = tmp_path / "lesson", tmp_path / "LESSON"
    played(launch(save=path), "runner down")
    if not shouted.exists():  # a second name stands in for a disk that ignores case
        shouted.hardlink_to(path)
    played(launch(save=shouted), "runner right")
    assert list(library.titles(saves_folder()).values()) == ["Lesson"]


def test_resuming_a_file_that_is_not_there_does_not_deny_the_other_saves(launch, tmp_path):
    played(launch(), "runner down")
    assert "no saved game called" in launch(save=tmp_path / "typo", resume=True).greeting().text


def test_a_name_does_not_get_in_the_way_of_ending_a_pause(launch):
    played(launch(), "runner down", "save this as Listening")
    session = launch()
    say(session, "blocker up", "stop listening", "resume listening", "blocker left")
    assert stops(session) == ["C1", "B1"]


def test_the_list_gives_dates_and_contents_and_every_name_in_it_opens(launch, tmp_path):
    tables = [
        played(launch(), "teams are Owls and Foxes", "runner down", "Foxes blocker up"),
        played(launch(**ROBOTS), "next chip", "save this as Unnamed 1"),
        played(launch(), "new board 4 by 6"),
        played(launch(save=tmp_path / "Year_7.dat"), "runner right"),
        played(launch(save=tmp_path / "other" / "year-7.dat", puzzle=GAME_ID), "red right"),
    ]
    long_ago = datetime(2020, 3, 4, 9, 5).timestamp()
    os.utime(library.newest_first(saves_folder())[-1], (long_ago, long_ago))
    session = launch()
    entries = re.findall(r"([\w ]+), from (.*?), holds (.*?)\.", whole_list(session))[::-1]
    assert entries[0][1] == "4 March 2020 at 9:05"
    assert [contents for *_, contents in entries] == [
        "the activity for Owls and Foxes, with 2 moves made",
        "Ricochet Robots for Anna and Ben, with 0 chips won",
        "an unfinished board of 4 by 6",
        "the activity, with 1 move made",
        "a puzzle of 16 by 16, with 1 move made",
    ]
    for (name, *_), table in zip(entries, tables, strict=True):
        say(session, f"resume {name}")
        assert session.table == table


def test_older_unnamed_games_are_counted_and_still_open(launch):
    for _ in range(8):
        played(launch(), "runner down")
    session = launch()
    assert "2 older games" in whole_list(session)
    assert say(session, "resume unnamed one").status == "done"


def test_a_name_given_under_a_chosen_file_keeps_up_with_it(launch, tmp_path):
    path = tmp_path / "lesson"
    played(
        launch(save=path), "runner down", "save this as Tuesday", "resume Tuesday", "runner right"
    )
    assert saves() == {"game-tuesday.ricochet": path.read_bytes()}
    named = played(launch(save=path), "new game", "undo", "runner up")
    table = played(launch(resume=True), "new game", "blocker up")
    assert played(launch(save=path)) == table
    session = launch()
    say(session, "resume Tuesday")
    assert session.table == named
    assert stops(session) == ["A5", "E5", "E1"]


def test_a_name_that_has_gone_its_own_way_is_not_written_over(launch, tmp_path):
    played(launch(save=tmp_path / "lesson"), "runner down", "save this as Tuesday")
    played(launch(), "resume Tuesday", "blocker up")
    before = saves()
    played(launch(save=tmp_path / "lesson"), "runner right")
    assert saves() == before


@pytest.mark.slow
def test_a_name_in_any_script_is_one_save_in_every_locale():
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    saving = run(given="runner down\nsave this as 李明\n", **ascii_only)
    assert (b"Saved under" in saving.stdout, saving.stderr) == (True, b"")
    assert list(saves()) == ["game-李明.ricochet"]
    for variables in (ascii_only, {}):
        assert b"is on A5" in run(given="resume 李明\n", **variables).stdout


@pytest.mark.parametrize("resume", [False, True])
@pytest.mark.parametrize(
    ("made", "flags", "named"),
    [
        ({}, {"game": "robots"}, "--game"),
        ({}, {"puzzle": GAME_ID}, "--puzzle"),
        (ROBOTS, {"game": "route"}, "--game"),
        (ROBOTS, ROBOTS | {"players": ["Anna", "Cara"]}, "--players"),
        (ROBOTS, {"edition": "second"}, "--edition"),
        (ROBOTS, ROBOTS | {"seed": 2}, "--seed"),
    ],
)
def test_a_flag_that_the_save_would_override_is_refused(
    launch, tmp_path, made, flags, named, resume
):
    path = tmp_path / "save"
    table = played(launch(save=path, **made), "new game")
    before = path.read_bytes()
    with pytest.raises(ValueError, match=f"{named} does not fit"):
        launch(**({"resume": True} if resume else {"save": path}), **flags)
    assert path.read_bytes() == before
    assert launch(save=path).table == table


@pytest.mark.parametrize("flags", [ROBOTS, {"puzzle": GAME_ID}, {"game": "route"}])
def test_the_command_that_made_a_save_opens_it_again(launch, tmp_path, flags):
    table = played(launch(save=tmp_path / "save", **flags), "new board 4 by 4")
    assert launch(save=tmp_path / "save", **flags).table == table


def test_an_empty_record_is_never_passed_off_as_the_lesson(launch, user_folders):
    with pytest.raises(ValueError, match="no saved games"):
        stored_table(None, None, "record")
    session, record = launch(), user_folders / "documents" / "Ricochet" / "record.csv"
    assert say(session, "export the record").status == "refused"
    assert not record.exists()
    assert "earlier game" in say(session, "runner down", "new puzzle", "export the record").text
    assert "runner,down,A5" in record.read_text("utf-8-sig")
    stored, [warning] = stored_table(None, None, "record")
    assert stored == session.table and "earlier game" in warning


def test_an_id_with_a_robot_on_a_diagonal_opens_as_driftingdroids_has_it(launch):
    on_diagonal = "C765+42+1421BD0F+93"
    assert parse_game_id(on_diagonal).board.diagonals == frozenset()
    assert "without them" in say(launch(), on_diagonal).text
    session = launch(puzzle=on_diagonal)
    assert "without them" in session.greeting().text
    assert on_diagonal in say(session, "what is the game ID").text
    table = played(session, "red left")
    assert launch(resume=True).table == table
