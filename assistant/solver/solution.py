"""What a search answers, and how another thread follows it."""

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
    """The search writes `at_least` and `compiling`; any thread may read them or call `stop`.

    Each value has one kind of writer and stands alone, so no lock is needed.
    """

    def __init__(self) -> None:
        self.at_least = 0
        self.compiling = False
        self._stopped = False

    def stop(self) -> None:
        self._stopped = True

    @property
    def stopped(self) -> bool:
        return self._stopped
