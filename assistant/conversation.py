"""The game as programs play it: say a line, and read the state."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Self

from assistant.games.setups import dated
from assistant.games.table import layout_of
from assistant.reply import Reply
from assistant.session.session import Session, today
from assistant.session.startup import setup_for
from assistant.storage import journal
from assistant.storage.puzzle_json import format_puzzle, parse_puzzle


class Conversation:
    """One game, played by saying lines. It reads no settings and writes no game to disk."""

    def __init__(
        self,
        game: str = "route",
        *,
        puzzle: Mapping[str, Any] | None = None,
        players: Sequence[str] | None = (),
        seed: int | None = None,
        edition: str = "first",
    ) -> None:
        rng = Random(seed)
        position = None if puzzle is None else parse_puzzle(puzzle)
        setup = setup_for(game, position, () if players is None else players, edition, rng)
        self._session = Session(dated(setup, today()), rng)

    def say(self, text: str, *, seat: str | None = None) -> Reply:
        """`seat` is the player or team speaking; None is the shared microphone. It never raises."""
        return self._session.say(text, seat=seat)

    def state(self) -> dict[str, Any]:
        return self._session.state()

    def puzzle(self) -> dict[str, Any]:
        """The present position. Its target is None while there is none."""
        layout = layout_of(self._session.game)
        return format_puzzle(layout.board, layout.position, layout.goal, layout.must_turn)

    def dumps(self) -> str:
        """The text of a save, which `loads` and `ricochet --save` both open."""
        return self._session.dumps()

    @classmethod
    def loads(cls, text: str) -> Self:
        """Raises ValueError, with the cause, unless the whole of the text is a sound save."""
        replay = journal.replay_text(text)
        talk = cls()
        talk._session.take_up(replay, [])
        return talk


def session_of(talk: Conversation) -> Session:
    return talk._session
