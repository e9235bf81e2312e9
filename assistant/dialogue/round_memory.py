"""Keeps what is remembered of a round true to the game, whatever changed it."""

from dataclasses import replace

from assistant.dialogue.memory import Unclaimed
from assistant.dialogue.scene import Outcome, Scene
from assistant.games.actions import Redo, TakeBack
from assistant.games.contest.match import Match
from assistant.games.contest.rounds import ending
from assistant.games.events import Event, event


def follow(old: Match, outcome: Outcome) -> Outcome:
    scene = outcome.scene.remembering(scratching=False)
    match = scene.match
    if _position(old) != _position(match):
        scene = scene.remembering(scratch=None).noting(hint_level=0)
    if _chip(old) != _chip(match):
        fresh = scene.phase == "bidding" and not match.queue
        turned_at = scene.now if fresh else None
        scene = scene.remembering(
            unclaimed=(), timer=None, time_up_at=None, chip_turned_at=turned_at
        )
    waiting = tuple(_in_its_place(each, old, match) for each in scene.memory.unclaimed)
    news = _bearings(old, scene) if has_travelled(scene) else []
    return replace(outcome, scene=scene.remembering(unclaimed=waiting)).also(*news)


def has_travelled(scene: Scene) -> bool:
    return isinstance(scene.actions[-1], TakeBack | Redo)


def _chip(match: Match) -> object:
    return match.round and (match.round.number, match.round.chip)


def _position(match: Match) -> object:
    return match.round.route.puzzle if match.round else match.robots


def _in_its_place(waiting: Unclaimed, old: Match, match: Match) -> Unclaimed:
    """It stays just after the last standing bid that was made before it."""
    were, bids = (each.round.bids if each.round else () for each in (old, match))
    earlier = were[: len(were) - waiting.ahead_of]
    place = max((index + 1 for index, bid in enumerate(bids) if bid in earlier), default=0)
    return replace(waiting, ahead_of=len(bids) - place)


def _bearings(old: Match, scene: Scene) -> list[Event]:
    """Taking back one move can take back a chip or a turn with it, and a listener must know."""
    match = scene.match
    news = [
        event("holding", player=name, chips=chips)
        for name, chips in match.scores.items()
        if chips != old.scores.get(name, chips)
    ]
    if _chip(old) != _chip(match):
        news.append(event("goal", layout=scene.layout))
    if match.showing and match.queue and match.showing != old.showing:
        news.append(event("to_show", player=match.showing, moves=match.queue[0].moves))
    return news + (ending(match) if old.phase != "over" else [])
