"""Writing a plan, mending it, and checking it on the board."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, assert_never

from assistant.dialogue.bearings import after
from assistant.dialogue.claims import Walk, walk
from assistant.dialogue.handlers import editor
from assistant.dialogue.memory import Gap, RouteSaid
from assistant.dialogue.scene import Outcome, Scene, act, ask, refuse, tell
from assistant.events import Event
from assistant.events.moves import Moved, MoveNote, StartedOver, Stayed, StepsUnused, WouldGo
from assistant.events.plans import (
    PlanChange,
    PlanChecked,
    PlanDisagrees,
    PlanFollowsOn,
    PlanIs,
    PlanNews,
    PlanNote,
    PlanStepIdle,
    PlanWritten,
    StepFallsShort,
    StepsSwapped,
    Went,
)
from assistant.events.questions import FallsShort, PlainQuestion, Question, WhichPiece
from assistant.events.refusals import NoSuchPiece, NoSuchStep, Reason
from assistant.games.actions import Action, EditPlan, MarkChecked, PlanStep, StartOver, move_of
from assistant.games.activity.game import Activity
from assistant.games.activity.sheet import Plan
from assistant.rules.route import Route
from grammar.commands.moves import (
    LAST,
    OTHER,
    AddSteps,
    ChangeStep,
    CheckPlan,
    DeleteStep,
    InsertStep,
    Moves,
    PlanCommand,
    PlanRequest,
    Step,
    StepEdit,
    Steps,
    SwapSteps,
    WritePlan,
    steps_in,
)
from grammar.route.repairs import mend

_Writing = Moves | WritePlan | AddSteps


def handle(command: PlanCommand, scene: Scene) -> Outcome:
    if not isinstance(scene.game, Activity):  # "add red on A1"
        return editor.place(steps_in(command), scene)
    plan = scene.game.sheet.plan
    match command:
        case WritePlan() | AddSteps():
            return write(command, scene)
        case SwapSteps():
            return _swap(command, scene)
        case PlanRequest.READ_PLAN:
            return tell(scene, PlanIs(plan.steps) if plan else Reason.NO_PLAN)
        case PlanRequest.CLEAR_PLAN:
            if plan is None:
                return refuse(scene, Reason.NO_PLAN)
            return act(scene, EditPlan(0, len(plan.steps), ())).also(PlanNews.PLAN_CLEARED)
        case CheckPlan(quiet):
            if plan is None:
                return refuse(scene, Reason.NO_PLAN)
            return _check(plan, scene, quiet=quiet or scene.game.quiet)
    assert_never(command)


def write(command: _Writing, scene: Scene) -> Outcome:
    if not command.steps:
        return tell(scene, PlanNote.PLAN_HOW)
    length = len(_steps(scene))
    if _starts_afresh(command, scene):
        return _change(command, scene, 0, length, command.steps)
    return _change(command, scene, length, 0, command.steps)


def _starts_afresh(command: _Writing, scene: Scene) -> bool:
    plan, route = scene.activity.sheet.plan, scene.route
    if plan is None or isinstance(command, AddSteps):
        return False
    if isinstance(command, WritePlan):
        return command.afresh or scene.plan_is_checked
    if not scene.plan_is_checked:
        return False
    # Where plans are required, a bare move goes on from the board, and so costs no attempt.
    on_board = route.moves == walk(plan.base, _as_steps(plan), None).route.moves
    return route.solved or not (route.moves and on_board)


def edit(command: StepEdit, scene: Scene) -> Outcome:
    old = _steps(scene)
    change = splice(command, old)
    return _change(command, scene, *change) if change else refuse(scene, NoSuchStep(len(old)))


def splice(command: StepEdit, old: Sequence[Step]) -> tuple[int, int, Steps] | None:
    """Where a command to change, delete or insert a step applies, what goes and what comes."""
    index = len(old) - 1 if command.number == LAST else command.number - 1
    may_append = isinstance(command, InsertStep) and not command.after
    if not 0 <= index < len(old) + may_append:
        return None
    match command:
        case DeleteStep():
            return index, 1, ()
        case InsertStep():
            return (index + command.after, 0, command.steps) if command.steps else None
        case ChangeStep(steps=steps):
            return (index, 1, (mend(old[index], steps[0]), *steps[1:])) if steps else None


def _check(plan: Plan, scene: Scene, *, quiet: bool) -> Outcome:
    walked = walk(plan.base, _as_steps(plan), None)
    if walked.snag:
        return _disagreement(walked, scene.noting(faulted=plan), quiet=quiet)
    actions = _playing_out(plan, walked.route, scene.route)
    outcome = act(scene, *actions) if actions else tell(scene)
    made = tuple(each for each in outcome.events if isinstance(each, Moved))
    stays = [index for index, each in enumerate(walked.told) if isinstance(each, Stayed)]
    events = (
        PlanChecked(walked.route, made),
        *([PlanStepIdle(stays[0] + 1)] if stays else []),
        *([] if quiet else [Went(walked.told)]),
        *([StepsUnused(walked.unused)] if walked.unused else []),
        *(each for each in outcome.events if not isinstance(each, Moved | StartedOver)),
    )
    return replace(outcome, events=events).noting(subject=walked.subject, why=None)


def _disagreement(walked: Walk, scene: Scene, *, quiet: bool) -> Outcome:
    assert walked.snag and walked.failed is not None
    reason = walked.snag.reason
    if isinstance(reason, FallsShort):
        reason = StepFallsShort(reason.slide, reason.against)
    elif isinstance(reason, Question):
        reason = PlanNote.STEP_IS_UNCLEAR
    detail = () if quiet else (reason, WouldGo(walked.told, before_fault=True))
    events = (PlanDisagrees(walked.failed + 1), *detail, MoveNote.NOTHING_MOVED)
    return Outcome(scene.noting(why=reason), "refused", events)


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


def _as_written(step: Step) -> PlanStep:
    return PlanStep(**{name: part for name, part in vars(step).items() if name != "bearing"})


def _swap(command: SwapSteps, scene: Scene) -> Outcome:
    plan = scene.activity.sheet.plan
    if plan is None:
        return refuse(scene, Reason.NO_PLAN)
    steps = list(plan.steps)
    numbers = [len(steps) if each == LAST else each for each in (command.first, command.second)]
    low, high = min(numbers), max(numbers)
    if not 1 <= low < high <= len(steps):
        return refuse(scene, NoSuchStep(len(steps)))
    steps[low - 1], steps[high - 1] = steps[high - 1], steps[low - 1]
    outcome = act(scene, EditPlan(low - 1, high - low + 1, tuple(steps[low - 1 : high])))
    return outcome.also(StepsSwapped(low, high)) if outcome.status == "done" else outcome


def _steps(scene: Scene) -> list[Step]:
    plan = scene.activity.sheet.plan
    return _as_steps(plan) if plan else []


def _change(
    command: _Writing | StepEdit, scene: Scene, index: int, removed: int, added: Steps
) -> Outcome:
    """Fills in pronouns now, so that a later change to another step cannot alter this one."""
    old, pieces = _steps(scene), tuple(scene.route.position)
    previous = old[index - 1] if index else Step(piece=scene.context.subject)
    filled: list[Step] = []
    for number, step in enumerate(added):
        step = after(step, previous.direction)
        step = _joined_on(step, previous) if number else step
        piece = step.piece or (None if step.start else previous.piece)
        if piece == OTHER:
            others = [name for name in pieces if name != previous.piece]
            piece = others[0] if len(others) == 1 else None
        if piece is not None and piece not in pieces:
            return refuse(_stuck(command, number, None, scene), NoSuchPiece(piece, pieces))
        follows_cells = not previous.piece and previous.has_motion
        if not (piece or step.start or follows_cells or len(pieces) == 1):
            return ask(_stuck(command, number, "piece", scene), WhichPiece(pieces))
        if not step.has_motion:
            return ask(_stuck(command, number, "direction", scene), PlainQuestion.WHICH_WAY)
        previous = replace(step, piece=piece)
        filled.append(previous)
    steps = tuple(map(_as_written, filled))
    # Each step is a change of its own, so that "take back" removes one and not the whole line.
    later = (EditPlan(at, 0, (step,)) for at, step in enumerate(steps[1:], start=index + 1))
    outcome = act(scene, EditPlan(index, removed, steps[:1]), *later)
    if outcome.status != "done":
        return outcome
    said = None
    if not isinstance(command, DeleteStep):
        said = RouteSaid(replace(command, steps=tuple(filled)), len(steps) - 1, made=len(steps))
    news = _news(command, outcome.scene.activity, EditPlan(index, removed, steps))
    return outcome.also(*news).noting(subject=previous.piece, said=said)


def _joined_on(step: Step, previous: Step) -> Step:
    """Spells out the second step of "blocker C3 to C1 to B1" or "blocker C3 to C1, C1 to B1"."""
    if step.piece or not (previous.start and previous.stop):
        return step
    if step.start == previous.stop or step == Step(stop=step.stop):
        return replace(step, piece=previous.piece, start=previous.stop)
    return step


def _stuck(
    command: _Writing | StepEdit,
    index: int,
    missing: Literal["piece", "direction"] | None,
    scene: Scene,
) -> Scene:
    """Only a step that is being added can be finished by the answer."""
    if not isinstance(command, _Writing):
        return scene
    gap = Gap(command, index, missing) if missing else None
    return scene.noting(question=gap, said=RouteSaid(command, index))


def _news(command: _Writing | StepEdit, game: Activity, made: EditPlan) -> list[Event]:
    plan = game.sheet.plan
    total = len(plan.steps) if plan else 0
    change: PlanChange = "rewritten" if made.removed else "added"
    if not made.added:
        change = "deleted"
    elif game.quiet:
        change = "quietly"
    elif isinstance(command, ChangeStep):
        change = "mended"
    news: list[Event] = [PlanWritten(change, made.added, made.index + 1, total)]
    if plan and total == len(made.added) and game.route.moves:
        lead = len(plan.base.moves)
        news.append(PlanFollowsOn(lead) if lead else PlanNews.PLAN_FROM_START)
    return news
