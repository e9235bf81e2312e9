"""The recent games, for the host to choose from."""

from pathlib import Path

from assistant.storage import library
from assistant.storage.catalogue import Listing, listings
from assistant.web.views.encoding import Json
from assistant.web.views.parts import kind_of


def recent_games(folder: Path, in_play: Path) -> list[Json]:
    return [_save(each) for each in listings(folder)[0] if each.path != in_play]


def _save(listing: Listing) -> Json:
    return {
        "id": listing.title,
        "name": None if library.is_unnamed(listing.path) else listing.title,
        "kind": kind_of(listing.game) if listing.game else None,
        "names": listing.game.names if listing.game else (),
        "changed": round(listing.played.timestamp()),
    }
