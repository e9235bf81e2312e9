"""Opens a session from what the command line asks for."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from assistant.dialogue.name_checks import unusable
from assistant.events import Event
from assistant.events.refusals import NoSuchSave
from assistant.events.saves import SaveNote
from assistant.events.settings import SettingsDamaged
from assistant.games.contest.game import dealt
from assistant.games.setups import ActivitySetup, Setup, about_diagonals, dated
from assistant.narration.narrator import narrate
from assistant.rules.puzzle import STOP_ROUTE, Puzzle
from assistant.rules.quarters import Edition, recognise
from assistant.session.flags import Flags, overridden
from assistant.session.logbook import Logbook
from assistant.session.preferences import Preferences
from assistant.session.session import Session, today
from assistant.storage.folders import progress_file, saves_folder, settings_file
from assistant.storage.keeper import Keeper
from assistant.storage.settings import load_settings


def open_session(
    *,
    game: str | None = None,
    puzzle: str | None = None,
    save: Path | None = None,
    resume: bool = False,
    players: Sequence[str] = (),
    edition: str | None = None,
    seed: int | None = None,
    overrides: Mapping[str, object],
    background: bool,
    served: bool = False,
    calendar: Callable[[], str] = today,
) -> Session:
    """Raises ValueError, in one sentence, for a bad file or argument."""
    rng = Random(seed)
    position = opened_puzzle(puzzle) if puzzle else None
    setup = dated(
        setup_for(game or "route", position, players, edition or "first", rng), calendar()
    )
    stored, sound = load_settings(settings_file())
    news: list[Event] = [] if sound else [SettingsDamaged(path=settings_file())]
    if position:
        news += about_diagonals(position)
    keeper = Keeper(saves_folder(), setup)
    if save and save.exists() and not save.is_file():
        raise ValueError(f"The save {save} is not an ordinary file.")
    replay, found = keeper.open(save, chosen=True) if save else (None, [])
    if resume and not save:
        replay, found = keeper.open_last()
    flags = Flags(game, position, players, edition, seed)
    if replay and (flag := overridden(flags, setup, replay)):
        keeper.close()
        afresh = "give --save a new name" if save else "leave out --resume"
        raise ValueError(
            f"The save {save or keeper.path} holds a game that {flag} does not fit; leave that "
            f"out to go on with it, or {afresh} to begin another."
        )
    if resume and replay is None and not found:
        news.append(NoSuchSave(str(save)) if save else SaveNote.NO_SAVES)
    preferences = Preferences(stored, settings_file(), **overrides)
    session = Session(
        setup,
        rng,
        preferences=preferences,
        keeper=keeper,
        logbook=Logbook(progress_file()),
        calendar=calendar,
        background=background,
        served=served,
    )
    session.take_up(replay, [*found, *news])
    return session


def opened_puzzle(name: str) -> Puzzle:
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
