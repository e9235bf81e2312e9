"""Carries out what only the host's page may ask."""

from typing import assert_never

from assistant.web import messages, orders
from assistant.web.guests.names import objection_to
from assistant.web.hub import Hub
from assistant.web.messages import HostOrder, StartGame
from assistant.web.room import Room
from grammar.names import tidy


def obey(order: HostOrder, hub: Hub, receipt: str | None) -> str | None:
    """Gives the reason, if it cannot be done."""
    room, door = hub.room, hub.door
    match order:
        case StartGame():
            return _start(order, room, receipt)
        case messages.OpenGame(save):
            return room.carry_out(orders.open_save(save, room.session.keeper), receipt)
        case messages.AddSeat(name):
            return door.add(name, receipt)
        case messages.RenameSeat(name, to):
            return door.rename(name, to, receipt)
        case messages.DropSeat(name):
            return door.drop(name, receipt)
        case messages.AdmitDevice(device):
            return door.admit(device)
        case messages.ShowRoute(name, attempt):
            return room.show(name, attempt)
        case messages.RemoveDevice(device):
            door.remove(device)
        case messages.LockRoom(locked):
            door.lock(locked=locked)
        case _:
            assert_never(order)
    return None


def _start(form: StartGame, room: Room, receipt: str | None) -> str | None:
    names = tuple(map(tidy, form.names))
    for index, name in enumerate(names):
        if name not in room.names and (reason := objection_to(name, names[:index])):
            return reason
    return room.carry_out(orders.start(form.but(names=names)), receipt)
