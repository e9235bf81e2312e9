"""Finds the game to print from. It claims no save, so play may be going on."""

from pathlib import Path

from assistant.events import Event
from assistant.events.saves import SaveDamaged, SaveIsGone, SaveNote, SavePassedOver
from assistant.games.activity.game import new_activity
from assistant.games.table import Table
from assistant.narration.narrator import narrate
from assistant.rules.puzzle import STOP_ROUTE
from assistant.session.files import about_record
from assistant.session.startup import opened_puzzle
from assistant.storage import journal, library
from assistant.storage.folders import saves_folder
from assistant.storage.journal import Replay
from assistant.storage.keeper import read_save, recovery_path


def stored_table(save: Path | None, puzzle: str | None, what: str) -> tuple[Table, list[str]]:
    """Gives any warnings too. Raises ValueError, in one sentence, if there is no such game."""
    if save and puzzle:
        raise ValueError("Give either a save or a puzzle to print from, not both.")
    if save is None and (puzzle or what != "record"):
        return Table(new_activity(opened_puzzle(puzzle) if puzzle else STOP_ROUTE, scored=True)), []
    replay, news = _replayed(save) if save else _last_played()
    news += about_record(replay.table) if what == "record" else []
    return replay.table, [narrate([each]) for each in news]


def _replayed(save: Path) -> tuple[Replay, list[Event]]:
    replay = journal.replay(read_save(save), str(save))
    if replay.damaged_at is None:
        return replay, []
    copy = recovery_path(library.as_listed(saves_folder(), save), replay)
    latest = _replayed(copy)[0] if library.holds_something(copy) else replay
    return latest, [SaveDamaged(path=save, line=replay.damaged_at)]


def _last_played() -> tuple[Replay, list[Event]]:
    saves, last = library.newest_first(saves_folder()), library.last_played(saves_folder())
    if last and last not in saves:
        raise ValueError(narrate([SaveIsGone(last)]))
    faults: list[SavePassedOver] = []
    for path in saves:
        try:
            replay, news = _replayed(path)
        except ValueError as error:
            faults.append(SavePassedOver(str(error)))
        else:
            return replay, [*faults[:1], *news]
    raise ValueError(faults[0].cause if faults else narrate([SaveNote.NO_SAVES]))
