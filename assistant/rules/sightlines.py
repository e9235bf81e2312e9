"""What a sighted player sees at a glance: the ways into a cell, and the ways on from a stop."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from assistant.rules.board import Board
from assistant.rules.cells import Cell, Direction
from assistant.rules.position import Position
from assistant.rules.slide import Slide, slide


class Approach(NamedTuple):
    """A straight stretch, from any cell of which one slide arrives."""

    heading: Direction  # as the piece sets off
    starts: tuple[Cell, ...]  # in reading order
    turns: tuple[Cell, ...]  # the diagonal walls that turn it on its way
    helper: Cell | None  # where another piece would have to stand, to stop it
    entries: tuple[Cell, ...]  # the starts on which a slide across the stretch would stop


def approaches(board: Board, position: Position, piece: str, cell: Cell) -> list[Approach]:
    """Slides are reversible: the cells that lead to a stop are those that a slide out passes."""
    there = position.without(position.piece_on(cell) or piece).placing(piece, cell)
    found = []
    for way in Direction:
        helper = cell.beside(way) if slide(board, there, piece, way).path else None
        if helper and not board.can_hold(helper):
            continue
        for heading, starts, turns in _stretches(board, slide(board, there, piece, way.opposite)):
            entries = (c for c in starts if _stops_across(board, there, piece, c, heading))
            found.append(Approach(heading, starts, turns, helper, tuple(entries)))
    return found


def two_slides(board: Board, position: Position, piece: str) -> list[tuple[Slide, list[Cell]]]:
    """Each legal slide, with the stops after it that one slide alone does not reach."""
    moves = partial(_moves_from, board, position, piece)
    firsts = moves(position[piece])
    known = {position[piece], *(first.stop for first in firsts)}
    return [(one, [two.stop for two in moves(one.stop) if two.stop not in known]) for one in firsts]


def stops_by_moves(board: Board, position: Position, piece: str, most: int) -> list[list[Cell]]:
    """The cells that a piece moving alone first reaches in one slide, in two, and so on."""
    rings, seen = [[position[piece]]], {position[piece]}
    for _ in range(most):
        moves = (each for cell in rings[-1] for each in _moves_from(board, position, piece, cell))
        rings.append(sorted({each.stop for each in moves} - seen))
        seen.update(rings[-1])
    return rings[1:]


def stops_in(
    board: Board, position: Position, piece: str, cells: Sequence[Cell], heading: Direction
) -> list[Cell]:
    """Those of the cells on which a piece that came in on this heading would stop."""

    def stops(cell: Cell) -> bool:
        there = position.placing(piece, cell)
        is_shut = not slide(board, there, piece, heading).path
        return is_shut and bool(slide(board, there, piece, heading.opposite).path)

    free = (c for c in cells if board.can_hold(c) and position.piece_on(c) in (None, piece))
    return list(filter(stops, free))


def lone_route(
    board: Board, position: Position, piece: str, cells: Sequence[Cell]
) -> tuple[Slide, ...] | None:
    """The fewest slides that bring a piece onto one of the cells, while the others stand still."""
    routes: dict[Cell, tuple[Slide, ...]] = {position[piece]: ()}
    queue = [position[piece]]
    for cell in queue:
        if cell in cells:
            return routes[cell]
        for made in _moves_from(board, position, piece, cell):
            if made.stop not in routes:
                routes[made.stop] = (*routes[cell], made)
                queue.append(made.stop)
    return None


def _moves_from(board: Board, position: Position, piece: str, start: Cell) -> list[Slide]:
    there = position.placing(piece, start)
    slides = (slide(board, there, piece, way) for way in Direction)
    return [each for each in slides if not each.fault]


def _stretches(
    board: Board, out: Slide
) -> Iterator[tuple[Direction, tuple[Cell, ...], tuple[Cell, ...]]]:
    """The straight parts of a slide out of a cell, each as the heading, starts and turns back."""
    heading, starts, turns = out.direction, list[Cell](), tuple[Cell, ...]()
    for cell in out.path:
        diagonal = board.diagonal_on(cell)
        if diagonal and cell in out.turns:
            if starts:
                yield heading.opposite, tuple(sorted(starts)), turns
            heading, starts, turns = diagonal.deflect(heading), [], (cell, *turns)
        elif cell == out.start:  # round a loop, and back
            break
        elif not diagonal:
            starts.append(cell)
    if starts:
        yield heading.opposite, tuple(sorted(starts)), turns


def _stops_across(board: Board, position: Position, piece: str, cell: Cell, way: Direction) -> bool:
    there = position.placing(piece, cell)
    sides = (way.clockwise, way.clockwise.opposite)
    return sum(bool(slide(board, there, piece, side).path) for side in sides) == 1
