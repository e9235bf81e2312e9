"""A dictated route: how it ties to the lines before, and which board it is meant for."""

from dataclasses import replace

from assistant.dialogue.handlers import editor as editing
from assistant.dialogue.handlers import plans as planning
from assistant.dialogue.handlers import queries as questions
from assistant.dialogue.handlers import real_box as box
from assistant.dialogue.handlers import routes, scratch
from assistant.dialogue.memory import FaceSearch, Gap, Said
from assistant.dialogue.registry import Handlers
from assistant.dialogue.scene import Outcome, Scene, act, refuse, tell, then
from assistant.games.actions import EditPlan, Move, TakeBack
from assistant.games.activity.game import Activity
from assistant.games.editor import Editor
from assistant.games.events import event
from assistant.rules.cells import Direction
from grammar.commands import Command, Step
from grammar.route.repairs import denies, mend
from grammar.route.word_right import OPENED_WITH_RIGHT

HANDLERS = Handlers()
_UNSURE = event("did_you_mean")


@HANDLERS.add("change", "moves")
def moves(command: Command, scene: Scene) -> Outcome:
    pending, steps = scene.before.pending, command.steps
    if isinstance(pending, FaceSearch) and len(steps) == 1 and steps[0].stop:
        return box.narrow(pending, steps[0].stop, scene)
    if not steps:  # a bare "move"
        command = replace(command, steps=(Step(),))
    elif isinstance(pending, Gap) and (whole := _answered(pending, steps)):
        return _send(whole, scene)
    said = scene.before.said
    outcome = (said and _mended(command, said, scene)) or _send(command, scene)
    # "Right, blocker up" may have begun with a move of the piece in mind.
    unsure = OPENED_WITH_RIGHT in command.choices and scene.context.subject is not None
    # With nothing to correct or to answer, "no runner down" may forbid the move.
    unsure |= command.mending == "no" and pending is None and (said is None or said.age > 0)
    return replace(outcome, doubt=outcome.doubt or _UNSURE) if unsure else outcome


@HANDLERS.add("change", "do_that")
def do_that(command: Command, scene: Scene) -> Outcome:
    """Makes the move that a "what if" or a hint has just named."""
    if scene.before.supposed:
        return _send(Command("moves", scene.before.supposed), scene)
    if scene.scratch and scene.match.solo:
        return scratch.show(Command("show_kept"), scene)
    return tell(scene, "nothing_asked")


@HANDLERS.add("change", "other_way")
def other_way(command: Command, scene: Scene) -> Outcome:
    """It may mean the opposite way or any other, so it only offers."""
    said = scene.before.said
    step = said and said.command.steps[-1 if said.failed is None else said.failed]
    if not step or not step.direction:
        return moves(Command("moves"), scene)
    opposite = Step(direction=Direction(step.direction).opposite)
    outcome = moves(Command("moves", (opposite,), mending="meant"), scene)
    return replace(outcome, doubt=outcome.doubt or _UNSURE)


@HANDLERS.add("change", "change_step", "delete_step", "insert_step")
def edit_step(command: Command, scene: Scene) -> Outcome:
    """Mends the line that was just refused, or else the plan."""
    said = scene.before.said
    if said is None or said.failed is None:
        if isinstance(scene.game, Activity) and scene.game.sheet.plan:
            return planning.edit(command, scene)
        if command.kind == "delete_step" and command.number == -1:  # "remove the last step"
            return act(scene, TakeBack(1)).noting(said=None)
        return refuse(scene, "no_steps_to_change")
    old = said.command.steps
    edit = planning.splice(command, old)
    if edit is None:
        return refuse(scene, "no_such_step", count=len(old))
    index, removed, added = edit
    steps = (*old[:index], *added, *old[index + removed :])
    return (
        _send(replace(said.command, steps=steps), scene)
        if steps
        else refuse(scene, "nothing_moved")
    )


