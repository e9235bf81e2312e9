"""Nothing writes over a save, and every other file is written whole or not at all."""

import json
import os
import stat
import sys

import pytest

from assistant.cli.arguments import parse_arguments
from assistant.cli.printout import run_print
from assistant.storage.folders import saves_folder, settings_file
from assistant.storage.whole_files import write_whole
from tests.activity.classroom import say, stops
from tests.saves.disk import files_limited_to, full_disk, held_open, played, unreadable

FIVE_MOVES = ("runner down", "runner right", "runner up", "runner left", "blocker up")


def print_to(output, what="record"):
    return run_print(parse_arguments(["print", what, "-o", str(output)]))


@pytest.mark.parametrize("what", ["record", "kit"])
@pytest.mark.parametrize("name", ["lesson.ricochet", "lesson.html"])
@pytest.mark.parametrize("lost", [0, 200])
def test_print_never_writes_over_a_save(launch, tmp_path, what, name, lost):
    path = tmp_path / name
    played(launch(save=path), "runner down")
    played(launch(), "blocker up")
    path.write_bytes(before := path.read_bytes()[lost:])
    with pytest.raises(ValueError, match="saved game"):
        print_to(path, what)
    assert path.read_bytes() == before


def test_print_never_writes_over_a_file_that_it_cannot_look_into(launch, tmp_path):
    path = tmp_path / "lesson"
    played(launch(save=path), "runner down")
    before = path.read_bytes()
    with unreadable(path), pytest.raises(ValueError, match="Permission denied"):
        print_to(path, "kit")
    assert path.read_bytes() == before


def test_a_file_that_is_held_open_is_waited_for_briefly(tmp_path):
    page = tmp_path / "page.html"
    page.write_text("last week")
    with held_open(tries=100), pytest.raises(ValueError, match="may have it open"):
        print_to(page, "kit")
    assert {file: file.read_text() for file in tmp_path.iterdir()} == {page: "last week"}
    with held_open(tries=2):
        write_whole(page, b"today")
    assert page.read_text() == "today"


@pytest.mark.parametrize("trouble", [full_disk, lambda: files_limited_to(100)])
def test_a_failed_write_leaves_the_old_file_and_no_part_of_a_new(
    launch, tmp_path, user_folders, trouble
):
    session, page = launch(), tmp_path / "page.html"
    say(session, "runner down", "rudder means runner")
    page.write_text("last week")
    settings = settings_file().read_bytes()
    with trouble():
        with pytest.raises(ValueError, match="Could not write"):
            print_to(page)
        assert say(session, "print the kit").status == "refused"
        say(session, f"{'tiller' * 9} means blocker")
    assert {file: file.read_text() for file in tmp_path.iterdir()} == {page: "last week"}
    assert list((user_folders / "documents" / "Ricochet").iterdir()) == []
    assert settings_file().read_bytes() == settings


@pytest.mark.skipif(sys.platform == "win32", reason="needs links, modes and named pipes")
def test_writing_keeps_a_link_a_mode_and_a_pipe(tmp_path):
    page, link, pipe = (tmp_path / name for name in ("page", "link", "pipe"))
    page.touch(0o640)
    link.symlink_to(page)
    write_whole(link, b"new")
    assert (page.read_bytes(), stat.S_IMODE(page.stat().st_mode)) == (b"new", 0o640)
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(pipe, b"through")
        assert reader.read() == b"through"


@pytest.mark.parametrize("afterwards", [FIVE_MOVES[4:], ("quit",), ()])
def test_a_backup_copied_over_the_save_during_play_loses_nothing(launch, tmp_path, afterwards):
    path = tmp_path / "lesson"
    session = launch(save=path)
    say(session, FIVE_MOVES[0])
    backup = path.read_bytes()
    say(session, *FIVE_MOVES[1:4])
    path.write_bytes(backup)
    table = played(session, *afterwards)
    assert b"\0" not in path.read_bytes()
    assert launch(save=path).table == table


def test_another_game_copied_over_the_save_is_left_alone(launch, tmp_path):
    path, other = tmp_path / "lesson", tmp_path / "other"
    played(launch(save=other), "blocker up")
    session = launch(save=path)
    say(session, *FIVE_MOVES[:4])
    path.write_bytes(other.read_bytes())
    assert "in a copy" in say(session, FIVE_MOVES[4]).text
    session.close()
    assert path.read_bytes() == other.read_bytes()
    resumed = launch(resume=True)
    assert (len(stops(resumed)), resumed.keeper.path.parent) == (5, saves_folder())


def test_two_open_copies_keep_each_other_s_words(launch):
    played(launch(), "helm means runner")
    first, second = launch(), launch()
    say(first, "rudder means runner", "forget helm")
    say(second, "tiller means blocker")
    assert launch().settings.words == (("rudder", "runner"), ("tiller", "blocker"))


def test_one_unsound_word_spares_the_others(launch):
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text(json.dumps({"words": {"rudder": "runner", "helm": None}}))
    played(launch(), "tiller means blocker")
    assert launch().settings.words == (("rudder", "runner"), ("tiller", "blocker"))


def test_settings_that_cannot_be_opened_just_now_are_not_put_aside_as_damaged(launch):
    session = launch()
    say(session, "rudder means runner")
    with unreadable(settings_file()):
        assert "permission denied" in say(session, "tiller means blocker").text
    say(session, "helm means runner")
    assert list(dict(launch().settings.words)) == ["rudder", "tiller", "helm"]
