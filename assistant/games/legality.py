"""Checks that every game shares: a move onto a route, a piece onto a cell."""

from assistant.games.actions import Move
from assistant.games.events import Changed, Refusal, changed, event, refusal
from assistant.rules.board import Board
from assistant.rules.cells import Cell
from assistant.rules.position import Position
from assistant.rules.puzzle import misfit
from assistant.rules.route import Route


def make_move(route: Route, move: Move) -> Changed[Route] | Refusal:
    if route.solved:
        return refusal("already_solved")
    if move.piece not in route.position:
        return refusal("no_such_piece", piece=move.piece, pieces=tuple(route.position))
    slide = route.slide(move.piece, move.direction)
    if slide.fault or (slide.start, slide.stop) != (move.start, move.stop):
        return refusal("move_does_not_fit", piece=move.piece)
    after = route.then(slide)
    return changed(after, event("moved", slide=slide, route=after))


def unfit(board: Board, position: Position, cell: Cell) -> Refusal | None:
    problem = misfit(board, position, cell)
    if problem is None:
        return None
    return refusal(f"cell_{problem}", cell=cell, board=board, piece=position.piece_on(cell))
