"""Ricochet Robots. All of this is played in the open, so everyone may see it."""

from assistant.games.actions import Move
from assistant.games.contest.game import Contest
from assistant.games.contest.match import UNNAMED
from assistant.games.contest.timer import Timing, is_timed, seconds_left
from assistant.games.table import layout_of
from assistant.web.views.encoding import Json
from assistant.web.views.stage import layout_json, route_json


def stage_json(game: Contest) -> Json:
    match = game.match
    if match.round:
        stage = route_json(match.round.route)
    elif match.last and match.last.route.solved and match.last.route.position == match.robots:
        stage = route_json(match.last.route)  # the winning route stays up until the next chip
    else:
        stage = layout_json(layout_of(game))
    return stage | {"fallen": None if stage["count"] else _fallen(game)}


def _fallen(game: Contest) -> Json | None:
    """The route that has just used up a bid. The robots went back before anyone saw it."""
    entry = game.history.past.last
    if not (entry and isinstance(entry.action, Move) and entry.before.round):
        return None
    route = entry.before.round.route
    return route_json(route.then(route.slide(entry.action.piece, entry.action.direction)))


def round_json(game: Contest, timing: Timing, now: float) -> Json:
    match, scores = game.match, game.match.scores
    failed = match.round.failed if match.round else ()
    out = [bid for bid in match.round.bids if bid.player in failed] if match.round else []
    winner = dict(match.won).get(match.last.chip) if match.last and not match.round else None
    most = max(scores.values())
    return {
        "phase": match.phase,
        "solo": match.solo,
        "showing": match.showing and _shown(match.showing),
        "winner": winner and _shown(winner),
        "leaders": [_shown(name) for name, chips in scores.items() if chips == most],
        "bids": [
            {**bid._asdict(), "player": _shown(bid.player), "out": bid in out}
            for bid in (*out, *match.queue)
        ],
        "players": [
            {
                "name": _shown(name),
                "chips": [chip._asdict() for chip, owner in match.won if owner == name],
            }
            for name in match.players
        ],
        "lost": len(match.aside),
        "left": len(match.pile),
        "timer": _timer(game, timing, now),
    }


def _shown(name: str) -> str:
    return "You" if name == UNNAMED else name


def _timer(game: Contest, timing: Timing, now: float) -> Json | None:
    """`ends` is by the server's clock, whose reading comes with every update."""
    match, timer = game.match, timing.timer
    if not is_timed(match):
        return None
    length, left = match.switches.timer, seconds_left(match, timing, now)
    if left is not None:
        return {
            "length": length,
            "left": round(left, 1),
            "ends": round(now + left, 2),
            "paused": False,
        }
    used = timer.elapsed(now) if timer else 0
    is_paused = timer is not None and timer.since is None
    return {
        "length": length,
        "left": round(max(length - used, 0), 1),
        "ends": None,
        "paused": is_paused,
    }
