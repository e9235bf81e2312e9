"""Checks that every game shares: a move onto a route, a piece onto a cell."""

from assistant.events.moves import Moved
from assistant.events.refusals import CellUnfit, MoveDoesNotFit, NoSuchPiece, Reason, Refusal
from assistant.games.actions import Move
from assistant.games.change import Changed, changed
from assistant.rules.board import Board
from assistant.rules.cells import Cell
from assistant.rules.position import Position
from assistant.rules.puzzle import misfit
from assistant.rules.route import Route


def make_move(route: Route, move: Move) -> Changed[Route] | Refusal:
    if route.solved:
        return Reason.ALREADY_SOLVED
    if move.piece not in route.position:
        return NoSuchPiece(piece=move.piece, pieces=tuple(route.position))
    slide = route.slide(move.piece, move.direction)
    if slide.fault or (slide.start, slide.stop) != (move.start, move.stop):
        return MoveDoesNotFit(piece=move.piece)
    after = route.then(slide)
    return changed(after, Moved(slide=slide, route=after))


def unfit(board: Board, position: Position, cell: Cell) -> Refusal | None:
    problem = misfit(board, position, cell)
    if problem is None:
        return None
    return CellUnfit(problem, cell, board, position.piece_on(cell))
