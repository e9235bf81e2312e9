"""The scratch board: a copy of the robots to think on, which leaves the game alone."""

from dataclasses import replace

from assistant.dialogue.claims import walk
from assistant.dialogue.handlers import queries as questions
from assistant.dialogue.handlers import routes
from assistant.dialogue.memory import Said
from assistant.dialogue.registry import Handlers
from assistant.dialogue.scene import Outcome, Scene, act, refuse, tell
from assistant.games.actions import KeepRoute, move_of
from assistant.games.contest.game import Contest
from assistant.games.events import event
from assistant.rules.route import begin
from grammar.commands import Command, Step

HANDLERS = Handlers()
_TOLD_IN_FULL = 2  # steps; more would push the outcome behind "more"


def try_steps(command: Command, scene: Scene) -> Outcome:
    route = scene.scratch or scene.route
    if route.solved:
        return refuse(scene, "scratch_is_solved")
    command = replace(command, choices=("scratch",))
    walked = walk(route, command.steps, scene.context.subject, consented=scene.confirmed)
    if walked.snag or not walked.slides:
        return routes.stalled(command, scene, walked)
    said = Said(replace(command, steps=walked.steps[: len(walked.steps) - walked.unused]), None)
    scene = scene.remembering(scratch=walked.route, scratching=True)
    scene = scene.noting(subject=walked.subject, said=said, why=None)
    name = "scratch_chain" if len(walked.told) > _TOLD_IN_FULL else "scratch_tried"
    outcome = tell(scene, name, told=walked.told, route=walked.route)
    return outcome.also(event("steps_unused", count=walked.unused)) if walked.unused else outcome


def back(count: int, scene: Scene) -> Outcome:
    if scene.scratch is None:
        return refuse(scene, "scratch_is_clear")
    slides = list(scene.scratch.moves)
    kept = slides[: max(len(slides) - max(count, 1), 0)]
    route = begin(scene.scratch.puzzle)
    for slide in kept:
        route = route.then(slide)
    undone = slides[len(kept)]
    # Still scratching at the start, so that one "back" too many cannot take back a bid.
    scene = scene.remembering(scratch=route if kept else None, scratching=True)
    return tell(
        scene.noting(subject=undone.piece, said=None), "scratch_back", slide=undone, route=route
    )


@HANDLERS.add("change", "scratch_back", only=Contest)
def back_one(command: Command, scene: Scene) -> Outcome:
    return back(1, scene)


@HANDLERS.add("change", "scratch_clear", only=Contest)
def clear(command: Command, scene: Scene) -> Outcome:
    scene = scene.remembering(scratch=None, scratching=False).noting(said=None)
    return tell(scene, "scratch_is_clear")


@HANDLERS.add("query", "scratch_read", only=Contest)
def read(command: Command, scene: Scene) -> Outcome:
    route = scene.memory.scratch
    return tell(scene, "scratch", route=route) if route else tell(scene, "scratch_is_clear")


@HANDLERS.add("change", "keep_route", only=Contest)
def keep(command: Command, scene: Scene) -> Outcome:
    if scene.scratch is None:
        return refuse(scene, "scratch_is_clear")
    moves = tuple(map(move_of, scene.scratch.moves))
    outcome = act(scene, KeepRoute(next(iter(command.names), None), moves))
    return outcome.remembering(scratch=None) if outcome.status == "done" else outcome


@HANDLERS.add("change", "show_kept", "show_route", only=Contest)
def show(command: Command, scene: Scene) -> Outcome:
    match = scene.match
    if match.showing and command.names not in ((), (match.showing,)):
        return refuse(scene, "not_your_turn", player=match.showing)
    kept = {each.player: each.moves for each in match.round.kept} if match.round else {}
    moves = kept.get(match.showing or match.players[0]) or kept.get(None)
    if moves is None and scene.memory.scratch:
        moves = tuple(map(move_of, scene.memory.scratch.moves))
    if moves is None:
        if command.kind == "show_route":
            return questions.read_moves(command, scene)
        return refuse(scene, "no_route_kept")
    if scene.phase != "showing" and not (match.solo and match.round):
        return refuse(scene, "still_bidding" if match.round else "no_chip_yet")
    made = tuple(map(move_of, scene.route.moves))
    rest = moves[len(made) :]
    if moves[: len(made)] != made or not rest:
        return refuse(scene, "kept_route_does_not_fit")
    steps = tuple(Step(move.piece, move.direction, move.start, move.stop) for move in rest)
    outcome = routes.play(Command("moves", steps), scene)
    # A kept route that wins nothing could use up the bid, so that needs a yes.
    falls_short = not any(each.name == "chip_won" for each in outcome.events)
    return replace(outcome, doubt=event("kept_route_falls_short")) if falls_short else outcome
