"""Explains why the packages of the voice extra would not load."""

import contextlib
import sys
from collections.abc import Iterator

_NOT_INSTALLED = 'Speech is not installed; run pip install ".[voice]" in the project\'s folder.'


@contextlib.contextmanager
def loading() -> Iterator[None]:
    """Whatever stops an import leaves as an ImportError, with one sentence for the player."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ImportError(_NOT_INSTALLED) from error
    except (ImportError, OSError) as error:  # ctypes and cffi raise the second for a missing DLL
        cure = 'run pip install --force-reinstall ".[voice]" in the project\'s folder'
        if sys.platform == "win32":
            cure = "install the Microsoft Visual C++ Redistributable"
        cause = str(error).strip().partition("\n")[0].rstrip(".")
        raise ImportError(f"A speech library would not load ({cause}); {cure}.") from error
