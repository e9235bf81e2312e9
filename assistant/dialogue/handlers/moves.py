"""A dictated route: how it ties to the lines before, and which board it is meant for."""

from dataclasses import replace
from typing import assert_never

from assistant.dialogue import corrections
from assistant.dialogue.gaps import answered
from assistant.dialogue.handlers import (
    board_queries,
    editor,
    plans,
    queries,
    real_box,
    routes,
    scratch,
)
from assistant.dialogue.last_line import has_just_undone, without_last_line
from assistant.dialogue.memory import FaceSearch, Gap, RouteSaid
from assistant.dialogue.scene import Outcome, Scene, refuse, tell
from assistant.dialogue.take_back import taken_back
from assistant.dialogue.tracking import is_matched, is_mirrored
from assistant.events.moves import Moved, MoveNote
from assistant.events.questions import ShallI
from assistant.events.refusals import NoSuchStep, Reason
from assistant.events.talk import TalkNote
from assistant.games.activity.game import Activity
from assistant.games.contest.rounds import no_round
from assistant.games.editor import Editor
from assistant.rules.cells import Direction
from grammar.commands.contest import ScratchRequest
from grammar.commands.moves import (
    LAST,
    AddSteps,
    ChangeStep,
    DeleteStep,
    Dictation,
    HowAbout,
    InsertStep,
    MoveCommand,
    MoveRequest,
    Moves,
    Step,
    StepEdit,
    Steps,
    WhatIf,
    WritePlan,
    WrongStep,
)
from grammar.commands.queries import WhatOn


def handle(command: MoveCommand, scene: Scene) -> Outcome:
    match command:
        case Moves():
            return dictated(command, scene)
        case HowAbout(steps):
            return _how_about(steps, scene)
        case ChangeStep() | InsertStep() | DeleteStep():
            return _edit_step(command, scene)
        case WrongStep(number):
            return _other_step(number, scene)
        case MoveRequest.DO_THAT:
            return _do_that(scene)
        case MoveRequest.OTHER_WAY:
            return _other_way(scene)
    assert_never(command)


def dictated(command: Moves, scene: Scene) -> Outcome:
    question, steps = scene.before.question, command.steps
    if isinstance(question, FaceSearch) and len(steps) == 1 and steps[0].stop:
        return real_box.narrow(question, steps[0].stop, scene)
    if isinstance(question, Gap) and (whole := answered(question, steps)):
        return replace(_send(whole, scene), corrects=True)
    command = replace(command, steps=steps or (Step(),))  # a bare "move"
    mended = corrections.mended_route(command, scene, _send)
    outcome = mended or _with_no_route_to_mend(command, scene)
    # "Right, blocker up" may have begun with a move of the piece in mind.
    may_have_moved = command.opened_with_right and scene.context.subject is not None
    return replace(outcome, unsure=True) if may_have_moved else outcome


def _with_no_route_to_mend(command: Moves, scene: Scene) -> Outcome:
    if command.mending in (None, "maybe"):
        return _send(command, scene)
    if asked := corrections.mended_query(command, scene):
        if isinstance(asked, WhatOn):
            return board_queries.handle(asked, scene)
        return queries.handle(asked, scene)
    last = scene.before.last
    if has_just_undone(scene):
        return _send(command, scene)  # the mistake has been taken back already
    if last and command.mending == "meant" and not command.steps[0].is_whole:
        return refuse(scene, Reason.NO_MOVE_TO_MEND)
    # "No runner down" may forbid the move, and "I meant" may be aimed at a move further back.
    is_clear = scene.before.question or (
        scene.before.came_to_nothing if last else command.mending == "meant"
    )
    outcome = _send(command, scene)
    return outcome if is_clear and command.steps[0].is_whole else replace(outcome, unsure=True)


def _how_about(steps: Steps, scene: Scene) -> Outcome:
    outcome = dictated(Moves(steps, "try"), scene)
    if outcome.status == "refused":
        return queries.what_if(steps, scene)
    if not outcome.scene.changes:
        return outcome
    told = tuple(each for each in outcome.events if isinstance(each, Moved))
    return replace(outcome, doubt=ShallI(told) if told else None, unsure=True)


def _do_that(scene: Scene) -> Outcome:
    """Makes the move that a "what if" or a hint has just named."""
    if scene.before.supposed:
        return _send(Moves(scene.before.supposed), scene)
    if scene.scratch and scene.match.solo:
        return scratch.handle(ScratchRequest.SHOW_KEPT, scene)
    return tell(scene, TalkNote.NOTHING_ASKED)


