"""Progress on disk: a header, and then a line of JSON for each entry.

Entries are only ever added at the end, so that two games at once lose nothing, and a line that
cannot be read stays where it is.
"""

import json
import os
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import get_args

from assistant.games.setups import Origin
from assistant.practice.progress import Arrival, Entry, Progress, Result
from assistant.storage.whole_files import write_whole

_HEADER = {"format": "ricochet-progress", "version": 1}
_YEARS = range(1970, 9999)
_MOST = 10**6  # moves or hints


def load_progress(path: Path) -> Progress:
    try:
        entries, unread = _read(path)
    except OSError:
        return Progress(is_damaged=True)
    return replace(Progress().after(*entries), is_damaged=bool(unread))


def add_entries(path: Path, entries: list[Entry]) -> None:
    """May raise OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        lead = _line(_HEADER)
        if size := file.seek(0, os.SEEK_END):
            file.seek(size - 1)
            lead = b"" if file.read(1) == b"\n" else b"\n"  # after a write that was cut short
        file.write(lead + b"".join(_line(each._asdict()) for each in entries))
        file.flush()
        os.fsync(file.fileno())


def erase_progress(path: Path, who: str) -> None:
    """Read afresh, since another game may have added to it. May raise OSError."""
    entries, unread = _read(path)
    rest = Progress().after(*entries).without(who)
    kept: list[Entry] = [*rest.results, Arrival(rest.who)]
    if entries:
        lines = [_line(_HEADER), *(_line(each._asdict()) for each in kept)]
        write_whole(path, b"".join([*lines, *(each + b"\n" for each in unread)]))


def _read(path: Path) -> tuple[list[Entry], list[bytes]]:
    try:
        lines = path.read_bytes().splitlines()
    except (FileNotFoundError, NotADirectoryError):
        lines = []
    entries, unread = [], []
    for line in filter(bytes.strip, lines):
        try:
            if (record := json.loads(line)) != _HEADER:
                entries.append(_entry(record))
        except (ValueError, RecursionError):
            unread.append(line)
    return entries, unread


def _entry(record: object) -> Entry:
    match record:
        case {"who": str(who), "was_guest": bool(was_guest)}:
            return Arrival(who, was_guest)
        case {
            "who": str(who),
            "day": str(day),
            "puzzle": str(puzzle),
            "origin": origin,
            "number": int(number),
            "minimum": int(minimum),
            "moves": int(moves),
            "hints": int(hints),
        } if origin in get_args(Origin):
            when, counts = date.fromisoformat(day), (number, minimum, moves, hints)
            is_sound = all(0 <= each < _MOST for each in counts) and not 0 < moves < minimum
            if is_sound and when.year in _YEARS:
                return Result(who, str(when), puzzle, origin, *counts)
    raise ValueError("It is no entry.")


def _line(record: object) -> bytes:
    return json.dumps(record).encode() + b"\n"
