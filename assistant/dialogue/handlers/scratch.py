"""The scratch boards: a copy of the robots for each player to think on."""

from dataclasses import replace
from typing import assert_never

from assistant.dialogue.claims import walk
from assistant.dialogue.handlers import queries, routes
from assistant.dialogue.memory import Author
from assistant.dialogue.scene import Outcome, Scene, act, refuse, tell
from assistant.events.contest import ChipWon
from assistant.events.moves import StepsUnused
from assistant.events.questions import PlainQuestion
from assistant.events.refusals import Reason
from assistant.events.scratch import ScratchBack, ScratchIsClear, ScratchRoute, ScratchTried
from assistant.games.actions import KeepRoute, move_of
from assistant.games.contest.game import Contest
from assistant.rules.route import Route, begin
from grammar.commands.contest import ScratchRequest
from grammar.commands.moves import Moves, Step
from grammar.commands.queries import PlainQuery


def handle(command: ScratchRequest, scene: Scene) -> Outcome:
    owner = scene.scratch_owner
    match command:
        case ScratchRequest.SCRATCH_BACK:
            return back(1, scene)
        case ScratchRequest.SCRATCH_CLEAR:
            return tell(holding(None, scene).noting(scratching=False), ScratchIsClear(owner))
        case ScratchRequest.SCRATCH_READ:
            route = scene.memory.scratches.get(owner)
            return tell(scene, ScratchRoute(route) if route else ScratchIsClear(owner))
        case ScratchRequest.KEEP_ROUTE:
            return _keep(scene)
        case ScratchRequest.SHOW_KEPT:
            return _show(scene) or refuse(scene, Reason.NO_ROUTE_KEPT)
        case ScratchRequest.SHOW_ROUTE:
            return _show(scene) or queries.handle(PlainQuery.READ_MOVES, scene)
    assert_never(command)


def try_steps(command: Moves, scene: Scene) -> Outcome:
    if command.manner == "try" and not scene.author.name:
        # The shared microphone cannot tell who this is, so it must not alter a player's board.
        scene = scene.remembering(borrowed=None)
    route = scene.route_in_mind
    if route.solved:
        return refuse(scene, Reason.SCRATCH_IS_SOLVED)
    command = Moves(command.steps, "scratch")
    walked = walk(route, command.steps, scene.context.subject, consented=scene.confirmed)
    if walked.snag or not walked.slides:
        said = replace(routes.as_said(command, walked, 0), on_scratch=True)
        return routes.stalled(command, scene, walked).noting(said=said)
    said = replace(routes.as_said(command, walked, len(walked.slides)), on_scratch=True)
    scene = holding(walked.route, scene)
    scene = scene.noting(subject=walked.subject, said=said, why=None, scratching=True)
    outcome = tell(scene, ScratchTried(walked.told, walked.route, scene.scratch_owner))
    return outcome.also(StepsUnused(walked.unused)) if walked.unused else outcome


def back(count: int, scene: Scene) -> Outcome:
    if scene.scratch is None:
        return refuse(scene, ScratchIsClear(scene.scratch_owner))
    slides = list(scene.scratch.moves)
    kept = slides[: max(len(slides) - max(count, 1), 0)]
    route = begin(scene.scratch.puzzle)
    for slide in kept:
        route = route.then(slide)
    undone = slides[len(kept)]
    # Still scratching at the start, so that one "back" too many cannot take back a bid.
    scene = holding(route if kept else None, scene).noting(subject=undone.piece, scratching=True)
    return tell(scene, ScratchBack(undone, route, scene.scratch_owner))


def holding(route: Route | None, scene: Scene) -> Scene:
    """Puts a route on the speaker's scratch board."""
    owner, borrowed = scene.scratch_owner, scene.memory.borrowed
    scratches = {name: each for name, each in scene.memory.scratches.items() if name != owner}
    if scene.author.seat is None:
        borrowed = owner
    elif borrowed == owner:  # they have taken it up at their own seat
        borrowed = None
    return scene.remembering(
        scratches={**scratches, **({owner: route} if route else {})}, borrowed=borrowed
    )


def is_as_left(scene: Scene) -> bool:
    """Whether the scratch board holds just what the speaker's last line left on it."""
    last = scene.before.last
    return last is not None and scene.scratch is last.scratch_after


def _keep(scene: Scene) -> Outcome:
    player = scene.scratch_owner
    if scene.scratch is None and scene.author.seat is None:
        # "Keep that route for Anna" is about whichever the shared microphone has in use.
        in_use = replace(scene, author=Author())
    else:
        in_use = scene
    if in_use.scratch is None:
        return refuse(scene, ScratchIsClear(player))
    moves = tuple(map(move_of, in_use.scratch.moves))
    cleared = replace(holding(None, in_use), author=scene.author)
    return act(cleared, KeepRoute(player, moves))


def _show(scene: Scene) -> Outcome | None:
    """None if no route has been kept or tried."""
    if not isinstance(scene.game, Contest):
        return None
    if late := routes.out_of_turn(scene):
        return refuse(scene, late)
    match, scratches = scene.match, scene.memory.scratches
    player = match.showing or scene.player or match.players[0]
    kept = {each.player: each.moves for each in match.round.kept} if match.round else {}
    tried = {name: tuple(map(move_of, route.moves)) for name, route in scratches.items()}
    moves = kept.get(player) or tried.get(player)
    if scene.author.seat is None:
        moves = moves or kept.get(None) or tried.get(None)
    if moves is None:
        return None
    if scene.phase != "showing" and not (match.solo and match.round):
        return refuse(scene, Reason.STILL_BIDDING if match.round else Reason.NO_CHIP_YET)
    made = tuple(map(move_of, scene.route.moves))
    rest = moves[len(made) :]
    if moves[: len(made)] != made or not rest:
        return refuse(scene, Reason.KEPT_ROUTE_DOES_NOT_FIT)
    steps = tuple(Step(move.piece, move.direction, move.start, move.stop) for move in rest)
    outcome = routes.play(Moves(steps), scene)
    # A kept route that wins nothing could use up the bid, so that needs a yes.
    wins = any(isinstance(each, ChipWon) for each in outcome.events)
    return outcome if wins else replace(outcome, doubt=PlainQuestion.KEPT_ROUTE_FALLS_SHORT)
