"""Joining, and the host's say in who plays: admitting, removing, renaming and locking."""

from pathlib import Path

from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.editor import Editor
from assistant.reply import Reply
from assistant.session.feed import ONLOOKER
from assistant.storage.whole_files import cause_of
from assistant.web import orders
from assistant.web.guests.names import objection_to
from assistant.web.guests.room_file import write_room
from assistant.web.guests.roster import Device, Roster
from assistant.web.limits import MOST_DEVICES
from assistant.web.room import Room
from grammar.lattice.splitting import plain_words
from grammar.names import tidy


class Door:
    """A string that a method returns is its refusal, for the page to show."""

    def __init__(self, room: Room, roster: Roster, folder: Path) -> None:
        self.roster = roster
        self._room, self._folder = room, folder
        self._is_failing = False
        self._save: Path | None = None
        room.on_rename = self._renamed
        for name in {self.seat_of(device) for device in roster.devices}:
            if name:
                room.greet(name)

    def seat_of(self, device: Device | None) -> str | None:
        """A device keeps its name through a game that lacks it, such as building a board."""
        is_seated = device and device.admission == "seated" and device.name in self._room.names
        return device.name if device and is_seated else None

    def is_open(self, name: str, to: Device | None = None) -> bool:
        """Whether a seat can be taken without the host's word, since it holds nobody's work."""
        rivals = [each for each in self.roster.devices if each.name == name and each is not to]
        return all(each.admission == "asking" for each in rivals) and not self._has_played(name)

    def join(self, token_digest: str, wanted: str) -> str | None:
        """A device that cannot simply have the seat asks the host for it."""
        roster, device = self.roster, self.roster.device_with(token_digest)
        if device and self.seat_of(device) and device.name == self._known(wanted):
            return None  # it asked before, and the answer was lost
        if self.seat_of(device) or (device and device.admission == "removed"):
            return "Only the host can give this device another seat."
        if roster.locked:
            return "The host has locked this game. Ask them to unlock it."
        if device is None and len(roster.devices) >= MOST_DEVICES:
            unseated = [each for each in roster.devices if not self.seat_of(each)]
            if not unseated:
                return f"This game has {MOST_DEVICES} devices, which is the limit."
            roster.devices.remove(unseated[0])
        name = self._known(wanted) or tidy(wanted)
        is_free = self.is_open(name, device)
        if is_free and name not in self._room.names and (reason := self._enrol(name)):
            return reason
        was_asking = device is not None and device.admission == "asking"
        if device is None:
            roster.devices.append(device := Device(token_digest, name, "asking"))
        device.name, device.admission = name, "seated" if is_free else "asking"
        self.keep()
        if is_free:
            self._welcome(name)
        elif not was_asking:
            self._room.logs[None].tell(f"A device is asking to play as {name}.")
        return None

    def admit(self, device_id: str) -> str | None:
        device = self.roster.device_called(device_id)
        if device is None or device.admission == "seated":
            return None
        if device.name not in self._room.names and (reason := self._enrol(device.name)):
            return reason
        device.admission = "seated"
        self.keep()
        self._welcome(device.name)
        return None

    def remove(self, device_id: str) -> None:
        """A seat that has played stays, so that readmitting its device loses nothing."""
        device = self.roster.device_called(device_id)
        if device is None or device.admission == "removed":
            return
        name, was_seated, device.admission = device.name, self.seat_of(device), "removed"
        self.keep()
        if was_seated and not self.roster.seated_at(name) and not self._has_played(name):
            self._room.carry_out(orders.drop(name))
        self._tell_host(f"Removed a device of {name}. You can readmit it.")

    def lock(self, *, locked: bool) -> None:
        self.roster.locked = locked
        self.keep()
        self._tell_host("Nobody else can join now." if locked else "Anyone with the code can join.")

    def add(self, wanted: str, receipt: str | None) -> str | None:
        name = tidy(wanted)
        if not (reason := self._enrol(name, receipt)):
            self._room.announce(f"{name} joined.")
        return reason

    def rename(self, old: str, wanted: str, receipt: str | None) -> str | None:
        name, others = tidy(wanted), tuple(each for each in self._room.names if each != old)
        reason = self._absent(old) or objection_to(name, others)
        return reason or self._room.carry_out(orders.rename(old, name), receipt)

    def drop(self, name: str, receipt: str | None) -> str | None:
        if reason := self._absent(name) or self._room.carry_out(orders.drop(name), receipt):
            return reason
        for device in self.roster.seated_at(name):
            device.admission = "removed"
        self.keep()
        self._room.announce(f"{name} left the game.")
        return None

    def follow_save(self) -> None:
        """The save changes its path when it is named, and when another is opened."""
        keeper = self._room.session.keeper
        if keeper and keeper.is_saved and keeper.path != self._save:
            self.keep()

    def keep(self) -> None:
        keeper = self._room.session.keeper
        if keeper is None:
            return
        if not keeper.is_saved:  # with no move made, there would be no save to resume
            self._room.carry_out(orders.save(keeper))
        self._save, self.roster.save = keeper.path, str(keeper.path.resolve())
        try:
            write_room(self._folder, self.roster)
        except OSError as error:
            if not self._is_failing:
                self._tell_host(
                    f"Warning: I cannot write down who has joined: {cause_of(error)}. Play can go "
                    "on, but after a restart everyone must join again."
                )
            self._is_failing = True
        else:
            self._is_failing = False

    def _known(self, wanted: str) -> str | None:
        names = (*self._room.names, *(device.name for device in self.roster.devices))
        return next((n for n in names if plain_words(n) == plain_words(tidy(wanted))), None)

    def _absent(self, name: str) -> str | None:
        return None if name in self._room.names else f"Nobody called {name} is playing."

    def _enrol(self, name: str, receipt: str | None = None) -> str | None:
        if isinstance(self._room.scene.game, Editor):
            return "A board is being built. Join when play begins."
        reason = objection_to(name, self._room.names)
        return reason or self._room.carry_out(orders.enrol(name), receipt)

    def _has_played(self, name: str) -> bool:
        scene = self._room.scene
        game = scene.game
        if isinstance(game, Activity):
            return any(t.name == name and (t.history.revision or t.hints) for t in game.teams)
        if not isinstance(game, Contest):
            return False
        match, now = game.match, game.match.round
        in_round = now and (now.bid_of(name) or any(each.player == name for each in now.kept))
        return bool(in_round or match.scores.get(name) or name in scene.memory.scratches)

    def _welcome(self, name: str) -> None:
        self._room.greet(name)
        for seat in (None, ONLOOKER):
            self._room.logs[seat].tell(f"{name} joined.")

    def _renamed(self, old: str, new: str) -> None:
        """A device left over from an earlier game must not come into a seat by its old name."""
        for device in self.roster.devices:
            if device.name == new and device.admission == "seated":
                device.admission = "asking"
            elif device.name == old:
                device.name = new
        self.keep()

    def _tell_host(self, sentence: str) -> None:
        self._room.logs[None].add(Reply("done", sentence))
