"""What Windows does otherwise, imitated so that it is tested on every system."""

import errno
import io
import os
import sys
from types import SimpleNamespace

from assistant.cli import main, play
from assistant.cli.arguments import parse_arguments


def test_a_closed_pipe_is_known_by_its_invalid_argument(monkeypatch):
    monkeypatch.setattr(main, "sys", SimpleNamespace(platform="win32"))
    assert main._is_closed_pipe(OSError(errno.EINVAL, "Invalid argument"))
    assert not main._is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "what?.html"))


def test_the_null_device_is_no_keyboard(monkeypatch):
    class Null(io.FileIO):
        def isatty(self):
            return True

    with io.TextIOWrapper(io.BufferedReader(Null(os.devnull)), "utf-8") as stdin:
        for platform in ("win32", "linux"):
            monkeypatch.setattr(play, "sys", SimpleNamespace(platform=platform, stdin=stdin))
            assert play._has_keyboard() == (platform == "linux")


def test_a_tilde_that_the_shell_left_alone_is_the_home_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("USERPROFILE" if sys.platform == "win32" else "HOME", str(tmp_path))
    assert parse_arguments(["--save", "~/lesson"]).save == tmp_path / "lesson"
    assert str(parse_arguments(["--save", "~lesson"]).save) == "~lesson"
