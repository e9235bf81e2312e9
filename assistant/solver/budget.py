"""The time and memory that one request may use."""

import time
from dataclasses import dataclass

from assistant.solver.solution import Limit, Solution, Watch

DEFAULT_MEGABYTES = 1000


@dataclass(frozen=True)
class Budget:
    deadline: float
    memory: int  # bytes
    watch: Watch
    shows_bound: bool = True  # False while trying out puzzles that the watcher has never seen

    def spent(self) -> Limit | None:
        if self.watch.stopped:
            return "stopped"
        return None if time.monotonic() < self.deadline else "time"

    def prove(self, at_least: int) -> None:
        if self.shows_bound:
            self.watch.at_least = max(self.watch.at_least, at_least)

    def give_up(self, limit: Limit) -> Solution:
        return Solution("gave_up", at_least=self.watch.at_least, limit=limit)


def start_budget(seconds: float, megabytes: int, watch: Watch | None) -> Budget:
    watch = watch or Watch()
    watch.at_least = 0  # a watch may have followed another puzzle before
    return Budget(time.monotonic() + seconds, int(megabytes * 1_000_000), watch)
