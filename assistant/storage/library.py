"""The folder of saved games, and the names that they go by."""

import re
import stat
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
_LONGEST_NAME = 48  # characters, which at four bytes each still fit in a file's name
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()
_DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS)}


def newest_first(folder: Path) -> list[Path]:
    found = []
    with suppress(OSError):
        for path in filter(holds_something, folder.glob(f"*{SUFFIX}")):
            with suppress(OSError):
                found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]


def holds_something(path: Path) -> bool:
    """A full disk can leave an empty file behind, which is no save."""
    with suppress(OSError):
        status = path.stat()
        return stat.S_ISREG(status.st_mode) and status.st_size > 0
    return False


def unnamed_path(folder: Path) -> Path:
    return folder / f"{_UNNAMED}{time.strftime('%Y%m%d-%H%M%S')}-{token_hex(3)}{SUFFIX}"


def is_unnamed(path: Path) -> bool:
    return path.name.startswith(_UNNAMED)


def named_path(folder: Path, name: str) -> Path | None:
    """Drops what dictation does not repeat: "the Class Four game" is "class 4"."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    words = " ".join(_DIGITS.get(word, word) for word in re.findall(r"[^\W_]+", bare))
    words = re.sub(r"^(the|my|our) |( s)? game$", "", words)[:_LONGEST_NAME]
    return folder / f"{_NAMED}{'-'.join(words.split())}{SUFFIX}" if words else None


def name_of(path: Path) -> str | None:
    is_named = path.stem.startswith(_NAMED)
    return path.stem.removeprefix(_NAMED).replace("-", " ").title() if is_named else None


def numbered(path: Path) -> Iterator[Path]:
    """The path, and then its like with 2, 3 and so on, for finding one that is free."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))
