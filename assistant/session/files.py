"""Naming, finding and exporting games, with no file path spoken."""

from dataclasses import replace
from pathlib import Path

from assistant.games.actions import Reopen
from assistant.games.activity.game import Activity
from assistant.games.events import Event, Refusal, event, refusal
from assistant.games.table import Game, apply_line
from assistant.storage import journal, library
from assistant.storage.folders import exports_folder
from assistant.storage.journal import Replay
from assistant.storage.keeper import Keeper, cause_of
from grammar.commands import Command

KINDS = frozenset({"save", "save_as", "open_game", "resume_last", "list_saves", "export"})
_EXPORTS = {
    "board": "board.txt",
    "kit": "kit.html",
    "key": "host-key.html",
    "csv": "record.csv",
    "html": "record.html",
}


def carry_out(command: Command, game: Game, keeper: Keeper) -> tuple[Replay | None, list[Event]]:
    """Gives any saved game that play now goes on in."""
    match command.kind:
        case "save":
            news = keeper.flush(again=True)
            return None, [*news, event("saved_always")] if keeper.is_saved else news
        case "save_as":
            return None, keeper.save_as(command.texts[0])
        case "list_saves":
            names = [library.name_of(path) for path in library.newest_first(keeper.folder)]
            named = [name for name in names if name]
            news = [event("saves", names=named, unnamed=len(names) - len(named))]
            return None, news if names else [event("no_saves")]
        case "open_game":
            path = library.named_path(keeper.folder, command.texts[0])
            if path is None or not keeper.holds_game(path):
                return None, [refusal("no_such_save", name=command.texts[0])]
            return _open(path, keeper)
        case "resume_last":
            return _resume_last(keeper)
    return None, [_export(command.choices[0], game)]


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
    return _open(path, keeper) if path else (None, [refusal("no_other_saves")])


def _was_played(game: Game) -> bool:
    if isinstance(game, Activity):
        return bool(game.names or game.history.revision)
    return bool(game.history.revision)


def _open(path: Path, keeper: Keeper) -> tuple[Replay | None, list[Event]]:
    try:
        return keeper.open(path)
    except ValueError as error:
        return None, [refusal("cannot_open", cause=str(error))]


def _export(what: str, game: Game) -> Event:
    from assistant.sheets.exporters.exports import render  # Jinja2 is slow to import

    try:
        text = render("record" if what in ("csv", "html") else what, game, csv=what == "csv")
        folder = exports_folder()
        folder.mkdir(parents=True, exist_ok=True)
        path = next(each for each in library.numbered(folder / _EXPORTS[what]) if not each.exists())
        path.write_bytes(text.encode("utf-8-sig" if what == "csv" else "utf-8", "replace"))
    except ValueError as error:
        return refusal("export_failed", cause=str(error))
    except OSError as error:
        return refusal("export_failed", cause=f"{cause_of(error)}.")
    return event("board_exported" if what == "board" else "exported", path=path)
