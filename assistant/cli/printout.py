"""`ricochet print`: the kit, a worksheet, a key or the record, to a file or to standard output."""

import sys
import time
from argparse import Namespace
from pathlib import Path

from assistant.cli.output import warn
from assistant.games.table import Table
from assistant.session.stored_games import stored_table
from assistant.sheets.exporters.exports import lesson_sheet, render, render_sheet
from assistant.sheets.exporters.pages import SheetPuzzle
from assistant.solver.worksheet import worksheet_puzzles
from assistant.storage import journal, library
from assistant.storage.whole_files import write_whole

_USUAL_PUZZLES = 6
_ENOUGH_TO_TELL = 100_000  # bytes: past the longest first line


def run_print(arguments: Namespace) -> int:
    what, save, puzzle, output = arguments.what, arguments.save, arguments.puzzle, arguments.output
    csv = arguments.csv or (output is not None and output.suffix.lower() == ".csv")
    if csv and what != "record":
        raise ValueError(f"Only the record can be CSV; the {what} is a page, such as {what}.html.")
    if arguments.example and what != "kit":
        raise ValueError("Only the kit can have --example; the key always has it.")
    table, warnings = stored_table(save, puzzle, what)
    if output and any(library.is_same_file(output, each) for each in (save, puzzle) if each):
        raise ValueError(f"{output} is the file being printed, so give -o another name.")
    # Bytes, because the page declares its own encoding, and Excel needs the mark to read UTF-8.
    _write(
        _page(arguments, table, csv=csv).encode("utf-8-sig" if csv else "utf-8", "replace"), output
    )
    for warning in warnings:
        warn(warning)
    return 0


def _write(data: bytes, output: Path | None) -> None:
    if output is None:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
        return
    try:
        if _is_for_a_save(output):
            raise ValueError(f"{output} is the name of a saved game, so give -o another name.")
        write_whole(output, data)
    except OSError as error:
        raise ValueError(f"Could not write {output}: {error.strerror}.") from None


def _is_for_a_save(path: Path) -> bool:
    """Raises OSError for a file that cannot be read, since that may be a save too."""
    if path.suffix.lower() == library.SUFFIX:
        return True
    if library.holds_something(path):
        with path.open("rb") as file:
            return journal.is_save(file.read(_ENOUGH_TO_TELL))
    return False


def _page(arguments: Namespace, table: Table, *, csv: bool) -> str:
    what, count, level, seed = arguments.what, arguments.puzzles, arguments.level, arguments.seed
    is_made = level is not None or seed is not None
    if what != "worksheet" and not (count or is_made or arguments.large):
        return render("example" if arguments.example else what, table, csv=csv)
    if what not in ("worksheet", "key"):
        raise ValueError("Only a worksheet and its key take --puzzles, --level, --seed or --large.")
    if arguments.save or arguments.puzzle:
        if is_made:
            raise ValueError("A save or a file has its own puzzles, so give no --level or --seed.")
        puzzles, mark = lesson_sheet(table)[:count], ""
    else:
        # By the date, so that a worksheet and a key that are made with no seed belong together.
        seed = int(time.strftime("%Y%m%d")) if seed is None else seed
        made = worksheet_puzzles(count or _USUAL_PUZZLES, level, seed)
        puzzles = [SheetPuzzle(number, "", each) for number, each in enumerate(made, start=1)]
        mark = f"Set of {len(made)}{f', {level}' if level else ''}, seed {seed}."
    return render_sheet(puzzles, mark, is_key=what == "key", large=arguments.large)
