"""Keeps the round's timer in step with the game, and makes it speak."""

import math
from dataclasses import replace

from assistant.dialogue import round_memory as upkeep
from assistant.dialogue.registry import Handlers
from assistant.dialogue.scene import Outcome, Scene, act, refuse, tell
from assistant.games.actions import Allow, Begin, CloseBidding, Reopen, Switch
from assistant.games.contest.game import SWITCH_RANGES, Contest
from assistant.games.contest.match import Match
from assistant.games.contest.timer import Timer
from assistant.games.events import Event, event
from grammar.commands import Command

HANDLERS = Handlers()
WARNING = 10  # seconds
_STALE_WARNING = 2  # seconds after which "ten seconds" would be untrue
_USUAL_ALLOWANCE = 30


def follow(before: Scene, outcome: Outcome) -> Outcome:
    """After any change to the game: starts, holds or drops the timer."""
    actions = outcome.scene.actions
    another_game = any(isinstance(action, Begin | Reopen) for action in actions)
    if not isinstance(outcome.scene.game, Contest) or not actions or another_game:
        return outcome
    outcome = upkeep.follow(before.match, outcome)
    timed = _in_step(before.match, outcome.scene)
    cut = len(outcome.events) - (outcome.status == "question")  # a question stays last
    events = (*outcome.events[:cut], *timed.events, *outcome.events[cut:])
    return replace(outcome, scene=timed.scene, events=events)


def tick(scene: Scene) -> Outcome | None:
    """The timer's next announcement if it is due. The last one closes the bidding."""
    timer = scene.memory.timer
    if timer is None or timer.since is None or not is_timed(scene.match):
        return None
    elapsed, closing = timer.elapsed(scene.now), _closing(scene.match)
    if elapsed >= closing:
        closed = follow(scene, act(scene, CloseBidding()))
        waiting = [event("who_bids", moves=b.moves) for b in closed.scene.memory.unclaimed[-1:]]
        closed = replace(closed, events=(event("time_is_up"), *closed.events, *waiting))
        return closed.remembering(time_up_at=timer.since + closing - timer.used)
    due = [mark for mark in _marks(scene.match) if mark[0] <= elapsed]
    if len(due) <= timer.spoken:
        return None
    at, news = due[-1]
    if news.name == "ten_seconds" and elapsed > at + _STALE_WARNING:
        news = _reading(timer, scene)
    return Outcome(scene.remembering(timer=replace(timer, spoken=len(due))), "done", (news,))


def untimely(player: str, began: float, scene: Scene) -> Outcome | None:
    """Refuses a bid made during another's head start, or in another's extra time."""
    match, timer, time_up_at = scene.match, scene.memory.timer, scene.memory.time_up_at
    wait = _head_starts_end(scene) - match.allowance(player).head_start - scene.now
    if wait > 0 and scene.phase == "bidding":
        return refuse(scene, "head_start_runs", seconds=wait)
    if timer is None:
        return None
    # A timer that has run out stands wherever it was noticed, which may be well past its end.
    used = timer.elapsed(began) if time_up_at is None else _closing(match) + began - time_up_at
    return refuse(scene, "bid_too_late", player=player) if used > _limit(match, player) else None


@HANDLERS.add("query", "time_left", only=Contest)
def time_left(command: Command, scene: Scene) -> Outcome:
    timer, match = scene.memory.timer, scene.match
    if not match.switches.timer:
        return tell(scene, "timer_off")
    if timer is None or not is_timed(match):
        return tell(scene, "timer_is_idle", seconds=match.switches.timer)
    return Outcome(scene, "done", (_reading(timer, scene),))


@HANDLERS.add("change", "timer", only=Contest)
def hold_or_run(command: Command, scene: Scene) -> Outcome:
    timer, pausing = scene.memory.timer, "pause" in command.choices
    if not is_timed(scene.match) or (timer is None and pausing):
        return replace(time_left(command, scene), status="refused")
    if timer is None or "restart" in command.choices:
        timer = Timer()
    timer = timer.paused(scene.now) if pausing else timer.running(_earliest_start(scene))
    return time_left(command, scene.remembering(timer=_caught_up(timer, scene)))


