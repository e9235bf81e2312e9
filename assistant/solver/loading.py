"""Fetches the kernel in the background, once for the process, so that waiting can be cut short."""

import atexit
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from assistant.rules.route import Route
from assistant.solver.budget import Budget
from assistant.solver.solution import Solution

Search = Callable[[Route, Budget], Solution]

_LONGEST_COMPILATION = 600  # seconds


class KernelLoader:
    def __init__(self) -> None:
        self.search: Search | None = None  # stays None if numba does not work on this machine
        self.compiling = False
        self.finished = threading.Event()
        self._started = threading.Lock()
        self._in_numba = threading.Lock()

    def start(self) -> None:
        if self._started.acquire(blocking=False):
            # The interpreter can crash if it shuts down while a thread is inside LLVM.
            atexit.register(self._in_numba.acquire)
            threading.Thread(target=self._load, name="kernel loader", daemon=True).start()

    def _load(self) -> None:
        try:
            with suppress(ImportError, OSError):
                self.search = self._fetch()
        finally:
            self.compiling = False
            self.finished.set()

    def _fetch(self) -> Search:
        with self._in_numba:
            from assistant.solver.kernel import search, warming

            if warming.load_from_cache():
                return search.kernel_search
        self.compiling = True
        if warming.has_cache_folder():
            _fill_cache(warming.__name__)
        with self._in_numba:
            if not warming.load_from_cache():
                warming.compile_afresh()
        return search.kernel_search


def _fill_cache(module: str) -> None:
    """Another process leaves this one its GIL, and finishes the work even if this one exits."""
    with suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(
            [sys.executable, "-P", "-m", module],
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # out of reach of Ctrl-C
            timeout=_LONGEST_COMPILATION,
            check=False,
        )


KERNEL = KernelLoader()
