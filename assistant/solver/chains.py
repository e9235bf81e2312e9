"""The kernel's lower bound (see `kernel/bounds`) on Python's own integers, a length at a time."""

from collections.abc import Collection, Iterator

from assistant.rules.board import Board
from assistant.solver.lanes import lanes_of

Sets = list[int]  # by the lead's cell, a bit for each of some cells


class Chains:
    """For a lead of one colour. Its own bit stands for a chain that begins with the lead."""

    def __init__(self, board: Board, goal: int, colour: str, colours: Collection[str]) -> None:
        span = board.columns * board.rows
        self._slid_from: list[list[int]] = [[] for _ in range(span)]
        self._causes: list[list[tuple[int, int]]] = [[] for _ in range(span)]  # of the lead's stop
        self._sources = [0] * span  # where a chain can have been, a move before a helper was here
        self._beside = [0] * span  # the cells of helpers that may have stopped against this one
        self._board, self._colour, self._colours = board, colour, colours
        self._front = [(cell == goal) << goal for cell in range(span)]
        self._within = [self._front]

    def survey(self) -> Iterator[None]:
        """Yields often, so that the caller may leave off."""
        lanes = lanes_of(self._board)
        for start, cell in enumerate(self._board.cells()):
            for colour in self._colours if self._board.can_hold(cell) else ():
                stops = (stop for lane in lanes.leaving(colour, start) for stop in lane.stops)
                for end, _, against in (stop for stop in stops if stop.cell >= 0):
                    cause = 1 << (start if against is None else against)
                    self._sources[end] |= cause
                    if against is not None:
                        self._beside[against] |= 1 << end
                    if colour == self._colour:
                        self._slid_from[end].append(start)
                        self._causes[end].append((start, cause))
            yield

    def within(self, length: int) -> Sets:
        """A position may be won in so many moves only if it has a piece on one of these cells."""
        while length >= len(self._within) and any(self._front):
            self._extend()
        return self._within[min(length, len(self._within) - 1)]

    def is_whole(self, length: int) -> bool:
        """Whether there is no longer chain, so that what is not within this length is hopeless."""
        return length >= len(self._within) - 1 and not any(self._front)

    def _extend(self) -> None:
        seen, sources = self._within[-1], self._sources
        coming = [0] * len(seen)
        for lead, helpers in enumerate(self._front):
            itself = 1 << lead
            if helpers & itself:
                for start, cause in self._causes[lead]:
                    coming[start] |= cause
            elif helpers:
                for start in self._slid_from[lead]:
                    coming[start] |= helpers & ~(1 << start)
                coming[lead] |= itself if helpers & self._beside[lead] else 0
                earlier = 0
                while helpers:
                    helper = helpers.bit_length() - 1
                    earlier |= sources[helper]
                    helpers ^= 1 << helper
                coming[lead] |= earlier & ~itself
        # The lead is in every position, so once its own chain counts no other from its cell does.
        self._front = [
            0 if old >> lead & 1 else new & ~old
            for lead, (old, new) in enumerate(zip(seen, coming, strict=True))
        ]
        self._within.append([old | new for old, new in zip(seen, self._front, strict=True)])
