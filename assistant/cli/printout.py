"""`ricochet print`: the kit, the key or the record, to a file or to standard output."""

import sys
from pathlib import Path
from typing import Literal

from assistant.cli.output import warn
from assistant.session.startup import stored_game
from assistant.sheets.exporters.exports import render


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
    for warning in warnings:
        warn(warning)
    # Bytes, because the page declares its own encoding, and Excel needs the mark to read UTF-8.
    data = render(what, game, csv=csv).encode("utf-8-sig" if csv else "utf-8", "replace")
    if output is None:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
        return 0
    try:
        output.write_bytes(data)
    except OSError as error:
        raise ValueError(f"Could not write {output}: {error.strerror}.") from None
    return 0


def _same_file(one: Path, other: Path | str) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False
