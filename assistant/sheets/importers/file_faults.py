"""A mistake in a user's file, as one sentence that names the file, the line and the cause."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_LONGEST_EXCERPT = 60


class LineFault(ValueError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {as_clause(cause)}")


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Puts the file's name on any ValueError from reading what it holds."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"In the file {printable(str(path))}, {as_clause(str(error))}") from None


def as_clause(sentence: str) -> str:
    """Lowers the opening capital, unless it belongs to a cell or an abbreviation."""
    return re.sub(r"^[A-Z](?=[a-z ])", lambda capital: capital[0].lower(), sentence)


def printable(text: str) -> str:
    """A file's words must stay mere text in a terminal."""
    return "".join(char if char.isprintable() else " " for char in text)


def excerpt(text: str) -> str:
    return printable(text[:_LONGEST_EXCERPT]) + "..." * (len(text) > _LONGEST_EXCERPT)
