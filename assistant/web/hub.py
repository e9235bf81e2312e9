"""Everything that the pages of one server share."""

from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

import segno

from assistant.session.session import Session
from assistant.web import limits
from assistant.web.door import Door
from assistant.web.guests.roster import Device, Roster
from assistant.web.limits import Lockout, Ration
from assistant.web.room import Room
from assistant.web.views.parts import Parts, as_text
from assistant.web.views.stage import Json

HOST = "host"
_RECEIPTS_KEPT = 64  # for each device, which sends one line at a time from each of its tabs
_LONELY_SECONDS = 90


class Outlet(Protocol):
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
        is_fresh = not (is_chosen or session.table.lines)
        self.room = Room(
            session, "Choose a game, or begin on the puzzle that is set out." * is_fresh
        )
        self.door = Door(self.room, roster, folder)
        self.roster, self.addresses = roster, addresses
        self.screens: list[Outlet] = []
        self.lockout = Lockout()
        self.senders: dict[str, Sender] = defaultdict(Sender)
        self.strangers: dict[str, Sender] = defaultdict(
            lambda: Sender(Ration(limits.UNSEATED_BURST, limits.UNSEATED_A_SECOND))
        )
        self._is_chosen = is_chosen
        self.was_reached = bool(roster.devices)
        for receipt in session.receipts:
            self.senders[receipt.partition(".")[0]].receipts.append(receipt)
        self._opened_at, self._is_lonely = self.now, False
        self._invitation = (
            as_text(_invitation(addresses, roster.code)) if addresses is not None else ""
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
        room = {
            "code": self.roster.code,
            "locked": self.roster.locked,
            "lonely": self._is_lonely,
            "devices": [_device(each, each.id in online) for each in self.roster.devices],
        }
        own = {
            "words": settings.plain,
            "rate": settings.rate,
            "pause": settings.speech_pause,
            "fresh": not (self._is_chosen or self.room.scene.table.lines),
        }
        return {"room": as_text(room), "settings": as_text(own)} | self.invitation_part(
            for_host=True
        )

    def invitation_part(self, *, for_host: bool = False) -> Parts:
        is_shown = self._invitation and (for_host or not self.roster.locked)
        return {"invitation": self._invitation} if is_shown else {}

    def lobby_part(self, device: Device | None) -> Parts:
        """For a guest with no seat: the names, and nothing of the game."""
        seats = [{"name": name, "open": self.door.is_open(name)} for name in self.room.names]
        lobby = {
            "admission": device.admission if device and device.admission != "seated" else "new",
            "name": device.name if device else "",
            "locked": self.roster.locked,
            "teams": self.room.scene.phase is None,
            "seats": seats,
        }
        return {"lobby": as_text(lobby)}


def _device(device: Device, online: bool) -> Json:
    return {"id": device.id, "name": device.name, "admission": device.admission, "online": online}


def _invitation(addresses: list[str], code: str) -> Json:
    rows: list[str] = []
    if addresses:
        matrix = segno.make_qr(f"http://{addresses[0]}/?code={code}", error="m").matrix
        rows = ["".join(map(str, row)) for row in matrix]
    return {"code": code, "addresses": addresses, "qr": rows}
