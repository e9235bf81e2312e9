"""The folder of saved games, and the names that they go by."""

import re
import time
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from secrets import token_hex

SUFFIX = ".ricochet"
_UNNAMED = "unnamed-"
_NAMED = "game-"  # also keeps a name such as CON usable on Windows


def newest_first(folder: Path) -> list[Path]:
    found = []
    with suppress(OSError):
        for path in folder.glob(f"*{SUFFIX}"):
            with suppress(OSError):
                if (status := path.stat()).st_size:
                    found.append((status.st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]


def unnamed_path(folder: Path) -> Path:
    return folder / f"{_UNNAMED}{time.strftime('%Y%m%d-%H%M%S')}-{token_hex(3)}{SUFFIX}"


def named_path(folder: Path, name: str) -> Path:
    """Case, accents and punctuation are dropped, since dictation does not repeat them."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    words = re.findall(r"[^\W_]+", bare)
    return folder / f"{_NAMED}{'-'.join(words)[:60]}{SUFFIX}"


def name_of(path: Path) -> str | None:
    is_named = path.stem.startswith(_NAMED)
    return path.stem.removeprefix(_NAMED).replace("-", " ").title() if is_named else None


def numbered(path: Path) -> Iterator[Path]:
    """The path, and then its like with 2, 3 and so on, for finding one that is free."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))
