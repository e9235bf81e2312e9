"""Taking back, redoing, starting over and giving up."""

from dataclasses import replace

from assistant.dialogue.handlers import moves, scratch
from assistant.dialogue.handlers import new_games as starting
from assistant.dialogue.memory import FaceSearch
from assistant.dialogue.registry import Handlers
from assistant.dialogue.scene import Outcome, Scene, act, refuse, tell, then
from assistant.games.actions import Move, Redo, StartOver, TakeBack
from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.editor import Editor
from assistant.games.events import event
from assistant.games.table import route_of
from grammar.commands import Command, Step
from grammar.route.repairs import denies

HANDLERS = Handlers()


@HANDLERS.add("change", "undo", "scratch_line")
def undo(command: Command, scene: Scene) -> Outcome:
    history, said = scene.game.history, scene.before.said
    count = 1 if command.number is None else command.number
    whole_line = command.kind == "scratch_line"
    thinking = scene.phase == "bidding" and "back" in command.choices
    if scene.memory.scratching or thinking:
        return scratch.back(len(said.command.steps) if whole_line and said else count, scene)
    if scene.memory.just_began and not history.past:
        return starting.reopen(1, scene)
    if isinstance(scene.before.pending, FaceSearch):
        return tell(scene, "dropped")
    if whole_line and (scene.before.pending or (said and said.failed is not None and not said.age)):
        return tell(scene.noting(said=None), "dropped")
    made = len(scene.route.moves)
    if count > max(made, 1) and not isinstance(scene.game, Editor) and not scene.planning:
        return refuse(scene, "too_few_moves", count=made)  # and not on into the attempt before
    return _travelled(act(scene, TakeBack(history.last_line_length() if whole_line else count)))


@HANDLERS.add("change", "undo_named")
def undo_named(command: Command, scene: Scene) -> Outcome:
    """In "undo runner down" the move is the last one, or else perhaps the one to make next."""
    last = (scene.scratch or scene.route).moves.last
    [step, *more] = command.steps or [Step()]
    made = last and Step(last.piece, last.direction, last.start, last.stop)
    if made and not more and denies(step, made):
        return undo(Command("undo"), scene)
    if not step.has_motion:
        return refuse(scene, "not_the_last_move")
    route = Command("moves", command.steps)
    outcome = then(undo(Command("undo"), scene), lambda after: moves.moves(route, after))
    if outcome.status != "done":
        return refuse(scene, "not_the_last_move")
    return replace(outcome, doubt=event("did_you_mean"))


@HANDLERS.add("change", "redo")
def redo(command: Command, scene: Scene) -> Outcome:
    return _travelled(act(scene, Redo()))


@HANDLERS.add("change", "no", "cancel")
def no(command: Command, scene: Scene) -> Outcome:
    said = scene.before.said
    if scene.before.pending or scene.memory.unclaimed:
        return tell(scene.remembering(unclaimed=()), "dropped")
    if said and said.failed is None and not said.age:
        return replace(undo(Command("undo"), scene), doubt=event("take_that_back"))
    return tell(scene, "nothing_asked")


@HANDLERS.add("change", "start_over", "give_up", only=(Activity, Contest))
def start_over(command: Command, scene: Scene) -> Outcome:
    if isinstance(scene.game, Contest) and command.kind == "start_over":
        route = route_of(scene.game)
        if scene.scratch or not route or not route.moves:
            return scratch.clear(command, scene)
        past = enumerate(reversed(scene.game.history.past), start=1)
        depths = (depth for depth, entry in past if isinstance(entry.action, Move))
        return _travelled(act(scene, TakeBack([next(depths) for _ in route.moves][-1])))
    outcome = act(scene, StartOver(gave_up=command.kind == "give_up"))
    if command.kind == "give_up" and outcome.status == "done" and scene.phase is None:
        outcome = replace(outcome, events=(event("attempt_given_up"), *outcome.events))
    return outcome.noting(subject=None, said=None, hint_level=0)


def _travelled(outcome: Outcome) -> Outcome:
    if outcome.status != "done":
        return outcome
    actions = outcome.events[0].facts["actions"]
    pieces = {action.piece for action in actions if isinstance(action, Move)}
    # With several pieces just named, "it" could be any of them.
    return outcome.noting(subject=pieces.pop() if len(pieces) == 1 else None, said=None, why=None)
