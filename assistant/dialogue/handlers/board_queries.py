"""Questions about the board itself, so that a large one can be explored by ear."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from assistant.dialogue.handlers import queries as questions
from assistant.dialogue.registry import Handlers
from assistant.dialogue.scene import Outcome, Scene, refuse, tell
from assistant.games.events import event
from assistant.games.setups import Draft
from assistant.rules.board import ANY, Board
from assistant.rules.cells import Cell
from assistant.rules.game_id import format_game_id
from assistant.rules.sightlines import approaches, two_slides
from grammar.commands import Command

HANDLERS = Handlers()


@HANDLERS.add("query", "what_on")
def what_on(command: Command, scene: Scene) -> Outcome:
    layout, cells = _in_mind(scene), [Cell(*cell) for cell in command.cells]
    if off := [cell for cell in cells if cell not in layout.board]:
        return refuse(scene, "cell_off_board", cell=off[0], board=layout.board)
    if piece := layout.position.piece_on(cells[-1]):
        scene = scene.noting(subject=piece)
    return _answer(scene, *(("cell", {"cell": cell}) for cell in cells))


@HANDLERS.add("query", "what_in")
def what_in(command: Command, scene: Scene) -> Outcome:
    board = scene.layout.board
    if command.choices:
        command = Command("what_in", rows=(0 if "top" in command.choices else board.rows - 1,))
    cells = [cell for cell in board.cells() if _within(command, board)(cell)]
    if not cells:
        return refuse(scene, "line_off_board", board=board)
    facts = {"cells": cells, "across": bool(command.rows)}
    return _answer(scene, ("line", facts), *[("flanks", facts)] * (command.kind == "walls"))


@HANDLERS.add("query", "around", "describe_target")
def around(command: Command, scene: Scene) -> Outcome:
    layout = _in_mind(scene)
    cell = _cell_meant(command, scene)
    if cell is None:
        return questions.where(replace(command, pieces=command.pieces or ("target",)), scene)
    if cell not in layout.board:
        return refuse(scene, "cell_off_board", cell=cell, board=layout.board)
    if command.kind == "describe_target":
        return tell(scene, "goal", layout=layout).also(event("sides", cell=cell, layout=layout))
    return _answer(scene, ("cell", {"cell": cell}), ("neighbours", {"cell": cell}))


@HANDLERS.add("query", "reach")
def reach(command: Command, scene: Scene) -> Outcome:
    if scene.planning:
        return refuse(scene, "stops_are_hidden")
    layout, cell = _in_mind(scene), _cell_meant(command, scene)
    if cell is None or not layout.position:
        return tell(scene, "goal", layout=layout)
    if not layout.board.can_hold(cell):
        return what_on(Command("what_on", cells=(cell,)), scene)
    owner = layout.goal.piece if layout.goal else None
    piece = _first_present(
        layout, *([] if command.cells else [owner]), scene.context.subject, owner
    )
    occupant = layout.position.piece_on(cell)
    ways = approaches(layout.board, layout.position, piece, cell)
    outcome = _answer(scene, ("approaches", {"cell": cell, "ways": ways}))
    if occupant not in (None, piece):
        return outcome.also(event("must_leave", piece=occupant, cell=cell))
    return outcome


@HANDLERS.add("query", "onward")
def onward(command: Command, scene: Scene) -> Outcome:
    """What the eye takes in at a glance, and would cost the ear four questions."""
    if scene.planning:
        return refuse(scene, "stops_are_hidden")
    layout = _in_mind(scene)
    if not layout.position or not set(command.choices) <= set(layout.position):
        return questions.where(Command("where", pieces=command.choices or ("it",)), scene)
    owner = layout.goal.piece if layout.goal else None
    piece = _first_present(layout, *command.choices, scene.context.subject, owner)
    stops = two_slides(layout.board, layout.position, piece)
    return _answer(scene.noting(subject=piece), ("onward", {"piece": piece, "stops": stops}))


@HANDLERS.add("query", "walls", "diagonals", "blocked", "targets")
def listing(command: Command, scene: Scene) -> Outcome:
    layout = scene.layout
    board, within = layout.board, _within(command, layout.board)
    if command.kind == "walls":
        if command.rows or command.columns:
            return what_in(replace(command, choices=()), scene)
        return tell(
            scene, "walls", board=board, cells=[cell for cell in board.cells() if within(cell)]
        )
    if command.kind == "targets":
        if not board.targets:
            return tell(scene, "goal", layout=layout)
        colours = set(command.choices) & {target.colour for target in board.targets}
        chosen = [
            t for t in board.targets if within(t.cell) and t.colour in (colours or {t.colour})
        ]
        return tell(
            scene, "targets", targets=sorted(chosen, key=lambda t: (t.colour == ANY, t[1:]))
        )
    return tell(scene, command.kind, board=board)


@HANDLERS.add("query", "game_id")
def game_id(command: Command, scene: Scene) -> Outcome:
    code = format_game_id(scene.route.as_puzzle())
    return tell(scene, "game_id", code=code) if code else refuse(scene, "no_game_id")


@HANDLERS.add("query", "faces")
def faces(command: Command, scene: Scene) -> Outcome:
    names = scene.layout.board.faces
    return tell(scene, "faces", faces=names) if names else tell(scene, "not_a_printed_board")


def _in_mind(scene: Scene) -> Draft:
    layout = scene.layout
    return replace(layout, position=scene.scratch.position) if scene.scratch else layout


def _first_present(layout: Draft, *likely: str | None) -> str:
    return next(name for name in (*likely, *layout.position) if name and name in layout.position)


def _answer(scene: Scene, *parts: tuple[str, Mapping[str, object]]) -> Outcome:
    events = [event(name, layout=_in_mind(scene), **facts) for name, facts in parts]
    return Outcome(scene, "done", (*([event("on_scratch")] if scene.scratch else []), *events))


def _cell_meant(command: Command, scene: Scene) -> Cell | None:
    layout = _in_mind(scene)
    if command.cells:
        return Cell(*command.cells[0])
    if command.choices:
        return next((t.cell for t in layout.board.targets if t[1:] == command.choices), None)
    name = next(iter(command.pieces), "target")
    if name == "target":
        return layout.goal.cell if layout.goal else None
    return layout.position.get((scene.context.subject or "") if name in ("it", "that") else name)


def _within(command: Command, board: Board) -> Callable[[Cell], bool]:
    """The row, column or quarter that a command names, or else the whole board."""

    def quarter(cell: Cell) -> str:
        upper, left = cell.row < board.rows / 2, cell.column < board.columns / 2
        return f"{'top' if upper else 'bottom'}_{'left' if left else 'right'}"

    regions = [choice for choice in command.choices if "_" in choice]
    return lambda cell: (
        cell.row in (command.rows or [cell.row])
        and cell.column in (command.columns or [cell.column])
        and quarter(cell) in (regions or [quarter(cell)])
    )
