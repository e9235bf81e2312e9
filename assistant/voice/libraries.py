"""Explains why the packages of the voice extra would not load."""

import contextlib
import platform
import sys
from collections.abc import Iterator

from assistant.voice.fault import VoiceFault

_NOT_INSTALLED = (
    'Speech is not installed, so type instead, or run pip install ".[voice]" in the project\'s '
    "folder and start again."
)
_MACOS_14 = 23  # as its kernel is numbered


class Explained(ImportError, VoiceFault):
    """Its text is the sentence for the player, who is told of it like any other fault."""


@contextlib.contextmanager
def loading() -> Iterator[None]:
    """Whatever stops an import leaves as an ImportError, with one sentence for the player."""
    try:
        yield
    except Explained:
        raise
    except ModuleNotFoundError as error:
        raise Explained(_lack()) from error
    except (ImportError, OSError) as error:  # ctypes and cffi raise the second for a missing DLL
        cure = 'run pip install --force-reinstall ".[voice]" in the project\'s folder'
        if sys.platform == "win32":
            cure = "install the Microsoft Visual C++ Redistributable"
        cause = str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
        raise Explained(f"A speech library would not load ({cause}); {cure}.") from error


def _lack() -> str:
    """Installing again is no cure where pyproject.toml leaves the packages out."""
    machine, newest = platform.machine(), 14
    if machine == "ARM64":
        return "Speech needs the x64 build of Python 3.11 to 3.14, which also runs on ARM."
    if sys.platform == "darwin":
        is_recent = machine == "arm64" and int(platform.release().partition(".")[0]) >= _MACOS_14
        newest -= not is_recent
    if sys.version_info[:2] > (3, newest):
        return f"Speech needs another Python; install the game with Python 3.11 to 3.{newest}."
    return _NOT_INSTALLED
