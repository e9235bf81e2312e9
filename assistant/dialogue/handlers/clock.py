"""The lesson's clock, which answers to the same phrases as the boxed game's timer."""

from dataclasses import replace

from assistant.dialogue.scene import Outcome, Scene, refuse, tell
from assistant.events.lesson import ClockReads, LessonNews, LessonNote
from assistant.events.refusals import OutOfRange
from assistant.games.activity.clock import LONGEST, LessonClock, clock_at
from grammar.commands.contest import TimerRequest


def handle(command: TimerRequest, scene: Scene) -> Outcome:
    clock, now = scene.memory.clock, scene.now
    if clock is None:
        is_question = command is TimerRequest.TIME_LEFT
        return (tell if is_question else refuse)(scene, LessonNote.NO_CLOCK)
    if command is TimerRequest.RESTART_TIMER:
        return set_to(clock.length, scene)
    if command is TimerRequest.PAUSE_TIMER:
        clock = clock._replace(timer=clock.timer.paused(now))
    elif command is TimerRequest.RUN_TIMER:
        clock = clock._replace(timer=clock.timer.running(now))
    return _reading(clock, scene)


def set_to(seconds: int | None, scene: Scene) -> Outcome:
    """None runs the clock as it is, and 0 puts it away."""
    if seconds is None:
        return handle(TimerRequest.RUN_TIMER, scene)
    if seconds > LONGEST:
        return refuse(scene, OutOfRange(0, LONGEST))
    if not seconds:
        news = LessonNews.CLOCK_OFF if scene.memory.clock else LessonNote.NO_CLOCK
        return tell(scene.remembering(clock=None), news)
    return _reading(clock_at(seconds, 0, scene.now), scene)


def announcement(scene: Scene) -> Outcome | None:
    """None until one is due."""
    clock = scene.memory.clock
    if clock is None or (passed := clock.passed(scene.now)) <= clock.timer.spoken:
        return None
    if not (left := clock.left(scene.now)):
        return tell(scene.remembering(clock=None), LessonNews.TIME_IS_UP)
    told = clock._replace(timer=replace(clock.timer, spoken=passed))
    return tell(scene.remembering(clock=told), ClockReads(left, is_running=True))


def _reading(clock: LessonClock, scene: Scene) -> Outcome:
    return tell(scene.remembering(clock=clock), ClockReads(clock.left(scene.now), clock.is_running))
