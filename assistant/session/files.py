"""Naming, finding and exporting games, with no file path spoken."""

from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import assert_never

from assistant.events import Event
from assistant.events.refusals import CannotOpen, ExportFailed, NoSuchSave, Reason, Refusal
from assistant.events.saves import BoardExported, Exported, SaveNote, SavesAre
from assistant.games.actions import Reopen
from assistant.games.activity.game import Activity
from assistant.games.records import last_recorded
from assistant.games.table import Game, Table, apply_line
from assistant.practice.progress import Result
from assistant.storage import journal, library
from assistant.storage.catalogue import listings
from assistant.storage.folders import exports_folder
from assistant.storage.journal import Replay
from assistant.storage.keeper import Keeper
from assistant.storage.whole_files import cause_of, write_whole
from grammar.commands.talk import Export, Exportable, FileCommand, FileRequest, OpenSave, SaveAs

_EXPORTS = {
    "board": "board.txt",
    "kit": "kit.html",
    "example": "kit.html",
    "key": "host-key.html",
    "csv": "record.csv",
    "html": "record.html",
}


def carry_out(
    command: FileCommand, table: Table, keeper: Keeper
) -> tuple[Replay | None, list[Event]]:
    """Gives any saved game that play now goes on in."""
    match command:
        case FileRequest.SAVE:
            news = keeper.flush(again=True)
            return None, [*news, SaveNote.SAVED_ALWAYS] if keeper.is_saved else news
        case SaveAs(name):
            return None, keeper.save_as(name)
        case FileRequest.LIST_SAVES:
            found, older = listings(keeper.folder)
            year = date.today().year
            return None, [SavesAre(tuple(found), older, year) if found else SaveNote.NO_SAVES]
        case OpenSave(name):
            return open_save(name, keeper)
        case FileRequest.RESUME_LAST:
            return _resume_last(keeper)
        case Export(what):
            return None, export(what, table)
    assert_never(command)


def _resume_last(keeper: Keeper) -> tuple[Replay | None, list[Event]]:
    """A game that was put aside in this sitting is more recent than any other save."""
    if keeper.has_put_game_aside:
        saved, back = keeper.replay(), [Reopen(1)]
        result = apply_line(saved.table, back)
        if not isinstance(result, Refusal) and _was_played(result.state.game):
            news = keeper.add(journal.line(saved.table, back, result.state, None), begins_game=True)
            keeper.has_put_game_aside = False  # so that asking again reaches the other saves
            return replace(saved, table=result.state, timer_used=None), news
    try:
        replay, news = keeper.open_last()
    except ValueError as error:
        return None, [CannotOpen(cause=str(error))]
    return replay, news if replay else [*news, Reason.NO_OTHER_SAVES]


def _was_played(game: Game) -> bool:
    if isinstance(game, Activity):
        return bool(game.names or game.history.revision)
    return bool(game.history.revision)


def open_save(name: str, keeper: Keeper) -> tuple[Replay | None, list[Event]]:
    # A name may have been cut short, or its save may be waiting for the disk.
    path = library.path_called(name, library.titles(keeper.folder))
    path = path or library.named_path(keeper.folder, name)
    if path is None or not keeper.holds_game(path):
        return None, [NoSuchSave(name)]
    try:
        return keeper.open(path)
    except ValueError as error:
        return None, [CannotOpen(cause=str(error))]


def export(what: Exportable, table: Table) -> list[Event]:
    from assistant.sheets.exporters.exports import render  # Jinja2 is slow to import

    is_record = what in ("csv", "html")
    try:
        notes = about_record(table) if is_record else []
        text = render("record" if is_record else what, table, csv=what == "csv")
        path = write_export(_EXPORTS[what], text)
    except ValueError as error:
        return [ExportFailed(cause=str(error))]
    except OSError as error:
        return [ExportFailed(cause=f"{cause_of(error)}.")]
    return [BoardExported(path) if what == "board" else Exported(path), *notes]


def export_progress(results: list[Result]) -> Event:
    from assistant.sheets.exporters.progress_csv import progress_csv

    try:
        return Exported(write_export("progress.csv", progress_csv(results)))
    except OSError as error:
        return ExportFailed(cause=f"{cause_of(error)}.")


def write_export(name: str, text: str) -> Path:
    """Replaces no other file. Raises OSError."""
    folder = exports_folder()
    folder.mkdir(parents=True, exist_ok=True)
    path = next(each for each in library.numbered(folder / name) if not each.exists())
    write_whole(path, text.encode("utf-8-sig" if name.endswith(".csv") else "utf-8", "replace"))
    return path


def about_record(table: Table) -> list[Event]:
    """Raises ValueError for an empty record, which would look like lost work."""
    game = last_recorded(table)
    if game is None:
        raise ValueError("Nothing has been played in that game, so its record is empty.")
    return [] if game is table.game else [SaveNote.RECORD_IS_EARLIER]
