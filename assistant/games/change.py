"""What an Action leaves: the new state, and the Events that happened on the way."""

from typing import Generic, TypeVar

from assistant.events import Event
from grammar.frozen import Frozen

State = TypeVar("State", covariant=True)


class Changed(Frozen, Generic[State]):
    state: State
    events: tuple[Event, ...] = ()


def changed(state: State, *events: Event) -> Changed[State]:  # type: ignore[misc]
    return Changed(state, events)
