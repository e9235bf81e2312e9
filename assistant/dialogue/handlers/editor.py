"""Sentences that build a board, or that place robots between rounds."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from assistant.dialogue.handlers import queries
from assistant.dialogue.handlers.real_box import answer_about_face
from assistant.dialogue.memory import FaceSearch, RouteSaid
from assistant.dialogue.scene import Outcome, Scene, act, refuse
from assistant.dialogue.tracking import is_matched
from assistant.events.questions import PutThere
from assistant.events.refusals import NotNeighbours, Reason
from assistant.games.actions import Action, Place, SetBlocked, SetDiagonal, SetGoal, SetWall
from assistant.games.editor import Editor
from assistant.games.setups import Draft
from assistant.rules.board import ANY
from assistant.rules.cells import Cell, Direction
from grammar.commands.games import (
    ClearCells,
    EditBlocks,
    EditDiagonals,
    EditorCommand,
    EditTarget,
    EditWalls,
    IsOn,
    RemovePiece,
)
from grammar.commands.moves import Moves, Step, Steps
from grammar.commands.queries import Where


def handle(command: EditorCommand, scene: Scene) -> Outcome:
    match command:
        case IsOn() | EditTarget() if isinstance(search := scene.before.question, FaceSearch):
            return answer_about_face(command, search, scene)
        case IsOn():
            return _is_on(command, scene)
        case EditTarget():
            return _target(command, scene)
        case EditWalls():
            return _walls(command, scene)
        case EditBlocks(cells, remove):
            return _edit(scene, [SetBlocked(Cell(*cell), not remove) for cell in cells])
        case EditDiagonals():
            return _diagonals(command, scene)
        case RemovePiece(piece):
            return act(scene, SetGoal(None, ANY) if piece == "target" else Place(piece, None))
        case ClearCells(cells):
            actions = [each for cell in cells for each in _clearing(Cell(*cell), scene.layout)]
            return act(scene, *actions) if actions else refuse(scene, Reason.NOTHING_TO_REMOVE)
    assert_never(command)


def place(steps: Steps, scene: Scene) -> Outcome:
    """Here "runner on A1" and "put it on A1" say where a piece stands, not how it slides."""
    actions: list[Action] = []
    subject = scene.context.subject
    filled = []
    for step in steps:
        if step == Step(step.piece, start=step.start):  # "the runner starts on A1"
            step = Step(step.piece, stop=step.start)
        piece = step.piece or subject
        if piece is None or step.stop is None or not is_placing(step):
            return refuse(scene, Reason.PLACE_HOW if scene.phase else Reason.NOT_PLAYING_YET)
        cell = Cell(*step.stop)
        filled.append(replace(step, piece=piece))
        if piece == "target":
            actions.append(SetGoal(cell, _owner(act(scene, *actions).scene)))
        else:
            subject = piece
            actions.append(Place(piece, cell))
    if not actions:
        return refuse(scene, Reason.PLACE_HOW)
    outcome = act(scene, *actions)
    return outcome.noting(subject=subject, said=as_placed(filled, outcome, scene))


def is_placing(step: Step) -> bool:
    """Whether it names a cell for its piece, and says nothing of a slide."""
    return step.stop is not None and step == Step(step.piece, stop=step.stop)


def as_placed(steps: Sequence[Step], outcome: Outcome, before: Scene) -> RouteSaid:
    """So that a placing can be corrected as a route is."""
    return RouteSaid(Moves(tuple(steps), "put"), len(steps) - 1, outcome.scene.growth_since(before))


def _is_on(command: IsOn, scene: Scene) -> Outcome:
    """Until the first bid this may tell where a real robot stands, or be a remark, so it asks."""
    piece, cell = command.piece, Cell(*command.cell)
    is_unbid = scene.phase == "bidding" and not (scene.match.solo or scene.scratch)
    is_unbid = is_unbid and scene.match.round is not None and not scene.match.round.bids
    may_place = isinstance(scene.game, Editor) or scene.phase == "ready" or is_unbid
    if not may_place or scene.layout.position.get(piece) == cell:
        return queries.where(Where((piece,)), scene)
    outcome = place((Step(piece, stop=cell),), scene)
    # Between chips, a table with a real board is asked where its robots ended.
    may_be_remark = is_unbid or (scene.phase and scene.match.last and not is_matched(scene))
    return replace(outcome, doubt=PutThere(piece, cell)) if may_be_remark else outcome


def _target(command: EditTarget, scene: Scene) -> Outcome:
    if not isinstance(scene.game, Editor):
        return queries.where(Where(("target",)), scene)
    if command.remove or command.cell is None:
        return act(scene, SetGoal(None, ANY))
    return act(scene, SetGoal(Cell(*command.cell), command.piece or _owner(scene)))


def _walls(command: EditWalls, scene: Scene) -> Outcome:
    cells = [Cell(*cell) for cell in command.cells]
    sides = [Direction(side) for side in command.sides]
    if not sides:
        first, second = cells
        sides, cells = [side for side in Direction if first.beside(side) == second], [first]
        if not sides:
            return refuse(scene, NotNeighbours((first, second)))
    return _edit(
        scene, [SetWall(cell, side, not command.remove) for cell in cells for side in sides]
    )


def _diagonals(command: EditDiagonals, scene: Scene) -> Outcome:
    cells = [Cell(*cell) for cell in command.cells]
    if cells and command.remove:
        return _edit(scene, [SetDiagonal(cell, None, None) for cell in cells])
    if not (cells and command.slant and command.colour):
        return refuse(scene, Reason.DIAGONAL_NEEDS_MORE)
    return act(scene, *(SetDiagonal(cell, command.slant, command.colour) for cell in cells))


def _edit(scene: Scene, actions: list[Action]) -> Outcome:
    """A removal from several places takes what is there, and is refused only if nothing is."""
    outcome = act(scene, *actions)
    if Reason.NOTHING_TO_REMOVE not in outcome.events:
        return outcome
    useful = []
    trial = scene
    for action in actions:
        tried = act(trial, action)
        if Reason.NOTHING_TO_REMOVE not in tried.events:
            useful.append(action)
            trial = tried.scene
    return act(scene, *useful) if useful else outcome


def _clearing(cell: Cell, layout: Draft) -> list[Action]:
    piece = layout.position.piece_on(cell)
    found = {
        Place(piece or "", None): piece is not None,
        SetGoal(None, ANY): layout.goal is not None and layout.goal.cell == cell,
        SetBlocked(cell, False): cell in layout.board.blocked,
        SetDiagonal(cell, None, None): layout.board.diagonal_on(cell) is not None,
    }
    return [action for action, is_there in found.items() if is_there]


def _owner(scene: Scene) -> str:
    """Whom a target is for when that goes unsaid."""
    layout = scene.layout
    if layout.goal:
        return layout.goal.piece
    return "runner" if "runner" in layout.position or not layout.position else ANY
