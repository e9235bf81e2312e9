"""The sentences for `events.timer`."""

from typing import assert_never

from assistant.events.timer import (
    AllowanceSet,
    TimeIsUp,
    TimeLeft,
    TimerEvent,
    TimerIsIdle,
    TimerIsPaused,
    TimerNews,
    TimerStarts,
)
from assistant.games.actions import Allow
from assistant.narration.wording import duration, listed


def sentence(e: TimerEvent) -> str:
    match e:
        case TimerStarts():
            return timer_starts(e.seconds, e.delay)
        case TimerIsPaused():
            return (
                f"The timer is paused with {duration(e.seconds)} to go. To run it, say resume "
                "the timer."
            )
        case TimeLeft():
            return f"The timer has {duration(e.seconds)} to go."
        case TimeIsUp():
            return time_is_up(e)
        case AllowanceSet():
            return allowance(e.allow)
        case TimerNews.TEN_SECONDS:
            return "Ten seconds remain."
        case TimerIsIdle():
            return f"The timer is not running. It gives {duration(e.seconds)} in each round."
    assert_never(e)


def allowance(allow: Allow) -> str:
    parts = [f"a head start of {duration(allow.head_start)}"] * bool(allow.head_start)
    if allow.extra != 0:
        parts.append(
            "no time limit" if allow.extra is None else f"{duration(allow.extra)} more to bid"
        )
    return f"From now on {allow.player} will have {listed(parts or ['the same time as everyone'])}."


def timer_starts(seconds: float, delay: float) -> str:
    when = "will start after the head start" if delay > 0 else "has started"
    return f"The timer {when}, with {duration(seconds)}."


def time_is_up(e: TimeIsUp) -> str:
    if not e.except_for:
        return "Time has run out."
    advice = " When they are ready, say close the bidding." * e.open_ended
    return f"Time has run out for all but {listed(e.except_for)}.{advice}"
