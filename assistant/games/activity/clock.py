"""The lesson's clock, which only tells the time: when it runs out, no board is closed."""

from typing import NamedTuple

from assistant.games.contest.timer import Timer

LONGEST = 4 * 3600
WARNINGS = (300, 60, 0)  # the seconds left at which it speaks


class LessonClock(NamedTuple):
    length: int  # seconds
    timer: Timer

    @property
    def is_running(self) -> bool:
        return self.timer.since is not None

    def left(self, now: float) -> float:
        return max(self.length - self.timer.elapsed(now), 0)

    def passed(self, now: float) -> int:
        return _warnings_passed(self.left(now))


def clock_at(length: int, used: float, since: float | None) -> LessonClock:
    """It will not give a warning that is already behind it."""
    return LessonClock(length, Timer(used, since, _warnings_passed(length - used)))


def _warnings_passed(left: float) -> int:
    return sum(left <= each for each in WARNINGS)
