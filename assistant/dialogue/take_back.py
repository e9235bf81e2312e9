"""Travels through a game's history, as far as the speaker has the right to."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Any

from assistant.dialogue.ownership import objection
from assistant.dialogue.scene import Outcome, Scene, act, refuse, tell, turned_to
from assistant.events.moves import Redone, TakenBack
from assistant.events.talk import ForName
from assistant.games.actions import MakeBid, Move, OverruleBid, Redo, TakeBack
from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.contest.match import Match
from assistant.games.history import Entry, History


def taken_back(count: int, scene: Scene) -> Outcome:
    if problem := objection(newest(count, scene), scene):
        own = _own_bid_reversed(scene) if count == 1 else None
        return act(scene, own) if own else refuse(scene, problem)
    return _travelled(act(scene, TakeBack(count)))


def redone(scene: Scene) -> Outcome:
    outcome = act(scene, Redo())
    count = outcome.scene.growth_since(scene)
    problem = objection(newest(count, outcome.scene), scene)
    return refuse(scene, problem) if problem else _travelled(outcome)


def line_taken_back(scene: Scene) -> Outcome:
    """The newest line's changes, on every board that it reached."""
    game, top = scene.game, scene.game.history.past.last
    count = game.history.last_line_length()
    if isinstance(game, Contest) and objection(newest(count, scene), scene):
        count = 1
    outcome = taken_back(count, scene)
    if not isinstance(game, Activity) or top is None or scene.named:
        return outcome
    for team in game.teams:
        theirs = team.history.past.last
        was_reached = theirs and theirs is not top and theirs.line == top.line
        if outcome.status == "done" and team.name and was_reached:
            taking = TakeBack(team.history.last_line_length())
            other = act(turned_to(team.name, outcome.scene), taking)
            events = (*outcome.events, ForName(team.name), *other.events)
            outcome = tell(turned_to(scene.team, other.scene), *events)
    return outcome


def newest(count: int | None, scene: Scene) -> Iterator[Entry[Any]]:
    """So many changes, or all of them, from the last one back."""
    history: History[Any] = scene.game.history
    return islice(reversed(history.past), count)


def earlier_bid(entry: Entry[Match], player: str) -> OverruleBid:
    """Reverses a bid that others have been made on top of, and leaves those alone."""
    return OverruleBid(player, entry.before.round.bid_of(player) if entry.before.round else None)


def _own_bid_reversed(scene: Scene) -> OverruleBid | None:
    """For a player whose standing bid lies under those of others, while the bidding is open."""
    player, game = scene.player, scene.game
    if not (player and isinstance(game, Contest) and game.match.round and scene.phase == "bidding"):
        return None
    standing = game.match.round.bid_of(player)
    this_round = takewhile(lambda entry: entry.before.round, reversed(game.history.past))
    bids = (e for e in this_round if isinstance(e.action, MakeBid) and e.action.player == player)
    # A bid only goes down, so any that is under the standing one has been reversed already.
    undoings = (earlier_bid(entry, player) for entry in bids)
    return next((u for u in undoings if standing and (u.moves is None or u.moves > standing)), None)


def _travelled(outcome: Outcome) -> Outcome:
    news = outcome.events[0]
    if not isinstance(news, TakenBack | Redone):
        return outcome
    pieces = {action.piece for action in news.actions if isinstance(action, Move)}
    # With several pieces just named, "it" could be any of them.
    return outcome.noting(subject=pieces.pop() if len(pieces) == 1 else None, why=None)
