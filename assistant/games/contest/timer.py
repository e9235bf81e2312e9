"""The round's timer. It is no part of a game's history: taking back a bid gives back no time."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Timer:
    used: float = 0.0  # seconds, up to `since`
    since: float | None = None  # the clock's reading when it last started; None while paused
    spoken: int = 0  # how many of its announcements have been made

    def elapsed(self, now: float) -> float:
        return self.used + (0.0 if self.since is None else max(now - self.since, 0.0))

    def paused(self, now: float) -> "Timer":
        return replace(self, used=self.elapsed(now), since=None)

    def running(self, now: float) -> "Timer":
        return self if self.since is not None else replace(self, since=now)
