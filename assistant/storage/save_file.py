"""One save on disk: locked against other programs, only ever added to, and synced."""

import os
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

LARGEST_SAVE = 10_000_000  # bytes


class InUse(OSError):
    """Another program has the save open."""


class SaveFile:
    """Creates nothing until there is something to write. Every method may raise OSError."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file: BinaryIO | None = None
        self._size = 0  # of what is known to be sound and on disk

    def claim(self) -> bytes:
        """Locks the file, and gives what it holds."""
        self._open()
        assert self._file
        self._file.seek(0)
        data = self._file.read(LARGEST_SAVE + 1)
        self._size = len(data)
        return data

    def append(self, data: bytes) -> None:
        if self._file is None and self.claim():
            self.close()
            raise InUse("another game has been saved there since")
        assert self._file
        if not self.path.exists():
            self.close()
            raise FileNotFoundError("the file has been removed")
        try:
            self._file.seek(self._size)
            view = memoryview(data)
            while view:
                view = view[self._file.write(view) :]
            os.fsync(self._file.fileno())
        except OSError:
            with suppress(OSError):  # half a line would read as damage
                self._file.truncate(self._size)
            raise
        self._size += len(data)

    @property
    def is_open(self) -> bool:
        return self._file is not None

    def close(self) -> None:
        if self._file:
            self._file.close()
        self._file, self._size = None, 0

    def _open(self) -> None:
        import portalocker  # slow to import, and a question needs no save

        self.path.parent.mkdir(parents=True, exist_ok=True)
        flags = os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0)
        file = os.fdopen(os.open(self.path, flags, 0o666), "r+b", buffering=0)
        try:
            portalocker.lock(file, portalocker.LOCK_EX | portalocker.LOCK_NB)
        except portalocker.AlreadyLocked:
            file.close()
            raise InUse("another program is using it") from None
        except portalocker.LockException:
            pass  # some network drives cannot lock, and an unlocked save beats none
        self._file = file
        _sync_folder(self.path.parent)


def _sync_folder(folder: Path) -> None:
    """So that a new file's name survives a power cut. Windows has no such call, or need."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
