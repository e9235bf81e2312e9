"""Writing a plan, mending it, and checking it on the board."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.claims import Walk, walk
from assistant.dialogue.memory import Gap, Said
from assistant.dialogue.registry import Handlers
from assistant.dialogue.scene import Outcome, Scene, act, ask, refuse, tell
from assistant.games.actions import Action, EditPlan, MarkChecked, PlanStep, StartOver, move_of
from assistant.games.activity.game import Activity
from assistant.games.activity.sheet import Plan
from assistant.games.events import Event, Refusal, event
from assistant.rules.route import Route
from grammar.commands import OTHER, Command, Step
from grammar.route.repairs import mend

HANDLERS = Handlers()


@HANDLERS.add("change", "plan", "add_steps", only=Activity)
def write(command: Command, scene: Scene) -> Outcome:
    if not command.steps:
        return tell(scene, "plan_how")
    length = len(_steps(scene))
    if _starts_afresh(command, scene.activity):
        return _change(command, scene, 0, length, command.steps)
    return _change(command, scene, length, 0, command.steps)


def _starts_afresh(command: Command, game: Activity) -> bool:
    plan, route = game.sheet.plan, game.route
    if plan is None or command.kind == "add_steps":
        return False
    if "new" in command.choices or not plan.checked:
        return "new" in command.choices
    # Where plans are required, a bare move goes on from the board, and so costs no attempt.
    on_board = route.moves == walk(plan.base, _as_steps(plan), None).route.moves
    return command.kind != "moves" or route.solved or not (route.moves and on_board)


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
    walked = walk(plan.base, _as_steps(plan), None)
    if walked.snag:
        return _disagreement(walked, scene, quiet=quiet)
    actions = _playing_out(plan, walked.route, game.route)
    outcome = act(scene, *actions) if actions else Outcome(scene, "done", ())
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


def _disagreement(walked: Walk, scene: Scene, *, quiet: bool) -> Outcome:
    assert walked.snag and walked.failed is not None
    reason = walked.snag.reason
    if walked.snag.needs == "consent":
        reason = Event("step_falls_short", reason.facts)
    elif not isinstance(reason, Refusal):
        reason = event("step_is_unclear")
    detail = () if quiet else (reason, event("would_go", told=walked.told, before=True))
    events = (event("plan_disagrees", step=walked.failed + 1), *detail, event("nothing_moved"))
    outcome = replace(act(scene, MarkChecked()), status="refused", events=events)
    return outcome.noting(said=None, why=reason)


def _playing_out(plan: Plan, planned: Route, on_board: Route) -> list[Action]:
    """The mark comes before the moves, so that taking one back does not reopen the plan."""
    made, wanted = list(on_board.moves), list(planned.moves)
    if plan.checked and wanted == made[: len(wanted)]:
        return []  # only heard again
    if made == wanted[: len(made)]:
        return [MarkChecked(), *map(move_of, wanted[len(made) :])]
    # Other moves are on the board, so this is a new attempt.
    lead = len(plan.base.moves)
    actions: list[Action] = [StartOver(gave_up=False), *map(move_of, wanted[:lead])]
    if lead:  # starting over drops a plan that began in mid-route
        actions.append(EditPlan(0, 0, plan.steps))
    return [*actions, MarkChecked(), *map(move_of, wanted[lead:])]


def _as_steps(plan: Plan) -> list[Step]:
    return [Step(**vars(step)) for step in plan.steps]


def _steps(scene: Scene) -> list[Step]:
    plan = scene.activity.sheet.plan
    return _as_steps(plan) if plan else []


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
    # Each step is a change of its own, so that "take back" removes one and not the whole line.
    later = (EditPlan(at, 0, (step,)) for at, step in enumerate(steps[1:], start=index + 1))
    outcome = act(scene, EditPlan(index, removed, steps[:1]), *later)
    if outcome.status != "done":
        return outcome
    at_end = steps and index + removed == len(old)
    said = Said(replace(command, steps=tuple(filled)), None) if at_end else None
    news = _news(command, outcome.scene.activity, EditPlan(index, removed, steps))
    return outcome.also(*news).noting(subject=previous.piece, said=said)


def _news(command: Command, game: Activity, made: EditPlan) -> list[Event]:
    plan = game.sheet.plan
    total = len(plan.steps) if plan else 0
    if not made.added:
        name = "plan_step_deleted"
    elif game.quiet:
        name = "plan_written_quietly"
    elif command.kind == "change_step":
        name = "plan_mended"
    else:
        name = "plan_rewritten" if made.removed else "plan_written"
    news = [event(name, steps=made.added, step=made.index + 1, total=total)]
    if plan and total == len(made.added) and game.route.moves:
        lead = len(plan.base.moves)
        news.append(event("plan_follows_on" if lead else "plan_from_start", moves=lead))
    return news


def _awaiting(scene: Scene, gap: Gap) -> Scene:
    """Only a step that is being added can be finished by the answer."""
    return (
        scene.noting(pending=gap) if gap.command.kind in ("moves", "plan", "add_steps") else scene
    )
