"""Hands each Command to its handler. mypy fails if one has none."""

from dataclasses import replace
from typing import assert_never

from assistant.dialogue.handlers import (
    bids,
    board_queries,
    chips,
    editor,
    hints,
    moves,
    new_games,
    plans,
    queries,
    real_box,
    scratch,
    switches,
    talk,
    teams,
    timer,
    undo,
)
from assistant.dialogue.memory import FaceSearch
from assistant.dialogue.scene import Outcome, Scene, refuse, tell
from assistant.dialogue.tracking import is_matched, is_mirrored
from assistant.dialogue.traits import traits
from assistant.events.moves import MoveNote
from assistant.events.refusals import Reason
from assistant.events.talk import TalkNote
from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.editor import Editor
from assistant.games.lesson import number_called
from assistant.games.table import Game
from grammar.commands import Command
from grammar.commands.contest import BidCommand, ChipCommand, ScratchRequest, TimerCommand
from grammar.commands.games import (
    BoxCommand,
    EditorCommand,
    GameCommand,
    HintRequest,
    IsOn,
    MakePuzzle,
)
from grammar.commands.lesson import GoToPuzzle, LessonCommand
from grammar.commands.mirror import MirrorCommand
from grammar.commands.moves import MoveCommand, PlanCommand, UndoCommand
from grammar.commands.practice import PracticeCommand
from grammar.commands.queries import BoardQuery, Query
from grammar.commands.talk import Errand, OpenSave, ProgressErrand, SwitchCommand, TalkCommand
from grammar.commands.teams import TeamCommand

_ELSEWHERE: dict[type[Game], Reason] = {
    Activity: Reason.ONLY_IN_ACTIVITY,
    Contest: Reason.ONLY_IN_CONTEST,
    Editor: Reason.ONLY_IN_EDITOR,
}


def run_sentence(commands: tuple[Command, ...], scene: Scene) -> Outcome:
    """A sentence such as "undo and runner left" has two Commands, and is all or nothing."""
    if not commands:
        return tell(scene, TalkNote.NOTHING_SAID)
    stated = [each for each in commands if isinstance(each, IsOn)]
    if len(stated) == len(commands) and _corrects_robots(scene):
        from assistant.dialogue.handlers import mirror

        return mirror.stated(stated, scene)
    first, *rest = undo.without_second_undo(commands, scene)
    outcome = _run(first, scene)
    if not rest or outcome.status != "done":
        return outcome
    second = run_sentence(tuple(rest), replace(outcome.scene, before=outcome.scene.context))
    if second.status == "done":
        events = (*outcome.events, *second.events)
        unsure, doubt = outcome.unsure or second.unsure, outcome.doubt or second.doubt
        return replace(second, events=events, unsure=unsure, doubt=doubt)
    return Outcome(scene, "refused", (*second.reasons, MoveNote.NOTHING_MOVED))


def _corrects_robots(scene: Scene) -> bool:
    """With no mirror, the editor's handler places robots until the first bid."""
    if isinstance(scene.before.question, FaceSearch) or not is_matched(scene):
        return False
    now = scene.match.round
    return is_mirrored(scene) or bool(now and (now.bids or now.closed))


def _run(command: Command, scene: Scene) -> Outcome:
    games = traits(command, scene.game).games
    if not isinstance(scene.game, games):
        building = isinstance(scene.game, Editor)
        return refuse(scene, Reason.NOT_WHILE_BUILDING if building else _ELSEWHERE[games[0]])
    if isinstance(command, MoveCommand):
        return moves.handle(command, scene)
    if isinstance(command, PlanCommand):
        return plans.handle(command, scene)
    if isinstance(command, UndoCommand):
        return undo.handle(command, scene)
    if isinstance(command, Query):
        return queries.handle(command, scene)
    if isinstance(command, BoardQuery):
        return board_queries.handle(command, scene)
    if isinstance(command, HintRequest):
        return hints.handle(command, scene)
    if isinstance(command, TeamCommand):
        return teams.handle(command, scene)
    if isinstance(command, BidCommand):
        return bids.handle(command, scene)
    if isinstance(command, ChipCommand):
        return chips.handle(command, scene)
    if isinstance(command, TimerCommand):
        return timer.handle(command, scene)
    if isinstance(command, ScratchRequest):
        return scratch.handle(command, scene)
    if isinstance(command, GameCommand):
        return new_games.handle(command, scene)
    if isinstance(command, BoxCommand):
        return real_box.handle(command, scene)
    if isinstance(command, EditorCommand):
        return editor.handle(command, scene)
    if isinstance(command, SwitchCommand):
        return switches.handle(command, scene)
    if isinstance(command, TalkCommand):
        return talk.handle(command, scene)
    if isinstance(command, OpenSave) and (number := number_called(command.name, scene.table)):
        return _run_rarer(GoToPuzzle(number), scene)
    if isinstance(command, Errand) and not isinstance(command, ProgressErrand):
        return Outcome(scene, "done", errand=command)
    return _run_rarer(command, scene)


def _run_rarer(
    command: MakePuzzle | MirrorCommand | LessonCommand | PracticeCommand | ProgressErrand,
    scene: Scene,
) -> Outcome:
    """Their modules are loaded when first needed, to keep the start quick."""
    if isinstance(command, MakePuzzle):
        if command.is_to_order:
            from assistant.dialogue.handlers import orders

            return orders.handle(command, scene)
        from assistant.dialogue.handlers import new_puzzles

        return new_puzzles.handle(command, scene)
    if isinstance(command, MirrorCommand):
        from assistant.dialogue.handlers import mirror

        return mirror.handle(command, scene)
    if isinstance(command, LessonCommand):
        from assistant.dialogue.handlers import lesson

        return lesson.handle(command, scene)
    if isinstance(command, PracticeCommand):
        from assistant.dialogue.handlers import practice

        return practice.handle(command, scene)
    if isinstance(command, ProgressErrand):
        from assistant.dialogue.handlers import progress

        return progress.errand(command, scene)
    assert_never(command)
