"""A roster on disk, so that resuming a save puts everyone back in their seat."""

import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, get_args

from assistant.storage.whole_files import write_whole
from assistant.web.guests.roster import Admission, Device, Roster, digest

_FORMAT = "ricochet-assistant room"
_VERSION = 1
_MOST_KEPT = 50
_LARGEST = 1_000_000  # bytes


def write_room(folder: Path, roster: Roster) -> None:
    """Whole or not at all, and for this user's eyes only. May raise OSError."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{digest(roster.token)[:16]}.json"
    is_new = not path.exists()
    text = json.dumps({"format": _FORMAT, "version": _VERSION, **asdict(roster)}, indent=1)
    write_whole(path, text.encode(), private=True)
    for old in _newest_first(folder)[_MOST_KEPT:] if is_new else ():
        old.unlink(missing_ok=True)


def find_room(folder: Path, saves: Collection[str]) -> Roster | None:
    """The room that last played in one of these saves. A damaged file is passed over."""
    rosters = map(read_room, _newest_first(folder))
    return next((roster for roster in rosters if roster and roster.save in saves), None)


def read_room(path: Path) -> Roster | None:
    try:
        stored = json.loads(path.read_bytes()) if path.stat().st_size <= _LARGEST else None
    except (OSError, ValueError, RecursionError):
        return None
    match stored:
        case {
            "format": kind,
            "version": version,
            "token": str(token),
            "code": str(code),
            "port": int(port),
            "save": str(save),
            "locked": bool(locked),
            "devices": list(devices),
        } if (kind, version) == (_FORMAT, _VERSION):
            roster = Roster(token, code, port, save, locked, [*filter(None, map(_device, devices))])
            return roster if roster.is_sound else None
    return None


def _device(stored: Any) -> Device | None:
    match stored:
        case {"digest": str(key), "name": str(name), "admission": admission}:
            return Device(key, name, admission) if admission in get_args(Admission) else None
    return None


def _newest_first(folder: Path) -> list[Path]:
    found = []
    for path in folder.glob("*.json"):
        with suppress(OSError):
            found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]
