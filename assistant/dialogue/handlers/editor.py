"""Sentences that build a board, or that place robots between rounds."""

from dataclasses import replace

from assistant.dialogue.handlers import queries as questions
from assistant.dialogue.registry import Handlers
from assistant.dialogue.scene import Outcome, Scene, act, refuse
from assistant.games.actions import (
    Action,
    Place,
    SetBlocked,
    SetDiagonal,
    SetGoal,
    SetWall,
)
from assistant.games.contest.game import Contest
from assistant.games.editor import Editor
from assistant.games.events import event
from assistant.rules.board import ANY, COLOURS, Slant
from assistant.rules.cells import Cell, Direction
from grammar.commands import Command, Step

HANDLERS = Handlers()
_SLANTS: dict[str, Slant] = {"rising": "/", "falling": "\\"}


@HANDLERS.add("change", "add_steps", only=(Editor, Contest))
def place(command: Command, scene: Scene) -> Outcome:
    """Here "runner on A1" and "put it on A1" say where a piece stands, not how it slides."""
    actions: list[Action] = []
    subject = scene.context.subject
    for step in command.steps:
        if step == Step(step.piece, start=step.start):  # "the runner starts on A1"
            step = Step(step.piece, stop=step.start)
        piece = step.piece or subject
        if piece is None or step.stop is None or step != Step(step.piece, stop=step.stop):
            return refuse(scene, "place_how" if scene.phase else "not_playing_yet")
        cell = Cell(*step.stop)
        if piece == "target":
            actions.append(SetGoal(cell, _owner(act(scene, *actions).scene)))
        else:
            subject = piece
            actions.append(Place(piece, cell))
    return act(scene, *actions).noting(subject=subject) if actions else refuse(scene, "place_how")


@HANDLERS.add("change", "is_on", only=(Editor, Contest))
def is_on(command: Command, scene: Scene) -> Outcome:
    """Between chips this may tell where a real robot stands, or be a remark, so it asks."""
    piece, cell = command.pieces[0], Cell(*command.cells[0])
    if scene.phase not in (None, "ready") or scene.layout.position.get(piece) == cell:
        return questions.where(command, scene)
    outcome = place(Command("moves", (Step(piece, stop=cell),)), scene)
    if scene.phase and scene.match.last:
        return replace(outcome, doubt=event("put_there", piece=piece, cell=cell))
    return outcome


@HANDLERS.add("change", "remove_piece", only=(Editor, Contest))
def remove_piece(command: Command, scene: Scene) -> Outcome:
    piece = command.pieces[0]
    return act(scene, SetGoal(None, ANY) if piece == "target" else Place(piece, None))


@HANDLERS.add("change", "wall", only=Editor)
def wall(command: Command, scene: Scene) -> Outcome:
    cells = [Cell(*cell) for cell in command.cells]
    sides = [Direction(side) for side in command.sides]
    if not sides:
        first, second = cells
        sides, cells = [side for side in Direction if first.beside(side) == second], [first]
        if not sides:
            return refuse(scene, "not_neighbours", cells=(first, second))
    present = "remove" not in command.choices
    return act(scene, *(SetWall(cell, side, present) for cell in cells for side in sides))


@HANDLERS.add("change", "target", only=Editor)
def target(command: Command, scene: Scene) -> Outcome:
    if "remove" in command.choices:
        return act(scene, SetGoal(None, ANY))
    return act(scene, SetGoal(Cell(*command.cells[0]), next(iter(command.pieces), _owner(scene))))


@HANDLERS.add("change", "block", only=Editor)
def block(command: Command, scene: Scene) -> Outcome:
    present = "remove" not in command.choices
    return act(scene, *(SetBlocked(Cell(*cell), present) for cell in command.cells))


@HANDLERS.add("change", "diagonal", only=Editor)
def diagonal(command: Command, scene: Scene) -> Outcome:
    cells = [Cell(*cell) for cell in command.cells]
    slants = {_SLANTS[choice] for choice in command.choices if choice in _SLANTS}
    colours = {choice for choice in command.choices if choice in COLOURS}
    if cells and "remove" in command.choices:
        return act(scene, *(SetDiagonal(cell, None, None) for cell in cells))
    if not cells or len(slants) != 1 or len(colours) != 1:
        return refuse(scene, "diagonal_needs_more")
    return act(scene, *(SetDiagonal(cell, min(slants), min(colours)) for cell in cells))


@HANDLERS.add("change", "clear_cell", only=Editor)
def clear_cell(command: Command, scene: Scene) -> Outcome:
    layout, cell = scene.layout, Cell(*command.cells[0])
    piece = layout.position.piece_on(cell)
    found = {
        Place(piece or "", None): piece is not None,
        SetGoal(None, ANY): layout.goal is not None and layout.goal.cell == cell,
        SetBlocked(cell, False): cell in layout.board.blocked,
        SetDiagonal(cell, None, None): layout.board.diagonal_on(cell) is not None,
    }
    actions = [action for action, is_there in found.items() if is_there]
    return act(scene, *actions) if actions else refuse(scene, "nothing_to_remove")


def _owner(scene: Scene) -> str:
    """Whom a target is for when that goes unsaid."""
    layout = scene.layout
    if layout.goal:
        return layout.goal.piece
    return "runner" if "runner" in layout.position or not layout.position else ANY
