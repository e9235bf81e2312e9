"""Where to find the saves that are kept outside the saves folder, and when each was played.

Each has a small file of its own, so that two programs never write to the same one.
"""

import os
import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from assistant.storage.folders import bookmarks_folder
from assistant.storage.whole_files import write_whole

_SUFFIX = ".bookmark"
_LONGEST = 100_000  # bytes


class Bookmark(NamedTuple):
    path: Path
    twin: str  # the file name of a named save that follows this one, if there is one
    played: int  # nanoseconds, by this machine's clock, since a stick's own times are coarse


def mark(path: Path, twin: str) -> None:
    """Notes that it is being played now. The save is sound without this, so failing is no news."""
    file, found, now = _file_for(path), bookmark_of(path), time.time_ns()
    with suppress(OSError):
        if found is None or found.twin != twin:
            file.parent.mkdir(parents=True, exist_ok=True)
            write_whole(file, os.fsencode(f"{path}\0{twin}"))
        os.utime(file, ns=(now, now))


def bookmark_of(path: Path) -> Bookmark | None:
    found = _read(_file_for(path))
    return found if found and found.path == path else None


def all_bookmarks() -> list[Bookmark]:
    with suppress(OSError):
        return [found for file in bookmarks_folder().glob(f"*{_SUFFIX}") if (found := _read(file))]
    return []


def _file_for(path: Path) -> Path:
    return bookmarks_folder() / f"{zlib.crc32(os.fsencode(path)):08x}{_SUFFIX}"


def _read(file: Path) -> Bookmark | None:
    with suppress(OSError, ValueError), file.open("rb") as stream:
        path, twin = os.fsdecode(stream.read(_LONGEST)).split("\0")
        if Path(path).is_absolute():
            return Bookmark(Path(path), twin, os.fstat(stream.fileno()).st_mtime_ns)
    return None
