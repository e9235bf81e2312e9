"""The public face of a session: say a line, and read the state."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from assistant.games.table import layout_of
from assistant.reply import Reply
from assistant.session.session import Session
from assistant.session.startup import setup_for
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
