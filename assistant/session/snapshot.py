"""A game as its front ends see it: the JSON state, the picture's view and the sound."""

from dataclasses import replace
from typing import Any

from assistant.dialogue.scene import Outcome
from assistant.events.moves import Moved
from assistant.events.plans import PlanChecked
from assistant.events.scratch import ScratchTried
from assistant.events.timer import TimeLeft, TimerIsPaused
from assistant.games.actions import PlanStep
from assistant.games.activity.clock import LessonClock
from assistant.games.activity.game import Activity, Team
from assistant.games.contest.game import Contest
from assistant.games.contest.timer import Timing, is_timed, reading, seconds_left
from assistant.games.table import Game, layout_of, route_of
from assistant.narration import wording
from assistant.narration.caption import caption, notes, time_left
from assistant.reply import Cue, View
from assistant.rules.cells import Cell
from assistant.rules.position import Position
from assistant.rules.slide import Obstacle
from assistant.session.event_json import move_json

_KNOCKS: dict[Obstacle | None, Cue] = {
    Obstacle.WALL: "wall",
    Obstacle.BLOCKED: "wall",
    Obstacle.PIECE: "piece",
}


def state_of(game: Game, timing: Timing | None = None, now: float = 0.0) -> dict[str, Any]:
    layout, route = layout_of(game), route_of(game)
    goal = layout.goal
    state: dict[str, Any] = {
        "pieces": _pieces(layout.position),
        "target": {"cell": str(goal.cell), "piece": goal.piece} if goal else None,
        "moves": [move_json(slide) for slide in (route.moves if route else ())],
        "solved": bool(route and route.solved),
    }
    if isinstance(game, Activity) and game.scored:
        plan = game.sheet.plan
        state |= {
            "team": game.team.name,
            "attempt": game.sheet.attempt,
            "plan": [_step(step) for step in (plan.steps if plan else ())],
            "teams": {team.name: _team(team) for team in game.teams if team.name is not None},
        }
    if isinstance(game, Contest):
        match = game.match
        state |= {
            "phase": match.phase,
            "showing": match.showing,
            "scores": match.scores,
            "bids": [{"player": player, "moves": moves} for player, moves in match.queue],
            "seconds_left": seconds_left(match, timing or Timing(), now),
        }
    return state


def _pieces(position: Position) -> dict[str, str]:
    return {piece: str(cell) for piece, cell in position.items()}


def _team(team: Team) -> dict[str, Any]:
    sheet = team.history.present
    return {
        "pieces": _pieces(sheet.route.position),
        "moves": [move_json(slide) for slide in sheet.route.moves],
        "attempt": sheet.attempt,
        "solved": sheet.route.solved,
    }


def _step(step: PlanStep) -> dict[str, Any]:
    """Only as it was said, since a plan gives away no stop."""
    start, stop = (cell and str(Cell(*cell)) for cell in (step.start, step.stop))
    ends = {"from": start, "to": stop}
    return {"piece": step.piece, "direction": step.direction, **ends, "text": wording.step(step)}


def view_of(
    game: Game, timing: Timing | None = None, now: float = 0.0, clock: LessonClock | None = None
) -> View:
    layout, left = layout_of(game), ""
    if isinstance(game, Contest) and timing and timing.timer and is_timed(game.match):
        left = time_left(reading(timing.timer, game.match, now))
    elif clock:
        left = time_left((TimeLeft if clock.is_running else TimerIsPaused)(clock.left(now)))
    return View(layout.board, layout.position, layout.goal, caption(game), notes(game), left)


def team_views(game: Game) -> list[View]:
    if not isinstance(game, Activity):
        return []
    return [view_of(replace(game, current=index)) for index in range(len(game.teams))]


def cue_for(outcome: Outcome) -> Cue | None:
    if outcome.status in ("refused", "not_understood"):
        return "refused"
    routes = [each.route for each in outcome.events if isinstance(each, Moved | PlanChecked)]
    if any(route.solved for route in routes):
        return "won"
    routes += [each.route for each in outcome.events if isinstance(each, ScratchTried)]
    last = routes[-1].moves.last if routes else None
    return _KNOCKS.get(last.obstacle, "moved") if last else None
