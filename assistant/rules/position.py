"""Where the pieces stand."""

from collections.abc import Iterable, Iterator, Mapping

from assistant.rules.cells import Cell

PIECES = ("runner", "blocker", "red", "green", "blue", "yellow", "silver", "black")


class Position(Mapping[str, Cell]):
    """An immutable, hashable map from piece to cell, always in the order of PIECES."""

    __slots__ = ("_cells",)

    def __init__(self, cells: Mapping[str, Cell] | Iterable[tuple[str, Cell]] = ()) -> None:
        given = dict(cells)
        self._cells = {piece: given[piece] for piece in sorted(given, key=PIECES.index)}

    def __getitem__(self, piece: str) -> Cell:
        return self._cells[piece]

    def __iter__(self) -> Iterator[str]:
        return iter(self._cells)

    def __len__(self) -> int:
        return len(self._cells)

    def __hash__(self) -> int:
        return hash(tuple(self._cells.items()))

    def __repr__(self) -> str:
        return f"Position({', '.join(f'{piece} {cell}' for piece, cell in self.items())})"

    def piece_on(self, cell: Cell) -> str | None:
        return next((piece for piece, at in self._cells.items() if at == cell), None)

    def placing(self, piece: str, cell: Cell) -> "Position":
        return Position({**self._cells, piece: cell})

    def without(self, piece: str) -> "Position":
        return Position((name, cell) for name, cell in self.items() if name != piece)
