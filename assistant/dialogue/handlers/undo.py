"""Taking back, redoing, starting over and giving up."""

from dataclasses import replace
from typing import assert_never

from assistant.dialogue.handlers import moves, new_games, routes, scratch
from assistant.dialogue.last_line import has_just_undone
from assistant.dialogue.memory import BidSaid, FaceSearch, RouteSaid
from assistant.dialogue.scene import Outcome, Scene, act, refuse, tell, then
from assistant.dialogue.seating import latest_context
from assistant.dialogue.take_back import line_taken_back, newest, redone, taken_back
from assistant.events.refusals import Reason, TooFewMoves
from assistant.events.talk import TalkNote
from assistant.events.teams import AttemptNews
from assistant.games.actions import HandWork, Move, Place, StartOver
from assistant.games.contest.game import Contest
from assistant.games.editor import Editor
from assistant.games.table import route_of
from grammar.commands import Command
from grammar.commands.contest import ScratchRequest
from grammar.commands.moves import (
    Moves,
    RedoSeveral,
    Step,
    Steps,
    Undo,
    UndoCommand,
    UndoNamed,
    UndoRequest,
)
from grammar.route.repairs import denies


def handle(command: UndoCommand, scene: Scene) -> Outcome:
    match command:
        case Undo():
            return undo(command, scene)
        case UndoNamed(steps):
            return _undo_named(steps, scene)
        case UndoRequest.SCRATCH_LINE:
            return _scratch_line(scene)
        case RedoSeveral(count):
            return _redo_several(count, scene)
        case UndoRequest.REDO:
            return redone(scene)
        case UndoRequest.START_OVER if isinstance(scene.game, Contest):
            return _show_again(scene)
        case UndoRequest.START_OVER | UndoRequest.GIVE_UP:
            return _end_attempt(scene, gave_up=command is UndoRequest.GIVE_UP)
    assert_never(command)


def without_second_undo(commands: tuple[Command, ...], scene: Scene) -> tuple[Command, ...]:
    """In "undo that and go up instead", both halves are about one mistake."""
    match commands:
        case (Undo() | UndoRequest() as first, Moves() as second):
            moved = Moves(second.steps, second.manner)
            is_mending = second.mending or second.denied
            if first == Undo() and is_mending and scene.before.came_to_nothing:
                return (moved,)
            return first, moved
    return commands


def undo(command: Undo, scene: Scene) -> Outcome:
    if scene.before.scratching or (scene.phase == "bidding" and command.said_back):
        return scratch.back(command.count, scene)
    if instead := _with_nothing_played(scene):
        return instead
    top = scene.game.history.past.last
    if top and isinstance(top.action, HandWork):  # it reached two boards
        return line_taken_back(replace(scene, named=scene.author.seat is not None))
    made = len(scene.route.moves)
    if command.count > max(made, 1) and not isinstance(scene.game, Editor) and not scene.planning:
        return refuse(scene, TooFewMoves(made))  # and not on into the attempt before
    if command.count == 1 and _is_one_edit(scene):
        return line_taken_back(scene)
    # The bid that lies on top is someone else's, and the speaker may think that theirs was noted.
    has_failed = scene.phase == "bidding" and latest_context(scene).came_to_nothing
    return replace(taken_back(command.count, scene), unsure=has_failed and not scene.named)


def _redo_several(count: int, scene: Scene) -> Outcome:
    """One redo restores all that one line took back."""
    outcome = redone(scene)
    while outcome.status == "done" and outcome.scene.growth_since(scene) < count:
        outcome = then(outcome, redone)
    return outcome if outcome.status == "done" else refuse(scene, outcome.events[-1])


def _is_one_edit(scene: Scene) -> bool:
    """A range of cells or walls is one change to whoever said it."""
    line = newest(scene.game.history.last_line_length(), scene)
    return isinstance(scene.game, Editor) and not any(isinstance(e.action, Place) for e in line)


def _with_nothing_played(scene: Scene) -> Outcome | None:
    if scene.memory.just_began and not scene.game.history.past:
        return new_games.reopen(1, scene)
    return tell(scene, TalkNote.DROPPED) if isinstance(scene.before.question, FaceSearch) else None


def _scratch_line(scene: Scene) -> Outcome:
    last, said = scene.before.last, scene.before.said
    if scene.before.question or scene.before.came_to_nothing:
        return tell(scene, TalkNote.DROPPED)
    if isinstance(said, BidSaid) and said.player is None:
        return tell(scene.remembering(unclaimed=scene.memory.unclaimed[:-1]), TalkNote.DROPPED)
    if scene.before.scratching:
        outcome = scratch.back(said.made if isinstance(said, RouteSaid) else 1, scene)
    else:
        outcome = _with_nothing_played(scene) or line_taken_back(scene)
    # After an answer, an undo or a setting, this would reach past the line just said.
    is_own = last is None or last.grew or last.scratch_before is not last.scratch_after
    return replace(outcome, unsure=has_just_undone(scene) or not is_own)


def _undo_named(steps: Steps, scene: Scene) -> Outcome:
    """In "undo runner down" the move is the last one, or else perhaps the one to make next."""
    last = scene.route_in_mind.moves.last
    [step, *more] = steps or [Step()]
    made = last and Step(last.piece, last.direction, last.start, last.stop)
    if made and not more and denies(step, made):
        return undo(Undo(), scene)
    if not step.has_motion:
        return refuse(scene, Reason.NOT_THE_LAST_MOVE)
    outcome = then(undo(Undo(), scene), lambda after: moves.dictated(Moves(steps), after))
    if outcome.status != "done":
        return refuse(scene, Reason.NOT_THE_LAST_MOVE)
    return replace(outcome, unsure=True)


def _show_again(scene: Scene) -> Outcome:
    route = route_of(scene.game)
    if scene.scratch or not route or not route.moves:
        return scratch.handle(ScratchRequest.SCRATCH_CLEAR, scene)
    past = enumerate(newest(None, scene), start=1)
    depths = (depth for depth, entry in past if isinstance(entry.action, Move))
    return taken_back([next(depths) for _ in route.moves][-1], scene)


def _end_attempt(scene: Scene, *, gave_up: bool) -> Outcome:
    if late := routes.out_of_turn(scene):
        return refuse(scene, late)
    outcome = act(scene, StartOver(gave_up))
    if outcome.status != "done":
        return outcome
    if gave_up and scene.phase is None:
        outcome = replace(outcome, events=(AttemptNews.ATTEMPT_GIVEN_UP, *outcome.events))
    return outcome.noting(subject=None, hinted=None)
