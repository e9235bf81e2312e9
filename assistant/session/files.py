"""Naming, finding and exporting games, with no file path spoken."""

from dataclasses import replace
from pathlib import Path
from typing import assert_never

from assistant.events import Event
from assistant.events.refusals import CannotOpen, ExportFailed, NoSuchSave, Reason, Refusal
from assistant.events.saves import BoardExported, Exported, SaveNote, SavesAre
from assistant.games.actions import Reopen
from assistant.games.activity.game import Activity
from assistant.games.table import Game, apply_line
from assistant.storage import journal, library
from assistant.storage.folders import exports_folder
from assistant.storage.journal import Replay
from assistant.storage.keeper import Keeper, cause_of
from grammar.commands.talk import Export, Exportable, FileCommand, FileRequest, OpenSave, SaveAs

_EXPORTS = {
    "board": "board.txt",
    "kit": "kit.html",
    "key": "host-key.html",
    "csv": "record.csv",
    "html": "record.html",
}


def carry_out(
    command: FileCommand, game: Game, keeper: Keeper
) -> tuple[Replay | None, list[Event]]:
    """Gives any saved game that play now goes on in."""
    match command:
        case FileRequest.SAVE:
            news = keeper.flush(again=True)
            return None, [*news, SaveNote.SAVED_ALWAYS] if keeper.is_saved else news
        case SaveAs(name):
            return None, keeper.save_as(name)
        case FileRequest.LIST_SAVES:
            names = [library.name_of(path) for path in library.newest_first(keeper.folder)]
            named = tuple(name for name in names if name)
            return None, [SavesAre(named, len(names) - len(named)) if names else SaveNote.NO_SAVES]
        case OpenSave(name):
            path = library.named_path(keeper.folder, name)
            if path is None or not keeper.holds_game(path):
                return None, [NoSuchSave(name)]
            return open_save(path, keeper)
        case FileRequest.RESUME_LAST:
            return _resume_last(keeper)
        case Export(what):
            return None, [export(what, game)]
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
    path = keeper.last_game()
    return open_save(path, keeper) if path else (None, [Reason.NO_OTHER_SAVES])


def _was_played(game: Game) -> bool:
    if isinstance(game, Activity):
        return bool(game.names or game.history.revision)
    return bool(game.history.revision)


def open_save(path: Path, keeper: Keeper) -> tuple[Replay | None, list[Event]]:
    try:
        return keeper.open(path)
    except ValueError as error:
        return None, [CannotOpen(cause=str(error))]


def export(what: Exportable, game: Game) -> Event:
    from assistant.sheets.exporters.exports import render  # Jinja2 is slow to import

    try:
        text = render("record" if what in ("csv", "html") else what, game, csv=what == "csv")
        folder = exports_folder()
        folder.mkdir(parents=True, exist_ok=True)
        path = next(each for each in library.numbered(folder / _EXPORTS[what]) if not each.exists())
        path.write_bytes(text.encode("utf-8-sig" if what == "csv" else "utf-8", "replace"))
    except ValueError as error:
        return ExportFailed(cause=str(error))
    except OSError as error:
        return ExportFailed(cause=f"{cause_of(error)}.")
    return BoardExported(path) if what == "board" else Exported(path)
