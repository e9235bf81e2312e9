"""Writing a file whole or not at all."""

import errno
import os
import stat
import time
from contextlib import suppress
from pathlib import Path

_HELD_OPEN = (5, 32)  # Windows's "access is denied" and "sharing violation"
_PAUSES = (0, 0.02, 0.05, 0.1, 0.3)  # seconds before each try


def write_whole(path: Path, data: bytes, *, private: bool = False) -> None:
    """After an OSError, whatever was at the path is as it was."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        mode = None
    if mode is not None and not stat.S_ISREG(mode):  # a pipe or a device cannot be replaced
        path.write_bytes(data)
        return
    if mode is not None and not os.access(path, os.W_OK):  # replacing it would ignore that
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = target.with_name(f".ricochet-{os.urandom(4).hex()}.new")
    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
    try:
        with os.fdopen(os.open(draft, flags, 0o600 if private else 0o666), "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None and not private:
            with suppress(OSError):  # a memory stick has no modes
                draft.chmod(stat.S_IMODE(mode))
        _replace(draft, target)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _replace(draft: Path, target: Path) -> None:
    """Windows replaces no open file. A virus scanner soon lets go of one, but Excel does not."""
    for pause in _PAUSES:
        time.sleep(pause)
        try:
            draft.replace(target)
        except OSError as error:
            if getattr(error, "winerror", None) not in _HELD_OPEN:
                raise
        else:
            return
    raise PermissionError(errno.EACCES, "Another program may have it open", str(target))


def cause_of(error: OSError) -> str:
    return (error.strerror or str(error)).lower()
