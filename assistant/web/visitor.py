"""One open page: who it is, what it asks for, and what it has yet to be sent. It does no I/O."""

import math
import time
from collections.abc import Callable

from assistant.session.feed import ONLOOKER
from assistant.web import limits, messages
from assistant.web.guests.roster import Device, digest, new_token
from assistant.web.hosting import obey
from assistant.web.hub import HOST, Hub, Sender
from assistant.web.messages import Envelope, Hello, HostOrder, Role, read_message
from assistant.web.views.parts import Parts, as_text, stamp_of
from assistant.web.views.saves import recent_games
from assistant.web.views.stage import Json

Query = Callable[[], Json]  # work for another thread, which gives a message to send
_PHRASES_TRIED = 40  # each costs as much as a line
_MOST_SUGGESTIONS = 8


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
        self._sent: Parts = {}
        self._seen = 0
        self._is_fresh = True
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

    def receive(self, text: str) -> Query | None:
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
        query = self._act_once(envelope)
        ration.charge(max((time.thread_time() - began) / limits.SECONDS_PER_MESSAGE - 1, 0))
        return query

    def outgoing(self) -> list[str]:
        """However far a slow page has fallen behind, it is owed one update."""
        letters, self._letters = self._letters, []
        update = self._update() if self.role and not self.is_closed else None
        return [*letters, update] if update else letters

    @property
    def _device(self) -> Device | None:
        return self._hub.roster.device_with(self._digest) if self.role == "guest" else None

    @property
    def _sender(self) -> Sender:
        return self._hub.senders[self.sender] if self.sender else self._hub.strangers[self.address]

    def _place(self) -> tuple[bool, str | None]:
        """Whether it follows the game, and from which seat. None is the host's."""
        if self.role == "guest":
            seat = self._hub.door.seat_of(self._device)
            return seat is not None, seat or ONLOOKER
        return True, None if self.role == "host" else ONLOOKER

    def _act_once(self, envelope: Envelope) -> Query | None:
        message, sender = envelope.message, self._sender
        if isinstance(message, Hello) != (self.role is None):
            self.close("unsound", "A page says hello first, and only once.")
            return None
        # Pages with no seat are not told apart, and joining twice does no harm.
        receipt = f"{self.sender}.{envelope.id}" if envelope.id and self.sender else None
        query = None
        if receipt and receipt in sender.receipts:
            pass  # its acknowledgement was lost on the way
        elif envelope.stamp and envelope.stamp != stamp_of(self._room.scene.table):
            self._refuse("The game moved on while you were away, so your last line was not played.")
        else:
            # Noted first, or a message that met a fault would be sent again without end.
            sender.receipts.extend([receipt] if receipt else [])
            query = self._act(message, receipt)
        self._acknowledge(envelope)
        return query

    def _act(self, message: messages.Message, receipt: str | None) -> Query | None:
        _, seat = self._place()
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
                return self._suggestions(seat, text) if is_due else None
            case messages.ListSaves() if self.role == "host":
                return self._saves
            case _ if self.role == "host" and isinstance(message, HostOrder):
                if reason := obey(message, self._hub, receipt):
                    self._refuse(reason)
                self._hub.refresh()
            case _:
                self._refuse("That cannot be done from this page.")
        return None

    def _greet(self, hello: Hello) -> None:
        hub, token = self._hub, hello.token
        device = hub.roster.device_with(digest(token)) if hello.role == "guest" else None
        is_host = hello.role != "guest" and hub.roster.is_host(token)
        if hello.role == "guest" and hub.addresses is None:
            return self.close(
                "unshared", "This game is not shared. Start it with ricochet web --share."
            )
        if not (device or is_host or self._knows_code(hello)):
            return None
        if hello.role == "guest":
            token = token if device else new_token()
            self._digest, hub.was_reached = digest(token), True
        self.role = hello.role
        self._seen = hello.seen if hello.run == self._room.run else 0
        self.post(
            {"type": "welcome", "run": self._room.run, "token": token if self._digest else ""}
        )
        self._identify(HOST if hello.role == "host" else device.id if device else "")
        return None

    def _knows_code(self, hello: Hello) -> bool:
        """While an address waits, not even the right code is looked at."""
        hub = self._hub
        if wait := hub.lockout.wait_for(self.address, hub.now):
            self.close(
                "slowed",
                f"That was too many wrong tries. Wait {math.ceil(wait)} seconds, and try again.",
            )
        elif hello.role != "host" and hub.roster.is_code(hello.code):
            return True
        elif hello.role == "host":
            hub.lockout.note_wrong(self.address, hub.now)
            self.close(
                "token", "This page needs its token. Open the address that ricochet web printed."
            )
        else:
            hub.lockout.note_wrong(self.address, hub.now)
            self.close(
                "code", "That is not this game's code. Check the letters on the host's screen."
            )
        return False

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
            return self._refuse(
                f"A line may hold {limits.LONGEST_GUEST_LINE} characters, so nothing has changed."
            )
        self._room.say(seat, line.text, min(line.age / 1000, limits.LONGEST_HEAD_START), receipt)
        return self._hub.refresh()

    def _suggestions(self, seat: str | None, text: str) -> Query:
        session, guard = self._room.session, self._room.guard_for(seat)

        def query() -> Json:
            found = session.completions(text, seat, guard, _PHRASES_TRIED)
            return {"type": "suggestions", "text": text, "phrases": found[:_MOST_SUGGESTIONS]}

        return query

    def _saves(self) -> Json:
        keeper = self._room.session.keeper
        return {
            "type": "saves",
            "saves": recent_games(keeper.folder, keeper.path) if keeper else [],
        }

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
        hub, (follows, seat) = self._hub, self._place()
        if not follows:
            parts = hub.lobby_part(self._device)
        elif self.role == "guest":
            parts = self._room.parts_for(seat) | {"me": as_text(seat)}
        else:
            parts = self._room.parts_for(seat) | (
                hub.host_parts() if seat is None else hub.invitation_part()
            )
        changes = [
            f"{as_text(key)}:{text}" for key, text in sorted(parts.items() - self._sent.items())
        ]
        changes += [f"{as_text(key)}:null" for key in sorted(self._sent.keys() - parts.keys())]
        entries = self._room.logs[seat].after(self._seen) if follows else []
        done = self._settled(seat)
        if not (changes or entries or done):
            return None
        whole, self._is_fresh = "true" if self._is_fresh else "false", False
        self._sent, self._seen = parts, entries[-1][0] if entries else self._seen
        return (
            f'{{"type":"update","whole":{whole},"now":{hub.now:.2f},'
            f'"parts":{{{",".join(changes)}}},"entries":[{",".join(text for _, text in entries)}],'
            f'"done":{as_text(done)}}}'
        )

    def _settled(self, seat: str | None) -> list[str]:
        """A line with a search is acknowledged with its answer, or with "I am searching"."""
        if not self._unacknowledged:
            return []
        job = self._room.session.searches().get(seat)
        waiting = job.terms.receipt if job and job.owes_notice else None
        done = [each for each in self._unacknowledged if f"{self.sender}.{each}" != waiting]
        self._unacknowledged = [each for each in self._unacknowledged if each not in done]
        return done
