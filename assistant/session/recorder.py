"""Writes down each line's changes: to a save on disk, or else in memory."""

from collections.abc import Mapping
from typing import Any

from assistant.dialogue.memory import Memory
from assistant.dialogue.scene import Scene
from assistant.events import Event
from assistant.games.actions import Begin, Reopen
from assistant.games.activity.game import Activity
from assistant.games.setups import Setup
from assistant.games.table import Table
from assistant.storage import journal, margin
from assistant.storage.journal import Replay
from assistant.storage.keeper import Keeper


class Recorder:
    def __init__(self, setup: Setup, keeper: Keeper | None, *, served: bool) -> None:
        """A game that is `served` to many devices has its receipts and scratch boards noted."""
        self.keeper = keeper
        self._setup, self._served = setup, served
        self._lines = bytearray()

    def go_on_from(self, replay: Replay) -> None:
        if self.keeper is None:
            self._setup, self._lines = replay.setup, bytearray(replay.sound.partition(b"\n")[2])

    def record(
        self, table: Table, memory: Memory, scene: Scene, receipt: str | None
    ) -> list[Event]:
        """Whatever `scene` has changed is on disk when this returns, or else it gives a warning."""
        if scene.table is not table and not scene.actions:  # another save has been opened
            return []
        after = scene.memory
        notes = margin.notes(receipt, memory.scratches, after.scratches) if self._served else {}
        if after.clock or memory.clock:
            notes |= margin.clock_note(after.clock, scene.now)
        is_retimed = (after.timing.timer, after.clock) != (memory.timing.timer, memory.clock)
        if not (scene.actions or is_retimed or "scratch" in notes):
            return []
        line = _line(table, scene, notes)
        if self.keeper is None:
            self._lines += line
            return []
        return self.keeper.add(line, begins_game=_leaves_game(table, scene))

    def text(self, scene: Scene) -> str:
        return (journal.header(self._setup) + self._lines + _time_used(scene)).decode("utf-8")

    def close(self, scene: Scene) -> None:
        if self.keeper:
            if line := _time_used(scene):
                self.keeper.add(line, begins_game=False)
            self.keeper.close()
            self.keeper = None


def _leaves_game(before: Table, scene: Scene) -> bool:
    """A class's next puzzle is a part of the same lesson, so it stays under the lesson's name."""
    old, new = before.game, scene.game
    is_class = isinstance(old, Activity) and isinstance(new, Activity) and bool(old.names)
    return any(isinstance(each, Begin | Reopen) for each in scene.actions) and not is_class


def _time_used(scene: Scene) -> bytes:
    """No line while all is paused, or a mere look at a save would make it the last one played."""
    timer, clock = scene.memory.timing.timer, scene.memory.clock
    if not ((timer and timer.since is not None) or (clock and clock.is_running)):
        return b""
    return _line(scene.table, scene, margin.clock_note(clock, scene.now) if clock else {})


def _line(before: Table, scene: Scene, notes: Mapping[str, Any]) -> bytes:
    timer = scene.memory.timing.timer
    return journal.line(
        before, scene.actions, scene.table, timer.elapsed(scene.now) if timer else None, notes
    )
