"""What a search answers, and how another thread follows it."""

import threading
from dataclasses import dataclass, field
from typing import Literal

Move = tuple[str, str]  # piece and direction
Limit = Literal["time", "memory", "stopped"]


@dataclass(frozen=True)
class Solution:
    status: Literal["solved", "impossible", "gave_up"]
    moves: list[Move] = field(default_factory=list)
    at_least: int = 0  # proved: no route is shorter
    limit: Limit | None = None  # why it gave up
    walled_off: bool = False  # impossible wherever the other pieces might stand


class Watch:
    """The search writes `at_least` and `compiling`; any thread may read them or call `stop`."""

    def __init__(self) -> None:
        self.at_least = 0
        self.compiling = False
        self._stop = threading.Event()

    def stop(self) -> None:
        self._stop.set()

    @property
    def stopped(self) -> bool:
        return self._stop.is_set()
