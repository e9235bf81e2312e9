"""Piped lines, as words and as JSON."""

import random
import signal
import sys

import pytest

from assistant.storage.folders import settings_file
from tests.cli.program import PATIENCE, WINNING_ROUTE, objects, receive, run, send, start

pytestmark = pytest.mark.slow

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and pipes")


def test_piped_lines_get_one_reply_each_and_no_prompt_or_picture():
    finished = run(given="runner down\nblocker up")
    assert (finished.returncode, finished.stderr) == (0, b"")
    *_, first, second = finished.stdout.decode().splitlines()
    assert "A5" in first
    assert "C1" in second
    assert finished.stdout.isascii()
    assert b">" not in finished.stdout


def test_each_object_is_flushed_before_the_next_line_is_sent():
    with start("--json") as process:
        assert receive(process)["heard"] is None
        for count, line in enumerate(WINNING_ROUTE, 1):
            send(process, line)
            turn = receive(process)
            assert list(turn) == ["heard", "status", "text", "events", "state"]
            assert (turn["heard"], turn["status"]) == (line, "done")
            assert len(turn["state"]["moves"]) == count
        assert turn["state"]["solved"]
        assert process.communicate(timeout=PATIENCE) == (b"", b"")
        assert process.returncode == 0


def test_quit_ends_it_while_the_pipe_is_still_open():
    with start("--json") as process:
        send(process, "quit")
        assert process.wait(PATIENCE) == 0
        assert process.stderr.read() == b""


def test_the_timer_is_announced_while_no_line_comes():
    with start("--json", "--game", "robots", "--players", "Anna", "Ben") as process:
        receive(process)
        for line in ("set the timer to 5 seconds", "next chip", "Anna bids seven"):
            send(process, line)
            assert receive(process)["status"] == "done"
        turn = receive(process)
        assert (turn["heard"], turn["state"]["showing"]) == (None, "Anna")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_input_is_read_as_people_save_it(encoding, newline):
    lines = ["runner down", "Zoë’s go", "blocker up"]
    turns = objects(run("--json", given=newline.join(lines).encode(encoding)))
    assert [turn["heard"] for turn in turns] == [None, *lines]
    assert turns[-1]["state"]["pieces"] == {"runner": "A5", "blocker": "C1"}


def test_a_windows_console_pipes_accents_in_its_own_code_page():
    turns = objects(run("--json", given="teams are Zoë, Hélène and Jürgen".encode("cp437")))
    assert list(turns[-1]["state"]["teams"]) == ["Zoë", "Hélène", "Jürgen"]


def test_every_line_of_binary_input_gets_exactly_one_object_and_moves_nothing():
    noise = random.Random(1).randbytes(20_000) + b"\n\n\r\n\x00\n\x0b\x0c\x1c\xe2\x80\xa8\n"
    turns = objects(run("--json", given=noise))
    assert len(turns) == 1 + noise.count(b"\n")
    assert turns[-1]["state"] == turns[0]["state"]


@pytest.mark.parametrize("length", [4_001, 9_999, 10_000, 20_000, 30_000_000])
def test_a_gigantic_line_is_refused_whole_and_the_next_is_played(length):
    gigantic = "runner down".ljust(length - 11) + "runner down"
    _, refusal, move = objects(run("--json", given=f"{gigantic}\nblocker up\n"))
    assert "4,000" in refusal["text"]
    assert move["state"]["pieces"] == {"runner": "A1", "blocker": "C1"}


def test_control_characters_never_reach_the_output():
    finished = run(given="\x1b[2J\x07\x9b\u202e hello\nwhat did you hear\n")
    assert "hello" in finished.stdout.decode()
    assert all(line.isprintable() for line in finished.stdout.decode().splitlines())


def test_an_ascii_output_gets_the_nearest_letters():
    finished = run(given="teams are Zoë and Owls\n", PYTHONIOENCODING="ascii")
    assert (finished.returncode, finished.stderr) == (0, b"")
    assert b"Zoe" in finished.stdout


@posix_only
def test_a_closed_pipe_ends_it_quietly():
    with start("--json") as process:
        receive(process)
        process.stdout.close()
        send(process, "runner down")
        assert process.wait(PATIENCE) == 141
        assert process.stderr.read() == b""


@posix_only
def test_a_closed_standard_input_is_the_end_of_input():
    command = ["sh", "-c", 'exec "$0" -m assistant "$@" <&-', sys.executable]
    assert len(objects(run("--json", command=command))) == 1


@posix_only
def test_ctrl_c_ends_it_quietly():
    with start("--json") as process:
        receive(process)
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE) == 130
        assert process.stderr.read() == b""


def test_flags_are_not_remembered():
    run("--plain", "--rate", "2", given="use NATO letters\n")
    remembered = settings_file().read_text()
    assert "nato" in remembered
    assert "plain" not in remembered
    assert "rate" not in remembered


def test_piped_play_and_a_small_hint_load_no_heavy_library():
    finished = run(given="runner down\nhint\n", PYTHONPROFILEIMPORTTIME="1")
    loaded = {line.split("|")[-1].strip() for line in finished.stderr.decode().splitlines()}
    assert "lark" in loaded
    assert not loaded & {"prompt_toolkit", "numba", "numpy", "jinja2", "onnxruntime", "miniaudio"}
