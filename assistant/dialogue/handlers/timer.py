"""Asking about the timer, holding it, and giving a player more time."""

from dataclasses import replace
from typing import assert_never

from assistant.dialogue.handlers import clock
from assistant.dialogue.scene import Outcome, Scene, act, refuse, tell
from assistant.events import Event
from assistant.events.openings import SwitchSet
from assistant.events.refusals import OutOfRange
from assistant.events.timer import TimerIsIdle
from assistant.games.actions import Allow
from assistant.games.contest.game import SWITCH_RANGES
from assistant.games.contest.timer import held, is_timed, reading, set_going
from grammar.commands.contest import SetAllowance, TimerCommand, TimerRequest

_USUAL_ALLOWANCE = 30


def handle(command: TimerCommand, scene: Scene) -> Outcome:
    if scene.phase is None and isinstance(command, TimerRequest):
        return clock.handle(command, scene)
    match, timing = scene.match, scene.memory.timing
    match command:
        case SetAllowance():
            return _allow(command, scene)
        case TimerRequest.TIME_LEFT:
            return tell(scene, _time_left(scene))
        case TimerRequest.PAUSE_TIMER:
            is_possible = is_timed(match) and timing.timer is not None
            timing = held(timing, scene.now)
        case TimerRequest.RUN_TIMER | TimerRequest.RESTART_TIMER:
            is_possible = is_timed(match)
            timing = set_going(
                match, timing, scene.now, afresh=command is TimerRequest.RESTART_TIMER
            )
        case _:
            assert_never(command)
    if not is_possible:
        return refuse(scene, _time_left(scene))
    scene = scene.remembering(timing=timing)
    return tell(scene, _time_left(scene))


def _time_left(scene: Scene) -> Event:
    timer, match = scene.memory.timing.timer, scene.match
    if not match.switches.timer:
        return SwitchSet("timer", 0)
    if timer is None or not is_timed(match):
        return TimerIsIdle(match.switches.timer)
    return reading(timer, match, scene.now)


def _allow(command: SetAllowance, scene: Scene) -> Outcome:
    old = scene.match.allowance(command.player)
    seconds = _USUAL_ALLOWANCE if command.seconds is None else round(command.seconds)
    if seconds not in SWITCH_RANGES["timer"]:
        return refuse(scene, OutOfRange(0, SWITCH_RANGES["timer"][-1]))
    allowed = {
        "head_start": replace(old, head_start=seconds),
        "extra": replace(old, extra=seconds),
        "untimed": replace(old, extra=None),
        "none": Allow(old.player, 0, 0),
    }
    return act(scene, allowed[command.kind])
