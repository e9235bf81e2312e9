"""Keeps the games in play on disk, and moves between saves without ever overwriting one."""

from contextlib import suppress
from pathlib import Path

from assistant.events import Event
from assistant.events.refusals import Reason, SaveAsFailed
from assistant.events.saves import SavedAs, SavedAsOther, SaveFailed, SaveNote, SaveRecovered
from assistant.games.setups import Setup
from assistant.storage import journal, library
from assistant.storage.journal import Replay
from assistant.storage.save_file import InUse, SaveFile, Taken


class Keeper:
    def __init__(self, folder: Path, setup: Setup) -> None:
        self.folder = folder
        self.has_put_game_aside = False  # since this save was opened, and within it
        self.recovered_from: Path | None = None  # the damaged save that was last opened
        self._chosen = False  # the user gave this path, so all play stays in it
        self._file = self._unnamed(journal.header(setup))
        self._owes = False
        self._left_owing: list[
            SaveFile
        ] = []  # saves that were left while they could not be written
        self._named_before: SaveFile | None = None  # the named save that a new game led away from
        self._passed: set[Path] = set()
        self._failing = False

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def is_saved(self) -> bool:
        return self._file.is_saved

    def add(self, line: bytes, *, begins_game: bool) -> list[Event]:
        # A name must go on meaning the game that it was given to.
        if begins_game and library.name_of(self._file.path) and not self._chosen:
            named = self._file
            self._move_to(self._unnamed(bytes(named.content)))
            self._named_before = named
        elif begins_game:
            self.has_put_game_aside = True
        self._file.content += line
        self._owes = True
        self._passed.clear()
        if begins_game:
            self._return_to_named()
        return self.flush()

    def flush(self, *, again: bool = False) -> list[Event]:
        """A failure is told only once, unless it is asked for `again`."""
        self._pay_arrears()
        try:
            news = self._write()
        except OSError as error:
            was_failing, self._failing = self._failing, True
            warning = SaveFailed(path=self._file.path, cause=cause_of(error))
            return [] if was_failing and not again else [warning]
        was_failing, self._failing, self._owes = self._failing, False, False
        return [*news, SaveNote.SAVING_AGAIN] if was_failing else news

    def save_as(self, name: str) -> list[Event]:
        wanted = library.named_path(self.folder, name)
        if wanted is None:
            return [Reason.SAVE_NEEDS_NAME]
        path = next(
            each
            for each in library.numbered(wanted)
            if each == self._file.path or not self.holds_game(each)
        )
        saved = (SavedAs if path == wanted else SavedAsOther)(library.name_of(path))
        if path == self._file.path:
            warnings = self.flush(again=True)
            return [saved, *warnings] if self.is_saved else warnings
        copy = SaveFile(path, bytes(self._file.content))
        try:
            copy.flush()
        except OSError as error:
            copy.discard()
            return [SaveAsFailed(cause=cause_of(error))]
        if self._chosen:
            copy.close()
        else:
            self._hand_over_to(copy)
        return [saved]

    def holds_game(self, path: Path) -> bool:
        return library.holds_something(path) or any(each.path == path for each in self._left_owing)

    def last_game(self) -> Path | None:
        """The newest other save. Asked again with no play between, it gives the next newest."""
        saves = [
            *(each.path for each in self._left_owing[::-1]),
            *library.newest_first(self.folder),
        ]
        others = [path for path in saves if path != self._file.path]
        if self._passed.issuperset(others):
            self._passed.clear()
        found = next((path for path in others if path not in self._passed), None)
        self._passed.update({self._file.path, found or self._file.path})
        return found

    def replay(self) -> Replay:
        return journal.replay(bytes(self._file.content), str(self._file.path))

    def open(self, path: Path, *, chosen: bool = False) -> tuple[Replay | None, list[Event]]:
        """Goes on in that save; None if it is empty. Raises ValueError if it cannot be used."""
        if path == self._file.path:
            return self.replay(), []
        owing = next((each for each in self._left_owing if each.path == path), None)
        file = owing or SaveFile(path)
        try:
            if not owing:
                _load(file)
            replay = journal.replay(bytes(file.content), str(path)) if file.content else None
        except InUse:
            if chosen:
                raise ValueError(f"The save {path} is in use by another program.") from None
            return self._open_copy(path), [SaveNote.SAVE_IN_USE]
        except ValueError:
            file.close()
            raise
        if replay and replay.damaged_at:
            file.close()
            return self._recover(path, replay, chosen=chosen)
        if not replay:
            file.content += self._file.content
        elif not file.content.endswith(b"\n"):
            file.content += b"\n"
        self._move_to(file)
        self._chosen = chosen
        if owing:
            self._left_owing.remove(owing)
            self._owes = True
        return replay, self.flush()

    def close(self) -> None:
        if self._owes:
            self.flush()
        self._pay_arrears()
        for file in (self._file, *self._left_owing):
            file.close()

    def _write(self) -> list[Event]:
        try:
            self._file.flush()
        except (InUse, Taken):
            # Another program got to the file while this one could not write to it.
            self._file = self._unnamed(bytes(self._file.content))
            self._file.flush()
            return [SaveNote.SAVE_IN_USE]
        return []

    def _pay_arrears(self) -> None:
        for file in list(self._left_owing):
            try:
                file.flush()
            except (InUse, Taken):
                file.path = library.unnamed_path(self.folder)
            except OSError:
                continue
            else:
                file.close()
                self._left_owing.remove(file)

    def _open_copy(self, path: Path) -> Replay:
        """The copy is written only once it differs, so that a mere look leaves no file."""
        data = read_save(path)
        replay = journal.replay(data[: data.rfind(b"\n") + 1], str(path))  # it may be mid-write
        self._move_to(self._unnamed(replay.sound))
        self._chosen = False
        return replay

    def _recover(self, path: Path, replay: Replay, *, chosen: bool) -> tuple[Replay, list[Event]]:
        """Play goes on in a copy. Opening the damaged save again leads to that same copy."""
        copies = library.numbered(path.with_stem(f"{path.stem}-recovered"))
        copy = next(each for each in copies if _may_hold(each, replay.sound))
        played, self.recovered_from = replay.sound.count(b"\n") - 1, path
        news = SaveRecovered(path=path, line=replay.damaged_at, sound=played, copy=copy)
        if self.holds_game(copy):
            later, more = self.open(copy, chosen=chosen)
            return later or replay, [news, *more]
        self._move_to(SaveFile(copy, replay.sound))
        self._chosen = chosen
        return replay, [news, *self.flush()]

    def _return_to_named(self) -> None:
        """Going straight back from a new game leads back into the named save as well."""
        named, content = self._named_before, bytes(self._file.content)
        if named is None or not journal.comes_back(content[len(named.content) :]):
            return
        home = SaveFile(named.path, content)
        with suppress(OSError):
            home.flush()
            self._hand_over_to(home)
            return
        home.close()

    def _hand_over_to(self, file: SaveFile) -> None:
        """`file` holds everything, so an unnamed save would only be a stale twin of it."""
        if library.is_unnamed(self._file.path):
            self._file.discard()
        self._owes = self._failing = False
        self._move_to(file)

    def _move_to(self, file: SaveFile) -> None:
        if self._owes:
            self._left_owing.append(self._file)
        else:
            self._file.close()
        self._file, self._named_before = file, None
        self._owes = self.has_put_game_aside = False

    def _unnamed(self, content: bytes) -> SaveFile:
        return SaveFile(library.unnamed_path(self.folder), content)


def read_save(path: Path) -> bytes:
    """Without claiming it. Raises ValueError with the cause."""
    try:
        with path.open("rb") as file:
            return journal.read(file, str(path))
    except OSError as error:
        raise ValueError(f"The save {path} cannot be read: {cause_of(error)}.") from None


def cause_of(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def _load(file: SaveFile) -> None:
    try:
        file.load(lambda stream: journal.read(stream, str(file.path)))
    except InUse:
        raise
    except OSError:  # read-only, which the first flush will announce
        file.close()
        if library.holds_something(file.path):
            file.content += read_save(file.path)


def _may_hold(path: Path, beginning: bytes) -> bool:
    with suppress(ValueError):
        return not library.holds_something(path) or read_save(path).startswith(beginning)
    return False
