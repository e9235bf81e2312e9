"""The flags that choose a game, which an existing save must not override in silence."""

from collections.abc import Sequence
from typing import NamedTuple

from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.setups import ContestSetup, Setup
from assistant.games.table import Game, new_game
from assistant.rules.puzzle import Puzzle
from assistant.storage.journal import Replay


class Flags(NamedTuple):
    """Each is None, or empty, unless it was given."""

    game: str | None
    puzzle: Puzzle | None
    players: Sequence[str]
    edition: str | None
    seed: int | None


def overridden(flags: Flags, asked: Setup, save: Replay) -> str | None:
    """A flag that fits neither the save's first game nor its present one.

    So the command that made a save always opens it again.
    """
    games = (new_game(save.setup), save.table.game)
    misfits = [_misfit(flags, new_game(asked), game) for game in games]
    if all(misfits):
        return misfits[-1]
    # Otherwise a seed still has work to do: it draws the chips and the puzzles to come.
    is_dealt = flags.seed is not None and isinstance(asked, ContestSetup)
    return "--seed" if is_dealt and _deal(asked) != _deal(save.setup) else None


def _misfit(flags: Flags, asked: Game, game: Game) -> str | None:
    if flags.puzzle and isinstance(asked, Activity):
        return None if isinstance(game, Activity) and game.puzzle == asked.puzzle else "--puzzle"
    if flags.game and type(game) is not type(asked):
        return "--game"
    if flags.players and _folded(flags.players) != _folded(game.names):
        return "--players"
    edition = game.match.edition if isinstance(game, Contest) else flags.edition
    return "--edition" if flags.edition and flags.edition != edition else None


def _deal(setup: Setup) -> object:
    return (setup.board, setup.robots) if isinstance(setup, ContestSetup) else None


def _folded(names: Sequence[str]) -> set[str]:
    return {name.casefold() for name in names}
