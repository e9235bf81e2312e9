"""A stack that shares its past, so that the ten-thousandth move costs what the first did."""

from collections.abc import Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Trail(Generic[T]):
    """Immutable. Iterates from the oldest item; `reversed` starts at the newest."""

    __slots__ = ("_length", "_link")

    def __init__(self, link: "tuple[Trail[T], T] | None" = None) -> None:
        self._link = link
        self._length: int = len(link[0]) + 1 if link else 0

    def push(self, item: T) -> "Trail[T]":
        return Trail((self, item))

    def pop(self) -> "tuple[Trail[T], T]":
        if self._link is None:
            raise IndexError("the trail is empty")
        return self._link

    @property
    def last(self) -> T | None:
        return self._link[1] if self._link else None

    def __len__(self) -> int:
        return self._length

    def __reversed__(self) -> Iterator[T]:
        trail = self
        while trail._link:
            trail, item = trail._link
            yield item

    def __iter__(self) -> Iterator[T]:
        return reversed(list(reversed(self)))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Trail) or len(self) != len(other):
            return False
        mine, theirs = self, other
        while mine is not theirs and mine:
            (mine, item), (theirs, twin) = mine.pop(), theirs.pop()
            if item != twin:
                return False
        return True

    def __hash__(self) -> int:
        return hash((self._length, self.last))

    def __repr__(self) -> str:
        return f"Trail({list(self)})"
