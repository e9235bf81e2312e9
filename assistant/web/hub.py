"""Everything that the pages of one server share."""

from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from assistant.games.table import Table
from assistant.session.session import Session
from assistant.web import limits
from assistant.web.door import Door
from assistant.web.guests.roster import Device, Roster
from assistant.web.limits import Lockout, Ration
from assistant.web.room import Room
from assistant.web.views.encoding import Parts, as_text
from assistant.web.views.joining import invitation_json, lobby_json, roster_json

HOST = "host"
_RECEIPTS_KEPT = 64  # for each device, which sends one line at a time from each of its tabs
_LONELY_SECONDS = 90  # with no guest, after which the host is told what may be in the way
_CHOOSE = "Choose a game, or begin on the puzzle that is set out."


class Outlet(Protocol):
    """An open page, as far as the hub knows it."""

    address: str
    sender: str  # HOST or a device's id, and empty for a page that has neither
    wake: Callable[[], None]

    def close(self, reason: str, sentence: str) -> None: ...


@dataclass
class Sender:
    """What outlasts a device's connection."""

    ration: Ration = field(
        default_factory=lambda: Ration(limits.MESSAGE_BURST, limits.MESSAGES_A_SECOND)
    )
    suggestions: Ration = field(
        default_factory=lambda: Ration(limits.SUGGESTION_BURST, limits.SUGGESTIONS_A_SECOND)
    )
    receipts: deque[str] = field(default_factory=lambda: deque(maxlen=_RECEIPTS_KEPT))


class Hub:
    def __init__(
        self,
        session: Session,
        roster: Roster,
        folder: Path,
        addresses: list[str] | None,
        *,
        is_chosen: bool = False,
    ) -> None:
        """`addresses` are those that guests may open, best first, and None unless it is shared.

        `is_chosen` says that the command line chose the game, so that the page need not ask.
        """
        self._is_chosen = is_chosen
        self.room = Room(session, _CHOOSE if self._is_fresh(session.table) else "")
        self.door = Door(self.room, roster, folder)
        self.roster, self.addresses = roster, addresses
        self.screens: list[Outlet] = []
        self.lockout = Lockout()
        self.senders: dict[str, Sender] = defaultdict(Sender)
        self.strangers: dict[str, Sender] = defaultdict(
            lambda: Sender(Ration(limits.UNSEATED_BURST, limits.UNSEATED_A_SECOND))
        )
        self.was_reached = bool(roster.devices)
        for receipt in session.receipts:
            self.senders[receipt.partition(".")[0]].receipts.append(receipt)
        self._opened_at, self._is_lonely = self.now, False
        self._invitation = (
            as_text(invitation_json(addresses, roster.code)) if addresses is not None else ""
        )

    @property
    def now(self) -> float:
        return self.room.scene.now

    def tick(self) -> None:
        has_news = self.room.advance()
        is_lonely = (
            bool(self.addresses)
            and not self.was_reached
            and self.now - self._opened_at > _LONELY_SECONDS
        )
        if has_news or is_lonely != self._is_lonely:
            self._is_lonely = is_lonely
            self.refresh()

    def refresh(self) -> None:
        self.door.follow_save()
        for screen in self.screens:
            screen.wake()

    def host_parts(self) -> Parts:
        online, settings = {screen.sender for screen in self.screens}, self.room.session.settings
        own = {
            "words": settings.plain,
            "rate": settings.rate,
            "pause": settings.speech_pause,
            "fresh": self._is_fresh(self.room.scene.table),
        }
        room = roster_json(self.roster, online, is_lonely=self._is_lonely)
        return {"room": as_text(room), "settings": as_text(own)} | self._invitation_part()

    def projector_parts(self) -> Parts:
        return {} if self.roster.locked else self._invitation_part()

    def lobby_parts(self, device: Device | None) -> Parts:
        seats = {name: self.door.is_open(name) for name in self.room.names}
        has_teams = self.room.scene.phase is None
        lobby = lobby_json(device, seats, is_locked=self.roster.locked, has_teams=has_teams)
        return {"lobby": as_text(lobby)}

    def _invitation_part(self) -> Parts:
        return {"invitation": self._invitation} if self._invitation else {}

    def _is_fresh(self, table: Table) -> bool:
        """Whether a game is still to be chosen."""
        return not (self._is_chosen or table.lines)
