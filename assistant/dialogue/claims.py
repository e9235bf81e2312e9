"""Follows spoken steps over a route, and holds each to its claims."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from assistant.dialogue.bearings import on_board
from assistant.events import Event
from assistant.events.moves import Moved, Stayed
from assistant.events.questions import AlreadyThere, FallsShort, PlainQuestion, WhichPiece
from assistant.events.refusals import (
    CellUnfit,
    Endless,
    EndsOnDiagonal,
    FalseDistance,
    FalseObstacle,
    FalseStop,
    NeverMoves,
    NobodyOn,
    NoSuchPiece,
    NotOnStart,
    OutOfLine,
    Reason,
)
from assistant.rules.board import Board
from assistant.rules.cells import Cell, Direction
from assistant.rules.puzzle import Misfit
from assistant.rules.route import Route
from assistant.rules.slide import Fault, Obstacle, Slide
from grammar.commands.moves import OTHER, Step
from grammar.frozen import Frozen


class Snag(NamedTuple):
    reason: Event
    # What an answer could supply. "consent" is for a slide that falls short of a named edge.
    needs: Literal["piece", "direction", "consent"] | None = None


class Walk(Frozen):
    route: Route  # after the steps that held
    steps: tuple[Step, ...]  # all of them, with pieces filled in as far as the walk went
    told: tuple[Moved | Stayed, ...]  # for each step that held
    subject: str | None
    failed: int | None = None
    snag: Snag | None = None
    unused: int = 0

    @property
    def slides(self) -> list[Slide]:
        return [each.slide for each in self.told if isinstance(each, Moved)]


def walk(
    route: Route, steps: Sequence[Step], subject: str | None, *, consented: bool = False
) -> Walk:
    filled, told = list(steps), list[Moved | Stayed]()
    for index, step in enumerate(steps):
        if route.solved:
            return Walk(route, tuple(filled), tuple(told), subject, unused=len(steps) - index)
        if index == 0:
            step = _cell_as_name(route, step)
        piece = _piece(route, step, subject)
        if not isinstance(piece, Snag):
            step = on_board(step, piece, route)
        result = piece if isinstance(piece, Snag) else _slide(route, step, piece, consented)
        if not isinstance(piece, Snag):
            subject, filled[index] = piece, replace(step, piece=piece)
        if isinstance(result, Snag):
            # In "take the runner on A1 and move it down" the first step only names the piece.
            if isinstance(result.reason, AlreadyThere) and steps[index + 1 :] and not step.start:
                continue
            return Walk(route, tuple(filled), tuple(told), subject, index, result)
        if result.fault:
            told.append(Stayed(slide=result))
        else:
            route = route.then(result)
            told.append(Moved(slide=result, route=route))
    return Walk(route, tuple(filled), tuple(told), subject)


def _cell_as_name(route: Route, step: Step) -> Step:
    """A bare cell that holds a piece names that piece."""
    occupant = step.stop and route.position.piece_on(Cell(*step.stop))
    return replace(step, piece=occupant) if occupant and step == Step(stop=step.stop) else step


def _piece(route: Route, step: Step, subject: str | None) -> str | Snag:
    position, board, piece = route.position, route.puzzle.board, step.piece
    if not position:
        return Snag(Reason.DRAFT_NEEDS_PIECE)
    if piece == OTHER:
        others = [name for name in position if name != subject]
        piece, subject = (others[0] if len(others) == 1 else None), None
    if piece == "corner":
        cornered = [name for name in position if position[name] in _corners(board).values()]
        piece, subject = (cornered[0] if len(cornered) == 1 else None), None
    if place := {**_corners(board), "middle": _middle(board)}.get(piece or ""):
        piece = position.piece_on(place)
        if piece is None:
            return Snag(NobodyOn(cell=place))
    if piece == "target":
        return Snag(Reason.TARGET_IS_FIXED)
    if piece is not None and piece not in position:
        return Snag(NoSuchPiece(piece=piece, pieces=tuple(position)))
    for cell in (Cell(*each) for each in (step.start, step.stop) if each):
        if cell not in board:
            return Snag(CellUnfit(Misfit.OFF_BOARD, cell, board))
    if step.start:
        start = Cell(*step.start)
        if piece and position[piece] != start:
            return Snag(NotOnStart(piece=piece, start=start, cell=position[piece]))
        return position.piece_on(start) or Snag(NobodyOn(cell=start))
    if len(position) == 1:
        return next(iter(position))
    piece = piece or (subject if subject in position else None)
    return piece or Snag(WhichPiece(pieces=tuple(position)), "piece")


def _slide(route: Route, step: Step, piece: str, consented: bool) -> Slide | Snag:
    if piece == route.puzzle.board.pinned:
        return Snag(NeverMoves(piece))
    if not step.has_motion:
        return Snag(PlainQuestion.WHICH_WAY, "direction")
    direction = Direction(step.direction) if step.direction else _implied(route, step, piece)
    if isinstance(direction, Snag):
        return direction
    slide = route.slide(piece, direction)
    if slide.fault in (Fault.ON_DIAGONAL, Fault.ENDLESS):
        return Snag(Endless(slide) if slide.fault is Fault.ENDLESS else EndsOnDiagonal(slide))
    if not _ends_as_said(route, step, slide):
        return Snag(FalseStop(slide=slide, claimed=_named_cell(route, step)))
    if step.distance is not None and step.distance != len(slide.path):
        return Snag(FalseDistance(slide=slide, distance=step.distance))
    if step.against and not slide.fault and not _stopped_as_said(step, slide):
        if step.against not in ("edge", "wall"):
            return Snag(FalseObstacle(slide=slide, against=step.against))
        if not consented:
            return Snag(FallsShort(slide=slide, against=step.against), "consent")
    return slide


def _implied(route: Route, step: Step, piece: str) -> Direction | Snag:
    """The direction of a step that names only where it ends."""
    here, named = route.position[piece], _named_cell(route, step)
    aim = named or Cell(
        here.column if step.column is None else step.column,
        here.row if step.row is None else step.row,
    )
    if aim == here and (named or step.column is not None or step.row is not None):
        return Snag(AlreadyThere(piece=piece, cell=here), "direction")
    slides = [slide for way in Direction if not (slide := route.slide(piece, way)).fault]
    fits = [s for s in slides if _ends_as_said(route, step, s) and _stopped_as_said(step, s)]
    if len({slide.stop for slide in fits}) > 1:
        return Snag(PlainQuestion.WHICH_WAY, "direction")
    if fits:
        return min(fits, key=lambda slide: len(slide.turns)).direction
    if aim == here and step.against and step.against in route.position:
        aim = route.position[step.against]
    return here.direction_to(aim) or Snag(
        OutOfLine(piece=piece, claimed=named, slides=tuple(slides))
    )


def _named_cell(route: Route, step: Step) -> Cell | None:
    puzzle = route.puzzle
    if step.stop:
        return Cell(*step.stop)
    if step.column is not None and step.row is not None:
        return Cell(step.column, step.row)
    if step.place == "target" and puzzle.goal.cell in puzzle.board:
        return puzzle.goal.cell
    return _corners(puzzle.board).get(step.place or "")


def _corners(board: Board) -> dict[str, Cell]:
    right, bottom = board.columns - 1, board.rows - 1
    return {
        "top_left": Cell(0, 0),
        "top_right": Cell(right, 0),
        "bottom_left": Cell(0, bottom),
        "bottom_right": Cell(right, bottom),
    }


def _middle(board: Board) -> Cell:
    return Cell(board.columns // 2, board.rows // 2)


def _ends_as_said(route: Route, step: Step, slide: Slide) -> bool:
    stop, corners = slide.stop, _corners(route.puzzle.board)
    places: dict[str | None, bool] = {
        None: True,
        "target": stop == route.puzzle.goal.cell,
        "corner": stop in corners.values(),
    }
    places.update((name, stop == cell) for name, cell in corners.items())
    return (
        step.stop in (None, stop)
        and step.column in (None, stop.column)
        and step.row in (None, stop.row)
        and places[step.place]
    )


def _stopped_as_said(step: Step, slide: Slide) -> bool:
    if step.against == "edge":
        return slide.obstacle is Obstacle.EDGE
    if step.against == "wall":  # people call the edge a wall too
        return slide.obstacle is not Obstacle.PIECE
    return step.against in (None, slide.against)
