"""Randomness as a value, so that a line which is only tried uses none of it up."""

from collections.abc import Callable
from random import Random
from typing import Any, TypeVar

from grammar.frozen import Frozen

T = TypeVar("T")


class Dice(Frozen):
    state: tuple[Any, ...]  # of a `Random`, whose draws decide what a seed deals

    def throw(self, draw: Callable[[Random], T], seed: int | None = None) -> "tuple[T, Dice]":
        """A seed stays in the dice, so that the chips after a seeded deal repeat as well."""
        source = Random(seed or 0)
        if seed is None:
            source.setstate(self.state)
        return draw(source), Dice(source.getstate())
