"""What happened, or why it could not. The English for each name is in `assistant.narration`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

State = TypeVar("State", covariant=True)


@dataclass(frozen=True)
class Event:
    name: str
    facts: Mapping[str, Any]


class Refusal(Event):
    """A player's mistake. Whatever gave it has changed nothing."""


@dataclass(frozen=True)
class Changed(Generic[State]):
    state: State
    events: tuple[Event, ...] = ()


def event(name: str, /, **facts: Any) -> Event:
    return Event(name, facts)


def refusal(name: str, /, **facts: Any) -> Refusal:
    return Refusal(name, facts)


def changed(state: State, *events: Event) -> Changed[State]:  # type: ignore[misc]
    return Changed(state, events)
