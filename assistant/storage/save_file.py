"""One save on disk: locked against other programs, only ever added to, and synced."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

Loader = Callable[[BinaryIO], bytes]
_FAR_BYTE = 2**30


class InUse(OSError):
    """Another program has the save open."""


class Taken(OSError):
    """The file now holds something other than the beginning of this save."""


class SaveFile:
    """All that a save should hold, and how much of that is on disk. Creates nothing unasked."""

    def __init__(self, path: Path, content: bytes = b"") -> None:
        self.path = path
        self.content = bytearray(content)
        self._file: BinaryIO | None = None
        self._written = 0
        self._left_as = (0, 0)  # the file's size and time, when this program last touched it

    @property
    def is_disturbed(self) -> bool:
        """Someone has removed the file, put another in its place or copied one over it."""
        if self._file is None:
            return False
        try:
            status = os.fstat(self._file.fileno())
            is_same_file = os.path.samestat(self.path.stat(), status)
        except OSError:
            return True
        return not is_same_file or (status.st_size, status.st_mtime_ns) != self._left_as

    @property
    def is_saved(self) -> bool:
        return self._file is not None and self._written == len(self.content)

    def load(self, read: Loader) -> None:
        """Locks the file, and takes what it holds as the content. May raise OSError."""
        file = self._open()
        self.content = bytearray(read(file))
        self._note(file, len(self.content))

    def flush(self) -> None:
        """Writes all that is owed, so a freed disk loses nothing. May raise OSError."""
        file = self._file if self._file and not self.is_disturbed else self._claim()
        try:
            file.seek(self._written)
            owed = memoryview(self.content[self._written :])
            while owed:
                owed = owed[file.write(owed) :]
            os.fsync(file.fileno())
        except OSError:
            with suppress(OSError):  # half a line would read as damage
                file.truncate(self._written)
                self._note(file, self._written)
            raise
        self._note(file, len(self.content))

    def close(self) -> None:
        if self._file:
            with suppress(OSError):
                self._file.close()
        self._file = None

    def discard(self) -> None:
        """Removes the file, but only if it is this program that holds it."""
        is_ours = self._file is not None and not self.is_disturbed
        self.close()  # Windows removes no open file
        if is_ours:
            with suppress(OSError):
                self.path.unlink()

    def _note(self, file: BinaryIO, written: int) -> None:
        self._written = written
        self._left_as = written, os.fstat(file.fileno()).st_mtime_ns

    def _claim(self) -> BinaryIO:
        file = self._open()
        try:
            found = file.read(len(self.content) + 1)
            if not self.content.startswith(found):
                raise Taken("another game has been saved there since")
        except OSError:
            self.close()
            raise
        self._note(file, len(found))
        return file

    def _open(self) -> BinaryIO:
        self.close()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        flags = os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0)
        file = os.fdopen(os.open(self.path, flags, 0o666), "r+b", buffering=0)
        try:
            _lock(file)
        except (BlockingIOError, PermissionError):
            file.close()
            raise InUse("another program is using it") from None
        except OSError:
            pass  # some network drives cannot lock, and an unlocked save beats none
        self._file = file
        _sync_folder(self.path.parent)
        return file


def _lock(file: BinaryIO) -> None:
    """The locking libraries would add a tenth to the time that the first reply takes."""
    if sys.platform == "win32":
        import msvcrt

        # A Windows lock bars readers too, so it is on a byte far beyond any content.
        file.seek(_FAR_BYTE)
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        finally:
            file.seek(0)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _sync_folder(folder: Path) -> None:
    """So that a new file's name survives a power cut. Windows has no such call, or need."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
