"""Finds a path to Piper's pronunciation data that espeak can open. Given any other, it exits."""

import atexit
import ctypes
import functools
import os
import shutil
import sys
import tempfile
from pathlib import Path

from assistant.voice.fault import VoiceFault

_LONGEST_PATH = 140  # bytes; espeak has room for 160, with the name of a folder that it adds


@functools.cache
def reachable(data: Path) -> Path:
    for path in (data, _short_name(data)):
        if _opens(path):
            return path
    shared = filter(None, map(os.environ.get, ("PUBLIC", "PROGRAMDATA")))
    for place in (_short_name(Path(tempfile.gettempdir())), *map(Path, shared)):
        if _opens(place / "ricochet-12345678" / data.name):
            try:
                folder = tempfile.mkdtemp(prefix="ricochet-", dir=place)
                atexit.register(shutil.rmtree, folder, ignore_errors=True)
                # The bytes alone: Windows would not remove a copy that was read-only too.
                return shutil.copytree(data, Path(folder, data.name), copy_function=shutil.copyfile)
            except OSError:
                continue
    raise VoiceFault(
        f"The built-in voice cannot work from {data}; install the game in a folder with a short "
        "name and no accents, or use the voice called system."
    )


def _opens(path: Path) -> bool:
    """Piper gives the path in UTF-8, and on Windows espeak reads it in the old code page."""
    is_readable = str(path).isascii() or not _is_windows()
    return is_readable and len(os.fsencode(path)) <= _LONGEST_PATH


def _is_windows() -> bool:
    return sys.platform == "win32"


def _short_name(path: Path) -> Path:
    """Most drives on Windows keep a second name, such as JOS~1 for José."""
    if sys.platform == "win32":
        name = ctypes.create_unicode_buffer(1024)
        if ctypes.windll.kernel32.GetShortPathNameW(str(path), name, len(name)):
            return Path(name.value)
    return path
