"""Gets every kernel function ready, from numba's cache or by compiling it.

Run as a program, it fills the cache.
"""

import math
import threading
from contextlib import suppress
from typing import Any

from numba.core import config, event

from assistant.rules.puzzle import STOP_ROUTE
from assistant.rules.route import begin
from assistant.solver.budget import start_budget
from assistant.solver.kernel import astar, bounds
from assistant.solver.kernel.search import kernel_search

_FUNCTIONS: tuple[Any, ...] = (bounds.fill_bounds, astar.enter_nodes, astar.advance)


class _NotCachedError(Exception):
    pass


class _RefuseToCompile(event.Listener):
    def __init__(self) -> None:
        self._thread = threading.current_thread()  # other threads may compile what they like

    def on_start(self, event: object) -> None:
        if threading.current_thread() is self._thread:
            raise _NotCachedError

    def on_end(self, event: object) -> None:
        pass


def has_cache_folder() -> bool:
    return astar.advance.stats.cache_path is not None  # type: ignore[attr-defined]


def move_cache(folder: str) -> None:
    config.CACHE_DIR = folder  # type: ignore[attr-defined]
    for function in _FUNCTIONS:
        function.enable_caching()


def load_from_cache() -> bool:
    # A damaged cache file can raise anything, and counts as a missing one.
    with suppress(Exception), event.install_listener("numba:compile", _RefuseToCompile()):
        _exercise()
        return True
    return False


def _compile_afresh() -> None:
    for function in _FUNCTIONS:
        function.recompile()  # empties its cache, which may be damaged
    _exercise()


def _exercise() -> None:
    """Every puzzle reaches the kernel in the same types, so any one will do."""
    kernel_search(begin(STOP_ROUTE), start_budget(math.inf, 1, None))


if __name__ == "__main__" and not load_from_cache():
    _compile_afresh()
