"""Keeps the games in play on disk, and moves between saves without ever overwriting one."""

from contextlib import suppress
from pathlib import Path

from assistant.events import Event
from assistant.events.refusals import Reason, SaveAsFailed
from assistant.events.saves import (
    SavedAs,
    SavedAsOther,
    SaveFailed,
    SaveIsGone,
    SaveNote,
    SavePassedOver,
    SaveRecovered,
)
from assistant.games.setups import Setup
from assistant.storage import bookmarks, journal, library
from assistant.storage.journal import Replay
from assistant.storage.save_file import InUse, SaveFile, Taken
from assistant.storage.whole_files import cause_of


class Keeper:
    def __init__(self, folder: Path, setup: Setup) -> None:
        self.folder = folder
        self.has_put_game_aside = False  # since this save was opened, and within it
        self.recovered_from: Path | None = None  # the damaged save that was last opened
        self._chosen = False  # the user gave this path, so all play stays in it
        self._file = self._unnamed(journal.header(setup))
        self._owes = False
        self._left_owing: list[SaveFile] = []  # left while they could not be written
        self._twin: SaveFile | None = None  # the named save that follows a chosen one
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
            self._named_before = self._twin or self._named_before
            self._part_from_twin()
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
            if self._is_in_play(each) or not self.holds_game(each)
        )
        saved = (SavedAs if path == wanted else SavedAsOther)(library.name_of(path))
        if self._is_in_play(path):
            warnings = self.flush(again=True)
            return [saved, *warnings] if self.is_saved else warnings
        copy = SaveFile(path, bytes(self._file.content))
        try:
            copy.flush()
        except OSError as error:
            copy.discard()
            return [SaveAsFailed(cause=cause_of(error))]
        self._hand_over_to(copy)
        return [saved]

    def holds_game(self, path: Path) -> bool:
        return library.holds_something(path) or any(each.path == path for each in self._left_owing)

    def open_last(self) -> tuple[Replay | None, list[Event]]:
        """The newest other save that opens. Asked again with no play between, the next newest.

        Raises ValueError if there are others, and none of them can be used.
        """
        saves = [
            *(each.path for each in self._left_owing[::-1]),
            *library.newest_first(self.folder),
        ]
        others = [path for path in saves if not self._is_in_play(path)]
        if self._passed.issuperset(others):
            self._passed.clear()
        last = library.last_played(self.folder)
        gone = [SaveIsGone(last)] if last and last not in saves and not self._passed else []
        self._passed.update(path for path in saves if self._is_in_play(path))
        faults: list[SavePassedOver] = []
        for path in (each for each in others if each not in self._passed):
            self._passed.add(path)
            try:
                replay, news = self.open(path)
            except ValueError as error:
                faults.append(SavePassedOver(str(error)))
            else:
                return replay, [*gone, *faults[:1], *news]
        if faults:
            raise ValueError(faults[0].cause)
        return None, [*gone]

    def replay(self) -> Replay:
        return journal.replay(bytes(self._file.content), str(self._file.path))

    def open(self, path: Path, *, chosen: bool = False) -> tuple[Replay | None, list[Event]]:
        """Goes on in that save; None if it is empty. Raises ValueError if it cannot be used."""
        path = library.as_listed(self.folder, path)
        if self._is_in_play(path):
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
        self._move_to(file, chosen=chosen)
        self._twin = self._twin_of(file)
        if owing:
            self._left_owing.remove(owing)
            self._owes = True
        return replay, self.flush()

    def close(self) -> None:
        if self._owes or self._file.is_disturbed:
            self.flush()
        self._pay_arrears()
        for file in self._left_owing:
            self._rescue(file)
        if self._owes and not (self._twin and self._twin.is_saved):
            self._rescue(self._file)
        self._part_from_twin()
        for file in (self._file, *self._left_owing):
            file.close()

    def _is_in_play(self, path: Path) -> bool:
        return any(each and each.path == path for each in (self._file, self._twin))

    def _write(self) -> list[Event]:
        is_news = not self._file.is_saved
        self._write_twin()
        try:
            self._file.flush()
        except (InUse, Taken) as error:
            # Another program, or another game, has got to the file.
            self._file, self._chosen = self._unnamed(bytes(self._file.content)), False
            self._part_from_twin()
            self._file.flush()
            return [SaveNote.SAVE_IN_USE if isinstance(error, InUse) else SaveNote.SAVE_REPLACED]
        if is_news:
            self._bookmark()
        return []

    def _bookmark(self) -> None:
        if library.is_elsewhere(self.folder, self._file.path):
            bookmarks.mark(self._file.path, self._twin.path.name if self._twin else "")

    def _twin_of(self, file: SaveFile) -> SaveFile | None:
        """The name that it was given in an earlier sitting, unless they have since parted."""
        bookmark = bookmarks.bookmark_of(file.path)
        path = self.folder / Path(bookmark.twin).name if bookmark and bookmark.twin else None
        is_twin = path and library.holds_something(path) and _may_hold(path, file.content)
        return SaveFile(path, bytes(file.content)) if path and is_twin else None

    def _write_twin(self) -> None:
        """The chosen file has everything, so a twin that falls behind is no news."""
        if self._twin is None:
            return
        self._twin.content += self._file.content[len(self._twin.content) :]
        try:
            self._twin.flush()
        except (InUse, Taken):
            self._part_from_twin()
        except OSError:
            pass  # it catches up at the next change

    def _part_from_twin(self) -> None:
        if self._twin:
            self._twin.close()
        self._twin = None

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

    def _rescue(self, file: SaveFile) -> None:
        """The saves folder may still take a game whose own file is read-only or out of reach."""
        copy = self._unnamed(bytes(file.content))
        try:
            copy.flush()
        except OSError:
            copy.discard()
        copy.close()

    def _open_copy(self, path: Path) -> Replay:
        """The copy is written only once it differs, so that a mere look leaves no file."""
        data = read_save(path)
        replay = journal.replay(data[: data.rfind(b"\n") + 1], str(path))  # it may be mid-write
        self._move_to(self._unnamed(replay.sound))
        return replay

    def _recover(self, path: Path, replay: Replay, *, chosen: bool) -> tuple[Replay, list[Event]]:
        """Play goes on in a copy. Opening the damaged save again leads to that same copy."""
        copy = recovery_path(path, replay)
        played, self.recovered_from = replay.sound.count(b"\n") - 1, path
        news = SaveRecovered(path=path, line=replay.damaged_at, sound=played, copy=copy)
        if self.holds_game(copy):
            later, more = self.open(copy, chosen=chosen)
            return later or replay, [news, *more]
        self._move_to(SaveFile(copy, replay.sound), chosen=chosen)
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
        """The named `file` holds everything, so an unnamed save would only be a stale copy."""
        if self._chosen:  # all play stays there, and the named save follows it
            self._part_from_twin()
            self._twin, self._named_before = file, None
            self._bookmark()
            return
        if library.is_unnamed(self._file.path):
            self._file.discard()
        self._owes = self._failing = False
        self._move_to(file)

    def _move_to(self, file: SaveFile, *, chosen: bool = False) -> None:
        if self._owes:
            self._left_owing.append(self._file)
        else:
            self._file.close()
        self._part_from_twin()
        self._file, self._named_before = file, None
        self._chosen = chosen or library.is_elsewhere(self.folder, file.path)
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


def recovery_path(damaged: Path, replay: Replay) -> Path:
    """Where play goes on, or has gone on, from the sound lines of a damaged save."""
    copies = library.numbered(damaged.with_stem(f"{damaged.stem}-recovered"))
    return next(each for each in copies if _may_hold(each, replay.sound))


def _load(file: SaveFile) -> None:
    try:
        file.load(lambda stream: journal.read(stream, str(file.path)))
    except InUse:
        raise
    except OSError:  # read-only, which the first flush will announce
        file.close()
        if library.holds_something(file.path):
            file.content += read_save(file.path)


def _may_hold(path: Path, beginning: bytes | bytearray) -> bool:
    with suppress(ValueError):
        return not library.holds_something(path) or read_save(path).startswith(beginning)
    return False
