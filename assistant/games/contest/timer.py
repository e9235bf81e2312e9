"""The round's timer: when it runs, when it speaks, and which bids are in time.

It is no part of a game's history, so taking back a bid gives back no time.
"""

import math
from collections.abc import Sequence
from dataclasses import replace

from assistant.events import Event
from assistant.events.openings import SwitchSet
from assistant.events.refusals import BidTooLate, HeadStartRuns, Refusal
from assistant.events.timer import TimeIsUp, TimeLeft, TimerIsPaused, TimerNews, TimerStarts
from assistant.games.actions import Action, Redo, Switch, TakeBack
from assistant.games.change import Changed, changed
from assistant.games.contest.match import Match
from grammar.frozen import Frozen

WARNING = 10  # seconds
_STALE_WARNING = 2  # seconds after which "ten seconds" would be untrue


class Timer(Frozen):
    used: float = 0.0  # seconds, up to `since`
    since: float | None = None  # the clock's reading when it last started; None while paused
    spoken: int = 0  # how many of its announcements have been made

    def elapsed(self, now: float) -> float:
        return self.used + (0.0 if self.since is None else max(now - self.since, 0.0))

    def paused(self, now: float) -> "Timer":
        return replace(self, used=self.elapsed(now), since=None)

    def running(self, now: float) -> "Timer":
        return self if self.since is not None else replace(self, since=now)


class Timing(Frozen):
    """The timer of the round under way, and the clock's readings that bids are judged by."""

    timer: Timer | None = None
    chip_turned_at: float | None = None
    time_up_at: float | None = None

    def in_time(self, began: float) -> bool:
        """Whether a line that was begun then beat a timer that has since run out."""
        return self.time_up_at is not None and began < self.time_up_at


def is_timed(match: Match) -> bool:
    """Showing a route is not timed, except for a solo player who never bid."""
    now = match.round
    return bool(now and match.switches.timer and not (now.closed and now.bids))


def after_change(
    old: Match, match: Match, actions: Sequence[Action], timing: Timing, now: float
) -> Changed[Timing]:
    """Starts, holds or drops the timer to suit the game."""
    if old.chip_in_play != match.chip_in_play:
        is_fresh = match.phase == "bidding" and not match.queue
        timing = Timing(chip_turned_at=now if is_fresh else None)
    timer = timing.timer
    news: list[Event] = []
    if not is_timed(match):
        timer = timer.paused(now) if timer and match.switches.timer else None
    elif not (match.solo or match.queue):  # with no bid it runs only if it was started by hand
        timer = None if old.queue else timer
    elif timer is None and not isinstance(actions[-1], TakeBack | Redo):
        starts = _earliest_start(match, timing, now)
        timer = Timer(since=starts)
        if _marks(match):
            news.append(TimerStarts(min(_limits(match).values()), delay=starts - now))
    elif timer is None or not is_timed(old):
        # An undo or a redo has reopened the bidding. The timer waits, with some seconds in hand.
        used = min(timer.used if timer else 0, max(_closing(match) - WARNING, 0))
        timing, timer = replace(timing, time_up_at=None), _caught_up(Timer(used), match, now)
        news.append(reading(timer, match, now))
    else:
        if _limits(old) != _limits(match):
            timer = _caught_up(timer, match, now)
        switched = any(isinstance(each, Switch) and each.name == "timer" for each in actions)
        if switched and timer.since is None:
            news.append(reading(timer, match, now))
    return changed(replace(timing, timer=timer), *news)


def taken_up(match: Match, used: float | None) -> Changed[Timing]:
    """For a game that was saved or put aside. Its timer waits until it is told to run."""
    if not is_timed(match) or (used is None and not (match.queue or match.solo)):
        return changed(Timing())
    timer = Timer(used or 0.0)
    return changed(Timing(timer), TimerIsPaused(max(match.switches.timer - timer.used, 0)))


def set_going(match: Match, timing: Timing, now: float, *, afresh: bool) -> Timing:
    timer = Timer() if afresh or timing.timer is None else timing.timer
    running = timer.running(_earliest_start(match, timing, now))
    return replace(timing, timer=_caught_up(running, match, now))


