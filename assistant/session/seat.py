"""What a session keeps for each speaker: their pager, their style, and what they are owed."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from assistant.dialogue import turn
from assistant.dialogue.memory import Author
from assistant.dialogue.name_checks import LONGEST_NAME
from assistant.dialogue.scene import Outcome, Scene, rolled_back
from assistant.events import Event
from assistant.events.hints import HintNote
from assistant.events.refusals import UnknownSeat
from assistant.events.talk import TalkNote
from assistant.games.actions import Action, Rename
from assistant.games.table import Game, Table
from assistant.narration.narrator import Style, narrate
from assistant.reply import Reply
from assistant.session.event_json import as_json
from assistant.session.feed import Feed
from assistant.session.pager import Pager
from assistant.session.search import Job
from assistant.session.terms import Terms
from assistant.storage.settings import Settings


@dataclass
class Seat:
    pager: Pager = field(default_factory=Pager)
    detail: str | None = None  # None until they ask for a style of their own
    nato: bool | None = None
    job: Job | None = None
    timer_news: tuple[Event, ...] = ()  # only the latest, since an old warning would be untrue
    search_news: list[Reply] = field(default_factory=list)
    is_guarded: bool = False

    def styled(self, usual: Style) -> Style:
        return Style(self.detail or usual.detail, usual.nato if self.nato is None else self.nato)

    def guard(self) -> None:
        """From now on "repeat" and "more" give it only what was said at the seat itself."""
        if not self.is_guarded:
            self.is_guarded, self.pager = True, Pager()

    def announce(self, events: tuple[Event, ...], style: Style) -> Reply:
        """Breaks in without losing the place in a long answer."""
        if not self.pager.has_more:
            self.pager = self.pager.told(events, style, whole_chains=False)
        return Reply("done", narrate(events, style), events=as_json(events))

    def search(
        self, outcome: Outcome, start: Scene, terms: Terms, patience: float | None
    ) -> Outcome:
        """Starts a line's search. One that ends within `patience` is a part of its line."""
        if outcome.search is None:
            return outcome
        self.stop_search()
        job = Job(outcome.search, outcome, terms, waits=patience != 0)
        if patience == 0:
            self.job = job
            return replace(outcome, events=()) if outcome.events == job.lead else outcome
        if not job.finishes_within(patience):
            self.job = job
            return outcome.also(job.notice())
        found = turn.conclude(job.author, outcome.scene, job.report)
        scene = found.scene if found.status == "done" else rolled_back(found.scene, start)
        return replace(found, scene=scene, events=(*outcome.events, *found.events))

    def stop_search(self) -> Event:
        job, self.job = self.job, None
        return job.stop() if job else TalkNote.STOPPED

    def take_news(self, style: Style) -> list[Reply]:
        events, waiting = self.timer_news, self.search_news
        self.timer_news, self.search_news = (), []
        return [self.announce(events, style), *waiting] if events else waiting


class Seats(dict[str | None, Seat]):
    """By the name of a team or a player. None is the shared microphone."""

    def __missing__(self, name: str | None) -> Seat:
        return self.setdefault(name, Seat())

    def style_of(self, author: Author, settings: Settings) -> Style:
        """The remembered settings are the shared microphone's. A device's style stays its own."""
        usual = Style() if author.seat else Style(settings.detail, settings.nato)
        is_personal = author.name and (author.seat or not self[author.name].is_guarded)
        return self[author.name].styled(usual) if is_personal else usual

    def pager_of(self, scene: Scene) -> Pager:
        seat, name = scene.author
        return self[name if scene.named and not self[name].is_guarded else seat].pager

    def keep(self, pager: Pager, scene: Scene) -> None:
        """Like a context, it goes both to the seat and to the player whom the line spoke for."""
        seat, name = scene.author
        is_in_step = scene.named or self[name].pager is self[seat].pager
        if name and is_in_step and not self[name].is_guarded:
            self[name].pager = pager
        self[seat].pager = pager

    def drop_stale_searches(self, table: Table, source: str | None) -> list[Event]:
        """Gives the notice for the seat whose line this is. Any other finds its own waiting."""
        stale = [name for name, seat in self.items() if seat.job and seat.job.is_stale(table)]
        for name in stale:
            self[name].stop_search()
            if name != source:
                self[name].search_news.append(
                    self[name].announce((HintNote.SEARCH_DROPPED,), Style())
                )
        return [HintNote.SEARCH_DROPPED] if source in stale else []

    def follow_names(self, actions: Sequence[Action], feeds: Sequence[Feed]) -> None:
        for action in actions:
            if isinstance(action, Rename):
                self[action.new] = self.pop(action.old, Seat())
                for feed in (each for each in feeds if each.seat == action.old):
                    feed.seat = action.new


def seat_called(name: object, game: Game) -> str | UnknownSeat | None:
    """A seat's name as the game has it. Case does not matter."""
    if name is None or name in game.names:
        return None if name is None else str(name)
    alike = [each for each in game.names if each.casefold() == str(name).strip().casefold()]
    return alike[0] if alike else UnknownSeat(str(name)[:LONGEST_NAME], game.names)
