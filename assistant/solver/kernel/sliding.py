"""Where a slide stops, found by counting bits."""

from assistant.solver.kernel.jit import get, inlined, leading_zeros, put, trailing_zeros
from assistant.solver.kernel.layout import Ground, Words
from assistant.solver.kernel.store import COLUMNS, HALTS, ROWS, TOKENS


@inlined
def ahead(ground: Ground, cell: int, heading: int) -> int:
    step = 1 if heading & 1 else 1 << ground.shift
    return cell + step if (heading + 1) & 2 else cell - step


@inlined
def is_shut(ground: Ground, cell: int, heading: int) -> bool:
    return get(ground.shut, cell) >> heading & 1 == 1


@inlined
def _row_and_column(ground: Ground, cell: int) -> tuple[int, int]:
    return cell >> ground.shift, cell & ((1 << ground.shift) - 1)


@inlined
def mark_halts(ground: Ground, scratch: Words) -> None:
    for cell in range(len(ground.shut)):
        row, column = _row_and_column(ground, cell)
        headings = 0b1111 if get(ground.mirrors, cell) else get(ground.shut, cell)
        for heading in range(4):
            line, place = (row, column) if heading & 1 else (column, row)
            at = HALTS + 4 * line + heading
            put(scratch, at, get(scratch, at) | (headings >> heading & 1) << place)


@inlined
def toggle_pieces(ground: Ground, pieces: int, scratch: Words) -> None:
    """Puts the tokens on the board, or takes them off again."""
    for slot in range(pieces):
        cell = get(scratch, TOKENS + slot) & ((1 << ground.cell_bits) - 1)
        row, column = _row_and_column(ground, cell)
        put(scratch, ROWS + row, get(scratch, ROWS + row) ^ 1 << column)
        put(scratch, COLUMNS + column, get(scratch, COLUMNS + column) ^ 1 << row)


@inlined
def slide(ground: Ground, scratch: Words, cell: int, heading: int, colour: int) -> tuple[int, int]:
    """The stop, which is the start if it is no move, and the axes travelled."""
    row, column = _row_and_column(ground, cell)
    line, place = (row, column) if heading & 1 else (column, row)
    pieces = get(scratch, (ROWS if heading & 1 else COLUMNS) + line)
    halts = get(scratch, HALTS + 4 * line + heading)
    if (heading + 1) & 2:  # right or down
        steps = trailing_zeros((halts | pieces >> 1) >> place)
    else:
        steps = -leading_zeros((halts | pieces << 1) << 63 - place)
    stop = cell + (steps if heading & 1 else steps << ground.shift)
    if ground.has_mirrors and get(ground.mirrors, stop):
        return _slide_cell_by_cell(ground, scratch, cell, heading, colour)
    return stop, 2 - (heading & 1)


@inlined
def _slide_cell_by_cell(
    ground: Ground, scratch: Words, start: int, heading: int, colour: int
) -> tuple[int, int]:
    cell, setting_off, axes = start, heading, 2 - (heading & 1)
    while not is_shut(ground, cell, heading):
        entered = ahead(ground, cell, heading)
        row, column = _row_and_column(ground, entered)
        if entered == start:
            if heading == setting_off:
                return start, axes
        elif get(scratch, ROWS + row) >> column & 1:
            break
        cell = entered
        mirror = get(ground.mirrors, cell)
        if mirror and mirror >> 2 != colour:
            heading ^= mirror & 3
            axes = 3
    return start if get(ground.mirrors, cell) else cell, axes