def _other_way(scene: Scene) -> Outcome:
    """It may mean the opposite way or any other, so it only offers."""
    said = scene.before.said
    direction = said.command.steps[said.index].direction if isinstance(said, RouteSaid) else None
    if not direction:
        return dictated(Moves(()), scene)
    opposite = Step(direction=Direction(direction).opposite)
    return replace(dictated(Moves((opposite,), mending="meant"), scene), unsure=True)


def _edit_step(command: StepEdit, scene: Scene) -> Outcome:
    """Mends the chain that has just failed, or else the plan."""
    said = scene.before.said
    if (
        not isinstance(said, RouteSaid)
        or said.made
        or scene.planning
        or not isinstance(said.command, Moves)
    ):
        if isinstance(scene.game, Activity) and scene.game.sheet.plan:
            return plans.edit(command, scene)
        if command == DeleteStep(LAST):
            return taken_back(1, scene)
        moves = scene.route_in_mind.moves
        if isinstance(command, ChangeStep) and moves and command.number in (LAST, len(moves)):
            return dictated(Moves(command.steps, mending="meant"), scene)
        return refuse(scene, Reason.NO_STEPS_TO_CHANGE)
    old = said.command.steps
    edit = plans.splice(command, old)
    if edit is None:
        return refuse(scene.noting(said=said), NoSuchStep(len(old)))
    index, removed, added = edit
    steps = (*old[:index], *added, *old[index + removed :])
    if not steps:
        return refuse(scene, MoveNote.NOTHING_MOVED)
    return replace(_send(replace(said.command, steps=steps), scene), corrects=True)


def _other_step(number: int, scene: Scene) -> Outcome:
    last = scene.before.last
    edit = last.parse.commands[0] if last and last.parse and last.parse.commands else None
    if not isinstance(edit, StepEdit) or not isinstance(scene.game, Activity):
        return refuse(scene, Reason.NO_STEPS_TO_CHANGE)
    if (taken := without_last_line(scene)) is None:
        return refuse(scene, Reason.PLAY_HAS_MOVED_ON)
    return replace(plans.edit(replace(edit, number=number), taken), corrects=True)


def _send(command: Dictation | ChangeStep | InsertStep, scene: Scene) -> Outcome:
    """To wherever the route is meant for: a plan, a draft, a scratch board or the board."""
    match command:
        case WhatIf(steps):
            return queries.what_if(steps, scene)
        case ChangeStep() | InsertStep():
            return plans.edit(command, scene)
        case WritePlan() | AddSteps() if not isinstance(scene.game, Activity):
            return refuse(scene, Reason.ONLY_IN_ACTIVITY)
        case WritePlan() | AddSteps():
            return plans.write(command, scene)
    command = Moves(command.steps, command.manner)
    if scene.planning:
        return plans.write(command, scene)
    if _may_correct_robots(command, scene):
        from assistant.dialogue.handlers import mirror

        if corrected := mirror.dictated(command, scene):
            return corrected
    if isinstance(scene.game, Editor) or (scene.phase and _places_robots(command, scene)):
        return editor.place(command.steps, scene)
    is_trial = command.manner in ("try", "scratch")
    if scene.phase in (None, "showing"):
        if command.manner == "scratch" or (is_trial and routes.out_of_turn(scene)):
            return queries.what_if(command.steps, scene)
        return routes.play(command, scene)
    said = scene.before.said
    was_trying = isinstance(said, RouteSaid) and said.on_scratch
    if is_trial or was_trying or scene.scratch:
        return scratch.try_steps(command, scene)
    if scene.phase == "bidding" and scene.match.solo:
        return routes.play(command, scene)
    return refuse(scene, Reason.STILL_BIDDING if scene.match.round else no_round(scene.match))


def _may_correct_robots(command: Moves, scene: Scene) -> bool:
    if is_mirrored(scene):
        return True
    is_late_put = command.manner == "put" and scene.phase and not _places_robots(command, scene)
    return bool(is_late_put) and not scene.scratch and is_matched(scene)


def _places_robots(command: Moves, scene: Scene) -> bool:
    """A table with a real box tells where its robots stand, up to the first bid."""
    match, is_put = scene.match, command.manner == "put"
    if scene.scratch or not all(map(editor.is_placing, command.steps)):
        return False
    if match.round is None:
        return scene.phase == "ready" and (is_put or match.last is None)
    return is_put and not (match.round.bids or match.round.closed or match.solo)
