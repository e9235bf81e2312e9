"""One open page: who it is and what it asks for. It does no I/O."""

import math
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from assistant.session.feed import ONLOOKER
from assistant.web import limits, messages
from assistant.web.guests.roster import Device, digest, new_token
from assistant.web.hosting import obey
from assistant.web.hub import HOST, Hub, Sender
from assistant.web.messages import Envelope, Hello, HostOrder, Role, read_message
from assistant.web.updates import Updates
from assistant.web.views.encoding import Json, as_text
from assistant.web.views.parts import stamp_of
from assistant.web.views.saves import recent_games

_PHRASES_TRIED = 40  # each costs as much as a line
_MOST_SUGGESTIONS = 8
_HELLO_FIRST = "A page says hello first, and only once."


class Lookup(NamedTuple):
    """Work for another thread."""

    kind: str  # of the message that answers it
    find: Callable[[], Json]

    def answer(self) -> Json:
        return {"type": self.kind, **self.find()}


class Visitor:
    def __init__(self, hub: Hub, address: str, wake: Callable[[], None]) -> None:
        self.address, self.wake = address, wake
        self.role: Role | None = None  # until it has said hello
        self.sender = ""
        self.is_closed = False
        self._hub, self._room = hub, hub.room
        self._digest = ""
        self._refusals = 0
        self._letters: list[str] = []
        self._unacknowledged: list[str] = []
        self._updates = Updates(0)
        strangers = [each for each in hub.screens if each.address == address and not each.sender]
        hub.screens.append(self)
        if len(strangers) >= limits.MOST_UNSEATED:
            self.close("busy", "Too many pages are open from this address, so close some.")

    def leave(self) -> None:
        self._hub.screens.remove(self)
        if self.sender:
            self._hub.refresh()

    def post(self, message: Json) -> None:
        self._letters.append(as_text(message))
        self.wake()

    def close(self, reason: str, sentence: str) -> None:
        if not self.is_closed:
            self.post({"type": "closed", "reason": reason, "text": sentence})
        self.is_closed = True

    def expect_hello(self) -> None:
        if self.role is None:
            self.close("unsound", _HELLO_FIRST)

    def receive(self, text: str) -> Lookup | None:
        if self.is_closed:
            return None
        ration = self._sender.ration
        is_allowed = ration.allows(self._room.session.scene().now)
        try:
            envelope = read_message(text)
        except ValueError as error:
            self.close("unsound", str(error))
            return None
        if not is_allowed:
            self._refuse_flood(envelope)
            return None
        began = time.thread_time()
        self._hub.tick()
        lookup = self._act_once(envelope)
        ration.charge(max((time.thread_time() - began) / limits.SECONDS_PER_MESSAGE - 1, 0))
        return lookup

    def outgoing(self) -> list[str]:
        letters, self._letters = self._letters, []
        update = self._update() if self.role and not self.is_closed else None
        return [*letters, update] if update else letters

    @property
    def _device(self) -> Device | None:
        return self._hub.roster.device_with(self._digest) if self.role == "guest" else None

    @property
    def _sender(self) -> Sender:
        return self._hub.senders[self.sender] if self.sender else self._hub.strangers[self.address]

    @property
    def _seat(self) -> str | None:
        """None is the host's. The projector is an onlooker, and so is a guest with no seat."""
        return None if self.role == "host" else self._hub.door.seat_of(self._device) or ONLOOKER

    def _act_once(self, envelope: Envelope) -> Lookup | None:
        message, sender = envelope.message, self._sender
        if isinstance(message, Hello) != (self.role is None):
            self.close("unsound", _HELLO_FIRST)
            return None
        # Pages with no seat are not told apart, and joining twice does no harm.
        receipt = f"{self.sender}.{envelope.id}" if envelope.id and self.sender else None
        lookup = None
        if receipt and receipt in sender.receipts:
            pass  # its acknowledgement was lost on the way
        elif envelope.stamp and envelope.stamp != stamp_of(self._room.scene.table):
            self._refuse("The game moved on while you were away, so your last line was not played.")
        else:
            # Noted first, or a message that met a fault would be sent again without end.
            if receipt:
                sender.receipts.append(receipt)
            lookup = self._act(message, receipt)
        self._acknowledge(envelope)
        return lookup

    def _act(self, message: messages.Message, receipt: str | None) -> Lookup | None:
        seat = self._seat
        match message:
            case Hello():
                self._greet(message)
            case messages.Ping():
                self.post({"type": "pong"})
            case messages.JoinAs(name) if self.role == "guest":
                self._join(name)
            case messages.SayLine() if seat != ONLOOKER:
                self._say(seat, message, receipt)
            case messages.Suggest(text) if seat != ONLOOKER:
                is_due = self._sender.suggestions.allows(self._hub.now)
                find = partial(self._suggestions, seat, text)
                return Lookup("suggestions", find) if is_due else None
            case messages.ListSaves() if self.role == "host":
                return Lookup("saves", self._saves)
            case _ if self.role == "host" and isinstance(message, HostOrder):
                if reason := obey(message, self._hub, receipt):
                    self._refuse(reason)
                self._hub.refresh()
            case _:
                self._refuse("That cannot be done from this page.")
        return None

    def _greet(self, hello: Hello) -> None:
        hub, is_guest = self._hub, hello.role == "guest"
        if is_guest and hub.addresses is None:
            self.close("unshared", "This game is not shared. Start it with ricochet web --share.")
            return
        device = hub.roster.device_with(digest(hello.token)) if is_guest else None
        is_host = not is_guest and hub.roster.is_host(hello.token)
        if not (device or is_host) and (refusal := self._check_code(hello)):
            self.close(*refusal)
            return
        token = ""
        if is_guest:
            token = hello.token if device else new_token()
            self._digest, hub.was_reached = digest(token), True
        self.role = hello.role
        self._updates = Updates(hello.seen if hello.run == self._room.run else 0)
        self.post({"type": "welcome", "run": self._room.run, "token": token})
        self._identify(HOST if hello.role == "host" else device.id if device else "")

    def _check_code(self, hello: Hello) -> tuple[str, str] | None:
        """Gives any reason to close. While an address waits, not even the right code will do."""
        hub = self._hub
        if wait := math.ceil(hub.lockout.wait_for(self.address, hub.now)):
            return "slowed", f"That was too many wrong tries. Wait {wait} seconds, and try again."
        if hello.role != "host" and hub.roster.is_code(hello.code):
            return None
        hub.lockout.note_wrong(self.address, hub.now)
        if hello.role == "host":
            return "token", "This page needs its token. Open the address that ricochet web printed."
        return "code", "That is not this game's code. Check the letters on the host's screen."

    def _identify(self, sender: str) -> None:
        self.sender = sender
        twins = [each for each in self._hub.screens if sender and each.sender == sender]
        for old in twins[: -limits.MOST_TABS]:
            old.close("replaced", "This game is open in too many tabs. Reload to play in this one.")
        self._hub.refresh()

    def _join(self, name: str) -> None:
        if reason := self._hub.door.join(self._digest, name):
            self._refuse(reason)
        elif device := self._device:
            self._identify(device.id)

    def _say(self, seat: str | None, line: messages.SayLine, receipt: str | None) -> None:
        if seat and len(line.text) > limits.LONGEST_GUEST_LINE:
            self._refuse(
                f"A line may hold {limits.LONGEST_GUEST_LINE} characters, so nothing has changed."
            )
            return
        self._room.say(seat, line.text, min(line.age / 1000, limits.LONGEST_HEAD_START), receipt)
        self._hub.refresh()

    def _suggestions(self, seat: str | None, text: str) -> Json:
        guard = self._room.guard_for(seat)
        found = self._room.session.completions(text, seat, guard, _PHRASES_TRIED)
        return {"text": text, "phrases": found[:_MOST_SUGGESTIONS]}

    def _saves(self) -> Json:
        keeper = self._room.session.keeper
        return {"saves": recent_games(keeper.folder, keeper.path) if keeper else []}

    def _refuse(self, sentence: str) -> None:
        self.post({"type": "refused", "text": sentence})

    def _refuse_flood(self, envelope: Envelope) -> None:
        self._refusals += 1
        sentence = f"That is over the limit of {limits.MESSAGES_A_SECOND} messages a second"
        if self._refusals >= limits.MOST_REFUSALS:
            self.close("flood", f"{sentence}.")
        elif envelope.id or isinstance(envelope.message, messages.SayLine):
            self._refuse(f"{sentence}, so it was not played.")
            self._acknowledge(envelope)

    def _acknowledge(self, envelope: Envelope) -> None:
        if envelope.id:
            self._unacknowledged.append(envelope.id)
            self.wake()

    def _update(self) -> str | None:
        hub, seat = self._hub, self._seat
        done = self._settled(seat)
        if self.role == "host":
            own = hub.host_parts()
        elif self.role == "projector":
            own = hub.projector_parts()
        elif seat != ONLOOKER:
            own = {"me": as_text(seat)}
        else:
            return self._updates.take(hub.lobby_parts(self._device), None, done, hub.now)
        parts = self._room.parts_for(seat) | own
        return self._updates.take(parts, self._room.logs[seat], done, hub.now)

    def _settled(self, seat: str | None) -> list[str]:
        """A line with a search is acknowledged with its answer, or with "I am searching"."""
        if not self._unacknowledged:
            return []
        job = self._room.session.searches().get(seat)
        waiting = job.terms.receipt if job and job.owes_notice else None
        done = [each for each in self._unacknowledged if f"{self.sender}.{each}" != waiting]
        self._unacknowledged = [each for each in self._unacknowledged if each not in done]
        return done
