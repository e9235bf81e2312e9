"""Every save that can be found, and the names that they go by."""

import os
import re
import stat
import time
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from assistant.storage.bookmarks import all_bookmarks

SUFFIX = ".ricochet"
_UNNAMED = "unnamed-"
_NAMED = "game-"  # also keeps a name such as CON usable on Windows
_LONGEST_NAME = 48  # characters, which at four bytes each still fit in a file's name
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()
_DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS)}


def newest_first(folder: Path) -> list[Path]:
    """Those in the folder, and those that were played elsewhere."""
    return [path for path in _by_last_play(folder) if holds_something(path)]


def last_played(folder: Path) -> Path | None:
    """It may since have gone, as it does with a memory stick."""
    paths = _by_last_play(folder)
    return next((path for path in paths if path.parent != folder or holds_something(path)), None)


def played_at(folder: Path) -> dict[Path, int]:
    """In nanoseconds."""
    times = {each.path: each.played for each in all_bookmarks()}
    with suppress(OSError):
        for path in folder.glob(f"*{SUFFIX}"):
            with suppress(OSError):
                times[path] = path.stat().st_mtime_ns
    return times


def holds_something(path: Path) -> bool:
    """A full disk can leave an empty file behind, which is no save."""
    with suppress(OSError):
        status = path.stat()
        return stat.S_ISREG(status.st_mode) and status.st_size > 0
    return False


def as_listed(folder: Path, path: Path) -> Path:
    """One spelling for each file, however it was reached."""
    real = Path(os.path.realpath(path))
    is_inside = path.parent == folder or real.parent == Path(os.path.realpath(folder))
    if is_inside:
        return folder / path.name
    # macOS ignores the case of a name and the form of its accents, and realpath keeps both.
    known, words = (each.path for each in all_bookmarks()), bare_words(str(real))
    alike = (each for each in known if bare_words(str(each)) == words)
    return next((each for each in alike if is_same_file(each, real)), real)


def is_same_file(one: Path, other: Path | str) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return False


def is_elsewhere(folder: Path, path: Path) -> bool:
    return path.parent != folder or path.suffix != SUFFIX


def unnamed_path(folder: Path) -> Path:
    return folder / f"{_UNNAMED}{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}{SUFFIX}"


def is_unnamed(path: Path) -> bool:
    return path.name.startswith(_UNNAMED)


def named_path(folder: Path, name: str) -> Path | None:
    words = _essence(name)[:_LONGEST_NAME].split()
    # The name on disk is UTF-8 in any locale, so that every launch can write it and find it.
    file = os.fsdecode(f"{_NAMED}{'-'.join(words)}{SUFFIX}".encode())
    return folder / file if words else None


def name_of(path: Path) -> str | None:
    is_named = path.stem.startswith(_NAMED)
    return _stem(path).removeprefix(_NAMED).replace("-", " ").title() if is_named else None


def titles(folder: Path) -> dict[Path, str]:
    """A name for every save, no two alike. Playing on changes none of them."""

    def seniority(path: Path) -> tuple[bool, bool, str]:
        return is_elsewhere(folder, path), name_of(path) is None, str(path)

    found: dict[Path, str] = {}
    taken, numbers = set(), count(1)
    for path in sorted(newest_first(folder), key=seniority):
        name = bare_words(name_of(path) or _stem(path))
        choices: Iterator[str] = chain([name], (f"{name} {number}" for number in count(2)))
        if is_unnamed(path) or not name:
            choices = (f"unnamed {number}" for number in numbers)
        title = next(each for each in choices if each not in taken)
        taken.add(title)
        found[path] = title.title()
    return found


def path_called(name: str, titles: dict[Path, str]) -> Path | None:
    paths = {bare_words(title): path for path, title in titles.items()}
    return paths.get(bare_words(name)) or paths.get(_essence(name))


def bare_words(name: str) -> str:
    """Drops what dictation does not repeat: "Class Four!" is "class 4"."""
    letters = unicodedata.normalize("NFKD", name).upper().casefold()
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    return " ".join(_DIGITS.get(word, word) for word in re.findall(r"[^\W_]+", bare))


def numbered(path: Path) -> Iterator[Path]:
    """The path, and then its like with 2, 3 and so on, for finding one that is free."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def _by_last_play(folder: Path) -> list[Path]:
    times = played_at(folder)
    return sorted(times, key=lambda path: (times[path], path), reverse=True)


def _essence(name: str) -> str:
    """So "the Tuesday game" is "tuesday"."""
    return re.sub(r"^(the|my|our) |( s)? game$", "", bare_words(name))


def _stem(path: Path) -> str:
    with suppress(UnicodeError):
        return os.fsencode(path.stem).decode()
    return path.stem
