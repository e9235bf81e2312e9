"""Writes down each line's changes: to a save on disk, or else in memory."""

from collections.abc import Mapping
from typing import Any

from assistant.dialogue.scene import Scene
from assistant.dialogue.seating import began_game
from assistant.events import Event
from assistant.games.setups import Setup
from assistant.games.table import Table
from assistant.storage import journal
from assistant.storage.journal import Replay
from assistant.storage.keeper import Keeper


class Recorder:
    def __init__(self, setup: Setup, keeper: Keeper | None) -> None:
        self.keeper = keeper
        self._setup = setup
        self._lines = bytearray()

    def go_on_from(self, replay: Replay) -> None:
        if self.keeper is None:
            self._setup, self._lines = replay.setup, bytearray(replay.sound.partition(b"\n")[2])

    def add(
        self, before: Table, scene: Scene, notes: Mapping[str, Any] | None = None
    ) -> list[Event]:
        """It is on disk when this returns, or else this gives a warning."""
        line = _line(before, scene, notes)
        if self.keeper is None:
            self._lines += line
            return []
        return self.keeper.add(line, begins_game=began_game(scene))

    def text(self, scene: Scene) -> str:
        """The save so far, with the time that has been used since its last line."""
        last = _line(scene.table, scene) if scene.memory.timing.timer else b""
        return (journal.header(self._setup) + self._lines + last).decode("utf-8")

    def close(self, scene: Scene) -> None:
        if self.keeper:
            if scene.memory.timing.timer:
                self.add(scene.table, scene)
            self.keeper.close()
            self.keeper = None


def _line(before: Table, scene: Scene, notes: Mapping[str, Any] | None = None) -> bytes:
    timer = scene.memory.timing.timer
    return journal.line(
        before, scene.actions, scene.table, timer.elapsed(scene.now) if timer else None, notes
    )
