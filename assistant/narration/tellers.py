"""The register of Events whose sentences take more than filling in."""

from collections.abc import Callable
from typing import TypeVar

Teller = TypeVar("Teller", bound=Callable[..., str])

PAGE_BREAK = "\f"


class Tellers(dict[str, Callable[..., str]]):
    """A teller is named after its Event, and takes the Event's facts as arguments."""

    def add(self, teller: Teller) -> Teller:
        self[teller.__name__.rstrip("_")] = teller
        return teller