def held(timing: Timing, now: float) -> Timing:
    return replace(timing, timer=timing.timer and timing.timer.paused(now))


def seconds_left(match: Match, timing: Timing, now: float) -> float | None:
    """Until the next player's time is up. None unless the timer is running towards that."""
    if timing.timer is None or timing.timer.since is None or not is_timed(match):
        return None
    left = reading(timing.timer, match, now)
    return left.seconds if isinstance(left, TimeLeft) else None


def ran_out_at(match: Match, timing: Timing, now: float) -> float | None:
    """When the bidding should have closed, if it is still open."""
    timer = timing.timer
    if timer is None or timer.since is None or not is_timed(match):
        return None
    closing = _closing(match)
    return timer.since + closing - timer.used if timer.elapsed(now) >= closing else None


def announcement(match: Match, timing: Timing, now: float) -> Changed[Timing] | None:
    """What the timer has to say on its way, if anything is due."""
    timer = timing.timer
    if timer is None or timer.since is None or not is_timed(match):
        return None
    elapsed = timer.elapsed(now)
    due = [mark for mark in _marks(match) if mark[0] <= elapsed]
    if len(due) <= timer.spoken:
        return None
    at, news = due[-1]
    if news is TimerNews.TEN_SECONDS and elapsed > at + _STALE_WARNING:
        news = reading(timer, match, now)
    return changed(replace(timing, timer=replace(timer, spoken=len(due))), news)


def untimely(player: str, began: float, match: Match, timing: Timing, now: float) -> Refusal | None:
    """Refuses a bid made during another's head start, or in another's extra time."""
    wait = _head_starts_end(match, timing) - match.allowance(player).head_start - now
    if wait > 0 and match.phase == "bidding":
        return HeadStartRuns(wait)
    if timing.timer is None:
        return None
    # A timer that has run out stands wherever it was noticed, which may be well past its end.
    ended = timing.time_up_at
    used = timing.timer.elapsed(began) if ended is None else _closing(match) + began - ended
    return BidTooLate(player) if used > _limits(match)[player] else None


def reading(timer: Timer, match: Match, now: float) -> Event:
    """What to say of the time that is left until the next player's limit."""
    elapsed = timer.elapsed(now)
    end = min((limit for limit in _limits(match).values() if limit > elapsed), default=elapsed)
    if end == math.inf:
        return _marks(match)[-1][1] if _marks(match) else SwitchSet("timer", 0)
    if timer.since is None:
        return TimerIsPaused(end - elapsed)
    return TimeLeft(end - elapsed + max(timer.since - now, 0))


def _caught_up(timer: Timer, match: Match, now: float) -> Timer:
    """So that it announces nothing that is already behind it."""
    return replace(timer, spoken=sum(at <= timer.elapsed(now) for at, _ in _marks(match)))


def _head_starts_end(match: Match, timing: Timing) -> float:
    longest = max(match.allowance(name).head_start for name in match.players)
    return -math.inf if timing.chip_turned_at is None else timing.chip_turned_at + longest


def _earliest_start(match: Match, timing: Timing, now: float) -> float:
    return max(now, _head_starts_end(match, timing))


def _limits(match: Match) -> dict[str, float]:
    extras = {name: match.allowance(name).extra for name in match.players}
    usual = match.switches.timer
    return {name: math.inf if extra is None else usual + extra for name, extra in extras.items()}


def _closing(match: Match) -> float:
    return max(_limits(match).values())


def _marks(match: Match) -> list[tuple[float, Event]]:
    """When the timer speaks, in seconds from its start."""
    limits = _limits(match)
    marks: list[tuple[float, Event]] = []
    for end in sorted(set(limits.values()) - {math.inf}):
        later = tuple(name for name in limits if limits[name] > end)
        if end - WARNING > (marks[-1][0] if marks else 0):
            marks.append((end - WARNING, TimerNews.TEN_SECONDS))
        marks.append((end, TimeIsUp(later, any(limits[name] == math.inf for name in later))))
    return marks
