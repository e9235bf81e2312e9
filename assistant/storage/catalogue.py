"""The saves to choose from, each with its date and what it holds."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from assistant.games.table import Game
from assistant.storage import journal, library
from assistant.storage.keeper import read_save

_MOST_UNNAMED = 6
_MOST_DESCRIBED = 30
_LARGEST_DESCRIBED = 300_000  # bytes; what a save holds is learned only by replaying it


class Listing(NamedTuple):
    path: Path
    title: str
    played: datetime
    game: Game | None  # None if it was too long to replay, or could not be
    is_damaged: bool = False


def listings(folder: Path) -> tuple[list[Listing], int]:
    """Newest first, and how many older unnamed saves were left out."""
    titles, times = library.titles(folder), library.played_at(folder)
    paths = sorted(titles, key=lambda path: times.get(path, 0), reverse=True)
    left_out = {*[path for path in paths if library.is_unnamed(path)][_MOST_UNNAMED:]}
    found: list[Listing] = []
    for path in (each for each in paths if each not in left_out):
        listing = Listing(path, titles[path], _date(times.get(path, 0)), None)
        found.append(_described(listing) if len(found) < _MOST_DESCRIBED else listing)
    return found, len(left_out)


def _described(listing: Listing) -> Listing:
    path = listing.path
    try:
        if path.stat().st_size > _LARGEST_DESCRIBED:
            return listing
        return listing._replace(game=journal.replay(read_save(path), str(path)).table.game)
    except (OSError, ValueError):  # opening it will name the cause
        return listing._replace(is_damaged=True)


def _date(nanoseconds: int) -> datetime:
    """Windows has no dates near or before 1970, and a damaged disk can give any."""
    return datetime.fromtimestamp(min(max(nanoseconds / 1e9, 1e6), 1e10))
