"""Fetches the kernel in the background, once for the process, so that waiting can be cut short."""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress

from assistant.rules.route import Route
from assistant.solver.budget import Budget
from assistant.solver.solution import Solution

Search = Callable[[Route, Budget], Solution]

_LONGEST_COMPILATION = 600  # seconds
# About as long as loading takes. It is a count, so that a puzzle gets one route on every machine.
_TURNS_WITHOUT = 3000


class KernelLoader:
    def __init__(self) -> None:
        self.search: Search | None = None  # stays None if numba does not work on this machine
        self.compiling = False
        self.finished = threading.Event()
        self._turns_without = 0
        self._started = threading.Lock()
        self._in_numba = threading.Lock()
        self._compiler: subprocess.Popen[bytes] | None = None

    @property
    def is_loading(self) -> bool:
        return self._started.locked() and not (self.compiling or self.finished.is_set())

    def note_turn_without(self) -> None:
        """Loading is worth its cost once the process has spent as much on slower searches."""
        self._turns_without += 1
        if self._turns_without >= _TURNS_WITHOUT:
            self.start()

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

    def _fetch(self) -> Search | None:
        """It never compiles in this process, whose exit would have to wait for that to end."""
        with self._in_numba:
            from assistant.solver.kernel import search, warming

            if warming.load_from_cache():
                return search.kernel_search
        self.compiling = True
        if warming.has_cache_folder() and self._compile():
            return search.kernel_search
        folder = tempfile.mkdtemp(prefix="ricochet-")  # the usual one is read-only or full
        atexit.register(self._discard, folder)
        with self._in_numba:
            warming.move_cache(folder)
        return search.kernel_search if self._compile(NUMBA_CACHE_DIR=folder) else None

    def _compile(self, **variables: str) -> bool:
        """Another process leaves this one its GIL, and finishes the work even if this one exits."""
        from assistant.solver.kernel import warming

        self._compiler = subprocess.Popen(
            [sys.executable, "-P", "-m", warming.__name__],
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), **variables},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # out of reach of Ctrl-C
        )
        try:
            self._compiler.wait(_LONGEST_COMPILATION)
        except subprocess.TimeoutExpired:
            self._compiler.kill()
        with self._in_numba:
            return warming.load_from_cache()

    def _discard(self, folder: str) -> None:
        """No later run could find what is compiled there."""
        if self._compiler:
            self._compiler.kill()
            self._compiler.wait()
        shutil.rmtree(folder, ignore_errors=True)


KERNEL = KernelLoader()
