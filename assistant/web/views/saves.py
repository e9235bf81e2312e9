"""The recent games, for the host to choose from."""

from pathlib import Path

from assistant.storage import journal, library
from assistant.storage.keeper import read_save
from assistant.web.views.parts import kind_of
from assistant.web.views.stage import Json

_MOST_UNNAMED = 6
_MOST_NAMED = 24
_LARGEST_DESCRIBED = 300_000  # bytes; what a save holds is learned only by replaying it


def recent_games(folder: Path, in_play: Path) -> list[Json]:
    paths = [path for path in library.newest_first(folder) if path != in_play]
    named = [path for path in paths if library.name_of(path)][:_MOST_NAMED]
    unnamed = [path for path in paths if not library.name_of(path)][:_MOST_UNNAMED]
    return [found for path in paths if path in (*named, *unnamed) and (found := _save(path))]


def _save(path: Path) -> Json | None:
    try:
        status = path.stat()
        is_small = status.st_size <= _LARGEST_DESCRIBED
        game = journal.replay(read_save(path), str(path)).table.game if is_small else None
    except OSError:
        return None
    except ValueError:
        game = None  # opening it will name the cause
    return {
        "id": path.name,
        "name": library.name_of(path),
        "kind": kind_of(game) if game else None,
        "names": game.names if game else (),
        "changed": round(status.st_mtime),
    }
