"""Frozen dataclasses that cost nothing until they are used."""

import threading
from dataclasses import dataclass, field
from typing import Any, Self, dataclass_transform

_LOCK = threading.Lock()


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen:
    """A subclass becomes a frozen dataclass when its first value is made.

    Making a dataclass takes about a millisecond. There are hundreds of Commands and Events, and a
    short run uses a dozen. A class that has values must have no subclasses.
    """

    def __init__(self, *facts: Any, **named: Any) -> None:
        kind = type(self)
        with _LOCK:
            if "__init__" not in vars(kind):
                dataclass(frozen=True)(kind)
        kind.__init__(self, *facts, **named)

    def but(self, **changes: Any) -> Self:
        """`dataclasses.replace` in a fifth of the time, for callers whose own types are checked."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), **changes)
        return twin
