"""A route's board and pieces as the numbers that the kernel reads.

A cell is its row, shifted left, plus its column. A heading is a direction's place in the order
up, right, down, left. The piece that is to win is the lead, and the others are helpers.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assistant.rules.board import Board
from assistant.rules.cells import Cell, Direction
from assistant.rules.route import Route
from assistant.solver.graph import axes_travelled

Bytes = NDArray[np.uint8]
Words = NDArray[np.int64]

_SHUT_UP, _SHUT_RIGHT, _SHUT_DOWN, _SHUT_LEFT = (1 << heading for heading in range(4))
SHUT_IN = 0b1111
KEY_BITS = 63
HOPELESS = 255  # the bound of a position that can never be won


class Ground(NamedTuple):
    shut: Bytes  # for each cell, a bit for each heading in which a piece cannot leave it
    # For each cell 0, or a diagonal wall: four times its colour, plus what a heading is xored with.
    mirrors: Bytes
    has_mirrors: bool
    shift: int
    cell_bits: int


class Packing(NamedTuple):
    """How a position becomes a key.

    A helper's token is its colour above its cell; the lead's has its axes travelled between them.
    A key is the lead's token and then the helpers' in order, so that swapping helpers of one colour
    changes nothing. Only a colour that a diagonal wall shares is told apart from the rest.
    """

    pieces: int
    lead_bits: int
    helper_bits: int
    in_first_word: int  # how many tokens; the others go in a second word
    words: int


class Layout(NamedTuple):
    ground: Ground
    packing: Packing
    goal: int
    cells: dict[str, int]
    colours: dict[str, int]
    starts: dict[str, list[int]]  # the tokens with each piece that may win as the lead


def lay_out(route: Route) -> Layout:
    board, goal = route.puzzle.board, route.puzzle.goal
    shift = (board.columns - 1).bit_length()
    cell_bits = shift + (board.rows - 1).bit_length()
    cells = {piece: _number(route.position[piece], shift) for piece in route.position}
    matched = sorted({diagonal.colour for diagonal in board.diagonals} & cells.keys())
    colours = {piece: matched.index(piece) + 1 if piece in matched else 0 for piece in cells}
    mirrors = _mirrors(board, matched, shift)
    ground = Ground(_shut(board, shift), mirrors, bool(board.diagonals), shift, cell_bits)
    starts = {
        lead: [
            (colours[lead] * 4 + axes_travelled(route, lead)) << cell_bits | cells[lead],
            *sorted(colours[piece] << cell_bits | cells[piece] for piece in cells if piece != lead),
        ]
        for lead in cells
        if goal.admits(lead)
    }
    bits = cell_bits + len(matched).bit_length()
    in_first_word = min(len(cells), (KEY_BITS - 2) // bits)
    packing = Packing(len(cells), bits + 2, bits, in_first_word, 1 + (in_first_word < len(cells)))
    return Layout(ground, packing, _number(goal.cell, shift), cells, colours, starts)


def key_of(tokens: list[int], packing: Packing) -> list[int]:
    first = second = 0
    for token in reversed(tokens[1 : packing.in_first_word]):
        first = first << packing.helper_bits | token
    for token in reversed(tokens[packing.in_first_word :]):
        second = second << packing.helper_bits | token
    return [first << packing.lead_bits | tokens[0], second][: packing.words]


def cell_in_slot(nodes: Words, node: int, slot: int, layout: Layout) -> int:
    _, lead_bits, helper_bits, in_first_word, words = layout.packing
    if slot >= in_first_word:
        word, offset = 1, (slot - in_first_word) * helper_bits
    else:
        word, offset = 0, lead_bits + (slot - 1) * helper_bits if slot else 0
    return nodes.item(node * (words + 1) + word) >> offset & (1 << layout.ground.cell_bits) - 1


def _number(cell: Cell, shift: int) -> int:
    return cell.row << shift | cell.column


@cache
def _edges(columns: int, rows: int, shift: int) -> bytes:
    shut = bytearray([SHUT_IN]) * (1 << shift + (rows - 1).bit_length())
    for column, row in Board(columns, rows).cells():
        edges = (row == 0, column == columns - 1, row == rows - 1, column == 0)
        shut[row << shift | column] = sum(edge << heading for heading, edge in enumerate(edges))
    return bytes(shut)


def _shut(board: Board, shift: int) -> Bytes:
    shut = bytearray(_edges(board.columns, board.rows, shift))
    down, stride = Direction.DOWN, 1 << shift  # an enum's members are slow to look up
    for wall in board.walls:
        cell = wall.cell.row << shift | wall.cell.column
        if wall.side == down:
            shut[cell] |= _SHUT_DOWN
            shut[cell + stride] |= _SHUT_UP
        else:
            shut[cell] |= _SHUT_RIGHT
            shut[cell + 1] |= _SHUT_LEFT
    neighbours = (
        (_SHUT_UP, -stride, _SHUT_DOWN),
        (_SHUT_RIGHT, 1, _SHUT_LEFT),
        (_SHUT_DOWN, stride, _SHUT_UP),
        (_SHUT_LEFT, -1, _SHUT_RIGHT),
    )
    for column, row in board.blocked:
        cell = row << shift | column
        for side, step, far_side in neighbours:
            if not shut[cell] & side:
                shut[cell + step] |= far_side
        shut[cell] = SHUT_IN
    return np.frombuffer(shut, np.uint8)


def _mirrors(board: Board, matched: list[str], shift: int) -> Bytes:
    mirrors = np.zeros(1 << shift + (board.rows - 1).bit_length(), np.uint8)
    for cell, slant, colour in board.diagonals:
        number = matched.index(colour) + 1 if colour in matched else len(matched) + 1
        mirrors[_number(cell, shift)] = 4 * number + (1 if slant == "/" else 3)
    return mirrors
