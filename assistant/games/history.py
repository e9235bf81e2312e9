"""Taking back and redoing, written once for every game."""

from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Generic, TypeVar

from assistant.games.actions import Action
from assistant.rules.trail import Trail

State = TypeVar("State")


@dataclass(frozen=True, slots=True)
class Entry(Generic[State]):
    before: State
    action: Action
    line: int  # shared by the actions that one line made


@dataclass(frozen=True, slots=True)
class Undone(Generic[State]):
    present: State
    past: Trail[Entry[State]]


@dataclass(frozen=True, slots=True)
class History(Generic[State]):
    present: State
    past: Trail[Entry[State]] = field(default_factory=Trail)
    future: Trail[Undone[State]] = field(default_factory=Trail)
    revision: int = 0  # counts every change, so that a save can tell when a line is missing

    def after(self, action: Action, state: State, line: int) -> "History[State]":
        past = self.past.push(Entry(self.present, action, line))
        return History(state, past, Trail(), self.revision + 1)

    def after_any_change(self, action: Action, state: State, line: int) -> "History[State]":
        """An action that changed nothing leaves nothing to take back."""
        return self if state == self.present else self.after(action, state, line)

    def amended(self, state: State) -> "History[State]":
        """A change that is not worth a take-back of its own."""
        return replace(self, present=state, revision=self.revision + 1)

    def taken_back(self, count: int) -> "tuple[History[State], list[Action]]":
        past, present, actions = self.past, self.present, []
        for _ in range(count):
            past, entry = past.pop()
            present = entry.before
            actions.append(entry.action)
        future = self.future.push(Undone(self.present, self.past))
        return History(present, past, future, self.revision + 1), actions

    def redone(self) -> "tuple[History[State], list[Action]]":
        future, restored = self.future.pop()
        count = len(restored.past) - len(self.past)
        newest = zip(range(count), reversed(restored.past), strict=False)
        actions = [entry.action for _, entry in newest]
        return History(restored.present, restored.past, future, self.revision + 1), actions

    def last_line_length(self) -> int:
        last = self.past.last
        same_line = takewhile(lambda entry: last and entry.line == last.line, reversed(self.past))
        return sum(1 for _ in same_line)
