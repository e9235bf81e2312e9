"""A disk that fails, and a second program: play goes on, and nothing is lost."""

import sys

import pytest

from assistant.storage.folders import saves_folder
from tests.activity.classroom import say, stops
from tests.saves.disk import files_limited_to, full_disk, played, read_only, saves

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows removes no open file")


@pytest.mark.parametrize(("trouble", "cause"), [(full_disk, "no space"), (read_only, "read-only")])
def test_trouble_is_announced_once_and_made_good(launch, trouble, cause):
    session = launch()
    with trouble():
        assert cause in say(session, "runner down").text
        assert "cannot save" not in say(session, "runner right").text
        assert cause in say(session, "is it saved").text
        assert say(session, "save this as Tuesday").status == "refused"
    assert "nothing was lost" in say(session, "runner up").text
    assert "name Tuesday." in say(session, "save this as Tuesday").text
    session.close()
    assert stops(launch(resume=True)) == ["A5", "E5", "E1"]


def test_a_write_cut_short_leaves_no_half_line(launch):
    session = launch()
    say(session, "runner down")
    before = saves()
    with files_limited_to(len(*before.values()) + 10):
        reply = say(session, "runner right")
    assert "cannot save" in reply.text
    assert saves() == before
    session.close()
    assert stops(launch(resume=True)) == ["A5", "E5"]


def test_a_read_only_save_opens_and_catches_up_later(launch, tmp_path):
    path = tmp_path / "save"
    played(launch(save=path), "runner down")
    with read_only():
        session = launch(save=path)
        assert "read-only" in session.greeting().text
        say(session, "runner right")
    table = played(session, "runner up")
    assert launch(save=path).table == table
    assert len(table.game.route.moves) == 3


@pytest.mark.parametrize("last", ["quit", "resume Tuesday"])
def test_a_game_whose_own_file_stays_read_only_is_kept_in_the_saves_folder(launch, tmp_path, last):
    played(launch(), "blocker up", "save this as Tuesday")
    path = tmp_path / "stick" / "save"
    played(launch(save=path), "runner down")
    with read_only(path.parent):
        before = saves()
        played(launch(save=path), "read the board")
        assert saves() == before
        played(launch(save=path), "runner right", last)
    assert stops(launch(resume=True)) == ["A5", "E5"]


def test_leaving_while_the_disk_is_full_adds_no_file(launch):
    session = launch()
    say(session, "runner down")
    before = saves()
    with full_disk():
        played(session, "runner right")
    assert saves() == before


def test_a_game_left_while_the_disk_was_full_is_written_later(launch):
    played(launch(), "blocker up", "save this as Tuesday")
    session = launch()
    with full_disk():
        say(session, "runner down", "resume Tuesday", "blocker left", "resume my last game")
        assert stops(session) == ["A5"]
    played(session, "runner right")
    later = launch()
    say(later, "resume Tuesday")
    assert stops(later) == ["C1", "B1"]
    say(later, "resume my last game")
    assert stops(later) == ["A5", "E5"]


def test_a_save_that_moved_on_meanwhile_is_not_written_over(launch, tmp_path):
    path = tmp_path / "save"
    played(launch(save=path), "runner down")
    with read_only():
        first = launch(save=path)
        say(first, "runner right")
    theirs = played(launch(save=path), "blocker up")
    assert "copy" in say(first, "runner up").text
    first.close()
    assert launch(save=path).table == theirs
    assert launch(resume=True).table == first.table


@posix_only
@pytest.mark.parametrize("is_put_back", [False, True])
def test_a_save_removed_or_replaced_during_play_is_written_again(launch, is_put_back):
    session = launch()
    say(session, "runner down")
    [(name, data)] = saves().items()
    (saves_folder() / name).unlink()
    if is_put_back:
        (saves_folder() / name).write_bytes(data)
    table = played(session, "runner right")
    assert launch(resume=True).table == table


def test_a_second_program_cannot_open_a_chosen_file_in_use(launch, tmp_path):
    first = launch(save=tmp_path / "save")
    with pytest.raises(ValueError, match="in use"):
        launch(save=tmp_path / "save")
    table = played(first, "runner down")
    assert launch(save=tmp_path / "save").table == table


def test_a_second_program_resumes_in_a_copy(launch):
    say(launch(), "runner down")
    before = saves()
    second = launch(resume=True)
    assert "copy" in second.greeting().text
    assert saves() == before
    say(second, "runner right")
    assert stops(second) == ["A5", "E5"]
    assert before.items() < saves().items()
