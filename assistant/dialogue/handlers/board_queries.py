"""Questions about the board itself, so that a large one can be explored by ear."""

from dataclasses import replace
from typing import assert_never

from assistant.dialogue.handlers import queries
from assistant.dialogue.scene import Outcome, Scene, refuse, tell
from assistant.events import Event
from assistant.events.board import (
    Approaches,
    BlockedAre,
    CellHolds,
    DiagonalsAre,
    FacesAre,
    Flanks,
    GameIdIs,
    GoalIs,
    MustLeave,
    Neighbours,
    Onward,
    PlainBoardAnswer,
    SidesOf,
    StopsByMoves,
    StripHolds,
    StripWays,
    TargetsAre,
    WallsAre,
)
from assistant.events.refusals import CellUnfit, LineOffBoard, NeverMoves, OutOfRange, Reason
from assistant.games.setups import Draft
from assistant.rules.board import ANY, Board
from assistant.rules.cells import Cell, Direction
from assistant.rules.game_id import format_game_id
from assistant.rules.puzzle import Misfit
from assistant.rules.sightlines import approaches, lone_route, stops_by_moves, stops_in, two_slides
from grammar.commands.moves import Coordinates
from grammar.commands.queries import (
    Around,
    BoardQuery,
    Chip,
    ColumnLetter,
    Options,
    PlainBoardQuery,
    Quarter,
    RowNumber,
    Strip,
    TargetsIn,
    WallsIn,
    WaysInto,
    WaysIntoStrip,
    WhatIn,
    WhatOn,
    Where,
    WithinMoves,
)

_FURTHEST = 4  # moves; a longer list is of no use by ear


def handle(command: BoardQuery, scene: Scene) -> Outcome:
    board = scene.layout.board
    match command:
        case WhatOn(cells):
            return _what_on([Cell(*cell) for cell in cells], scene)
        case WhatIn(strip):
            return _what_in(strip, scene, with_flanks=False)
        case Around(spot):
            return _around(spot, scene)
        case WaysInto(cell):
            return _ways_into(cell, scene)
        case WaysIntoStrip():
            return _ways_into_strip(command, scene)
        case WithinMoves():
            return _within(command, scene)
        case WallsIn(area):
            if isinstance(area, RowNumber | ColumnLetter):
                return _what_in(area, scene, with_flanks=True)
            return tell(scene, WallsAre(board, _cells_of(area, board)))
        case TargetsIn():
            return _targets(command, scene)
        case PlainBoardQuery.DESCRIBE_TARGET:
            layout = _in_mind(scene)
            sides = [SidesOf(layout, layout.goal.cell)] if layout.goal else []
            return tell(scene, GoalIs(layout), *sides)
        case PlainBoardQuery.DIAGONALS:
            return tell(scene, DiagonalsAre(board))
        case PlainBoardQuery.BLOCKED:
            return tell(scene, BlockedAre(board))
        case PlainBoardQuery.GAME_ID:
            code = format_game_id(scene.route.as_puzzle())
            return tell(scene, GameIdIs(code)) if code else refuse(scene, Reason.NO_GAME_ID)
        case PlainBoardQuery.FACES:
            return tell(
                scene,
                FacesAre(board.faces) if board.faces else PlainBoardAnswer.NOT_A_PRINTED_BOARD,
            )
    assert_never(command)


def _what_on(cells: list[Cell], scene: Scene) -> Outcome:
    layout = _in_mind(scene)
    if off := [cell for cell in cells if cell not in layout.board]:
        return refuse(scene, CellUnfit(Misfit.OFF_BOARD, off[0], layout.board))
    if piece := layout.position.piece_on(cells[-1]):
        scene = scene.noting(subject=piece)
    return _answer(scene, *(CellHolds(layout, cell) for cell in cells))


def _what_in(strip: Strip, scene: Scene, *, with_flanks: bool) -> Outcome:
    layout = _in_mind(scene)
    if isinstance(strip, str):
        sides: dict[str, RowNumber | ColumnLetter] = {
            "top": RowNumber(0),
            "bottom": RowNumber(layout.board.rows - 1),
            "left": ColumnLetter(0),
            "right": ColumnLetter(layout.board.columns - 1),
        }
        strip = sides[strip]
    across = isinstance(strip, RowNumber)
    cells = _cells_in(strip, layout.board)
    if not cells:
        return refuse(scene, LineOffBoard(layout.board))
    flanks = [Flanks(layout, cells, across)] if with_flanks else []
    return _answer(scene, StripHolds(layout, cells, across), *flanks)


def _around(spot: Coordinates | Chip | str, scene: Scene) -> Outcome:
    layout, cell = _in_mind(scene), _cell_meant(spot, scene)
    if cell is None:
        return queries.where(
            Where((), (spot,)) if isinstance(spot, Chip) else Where((str(spot),)), scene
        )
    if cell not in layout.board:
        return refuse(scene, CellUnfit(Misfit.OFF_BOARD, cell, layout.board))
    return _answer(scene, CellHolds(layout, cell), Neighbours(layout, cell))


