"""A puzzle as a graph of hashable states, with every slide decided by the rules core."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from math import comb
from typing import NamedTuple

from assistant.rules.cells import Cell
from assistant.rules.position import Position
from assistant.rules.puzzle import Puzzle
from assistant.rules.route import Route
from assistant.solver.lanes import ACROSS, BOTH_AXES, UP_OR_DOWN, Stop, lanes_of
from assistant.solver.solution import Move

# One number for each piece: four times its cell's number, plus the axes it has travelled.
State = tuple[int, ...]
Links = dict[State, tuple[State, Move] | None]  # by key: the state before, and the move from it
BYTES_PER_STATE = 500  # in Links, with eight pieces, and while the dictionary is being resized


class _Way(NamedTuple):
    """One piece's slide from one cell in one direction."""

    move: Move
    path: int
    ends: dict[int, int | None]  # by the cells taken on that path; None if it is no move
    stops: list[Stop]


def with_pinned_as_block(route: Route) -> Route:
    """A piece that never moves stops the others as a blocked cell does, so the same moves win."""
    board = route.puzzle.board
    if board.pinned is None or board.pinned not in route.position:
        return route
    position = route.position.without(board.pinned)
    board = replace(board, blocked=board.blocked | {route.position[board.pinned]}, pinned=None)
    puzzle = replace(route.puzzle, board=board, position=position)
    return replace(route, puzzle=puzzle, position=position)


def axes_travelled(route: Route, piece: str) -> int:
    """A piece that need not turn counts as having turned, so that its past makes no new states."""
    if not (route.puzzle.must_turn and route.puzzle.goal.admits(piece)):
        return BOTH_AXES
    return ACROSS * (piece in route.went_across) + UP_OR_DOWN * (piece in route.went_up_or_down)


class Graph:
    """Does not depend on the goal's cell, so one graph serves every target of a piece.

    Every piece may move: a pinned one must first be made a block, by `with_pinned_as_block`.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.board = puzzle.board
        self.pieces = tuple(puzzle.position)
        self.may_win = tuple(puzzle.goal.admits(piece) for piece in self.pieces)
        self._must_turn = puzzle.must_turn
        self._lanes = lanes_of(self.board)
        self._ways: dict[tuple[int, int], list[_Way]] = {}
        self.colours = tuple(map(self._lanes.colour_of, self.pieces))
        roles = list(zip(self.may_win, self.colours, strict=True))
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

    def taken(self, state: State) -> int:
        cells = 0
        for entry in state:
            cells |= 1 << (entry >> 2)
        return cells

    def moves(self, state: State) -> Iterator[tuple[int, Move, State]]:
        """Every legal move, between the index of its piece and the state after it."""
        taken = self.taken(state)
        for index, entry in enumerate(state):
            ways = self._ways.get((index, entry >> 2)) or self._add_ways(index, entry >> 2)
            for move, path, ends, stops in ways:
                in_the_way = path & taken
                if in_the_way not in ends:
                    ends[in_the_way] = _end(stops, in_the_way)
                if (end := ends[in_the_way]) is not None:
                    after = list(state)
                    after[index] = end | entry & BOTH_AXES
                    yield index, move, tuple(after)

    def _add_ways(self, index: int, cell: int) -> list[_Way]:
        ways = self._ways[index, cell] = [
            _Way((self.pieces[index], lane.direction), lane.path, {}, lane.stops)
            for lane in self._lanes.leaving(self.colours[index], cell)
        ]
        return ways


def moves_to(state: State, graph: Graph, links: Links) -> list[Move]:
    moves = []
    while link := links[graph.key(state)]:
        state, move = link
        moves.append(move)
    return moves[::-1]


def _end(stops: list[Stop], taken: int) -> int | None:
    stop = next(each for each in stops if each.against is None or taken >> each.against & 1)
    return 4 * stop.cell + stop.axes if stop.cell >= 0 else None
