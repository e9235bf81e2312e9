"""Keeps the round's timer in step with the game, and makes it speak."""

import math
from dataclasses import replace

from assistant.dialogue.handlers import Handlers
from assistant.dialogue.scene import Outcome, Scene, act, refuse, tell
from assistant.games.actions import Allow, CloseBidding, Redo, TakeBack
from assistant.games.contest import Contest
from assistant.games.events import Event, event
from assistant.games.match import Match
from assistant.games.timer import Timer
from grammar.commands import Command

HANDLERS = Handlers()
WARNING = 10  # seconds
_USUAL_ALLOWANCE = 30


def follow(before: Scene, outcome: Outcome) -> Outcome:
    """Starts, holds or drops the timer, and clears what belonged to a round that has gone."""
    scene = outcome.scene
    if not isinstance(scene.game, Contest) or not scene.actions:
        return outcome
    match, memory = scene.match, scene.memory
    old = before.game.match if isinstance(before.game, Contest) else None
    if old is None or _round_key(old) != _round_key(match):
        memory = replace(memory, scratch=None, unclaimed=(), timer=None, time_up_at=None)
        context = replace(scene.context, hint_level=0)
        memory = replace(memory, chip_turned_at=scene.now, contexts={None: context})
    timer, news = memory.timer, list[Event]()
    travelled = isinstance(scene.actions[-1], TakeBack | Redo) and len(scene.actions) == 1
    if not _is_timed(match):
        timer = (timer and match.switches.timer and timer.paused(scene.now)) or None
    elif not (match.solo or match.queue):
        timer = None if old and old.queue else timer
    elif timer is None and not travelled:
        waits = max(each.head_start for each in map(match.allowance, match.players))
        starts = max(scene.now, (memory.chip_turned_at or -math.inf) + waits)
        timer = Timer(since=starts)
        news.append(event("timer_starts", seconds=match.switches.timer, delay=starts - scene.now))
    elif timer is None or (old and not _is_timed(old)):
        # Time that ran out is not given back in full, but the table gets a moment.
        most = max(match.switches.timer - WARNING, 0)
        timer, memory = (
            Timer(min(timer.used if timer else 0, most)),
            replace(memory, time_up_at=None),
        )
        news.append(event("timer_is_paused", seconds=match.switches.timer - timer.used))
    if timer and old and old.switches.timer != match.switches.timer:
        passed = [at for at, _ in _marks(match)[:-1] if at <= timer.elapsed(scene.now)]
        timer = replace(timer, spoken=len(passed))
    scene = replace(scene, memory=replace(memory, timer=timer, scratching=False))
    return replace(outcome, scene=scene).also(*news)


def tick(scene: Scene) -> Outcome | None:
    """The timer's next announcement if it is due. The last one closes the bidding."""
    timer = scene.memory.timer
    if timer is None or timer.since is None or not _is_timed(scene.match):
        return None
    marks = _marks(scene.match)
    due = sum(at <= timer.elapsed(scene.now) for at, _ in marks)
    at, news = marks[due - 1]
    closes = due > 0 and news.name == "time_is_up"
    if due <= timer.spoken and not closes:
        return None
    scene = scene.remembering(timer=replace(timer, spoken=due))
    if not closes:
        return Outcome(scene, "done", (news,))
    closed = act(scene.remembering(time_up_at=timer.since + at - timer.used), CloseBidding())
    return follow(scene, replace(closed, events=(news, *closed.events)))


def untimely(player: str, began: float, scene: Scene) -> Outcome | None:
    """Refuses a bid made during another's head start, or in another's extra time."""
    match, memory = scene.match, scene.memory
    own = match.allowance(player)
    waits = max(each.head_start for each in map(match.allowance, match.players)) - own.head_start
    if memory.chip_turned_at is not None and scene.now < memory.chip_turned_at + waits:
        return refuse(scene, "head_start_runs", seconds=memory.chip_turned_at + waits - scene.now)
    limit = match.switches.timer + (math.inf if own.extra is None else own.extra)
    if memory.timer and match.switches.timer and memory.timer.elapsed(began) > limit:
        return refuse(scene, "bid_too_late", player=player)
    return None


@HANDLERS.add("query", "time_left", only=Contest)
def time_left(command: Command, scene: Scene) -> Outcome:
    timer, match = scene.memory.timer, scene.match
    if not match.switches.timer:
        return tell(scene, "timer_off")
    if timer is None or not _is_timed(match):
        return tell(scene, "timer_is_idle", seconds=match.switches.timer)
    elapsed = timer.elapsed(scene.now)
    ends = [at for at, news in _marks(match) if at > elapsed and news.name != "ten_seconds"]
    if not ends:
        return Outcome(scene, "done", (_marks(match)[-1][1],))
    return tell(
        scene, "timer_is_paused" if timer.since is None else "time_left", seconds=ends[0] - elapsed
    )


@HANDLERS.add("change", "timer", only=Contest)
def hold_or_run(command: Command, scene: Scene) -> Outcome:
    timer = scene.memory.timer
    if not _is_timed(scene.match) or (timer is None and "pause" in command.choices):
        return replace(time_left(command, scene), status="refused")
    timer = timer or Timer()
    timer = timer.paused(scene.now) if "pause" in command.choices else timer.running(scene.now)
    return time_left(command, scene.remembering(timer=timer))


@HANDLERS.add("change", "allowance", only=Contest)
def allowance(command: Command, scene: Scene) -> Outcome:
    old = scene.match.allowance(command.names[0])
    kind, *unit = command.choices
    seconds = round(command.numbers[0] * int(unit[0] if unit else 1)) if command.numbers else None
    seconds = _USUAL_ALLOWANCE if seconds is None else seconds
    if seconds > 3600:
        return refuse(scene, "out_of_range", least=0, most=3600)
    allowed = {
        "head_start": replace(old, head_start=seconds),
        "extra": replace(old, extra=seconds),
        "untimed": replace(old, extra=None),
        "none": Allow(old.player, 0, 0),
    }
    return act(scene, allowed[kind])


def _round_key(match: Match) -> object:
    now = match.round
    return (now.number, now.chip, match.robots) if now else match.robots


def _is_timed(match: Match) -> bool:
    """Showing a route is not timed, except for a solo player who never bid."""
    now = match.round
    return bool(now and match.switches.timer and not (now.closed and now.bids))


def _marks(match: Match) -> list[tuple[float, Event]]:
    """When the timer speaks, in seconds from its start."""
    extras = {name: match.allowance(name).extra for name in match.players}
    ends = {
        name: match.switches.timer + (math.inf if x is None else x) for name, x in extras.items()
    }
    marks: list[tuple[float, Event]] = []
    for end in sorted(set(ends.values())):
        later = [name for name in ends if ends[name] > end]
        if end - WARNING > (marks[-1][0] if marks else 0) and end < math.inf:
            marks.append((end - WARNING, event("ten_seconds")))
        if end < math.inf:
            marks.append((end, event("time_is_up_but" if later else "time_is_up", names=later)))
    return marks or [(math.inf, event("timer_off"))]
