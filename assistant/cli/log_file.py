"""Keeps the traceback of each fault in a file, and off a screen that may be read aloud."""

import logging
import time
from contextlib import suppress

from assistant.storage.folders import fault_log

_LARGEST = 1_000_000  # bytes; a fault that repeats must not fill the disk


class _FaultFile(logging.Handler):
    """Unlike the library's handlers, it makes no folder until there is something to write."""

    def emit(self, record: logging.LogRecord) -> None:
        path = fault_log()
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            is_full = path.exists() and path.stat().st_size > _LARGEST
            with path.open("w" if is_full else "a", encoding="utf-8", errors="replace") as file:
                print(time.strftime("%Y-%m-%d %H:%M:%S"), self.format(record), file=file)


def keep_fault_log() -> None:
    logger = logging.getLogger("assistant")
    if not any(isinstance(handler, _FaultFile) for handler in logger.handlers):
        logger.addHandler(_FaultFile())
