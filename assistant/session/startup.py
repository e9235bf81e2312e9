"""Opens a session, or a stored game to print, from what the command line asks for."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from assistant.dialogue.name_checks import unusable
from assistant.events import Event
from assistant.events.openings import OpeningNews
from assistant.events.saves import SaveDamaged, SaveNote
from assistant.events.settings import SettingsDamaged
from assistant.games.activity.game import Activity, new_activity
from assistant.games.contest.game import dealt
from assistant.games.setups import ActivitySetup, Setup
from assistant.games.table import Game
from assistant.narration.narrator import narrate
from assistant.rules.puzzle import STOP_ROUTE, Puzzle
from assistant.rules.quarters import Edition, recognise
from assistant.session.preferences import Preferences
from assistant.session.session import Session
from assistant.storage import journal, library
from assistant.storage.folders import saves_folder, settings_file
from assistant.storage.keeper import Keeper, read_save
from assistant.storage.settings import load_settings


def open_session(
    *,
    game: str = "route",
    puzzle: str | None = None,
    save: Path | None = None,
    resume: bool = False,
    players: Sequence[str] = (),
    edition: str = "first",
    seed: int | None = None,
    overrides: Mapping[str, object],
    background: bool,
    served: bool = False,
) -> Session:
    """Raises ValueError, in one sentence, for a bad file or argument."""
    rng = Random(seed)
    position = _opened(puzzle) if puzzle else None
    setup = setup_for(game, position, players, edition, rng)
    stored, sound = load_settings(settings_file())
    news: list[Event] = [] if sound else [SettingsDamaged(path=settings_file())]
    if position and position.board.diagonals and not Path(puzzle or "").exists():
        news.append(OpeningNews.ID_HAS_DIAGONALS)
    keeper = Keeper(saves_folder(), setup)
    if save and save.exists() and not save.is_file():
        raise ValueError(f"The save {save} is not an ordinary file.")
    path = save or (keeper.last_game() if resume else None)
    replay, found = keeper.open(path, chosen=save is not None) if path else (None, [])
    if resume and replay is None:
        news.append(SaveNote.NO_SAVES)
    preferences = Preferences(stored, settings_file(), **overrides)
    session = Session(
        setup, rng, preferences=preferences, keeper=keeper, background=background, served=served
    )
    session.take_up(replay, [*found, *news])
    return session


def stored_game(save: Path | None, puzzle: str | None, what: str) -> tuple[Game, list[str]]:
    """The game to print from, and any warnings. It claims no save, so play may be going on."""
    if save and puzzle:
        raise ValueError("Give either a save or a puzzle to print from, not both.")
    if save is None and puzzle is None and what == "record":
        save = next(iter(library.newest_first(saves_folder())), None)
    if save is None:
        return new_activity(_opened(puzzle) if puzzle else STOP_ROUTE, scored=True), []
    replay = journal.replay(read_save(save), str(save))
    games = [replay.table.game, *reversed(replay.table.earlier)]
    game = next(
        (each for each in games if what == "record" and isinstance(each, Activity)), games[0]
    )
    if replay.damaged_at is None:
        return game, []
    return game, [narrate([SaveDamaged(path=save, line=replay.damaged_at)])]


def _opened(name: str) -> Puzzle:
    from assistant.sheets.importers.puzzle_files import open_puzzle  # most games need no file

    return open_puzzle(name)


def setup_for(
    game: str, puzzle: Puzzle | None, players: Sequence[str], edition: str, rng: Random
) -> Setup:
    """Raises ValueError for a game that cannot be set up as asked."""
    if game not in ("route", "robots"):
        raise ValueError(f"The game must be route or robots, not {game!r}.")
    if edition not in list(Edition):
        raise ValueError(f"The edition must be first, second, third or mixed, not {edition!r}.")
    if (
        isinstance(players, str)
        or not isinstance(players, Collection)
        or not all(isinstance(name, str) for name in players)
    ):
        raise ValueError("The players must be a list of names.")
    if players and (game != "robots" or puzzle):
        raise ValueError("Players are for the robots game, which deals its own board.")
    if players and (problem := unusable(players)):
        raise ValueError(narrate([problem]))
    if puzzle:
        return ActivitySetup(replace(puzzle, board=recognise(puzzle.board)), scored=False)
    if game == "robots":
        return dealt(Edition(edition), tuple(players), rng)
    return ActivitySetup(STOP_ROUTE, scored=True)
