"""What is in the saves folder, and ways in which writing to it fails."""

import errno
import os
from contextlib import contextmanager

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
def read_only():
    """Permissions would not bind a test that runs as root."""
    really_open = os.open

    def refusing(path, flags, *rest, **named):
        if flags & (os.O_RDWR | os.O_WRONLY):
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