def _ways_into(named: Coordinates | None, scene: Scene) -> Outcome:
    if scene.planning:
        return refuse(scene, Reason.STOPS_ARE_HIDDEN)
    layout, cell = _in_mind(scene), _cell_meant(named or "target", scene)
    if cell is None or not layout.position:
        return tell(scene, GoalIs(layout))
    if not layout.board.can_hold(cell):
        return _what_on([cell], scene)
    occupant = layout.position.piece_on(cell)
    if occupant and occupant == layout.board.pinned:
        return _what_on([cell], scene).also(NeverMoves(occupant))
    owner = layout.goal.piece if layout.goal else None
    piece = _first_movable(layout, None if named else owner, scene.context.subject, owner)
    ways = approaches(layout.board, layout.position, piece, cell)
    outcome = _answer(scene, Approaches(layout, cell, tuple(ways)))
    return outcome.also(MustLeave(occupant, cell)) if occupant and occupant != piece else outcome


def _ways_into_strip(command: WaysIntoStrip, scene: Scene) -> Outcome:
    if scene.planning:
        return refuse(scene, Reason.STOPS_ARE_HIDDEN)
    layout, named = _in_mind(scene), None if command.piece in ("it", "that") else command.piece
    board, position = layout.board, layout.position
    if not (cells := _cells_in(command.strip, board)):
        return refuse(scene, LineOffBoard(board))
    if not position or named not in (None, *position):
        return queries.where(Where((named or "it",)), scene)
    if held := _held_piece(command.piece, scene):
        return tell(scene.noting(subject=held), NeverMoves(held))
    owner = layout.goal.piece if layout.goal else None
    piece = _first_movable(layout, named, scene.context.subject if command.piece else None, owner)
    across = isinstance(command.strip, RowNumber)
    headings = (way for way in Direction if way.vertical == across)
    stops = [(way, stops_in(board, position, piece, cells, way)) for way in headings]
    ways = StripWays(piece, cells[0], across, lone_route(board, position, piece, cells), stops)
    return _answer(scene.noting(subject=piece), ways)


def _within(command: WithinMoves, scene: Scene) -> Outcome:
    """What the eye takes in at a glance, and would cost the ear four questions."""
    if scene.planning:
        return refuse(scene, Reason.STOPS_ARE_HIDDEN)
    layout, named = _in_mind(scene), None if command.piece in ("it", "that") else command.piece
    if not 1 <= command.moves <= _FURTHEST:
        return refuse(scene, OutOfRange(1, _FURTHEST))
    if not layout.position or named not in (None, *layout.position):
        return queries.where(Where((named or "it",)), scene)
    if held := _held_piece(command.piece, scene):
        return tell(scene.noting(subject=held), NeverMoves(held))
    owner = layout.goal.piece if layout.goal else None
    piece = _first_movable(layout, named, scene.context.subject, owner)
    if command.moves == 1:
        return queries.handle(Options(piece), scene)
    if command.moves > 2:
        rings = stops_by_moves(layout.board, layout.position, piece, command.moves)
        return _answer(scene.noting(subject=piece), StopsByMoves(piece, rings))
    stops = two_slides(layout.board, layout.position, piece)
    return _answer(scene.noting(subject=piece), Onward(piece, stops))


def _targets(command: TargetsIn, scene: Scene) -> Outcome:
    board = scene.layout.board
    if not board.targets:
        return tell(scene, GoalIs(scene.layout))
    cells = _cells_of(command.quarter, board)
    chosen = [t for t in board.targets if t.cell in cells and command.colour in (None, t.colour)]
    return tell(scene, TargetsAre(tuple(sorted(chosen, key=lambda t: (t.colour == ANY, t[1:])))))


def _in_mind(scene: Scene) -> Draft:
    layout = scene.layout
    return replace(layout, position=scene.scratch.position) if scene.scratch else layout


def _held_piece(name: str | None, scene: Scene) -> str | None:
    """The piece that is asked about, if a house rule holds it still."""
    meant = scene.context.subject if name in ("it", "that") else name
    return meant if meant == scene.layout.board.pinned else None


def _first_movable(layout: Draft, *likely: str | None) -> str:
    movable = [name for name in layout.position if name != layout.board.pinned]
    return next(name for name in (*likely, *movable) if name and name in movable)


def _answer(scene: Scene, *events: Event) -> Outcome:
    return tell(scene, *queries.on_scratch(scene), *events)


def _cell_meant(spot: Coordinates | Chip | str, scene: Scene) -> Cell | None:
    layout = _in_mind(scene)
    if isinstance(spot, tuple):
        return Cell(*spot)
    if isinstance(spot, Chip):
        return next(
            (t.cell for t in layout.board.targets if Chip(t.colour, t.symbol) == spot), None
        )
    if spot == "target":
        return layout.goal.cell if layout.goal else None
    return layout.position.get((scene.context.subject or "") if spot in ("it", "that") else spot)


def _cells_in(strip: RowNumber | ColumnLetter, board: Board) -> tuple[Cell, ...]:
    across = isinstance(strip, RowNumber)
    return tuple(c for c in board.cells() if (c.row if across else c.column) == strip.index)


def _cells_of(quarter: Quarter | None, board: Board) -> tuple[Cell, ...]:
    def quarter_of(cell: Cell) -> str:
        upper, left = cell.row < board.rows / 2, cell.column < board.columns / 2
        return f"{'top' if upper else 'bottom'}_{'left' if left else 'right'}"

    return tuple(cell for cell in board.cells() if quarter in (None, quarter_of(cell)))
