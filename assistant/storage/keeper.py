"""Keeps the game in play on disk, and moves between saves without ever overwriting one."""

from pathlib import Path

from assistant.games.events import Event, event
from assistant.games.setups import Setup
from assistant.storage import journal, library
from assistant.storage.journal import Replay
from assistant.storage.save_file import LARGEST_SAVE, InUse, SaveFile


class Keeper:
    def __init__(self, folder: Path, setup: Setup) -> None:
        self._folder = folder
        self._chosen = False  # the user named this file, so all play stays in it
        self._file = SaveFile(library.unnamed_path(folder))
        self._lines = [journal.header(setup)]
        self._written = 0
        self._failing = False

    @property
    def is_saved(self) -> bool:
        return self._written == len(self._lines)

    def add(self, line: bytes, *, begins_game: bool) -> list[Event]:
        if begins_game and self._written and not self._chosen:
            self._move_to(SaveFile(library.unnamed_path(self._folder)))
        self._lines.append(line)
        return self.flush()

    def flush(self, *, again: bool = False) -> list[Event]:
        """Writes all that is owed, so a freed disk loses nothing. A failure is told only once."""
        try:
            if not self._file.is_open:
                self._written = 0
            self._file.append(b"".join(self._lines[self._written :]))
        except OSError as error:
            if self._written and not self._file.is_open:
                return self.flush()  # the file was removed, so write all of it afresh
            was_failing, self._failing = self._failing, True
            news = event("save_failed", path=self._file.path, cause=cause_of(error))
            return [] if was_failing and not again else [news]
        self._written = len(self._lines)
        was_failing, self._failing = self._failing, False
        return [event("saving_again")] if was_failing else []

    def save_as(self, name: str) -> list[Event]:
        wanted = library.named_path(self._folder, name)
        path = next(p for p in library.numbered(wanted) if p == self._file.path or not p.exists())
        if path != self._file.path:
            file = SaveFile(path)
            try:
                file.append(b"".join(self._lines))
            except OSError as error:
                file.close()
                return [event("save_failed", path=path, cause=cause_of(error))]
            if self._chosen:
                file.close()
            else:
                self._move_to(file)
                self._written, self._failing = len(self._lines), False
        return [
            event("saved_as" if path == wanted else "saved_as_other", name=library.name_of(path))
        ]

    def others(self) -> list[Path]:
        return [path for path in library.newest_first(self._folder) if path != self._file.path]

    def names(self) -> list[str | None]:
        return [library.name_of(path) for path in library.newest_first(self._folder)]

    def named(self, name: str) -> Path:
        return library.named_path(self._folder, name)

    def open(self, path: Path, *, chosen: bool = False) -> tuple[Replay | None, list[Event]]:
        """Goes on in that save; None if it is empty. Raises ValueError if it cannot be used."""
        if path == self._file.path and self._file.is_open:
            return journal.replay(b"".join(self._lines), path.name), []
        file, news = SaveFile(path), list[Event]()
        try:
            data = file.claim()
        except InUse:
            if chosen:
                raise ValueError(f"The save {path} is in use by another program.") from None
            data, news = read_save(path), [event("save_in_use")]
            file = SaveFile(library.unnamed_path(self._folder))
        except OSError:  # read-only, which `flush` will announce
            data = read_save(path) if path.exists() else b""
        try:
            replay = journal.replay(_within_limit(data, path), str(path)) if data else None
        except ValueError:
            file.close()
            raise
        if replay and replay.damaged_at:
            file.close()
            return self._recover(path, replay, chosen=chosen)
        self._move_to(file)
        self._chosen = chosen
        if replay:
            self._lines = replay.lines
            if file.is_open:
                self._written = len(self._lines)
                if not data.endswith(b"\n"):
                    self._lines.append(b"\n")
        return replay, [*news, *self.flush()]

    def close(self) -> None:
        self._file.close()

    def _recover(self, path: Path, replay: Replay, *, chosen: bool) -> tuple[Replay, list[Event]]:
        """Play goes on in a copy. Opening the damaged save again leads to that same copy."""
        sound = b"".join(replay.lines)
        copies = library.numbered(path.with_stem(f"{path.stem}-recovered"))
        copy = next(p for p in copies if not p.exists() or read_save(p).startswith(sound))
        news = event(
            "save_recovered",
            path=path,
            line=replay.damaged_at,
            sound=len(replay.lines) - 1,
            copy=copy,
        )
        if copy.exists():
            later, more = self.open(copy, chosen=chosen)
            return later or replay, [news, *more]
        self._move_to(SaveFile(copy))
        self._chosen, self._lines = chosen, replay.lines
        return replay, [news, *self.flush()]

    def _move_to(self, file: SaveFile) -> None:
        self._file.close()
        self._file, self._written = file, 0


def read_save(path: Path) -> bytes:
    """Without claiming it. Raises ValueError with the cause."""
    try:
        with path.open("rb") as file:
            return _within_limit(file.read(LARGEST_SAVE + 1), path)
    except OSError as error:
        raise ValueError(f"The save {path} cannot be read: {cause_of(error)}.") from None


def cause_of(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def _within_limit(data: bytes, path: Path) -> bytes:
    if len(data) > LARGEST_SAVE:
        raise ValueError(
            f"The file {path} is over the limit of 10 MB, and has been left untouched."
        )
    return data