@HANDLERS.add("change", "allowance", only=Contest)
def allowance(command: Command, scene: Scene) -> Outcome:
    old = scene.match.allowance(command.names[0])
    kind, *unit = command.choices
    seconds = round(command.numbers[0] * int(unit[0] if unit else 1)) if command.numbers else None
    seconds = _USUAL_ALLOWANCE if seconds is None else seconds
    if seconds not in SWITCH_RANGES["timer"]:
        return refuse(scene, "out_of_range", least=0, most=SWITCH_RANGES["timer"][-1])
    allowed = {
        "head_start": replace(old, head_start=seconds),
        "extra": replace(old, extra=seconds),
        "untimed": replace(old, extra=None),
        "none": Allow(old.player, 0, 0),
    }
    return act(scene, allowed[kind])


def _in_step(old: Match, scene: Scene) -> Outcome:
    match, timer = scene.match, scene.memory.timer
    news: list[Event] = []
    if not is_timed(match):
        timer = timer.paused(scene.now) if timer and match.switches.timer else None
    elif not (match.solo or match.queue):  # with no bid it runs only if it was started by hand
        timer = None if old.queue else timer
    elif timer is None and not upkeep.has_travelled(scene):
        starts = _earliest_start(scene)
        timer = Timer(since=starts)
        if _marks(match):
            seconds = min(_limit(match, name) for name in match.players)
            news.append(event("timer_starts", seconds=seconds, delay=starts - scene.now))
    elif timer is None or not is_timed(old):
        # Time that ran out is not given back in full, but the table gets a moment.
        used = min(timer.used if timer else 0, max(_closing(match) - WARNING, 0))
        scene = scene.remembering(time_up_at=None)
        timer = _caught_up(Timer(used), scene)
        news.append(_reading(timer, scene))
    else:
        if _marks(old) != _marks(match):
            timer = _caught_up(timer, scene)
        switched = any(isinstance(a, Switch) and a.name == "timer" for a in scene.actions)
        if switched and timer.since is None:
            news.append(_reading(timer, scene))
    return Outcome(scene.remembering(timer=timer), "done", tuple(news))


def _reading(timer: Timer, scene: Scene) -> Event:
    match, elapsed = scene.match, timer.elapsed(scene.now)
    limits = [_limit(match, name) for name in match.players]
    end = min((limit for limit in limits if limit > elapsed), default=elapsed)
    if end == math.inf:
        return _marks(match)[-1][1] if _marks(match) else event("timer_off")
    if timer.since is None:
        return event("timer_is_paused", seconds=end - elapsed)
    return event("time_left", seconds=end - elapsed + max(timer.since - scene.now, 0))


def _caught_up(timer: Timer, scene: Scene) -> Timer:
    """So that it announces nothing that is already behind it."""
    elapsed = timer.elapsed(scene.now)
    return replace(timer, spoken=sum(at <= elapsed for at, _ in _marks(scene.match)))


def is_timed(match: Match) -> bool:
    """Showing a route is not timed, except for a solo player who never bid."""
    now = match.round
    return bool(now and match.switches.timer and not (now.closed and now.bids))


def _head_starts_end(scene: Scene) -> float:
    match, turned = scene.match, scene.memory.chip_turned_at
    longest = max(match.allowance(name).head_start for name in match.players)
    return -math.inf if turned is None else turned + longest


def _earliest_start(scene: Scene) -> float:
    return max(scene.now, _head_starts_end(scene))


def _limit(match: Match, player: str) -> float:
    extra = match.allowance(player).extra
    return math.inf if extra is None else match.switches.timer + extra


def _closing(match: Match) -> float:
    return max(_limit(match, name) for name in match.players)


def _marks(match: Match) -> list[tuple[float, Event]]:
    """When the timer speaks, in seconds from its start."""
    limits = {name: _limit(match, name) for name in match.players}
    marks: list[tuple[float, Event]] = []
    for end in sorted(set(limits.values()) - {math.inf}):
        later = [name for name in limits if limits[name] > end]
        if end - WARNING > (marks[-1][0] if marks else 0):
            marks.append((end - WARNING, event("ten_seconds")))
        open_ended = any(limits[name] == math.inf for name in later)
        news = "time_is_up_unlimited" if open_ended else "time_is_up_but" if later else "time_is_up"
        marks.append((end, event(news, names=later)))
    return marks
