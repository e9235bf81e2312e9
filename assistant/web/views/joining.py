"""How to join, who has joined, and what a guest with no seat may know."""

from collections.abc import Collection, Mapping

import segno

from assistant.web.guests.roster import Device, Roster
from assistant.web.views.encoding import Json


def invitation_json(addresses: list[str], code: str) -> Json:
    rows: list[str] = []
    if addresses:
        matrix = segno.make_qr(f"http://{addresses[0]}/?code={code}", error="m").matrix
        rows = ["".join(map(str, row)) for row in matrix]
    return {"code": code, "addresses": addresses, "qr": rows}


def roster_json(roster: Roster, online: Collection[str], *, is_lonely: bool) -> Json:
    """For the host. `online` has the ids of the devices that are connected."""
    devices = [
        {"id": each.id, "name": each.name, "admission": each.admission, "online": each.id in online}
        for each in roster.devices
    ]
    return {"locked": roster.locked, "lonely": is_lonely, "devices": devices}


def lobby_json(
    device: Device | None, seats: Mapping[str, bool], *, is_locked: bool, has_teams: bool
) -> Json:
    """The names, and nothing of the game. `seats` says whether each is open."""
    return {
        "admission": device.admission if device and device.admission != "seated" else "new",
        "name": device.name if device else "",
        "locked": is_locked,
        "teams": has_teams,
        "seats": [{"name": name, "open": is_open} for name, is_open in seats.items()],
    }
