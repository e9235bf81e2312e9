"""Finding a game again, without a path being spoken."""

import re

import pytest

from tests.activity.classroom import say, stops
from tests.saves.disk import played, saves


def test_questions_alone_leave_no_file(launch):
    played(launch(), "read the board", "runner to A3")
    assert saves() == {}


def test_resume_opens_the_latest_game_with_its_undo_history(launch):
    played(launch(), "blocker up")
    played(launch(), "runner down, then right, then up", "take back")
    session = launch(resume=True)
    say(session, "redo")
    assert stops(session) == ["A5", "E5", "E1"]
    say(session, "scratch that")
    assert stops(session) == []


def test_resume_with_nothing_saved_says_so(launch):
    assert "no saved games" in launch(resume=True).greeting().text
    assert say(launch(), "resume my last game").status == "refused"


def test_a_save_file_is_created_and_then_resumed(launch, tmp_path):
    path = tmp_path / "new folder" / "lesson.save"
    table = played(launch(save=path), "runner down", "new game", "blocker up")
    assert launch(save=path).table == table
    assert saves() == {}


def test_asking_again_for_the_last_game_reaches_every_save(launch):
    tables = [played(launch(), line) for line in ("runner down", "runner right", "blocker up")]
    session = launch()
    for table in reversed(tables):
        say(session, "resume my last game")
        assert session.table == table


def test_the_last_game_is_the_one_just_put_aside(launch):
    played(launch(), "blocker up")
    session = launch()
    say(session, "runner down", "play Ricochet Robots", "resume my last game")
    assert stops(session) == ["A5"]
    table = played(session, "runner right")
    assert launch(resume=True).table == table


def test_a_game_that_was_never_played_is_not_the_last_game(launch):
    table = played(launch(), "blocker up")
    session = launch()
    say(session, "play Ricochet Robots", "resume my last game")
    assert session.table == table


@pytest.mark.parametrize(
    ("saving", "opening"),
    [
        ("save this as Tuesday", "resume tuesday"),
        ("call this game Tuesday", "bring back the Tuesday game"),
        ("save the game as class four", "open Class 4"),
        ("keep this game as Élodie", "load the game called elodie"),
        ("save this as ../../CON", "open con"),
        (f"save this as {'𠮷' * 100}", f"open {'𠮷' * 100}"),
    ],
    ids=range(6),
)
def test_a_named_game_goes_on_being_saved_under_its_name(launch, saving, opening):
    table = played(launch(), "runner down", saving, "runner right")
    assert len(saves()) == 1
    played(launch(), "blocker up")
    session = launch()
    assert say(session, opening).status == "done"
    assert session.table == table


def test_a_name_is_never_taken_from_another_game(launch):
    played(launch(), "runner down", "save this as Tuesday")
    before = saves()
    session = launch()
    assert "Tuesday 2" in say(session, "blocker up", "save this as Tuesday").text
    assert before.items() < saves().items()
    assert re.search("Tuesday 2, .* Tuesday, ", say(session, "list my saved games").text)


@pytest.mark.parametrize("line", ["resume Friday", "save this as ="])
def test_a_useless_name_is_refused(launch, line):
    session = launch()
    assert say(session, "runner down", line).status == "refused"
    assert stops(session) == ["A5"]


def test_a_new_sitting_leaves_older_saves_as_they_were(launch):
    played(launch(), "runner down")
    before = saves()
    played(launch(), "blocker up")
    assert before.items() < saves().items()


def test_many_new_games_share_one_file_and_all_stay_in_it(launch):
    played(launch(), *["runner down", "new game"] * 10)
    assert len(saves()) == 1
    earlier = launch(resume=True).table.earlier
    assert [len(game.route.moves) for game in earlier] == [1] * 10


def test_a_name_keeps_its_game_when_a_new_one_begins(launch):
    session = launch()
    say(session, "runner down", "save this as Tuesday")
    named, table = saves(), session.table
    say(session, "new game", "blocker up", "new game")
    assert named.items() < saves().items()
    say(session, "resume Tuesday")
    assert session.table == table


def test_going_back_from_a_new_game_goes_back_into_the_named_save(launch):
    lines = ("teams are Owls and Foxes", "save this as Tuesday", "new game", "undo", "runner down")
    table = played(launch(), *lines)
    session = launch()
    say(session, "resume Tuesday")
    assert session.table == table
    assert len(saves()) == 1


def test_a_save_of_any_size_opens(launch, tmp_path):
    path = tmp_path / "long.ricochet"
    table = played(launch(save=path), "runner down", "runner right")
    # Padding stands in for the hundred thousand moves that would make it this large.
    path.write_bytes(path.read_bytes().replace(b'{"actions"', b" " * 6_000_000 + b'{"actions"'))
    assert launch(save=path).table == table


def test_an_export_never_replaces_an_earlier_one(launch, user_folders):
    session = launch()
    say(session, "teams are =SUM(A1) and Zoë", "runner down", "export the record")
    say(session, "Zoe, blocker up", "export the record")
    first, second = (
        (user_folders / "documents" / "Ricochet" / name).read_text("utf-8-sig")
        for name in ("record.csv", "record-2.csv")
    )
    assert "\n'=SUM(A1),1,1,runner,down,A5" in first and "Zoë" not in first
    assert "\nZoë,1,1,blocker,up,C1" in second
