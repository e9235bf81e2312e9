"""A puzzle as a graph of hashable states, with every slide decided by the rules core."""

from collections import Counter
from collections.abc import Iterator
from math import comb
from typing import NamedTuple

from assistant.rules.cells import Cell, Direction
from assistant.rules.position import Position
from assistant.rules.puzzle import Puzzle
from assistant.rules.route import Route
from assistant.rules.slide import slide
from assistant.solver.solution import Move

# One number for each piece: four times its cell's number, plus the axes it has travelled.
State = tuple[int, ...]
ACROSS, UP_OR_DOWN, BOTH_AXES = 1, 2, 3


class _Lane(NamedTuple):
    """One piece's slide from one cell in one direction."""

    move: Move
    path: int  # a bit for each cell that it would enter on an empty board
    ends: dict[int, int | None]  # by the cells taken on that path; None if it is no move


def axes_travelled(route: Route, piece: str) -> int:
    """A piece that need not turn counts as having turned, so that its past makes no new states."""
    if not (route.puzzle.must_turn and route.puzzle.goal.admits(piece)):
        return BOTH_AXES
    return ACROSS * (piece in route.went_across) + UP_OR_DOWN * (piece in route.went_up_or_down)


class Graph:
    """Does not depend on the goal's cell, so one graph serves every target of a piece."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.board = puzzle.board
        self.pieces = tuple(puzzle.position)
        self.may_win = tuple(puzzle.goal.admits(piece) for piece in self.pieces)
        self._must_turn = puzzle.must_turn
        self._lanes: dict[tuple[int, int], list[_Lane]] = {}
        colours = {diagonal.colour for diagonal in self.board.diagonals}
        roles = [
            (may_win, piece if piece in colours else None)
            for piece, may_win in zip(self.pieces, self.may_win, strict=True)
        ]
        span = 4 * self.board.columns * self.board.rows
        self._role_offsets = [span * roles.index(role) for role in roles]
        self._has_twins = len(set(roles)) < len(roles)

    def number(self, cell: Cell) -> int:
        return cell.row * self.board.columns + cell.column

    def arrival(self, cell: Cell) -> int:
        """The entry of a piece that stands on the cell and has made any turn that it must."""
        return 4 * self.number(cell) + BOTH_AXES

    def state_of(self, route: Route) -> State:
        return tuple(
            4 * self.number(cell) + axes_travelled(route, piece)
            for piece, cell in route.position.items()
        )

    def position_of(self, state: State) -> Position:
        columns = self.board.columns
        cells = (Cell(entry // 4 % columns, entry // 4 // columns) for entry in state)
        return Position(zip(self.pieces, cells, strict=True))

    def key(self, state: State) -> State:
        """The same for states that differ only by swapping pieces that behave alike."""
        if not self._has_twins:
            return state
        return tuple(sorted(map(int.__add__, state, self._role_offsets)))

    def most_keys(self) -> int:
        free = self.board.columns * self.board.rows
        free -= len(self.board.blocked) + len(self.board.diagonals)
        count: int = 4 ** sum(self.may_win) if self._must_turn else 1
        for twins in Counter(self._role_offsets).values():
            count *= comb(free, twins)
            free -= twins
        return count

    def moves(self, state: State) -> Iterator[tuple[int, Move, State]]:
        """Every legal move, between the index of its piece and the state after it."""
        taken = 0
        for entry in state:
            taken |= 1 << (entry >> 2)
        for index, entry in enumerate(state):
            lanes = self._lanes.get((index, entry >> 2)) or self._add_lanes(state, index)
            for move, path, ends in lanes:
                in_the_way = path & taken
                if in_the_way not in ends:
                    ends[in_the_way] = self._end(state, move)
                if (end := ends[in_the_way]) is not None:
                    after = list(state)
                    after[index] = end | entry & BOTH_AXES
                    yield index, move, tuple(after)

    def _add_lanes(self, state: State, index: int) -> list[_Lane]:
        piece = self.pieces[index]
        alone = Position({piece: self.position_of(state)[piece]})
        lanes = self._lanes[index, state[index] >> 2] = []
        for direction in Direction:
            path = set(slide(self.board, alone, piece, direction).path)
            bits = sum(1 << self.number(cell) for cell in path)
            lanes.append(_Lane((piece, direction.value), bits, {}))
        return lanes

    def _end(self, state: State, move: Move) -> int | None:
        made = slide(self.board, self.position_of(state), move[0], Direction(move[1]))
        if made.fault:
            return None
        axis = UP_OR_DOWN if made.direction.vertical else ACROSS
        return 4 * self.number(made.stop) + (BOTH_AXES if made.turns else axis)
