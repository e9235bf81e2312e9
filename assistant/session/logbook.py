"""Keeps the players' progress, in its file if there is one."""

from collections.abc import Sequence
from pathlib import Path

from assistant.events import Event
from assistant.events.practice import ProgressNotKept
from assistant.practice.progress import Entry, Progress
from assistant.storage.progress_file import add_entries, erase_progress, load_progress
from assistant.storage.whole_files import cause_of


class Logbook:
    def __init__(self, path: Path | None = None) -> None:
        self._path = path
        self._owed: list[Entry] = []
        self.progress = load_progress(path) if path else Progress()

    def add(self, entries: Sequence[Entry]) -> list[Event]:
        """What cannot be written now is tried again with the next entry."""
        self.progress = self.progress.after(*entries)
        if self._path:
            self._owed += entries
            try:
                self._pay(self._path)
            except OSError as error:
                return [ProgressNotKept(cause_of(error))]
        return []

    def erase(self) -> None:
        """That of whoever is playing. After an OSError nothing has been erased."""
        if self._path:
            self._pay(self._path)
            erase_progress(self._path, self.progress.who)
        self.progress = self.progress.without(self.progress.who)

    def _pay(self, path: Path) -> None:
        if self._owed:
            add_entries(path, self._owed)
        self._owed = []
