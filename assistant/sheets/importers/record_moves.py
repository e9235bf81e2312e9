"""The move in one row of a record, with each cell read by the grammar."""

from dataclasses import replace
from typing import NamedTuple

from assistant.sheets.importers.file_faults import LineFault, excerpt
from assistant.sheets.importers.record_rows import MOVE_COLUMNS, Row
from assistant.sheets.importers.strict_reader import StrictReader
from assistant.sheets.importers.written_routes import resembles_move
from grammar.commands.moves import Step, steps_in

_LONGEST_CELL = 100


class _Frame(NamedTuple):
    """Words to put around a cell, so that the grammar can take it in one way only."""

    words: str
    part: str  # of the Step, which the cell must supply
    wanted: str
    rest: Step = Step()  # what the frame itself says


_FRAMES = {
    "token": _Frame("{} up", "piece", "a piece", Step(direction="up")),
    "from": _Frame("to {}", "stop", "a cell"),
    "direction": _Frame("it {}", "direction", "up, right, down or left"),
    "stop": _Frame("to {}", "stop", "a cell"),
}


def read_move(reader: StrictReader, move: tuple[str, ...]) -> tuple[tuple[Step, ...], str | None]:
    """`move` has the text of each of MOVE_COLUMNS. Gives its step, or none and the reason."""
    step = Step()
    for column, text in zip(MOVE_COLUMNS, move, strict=True):
        if not text:
            continue
        words, part, wanted, rest = _FRAMES[column]
        command = reader.read(words.format(text)).command if len(text) <= _LONGEST_CELL else None
        said = steps_in(command)[0] if len(steps_in(command)) == 1 else Step()
        value = getattr(said, part)
        if value is None or replace(said, **{part: None}) != rest:
            return (), f'the {column.title()} column has "{excerpt(text)}", which is not {wanted}.'
        step = replace(step, **{"start" if column == "from" else part: value})
    return (step,), None


def refuse_stray_move(row: Row, reader: StrictReader) -> None:
    text = row.lone_text
    if row.cells and text and resembles_move(reader.read(text[:_LONGEST_CELL])):
        raise LineFault(row.line, f'"{excerpt(text)}" is not split into the columns of the header.')
