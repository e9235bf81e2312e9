"""The game as a room of screens: each seat's log, and the parts that each screen is shown."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from itertools import count
from secrets import token_hex

from assistant.dialogue.memory import Author
from assistant.dialogue.scene import Scene, turned_to
from assistant.events.board import BoardIs
from assistant.events.openings import Welcome
from assistant.games.activity.game import Activity, Team
from assistant.games.contest.game import Contest
from assistant.games.table import Table
from assistant.narration.narrator import Style, narrate
from assistant.narration.wording import counted
from assistant.reply import Reply
from assistant.session.feed import ONLOOKER, Feed
from assistant.session.session import Session
from assistant.session.terms import Terms
from assistant.web.chat_log import ChatLog
from assistant.web.guests.audible import is_overheard
from assistant.web.guests.permissions import GuestGuard
from assistant.web.orders import Order
from assistant.web.views import activity
from assistant.web.views.encoding import Parts, as_text
from assistant.web.views.parts import Gallery
from assistant.web.views.stage import route_json


class Room:
    """Used from one thread. The session may be used from others too, and `advance` catches up."""

    def __init__(self, session: Session, opening: str) -> None:
        self.session = session
        self.run = token_hex(4)  # tells a page that the server has been started again
        self.on_rename: Callable[[str, str], None] = lambda old, new: None
        self.scene = session.scene()  # as of the last `advance`
        numbers = count(1)
        self.logs: dict[str | None, ChatLog] = defaultdict(lambda: ChatLog(numbers))
        self._feeds: dict[str | None, Feed] = {
            None: session.follow(),
            ONLOOKER: session.follow(ONLOOKER, is_overheard),
        }
        self._gallery = Gallery()
        self._public = self._gallery.public(self.scene)
        self._spotlight: Parts = {}
        self._follow_names()
        self.logs[None].tell(opening)
        self.logs[None].add(session.greeting())

    @property
    def names(self) -> tuple[str, ...]:
        return self.scene.game.names

    def guard_for(self, seat: str | None) -> GuestGuard | None:
        return GuestGuard(seat, lambda: len(self.session.searches())) if seat else None

    def say(self, seat: str | None, text: str, age: float, receipt: str | None) -> None:
        """A seat of None is the host. Every other is a guest's, and is guarded."""
        terms, began = Terms(self.guard_for(seat), receipt), self.scene.now - age
        self.answered(seat, text, self.session.say(text, seat=seat, began=began, terms=terms))

    def answered(self, seat: str | None, line: str | None, reply: Reply) -> None:
        self.logs[seat].add(reply, line)
        self.advance()

    def carry_out(self, order: Order, receipt: str | None = None) -> str | None:
        """Gives any refusal, for the form to show. Any other reply goes to the host's log."""
        reply = self.session.carry_out(order, Terms(receipt=receipt))
        if reply.status != "done":
            return reply.text
        self.answered(None, None, reply)
        return None

    def announce(self, sentence: str, *, but: str = "") -> None:
        for seat in self._feeds:
            if seat != but:
                self.logs[seat].tell(sentence)

    def greet(self, seat: str) -> None:
        game = turned_to(seat, self.scene.but(author=Author(seat, seat)))
        is_fresh = not game.game.history.past
        news = (
            Welcome(game.game) if is_fresh and not game.phase else BoardIs(game.layout, game.game)
        )
        self.logs[seat].tell(f"You are playing as {seat}. {narrate([news])}")

    def show(self, name: str, number: int) -> str | None:
        """Puts an attempt that has ended before the whole room, or with 0 takes it away."""
        game = self.scene.game
        records = game.records() if isinstance(game, Activity) else []
        record = next((each for each in records if (each.team or "") == name), None)
        attempt = record and activity.ended_attempt(record, number)
        if attempt:
            shown = {"name": name, "stage": route_json(attempt.route), "id": token_hex(4)}
            self._spotlight = {"spotlight": as_text(shown)}
            self.announce(activity.spotlight_words(name, attempt))
        elif number:
            return "Only an attempt that has ended can be shown to the room."
        else:
            self._spotlight = {}
        return None

    def advance(self) -> bool:
        """Moves the timer and the searches on. True if any screen may have something new."""
        news = [(seat, r) for seat, replies in self.session.poll_all().items() for r in replies]
        before, self.scene = self.scene, self.session.scene()
        has_changed = before.table is not self.scene.table or before.memory is not self.scene.memory
        if before.game.names != self.names:
            self._follow_rename(before.table)
        heard = [(seat, reply) for seat, feed in self._feeds.items() for reply in feed.take()]
        for seat, reply in heard:
            self.logs[seat].add(reply, is_news=True)
        for seat, reply in news:
            self.logs[seat].add(reply)
        if has_changed:
            self._follow_names()
            self._follow_game(before, told={seat for seat, _ in heard})
            self._public = self._gallery.public(self.scene)
        return bool(has_changed or news or heard)

    def parts_for(self, seat: str | None) -> Parts:
        shared = {**self._public, **self._spotlight}
        if seat == ONLOOKER:
            return shared
        wording = _wording(self.session.style_at(seat), self.session.settings.closing_word)
        return {**shared, **self._gallery.private(self.scene, seat), "wording": wording}

    def _follow_rename(self, before: Table) -> None:
        """It compares names, since an undo can rename a seat with no Rename among its Actions."""
        pairs = zip(before.game.names, self.names, strict=False)
        changed = [(old, new) for old, new in pairs if old != new]
        is_same_table = _is_same_game(before, self.scene.table)
        if is_same_table and len(changed) == 1 and len(before.game.names) == len(self.names):
            [(old, new)] = changed
            self.logs[new], self._feeds[new] = self.logs[old], self._feeds.pop(old)
            self._feeds[new].seat = new
            del self.logs[old]
            self.on_rename(old, new)

    def _follow_names(self) -> None:
        for name in [each for each in self._feeds if each not in (None, ONLOOKER, *self.names)]:
            self.session.unfollow(self._feeds.pop(name))
            self.logs.pop(name, None)
        for name in self.names:
            if name not in self._feeds and name in self.session.game.names:
                self._feeds[name] = self.session.follow(name, is_overheard)

    def _follow_game(self, before: Scene, told: set[str | None]) -> None:
        old, new = before.game, self.scene.game
        if _is_same_game(before.table, self.scene.table):
            if isinstance(old, Activity) and isinstance(new, Activity):
                were = {team.name: team for team in old.teams}
                for team in new.teams:
                    self._tell_of_success(were.get(team.name, team), team)
        else:
            self._spotlight = {}
            # A resumed game is described by the team in turn's board, which others never hear.
            for name in set(self.names) - told:
                self.greet(name)

    def _tell_of_success(self, was: Team, team: Team) -> None:
        if team is was or team.name is None or not team.history.present.route.solved:
            return
        best, earlier = team.record().best, was.record().best
        if best and (earlier is None or best < earlier):
            self.announce(f"{team.name} finished, in {counted(best, 'move')}.", but=team.name)


@lru_cache(maxsize=16)
def _wording(style: Style, closing_word: str) -> str:
    return as_text({"detail": style.detail, "nato": style.nato, "closing": closing_word})


def _is_same_game(before: Table, after: Table) -> bool:
    """A new game puts the old one aside, and a save that is opened brings objects of its own."""
    old, new = before.game, after.game
    if before.earlier is not after.earlier or type(old) is not type(new):
        return False
    if isinstance(old, Contest) and isinstance(new, Contest):
        return old.match.board is new.match.board
    return not (isinstance(old, Activity) and isinstance(new, Activity)) or old.puzzle is new.puzzle
