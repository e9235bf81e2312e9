"""The public face of a session: say a line, and read the state."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from assistant.dialogue.names import unusable
from assistant.games.contest.game import dealt
from assistant.games.setups import ActivitySetup, Setup
from assistant.games.table import layout_of
from assistant.narration.telling import tell
from assistant.reply import Reply
from assistant.rules.puzzle import STOP_ROUTE, Puzzle
from assistant.rules.quarters import Edition, recognise
from assistant.session import Session
from assistant.storage.puzzle_json import format_puzzle, parse_puzzle


class Conversation:
    """One game, played by saying lines. It reads no settings and writes no game to disk."""

    def __init__(
        self,
        game: str = "route",
        *,
        puzzle: Mapping[str, Any] | None = None,
        players: Sequence[str] = (),
        seed: int | None = None,
    ) -> None:
        rng = Random(seed)
        position = None if puzzle is None else parse_puzzle(puzzle)
        self._session = Session(setup_for(game, position, players, "first", rng), rng)

    def say(self, text: str) -> Reply:
        """Never raises, whatever the text."""
        return self._session.say(text)

    def state(self) -> dict[str, Any]:
        return self._session.state()

    def puzzle(self) -> dict[str, Any]:
        """The present position. Its target is None while there is none."""
        layout = layout_of(self._session.game)
        return format_puzzle(layout.board, layout.position, layout.goal, layout.must_turn)


def session_of(talk: Conversation) -> Session:
    return talk._session


def setup_for(
    game: str, puzzle: Puzzle | None, players: Sequence[str], edition: str, rng: Random
) -> Setup:
    """Raises ValueError for a game that cannot be set up as asked."""
    if game not in ("route", "robots"):
        raise ValueError(f"The game must be route or robots, not {game!r}.")
    if isinstance(players, str) or not all(isinstance(name, str) for name in players):
        raise ValueError("The players must be a list of names.")
    if players and (game != "robots" or puzzle):
        raise ValueError("Players are for the robots game, which deals its own board.")
    if players and (problem := unusable(players)):
        raise ValueError(tell([problem]))
    if puzzle:
        return ActivitySetup(replace(puzzle, board=recognise(puzzle.board)), scored=False)
    if game == "robots":
        return dealt(Edition(edition), tuple(players), rng)
    return ActivitySetup(STOP_ROUTE, scored=True)
