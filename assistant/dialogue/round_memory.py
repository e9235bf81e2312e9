"""Keeps what is remembered of a round true to the game, whatever changed it."""

from dataclasses import replace

from assistant.dialogue.handlers import clock
from assistant.dialogue.memory import Context, Gap, Offer, Unclaimed
from assistant.dialogue.scene import Outcome, Scene, act, tell
from assistant.dialogue.seating import began_game
from assistant.events import Event
from assistant.events.board import GoalIs
from assistant.events.contest import Holding, ToShow
from assistant.events.questions import WhoBids
from assistant.events.timer import TimeIsUp
from assistant.games.actions import CloseBidding, Redo, TakeBack
from assistant.games.contest import timer
from assistant.games.contest.game import Contest
from assistant.games.contest.match import Match
from assistant.games.contest.rounds import ending


def follow(start: Scene, outcome: Outcome) -> Outcome:
    """After a line's changes: clears the scratch boards, places bare bids and sets the timer."""
    scene = outcome.scene
    if not isinstance(scene.game, Contest) or not scene.actions or began_game(scene):
        return outcome
    old, match, memory = start.match, scene.match, scene.memory
    if _position(old) != _position(match):
        memory = replace(memory, scratches={}, borrowed=None)
    waiting = memory.unclaimed
    if old.chip_in_play != match.chip_in_play:  # a yes must not bid on the next chip
        waiting, contexts = (), {who: _unasked(each) for who, each in memory.contexts.items()}
        memory = replace(memory, contexts=contexts)
    timed = timer.after_change(old, match, scene.actions, memory.timing, scene.now)
    unclaimed = tuple(_in_its_place(each, old, match) for each in waiting)
    memory = replace(memory, unclaimed=unclaimed, timing=timed.state)
    news = _side_effects(old, scene) if isinstance(scene.actions[-1], TakeBack | Redo) else []
    return replace(outcome, scene=replace(scene, memory=memory)).also(*news, *timed.events)


def tick(scene: Scene) -> Outcome | None:
    """Any announcement that is due from the clock or the timer, whose last closes the bidding."""
    if news := clock.announcement(scene):
        return news
    timing = scene.memory.timing
    if timing.timer is None:
        return None
    ended = timer.ran_out_at(scene.match, timing, scene.now)
    if ended is None:
        due = timer.announcement(scene.match, timing, scene.now)
        return tell(scene.remembering(timing=due.state), *due.events) if due else None
    closed = follow(scene, act(scene, CloseBidding()))
    memory = closed.scene.memory
    waiting = [WhoBids(bid.moves) for bid in memory.unclaimed[-1:]]
    closed = replace(closed, events=(TimeIsUp(), *closed.events, *waiting))
    return closed.remembering(timing=replace(memory.timing, time_up_at=ended))


def _unasked(context: Context) -> Context:
    return replace(context, question=None) if isinstance(context.question, Offer | Gap) else context


def _position(match: Match) -> object:
    return match.round.route.puzzle if match.round else match.robots


def _in_its_place(waiting: Unclaimed, old: Match, match: Match) -> Unclaimed:
    """It stays just after the last standing bid that was made before it."""
    were, bids = (each.round.bids if each.round else () for each in (old, match))
    earlier = were[: len(were) - waiting.ahead_of]
    place = max((index + 1 for index, bid in enumerate(bids) if bid in earlier), default=0)
    return replace(waiting, ahead_of=len(bids) - place)


def _side_effects(old: Match, scene: Scene) -> list[Event]:
    """Taking back one move can take back a chip or a turn with it, and a listener must know."""
    match = scene.match
    news: list[Event] = [
        Holding(name, chips)
        for name, chips in match.scores.items()
        if chips != old.scores.get(name, chips)
    ]
    if old.chip_in_play != match.chip_in_play:
        news.append(GoalIs(scene.layout))
    if match.showing and match.queue and match.showing != old.showing:
        news.append(ToShow(match.showing, match.queue[0].moves))
    return news + (ending(match) if old.phase != "over" else [])
