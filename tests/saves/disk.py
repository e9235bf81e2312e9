"""What is in the saves folder, and ways in which writing to it fails."""

import errno
import itertools
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from assistant.storage.folders import bookmarks_folder, saves_folder
from tests.activity.classroom import say


def saves():
    return {path.name: path.read_bytes() for path in saves_folder().glob("*")}


def played(session, *lines):
    """Plays a whole sitting, and gives the table as it was left."""
    for line in lines:
        say(session, line)
    session.close()
    # Several sittings can fall within one tick of the file system's clock.
    for path in (*saves_folder().glob("*"), *bookmarks_folder().glob("*")):
        earlier = path.stat().st_mtime_ns - 10**10
        os.utime(path, ns=(earlier, earlier))
    return session.table


@contextmanager
def read_only(folder=None):
    """Permissions would not bind a test that runs as root."""
    really_open = os.open

    def refusing(path, flags, *rest, **named):
        is_inside = folder is None or Path(path).is_relative_to(folder)
        if is_inside and flags & (os.O_RDWR | os.O_WRONLY):
            raise OSError(errno.EROFS, "Read-only file system")
        return really_open(path, flags, *rest, **named)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "open", refusing)
        yield


@contextmanager
def full_disk():
    def failing(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", failing)
        yield


@contextmanager
def files_limited_to(size):
    """The system itself then cuts a write short, as a disk that fills in mid-line does."""
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@contextmanager
def unreadable(path):
    really_open = Path.open

    def refusing(self, *rest, **named):
        if self == path:
            raise PermissionError(errno.EACCES, "Permission denied")
        return really_open(self, *rest, **named)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", refusing)
        yield


@contextmanager
def held_open(tries):
    """As on Windows, where a file that another program has open cannot be replaced."""
    really_replace, count = Path.replace, itertools.count()

    def refusing(self, target):
        if next(count) < tries:
            error = PermissionError(errno.EACCES, "Access is denied")
            error.winerror = 5
            raise error
        return really_replace(self, target)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "replace", refusing)
        yield
