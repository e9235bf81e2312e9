"""Following a game from a seat: everything that it may hear, and did not ask for itself."""

from collections import deque
from collections.abc import Callable, Sequence

from assistant.dialogue.scene import Outcome
from assistant.events import Event
from assistant.events.audience import Audience
from assistant.events.talk import ForName
from assistant.games.activity.game import Activity
from assistant.narration.narrator import Style, narrate
from assistant.narration.pages import PAGE_BREAK
from assistant.reply import Reply
from assistant.session.event_json import as_json

_MOST_WAITING = 1000  # a listener that has gone away must not fill the memory
ONLOOKER = "\0"  # the seat of a listener who does not play, which no name can be

Hearing = Callable[[Event], bool]


class Feed:
    """One listener. Any number may follow one seat, and any thread may take from one.

    `hears` narrows what it is told of other seats' lines.
    """

    def __init__(self, seat: str | None, hears: Hearing | None = None) -> None:
        self.seat, self.hears = seat, hears
        self._waiting: deque[Reply] = deque(maxlen=_MOST_WAITING)

    def put(self, reply: Reply) -> None:
        self._waiting.append(reply)

    def take(self) -> list[Reply]:
        return [self._waiting.popleft() for _ in range(len(self._waiting))]


Letter = tuple[Feed, Reply]


def letters_for(
    feeds: Sequence[Feed], outcome: Outcome, style_at: Callable[[str | None], Style]
) -> list[Letter]:
    """Put into words before the line is committed, and delivered after."""
    letters, scene = [], outcome.scene
    for feed in feeds:
        # A team's board is its own even before the teams have names.
        teams = isinstance(scene.game, Activity)
        heard = heard_at(feed.seat, outcome.events, source=scene.author.seat, teams=teams)
        heard = tuple(filter(feed.hears, heard)) if feed.hears else heard
        if not all(isinstance(each, ForName) for each in heard):
            text = narrate(heard, style_at(feed.seat)).replace(PAGE_BREAK, " ")
            letters.append((feed, Reply("done", text, events=as_json(heard))))
    return letters


def deliver(letters: Sequence[Letter]) -> None:
    for feed, reply in letters:
        feed.put(reply)


def heard_at(
    seat: str | None, events: Sequence[Event], *, source: str | None, teams: bool
) -> tuple[Event, ...]:
    """Those of a line's Events that a seat may hear. `source` is where the line was said."""
    if seat == source:
        return tuple(events)
    heard: list[Event] = []
    board: ForName | None = None
    for event in events:
        if isinstance(event, ForName):
            board = event
        elif event.audience is Audience.EVERYONE or (
            event.audience is Audience.BOARD and not teams
        ):
            heard.append(event)
        elif event.audience is Audience.BOARD and board and board.name == seat:
            heard += [event] if board in heard else [board, event]
    return tuple(heard)
