"""`ricochet print`: the kit, the key or the record, to a file or to standard output."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Literal

from assistant.cli.output import warn
from assistant.session.stored_games import stored_game
from assistant.sheets.exporters.exports import render
from assistant.storage import journal, library
from assistant.storage.whole_files import write_whole

_ENOUGH_TO_TELL = 100_000  # bytes: past the longest first line


def run_print(
    what: Literal["kit", "key", "record"],
    *,
    save: Path | None,
    puzzle: str | None,
    output: Path | None,
    csv: bool,
) -> int:
    csv = csv or (output is not None and output.suffix.lower() == ".csv")
    if csv and what != "record":
        raise ValueError(f"Only the record can be CSV; the {what} is a page, such as {what}.html.")
    game, warnings = stored_game(save, puzzle, what)
    if output and any(_same_file(output, source) for source in (save, puzzle) if source):
        raise ValueError(f"{output} is the file being printed, so give -o another name.")
    # Bytes, because the page declares its own encoding, and Excel needs the mark to read UTF-8.
    _write(render(what, game, csv=csv).encode("utf-8-sig" if csv else "utf-8", "replace"), output)
    for warning in warnings:
        warn(warning)
    return 0


def _write(data: bytes, output: Path | None) -> None:
    if output is None:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
        return
    if _is_for_a_save(output):
        raise ValueError(f"{output} is the name of a saved game, so give -o another name.")
    try:
        write_whole(output, data)
    except OSError as error:
        raise ValueError(f"Could not write {output}: {error.strerror}.") from None


def _is_for_a_save(path: Path) -> bool:
    if path.suffix.lower() == library.SUFFIX:
        return True
    if library.holds_something(path):
        with suppress(OSError), path.open("rb") as file:
            return journal.is_save(file.read(_ENOUGH_TO_TELL))
    return False


def _same_file(one: Path, other: Path | str) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False
