"""Writing a plan, mending it, and checking it on the board."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.handlers import Handlers
from assistant.dialogue.memory import Gap, Said
from assistant.dialogue.scene import Outcome, Scene, act, ask, refuse, tell
from assistant.dialogue.walking import walk
from assistant.games.actions import (
    Action,
    EditPlan,
    MarkChecked,
    PlanStep,
    StartOver,
    move_of,
)
from assistant.games.activity import Activity
from assistant.games.events import Refusal, event
from grammar.commands import OTHER, Command, Step
from grammar.repairs import mend

HANDLERS = Handlers()


@HANDLERS.add("change", "plan", "add_steps", only=Activity)
def write(command: Command, scene: Scene) -> Outcome:
    plan = scene.activity.sheet.plan
    old = _steps(scene)
    if not command.steps:
        return tell(scene, "plan_how")
    afresh = command.kind != "add_steps" and (
        "new" in command.choices or bool(plan and plan.checked)
    )
    return _change(command, scene, *((0, len(old)) if afresh else (len(old), 0)), command.steps)


def edit(command: Command, scene: Scene) -> Outcome:
    old = _steps(scene)
    change = splice(command, old)
    if change is None:
        return refuse(scene, "no_such_step", count=len(old))
    return _change(command, scene, *change)


def splice(command: Command, old: Sequence[Step]) -> tuple[int, int, tuple[Step, ...]] | None:
    """Where a command to change, delete or insert a step applies, what goes and what comes."""
    number = command.number or 0
    index = len(old) - 1 if number < 0 else number - 1
    inserts = command.kind == "insert_step"
    if not 0 <= index < len(old) + (inserts and "before" in command.choices):
        return None
    if inserts:
        return index + ("after" in command.choices), 0, command.steps
    if not command.steps:
        return (index, 1, ()) if command.kind == "delete_step" else None
    return index, 1, (mend(old[index], command.steps[0]), *command.steps[1:])


@HANDLERS.add("query", "read_plan", only=Activity)
def read_plan(command: Command, scene: Scene) -> Outcome:
    plan = scene.activity.sheet.plan
    return tell(scene, "plan", steps=plan.steps) if plan else tell(scene, "no_plan")


@HANDLERS.add("change", "clear_plan", only=Activity)
def clear_plan(command: Command, scene: Scene) -> Outcome:
    if not (old := _steps(scene)):
        return refuse(scene, "no_plan")
    return act(scene, EditPlan(0, len(old), ())).also(event("plan_cleared")).noting(said=None)


@HANDLERS.add("change", "check_plan", only=Activity)
def check_plan(command: Command, scene: Scene) -> Outcome:
    game, plan = scene.activity, scene.activity.sheet.plan
    if plan is None:
        return refuse(scene, "no_plan")
    quiet = game.quiet or "quiet" in command.choices
    walked = walk(plan.base, _steps(scene), None)
    if walked.snag and walked.failed is not None:
        reason = walked.snag.reason
        if not isinstance(reason, Refusal):
            reason = event("step_is_unclear")
        detail = () if quiet else (reason, event("would_go", told=walked.told, before=True))
        events = (event("plan_disagrees", step=walked.failed + 1), *detail, event("nothing_moved"))
        return replace(act(scene, MarkChecked()), status="refused", events=events).noting(said=None)
    # Moves of the plan that are on the board already stand. Any others mean a new attempt.
    made, wanted = list(game.route.moves), list(walked.route.moves)
    goes_on = made == wanted[: len(made)]
    actions: list[Action] = [] if goes_on else [StartOver(gave_up=False)]
    actions += map(move_of, wanted[len(made) if goes_on else 0 :])
    outcome = act(scene, *actions, MarkChecked())
    news = [each for each in outcome.events if each.name not in ("moved", "started_over")]
    stays = [index for index, each in enumerate(walked.told) if each.name == "stayed"]
    verdict = event("plan_works" if walked.route.solved else "plan_falls_short", route=walked.route)
    events = (
        verdict,
        *([event("plan_step_idle", step=stays[0] + 1)] if stays else []),
        *([] if quiet else [event("went", told=walked.told)]),
        *([event("steps_unused", count=walked.unused)] if walked.unused else []),
        *news,
    )
    return replace(outcome, events=events).noting(subject=walked.subject, said=None, why=None)


def _steps(scene: Scene) -> list[Step]:
    plan = scene.activity.sheet.plan
    return [Step(**vars(step)) for step in plan.steps] if plan else []


def _change(
    command: Command, scene: Scene, index: int, removed: int, added: Sequence[Step]
) -> Outcome:
    """Fills in pronouns now, so that a later change to another step cannot alter this one."""
    old, pieces = _steps(scene), scene.route.position
    previous = old[index - 1] if index else Step(piece=scene.context.subject)
    filled: list[Step] = []
    for number, step in enumerate(added):
        piece = step.piece or (None if step.start else previous.piece)
        if piece == OTHER:
            others = [name for name in pieces if name != previous.piece]
            piece = others[0] if len(others) == 1 else None
        if piece is not None and piece not in pieces:
            return refuse(scene, "no_such_piece", piece=piece, pieces=tuple(pieces))
        follows_cells = not previous.piece and previous.has_motion
        if not (piece or step.start or follows_cells or len(pieces) == 1):
            gap = Gap(command, number, "piece")
            return ask(_awaiting(scene, gap), "which_piece", pieces=tuple(pieces))
        if not step.has_motion:
            return ask(_awaiting(scene, Gap(command, number, "direction")), "which_way")
        previous = replace(step, piece=piece)
        filled.append(previous)
    steps = tuple(PlanStep(**vars(step)) for step in filled)
    outcome = act(scene, EditPlan(index, removed, steps))
    if outcome.status != "done":
        return outcome
    total = len(old) - removed + len(steps)
    name = "plan_written" if not removed or removed == len(old) > 1 else "plan_mended"
    news = event(name if steps else "plan_step_deleted", steps=steps, step=index + 1, total=total)
    at_end = steps and index + len(steps) == total
    said = Said(replace(command, steps=tuple(filled)), None) if at_end else None
    return outcome.also(news).noting(subject=previous.piece, said=said)


def _awaiting(scene: Scene, gap: Gap) -> Scene:
    """Only a step that is being added can be finished by the answer."""
    return (
        scene.noting(pending=gap) if gap.command.kind in ("moves", "plan", "add_steps") else scene
    )