def _send(command: Command, scene: Scene) -> Outcome:
    if command.kind in ("what_if", "offer"):
        return questions.what_if(command, scene)
    if command.kind in ("plan", "add_steps") or scene.planning:
        return planning.write(command, scene)
    if isinstance(scene.game, Editor) or (scene.phase and _places_robots(command, scene)):
        return editing.place(command, scene)
    on_scratch = "scratch" in command.choices
    if scene.phase in (None, "showing"):
        return (questions.what_if if on_scratch else routes.play)(command, scene)
    if on_scratch or "try" in command.choices or scene.scratch:
        return scratch.try_steps(command, scene)
    if scene.phase == "bidding":
        return routes.play(command, scene) if scene.match.solo else refuse(scene, "still_bidding")
    return refuse(scene, "game_is_over" if scene.phase == "over" else "no_chip_yet")


def _places_robots(command: Command, scene: Scene) -> bool:
    """A table with a real box tells where its robots stand, up to the first bid."""
    match = scene.match
    if scene.scratch or not all(
        each == Step(each.piece, stop=each.stop) and each.stop for each in command.steps
    ):
        return False
    if match.round is None:
        return scene.phase == "ready" and ("put" in command.choices or match.last is None)
    return "put" in command.choices and not (match.round.bids or match.round.closed or match.solo)


def _answered(gap: Gap, steps: tuple[Step, ...]) -> Command | None:
    """The line that was asked about, made whole. None if this is a new line instead."""
    old, new = gap.command.steps[gap.index], steps[0]
    filled: tuple[Step, ...]
    if gap.missing == "piece":
        if len(steps) > 1 or new not in (Step(piece=new.piece), Step(stop=new.stop)):
            return None
        filled = (replace(old, piece=new.piece, start=new.stop),)
    else:
        if new.piece or new.start or not new.has_motion:
            return None
        distance = old.distance if new.distance is None else new.distance
        filled = (replace(new, piece=old.piece, start=old.start, distance=distance), *steps[1:])
    whole = (*gap.command.steps[: gap.index], *filled, *gap.command.steps[gap.index + 1 :])
    return replace(gap.command, steps=whole)


def _mended(command: Command, said: Said, scene: Scene) -> Outcome | None:
    """None unless the line corrects the one before: "no, I meant right", "left, not right"."""
    old, steps = said.command.steps, command.steps
    index = len(old) - 1 if said.failed is None else said.failed
    mending = command.mending
    if command.denied and mending is None and denies(command.denied, old[index]):
        mending = "no"
    if mending is None or steps[0] == Step() or (said.age and mending != "meant"):
        return None
    whole = bool(steps[0].has_motion and (steps[0].piece or steps[0].start))
    unsure = bool(said.age) or (mending == "maybe" and whole)
    fixed = (mend(old[index], steps[0]), *steps[1:])
    if said.failed is None:
        unsure |= len(old) > 1 and len(steps) > 1
        outcome = _replace_last(replace(said.command, steps=fixed), said, scene)
    elif len(old) == 1 or (len(steps) > 1 and denies(steps[0], old[0])):  # said again in full
        return _send(replace(said.command, steps=fixed if len(old) == 1 else steps), scene)
    else:
        unsure |= len(steps) > 1
        outcome = _send(
            replace(said.command, steps=(*old[:index], *fixed, *old[index + 1 :])), scene
        )
    return replace(outcome, doubt=outcome.doubt or _UNSURE) if outcome and unsure else outcome


def _replace_last(command: Command, said: Said, scene: Scene) -> Outcome | None:
    last = scene.game.history.past.last
    if scene.memory.scratching:
        outcome = then(scratch.back(1, scene), lambda after: scratch.try_steps(command, after))
    elif last and isinstance(last.action, Move):
        outcome = then(act(scene, TakeBack(1)), lambda after: routes.play(command, after))
    elif last and isinstance(last.action, EditPlan) and scene.activity.sheet.plan:
        return planning.edit(Command("change_step", command.steps, numbers=(-1,)), scene)
    else:
        return None
    if outcome.status == "done":
        return replace(outcome, events=(event("corrected"), *outcome.events[1:]))
    # The correction does not hold, so the move stands, and may be corrected again.
    kept = scene.noting(said=replace(said, age=0))
    if outcome.doubt:
        return replace(outcome, scene=kept)
    reasons = [
        each for each in outcome.events[1:] if each.name not in ("which_way", "nothing_moved")
    ]
    return Outcome(kept, "refused", (*reasons, event("last_move_stands")))
