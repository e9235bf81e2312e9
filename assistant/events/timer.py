"""What the round's timer says."""

from __future__ import annotations

from enum import Enum, auto, nonmember
from typing import TYPE_CHECKING

from assistant.events.audience import Audience, ForEveryone, ForSpeaker

if TYPE_CHECKING:
    from assistant.games.actions import Allow


class TimerStarts(ForEveryone):
    seconds: float
    delay: float


class TimerIsPaused(ForEveryone):
    seconds: float


class TimeLeft(ForEveryone):
    seconds: float


class TimeIsUp(ForEveryone):
    except_for: tuple[str, ...] = ()
    open_ended: bool = False


class AllowanceSet(ForEveryone):
    allow: Allow


class TimerIsIdle(ForSpeaker):
    seconds: float


class TimerNews(Enum):
    audience = nonmember(Audience.EVERYONE)

    TEN_SECONDS = auto()


TimerEvent = (
    TimerStarts | TimerIsPaused | TimeLeft | TimeIsUp | AllowanceSet | TimerIsIdle | TimerNews
)
