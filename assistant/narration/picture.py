"""The board drawn in characters, as lines of (colour, text) fragments.

Each row takes one line, so that a 16 by 16 board and the words above it fit a 24-line terminal.
A wall under a cell is therefore drawn along the foot of that line, around what the cell holds.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby

from assistant.rules.board import ANY, COLOURS, SYMBOLS, VORTEX, Board
from assistant.rules.cells import Cell, Direction, column_letter
from assistant.rules.position import Position
from assistant.rules.puzzle import Goal

Fragment = tuple[str, str]
Line = list[Fragment]

WIDTH = 80
_GAP = "   "


@dataclass(frozen=True)
class _Glyphs:
    empty: str
    blocked: str
    goal: str
    pointer: str
    wall_beside: str
    wall_below: str
    side: str
    edge: str
    corners: tuple[str, str]  # the top pair, then the bottom pair
    symbols: str  # in the order of SYMBOLS, then the vortex

    def symbol(self, name: str) -> str:
        return self.symbols[(*SYMBOLS, VORTEX).index(name)]


# The hexagon is drawn as the cross that some boxes print, because few fonts have a hexagon.
_UNICODE = _Glyphs("·", "█", "★", "◄", "┃", "▁", "│", "─", ("┌┐", "└┘"), "○△□+@")
_ASCII = _Glyphs(".", "#", "*", "<", "|", "_", "|", "-", ("++", "++"), "o^=+@")


def piece_letters(position: Position) -> dict[str, str]:
    """A capital for each piece. A robot keeps its initial when the runner or blocker shares it."""
    letters = {piece: piece[0].upper() for piece in position}
    for piece, letter, rival in (("runner", "N", "red"), ("blocker", "L", "blue")):
        if piece in position and rival in position:
            letters[piece] = letter
    return letters | ({"black": "K"} if "black" in position else {})


def draw(
    board: Board, position: Position, goal: Goal | None, *, unicode: bool = True
) -> list[Line]:
    """A colour is "", the name of a piece or a colour, "target" or "faint"."""
    scene = _Scene(board, position, goal, _UNICODE if unicode else _ASCII, piece_letters(position))
    top, bottom = scene.glyphs.corners
    rows = (_row(scene, row) for row in range(board.rows))
    lines = (_edge(scene, top), *rows, _edge(scene, bottom), *_legend(scene))
    return [_merged(line) for line in lines]


@dataclass(frozen=True)
class _Scene:
    board: Board
    position: Position
    goal: Goal | None
    glyphs: _Glyphs
    letters: Mapping[str, str]

    @property
    def cell_width(self) -> int:
        return 3 if self._fits(3) else 2

    @property
    def has_sides(self) -> bool:
        """The widest board needs even those two columns."""
        return self._fits(self.cell_width)

    def _fits(self, cell_width: int) -> bool:
        return len("26|") + self.board.columns * (cell_width + 1) <= WIDTH

    def is_goal(self, cell: Cell) -> bool:
        return self.goal is not None and self.goal.cell == cell

    def is_cramped(self, cell: Cell) -> bool:
        """Whether the wall below leaves room for only one character."""
        return self.cell_width == 2 and self.board.has_wall(cell, Direction.DOWN)


def _edge(scene: _Scene, corners: str) -> Line:
    edge = scene.glyphs.edge
    left, right = tuple(corners) if scene.has_sides else (" ", "")
    line = [("", "  "), ("faint", left)]
    for column in range(scene.board.columns):
        last = column == scene.board.columns - 1
        colour = "target" if scene.goal and scene.goal.cell.column == column else ""
        line += [
            ("faint", edge * (scene.cell_width - 2)),
            (colour, column_letter(column)),
            ("faint", edge + (right if last else edge)),
        ]
    return line


def _row(scene: _Scene, row: int) -> Line:
    has_goal = scene.goal is not None and scene.goal.cell.row == row
    side = scene.glyphs.side if scene.has_sides else ""
    line = [("target" if has_goal else "", f"{row + 1:>2}"), ("faint", side or " ")]
    for column in range(scene.board.columns):
        cell = Cell(column, row)
        if column:
            line.append(("", _boundary(scene, cell.beside(Direction.LEFT), cell)))
        line += _cell(scene, cell)
    line.append(("faint", side))
    if has_goal and _length(line) < WIDTH:
        line.append(("target", scene.glyphs.pointer))
    return line


def _boundary(scene: _Scene, left: Cell, right: Cell) -> str:
    board, glyphs = scene.board, scene.glyphs
    if board.has_wall(left, Direction.RIGHT):
        return glyphs.wall_beside
    if left in board.blocked and right in board.blocked:
        return glyphs.blocked
    runs_on = board.has_wall(left, Direction.DOWN) or board.has_wall(right, Direction.DOWN)
    return glyphs.wall_below if runs_on else " "


def _cell(scene: _Scene, cell: Cell) -> Line:
    width = scene.cell_width
    if cell in scene.board.blocked:
        return [("", scene.glyphs.blocked * width)]
    walled = scene.board.has_wall(cell, Direction.DOWN)
    marks = _marks(scene, cell)
    if scene.is_cramped(cell):
        marks = marks[:1]
    piece = scene.position.piece_on(cell)
    if piece and width == 3:  # only a piece is ever in brackets, so it is never read as a target
        before, after = "[]" if walled else "()"
        return [(piece, f"{before}{scene.letters[piece]}{after}")]
    if not marks and not walled:
        marks = [("faint", scene.glyphs.empty)]
    fill = ("", scene.glyphs.wall_below if walled else " ")
    # Two marks sit snug in their corner, leaving the open side to show the wall below.
    flush_left = width == 2 or (len(marks) == 2 and scene.board.has_wall(cell, Direction.LEFT))
    return [*([] if flush_left else [fill]), *marks, *[fill] * width][:width]


def _marks(scene: _Scene, cell: Cell) -> Line:
    """At most two characters, the more important first."""
    if diagonal := scene.board.diagonal_on(cell):
        return [(diagonal.colour, diagonal.slant), (diagonal.colour, diagonal.colour[0])]
    ground: Line = []
    if scene.is_goal(cell):
        ground = [("target", scene.glyphs.goal)]
    elif target := scene.board.target_on(cell):
        symbol = scene.glyphs.symbol(target.symbol)
        ground = [("", symbol)]
        if target.colour != ANY:
            ground = [(target.colour, target.colour[0]), (target.colour, symbol)]
    if piece := scene.position.piece_on(cell):
        return [(piece, scene.letters[piece]), *ground[-1:]]
    return ground


def _legend(scene: _Scene) -> Iterator[Line]:
    entries = [
        [(piece, scene.letters[piece]), ("", f" {piece} {cell}{_beneath(scene, cell)}")]
        for piece, cell in scene.position.items()
    ]
    if goal := scene.goal:
        printed = scene.board.target_on(goal.cell)
        who = "any piece" if goal.piece == ANY else " or ".join(filter(None, goal[1:]))
        name = printed.symbol if printed else "target"
        entries.append([("target", scene.glyphs.goal), ("", f" {name} {goal.cell} for {who}")])
    yield from _wrapped(entries)
    yield from _wrapped([("faint", entry)] for entry in _key(scene))


def _beneath(scene: _Scene, cell: Cell) -> str:
    """What a piece hides."""
    if scene.is_goal(cell):
        return f" on {scene.glyphs.goal}"
    target = scene.board.target_on(cell)
    if target is None:
        return ""
    return f" on {target.colour[0] * (target.colour != ANY)}{scene.glyphs.symbol(target.symbol)}"


def _key(scene: _Scene) -> Iterator[str]:
    """Explains only the marks that this board has."""
    board, glyphs = scene.board, scene.glyphs
    if board.walls:
        yield f"{glyphs.wall_beside}{glyphs.wall_below} wall"
    stands_on_wall = (board.has_wall(cell, Direction.DOWN) for cell in scene.position.values())
    if scene.cell_width == 3 and any(stands_on_wall):
        yield "[ ] wall below"
    if board.blocked:
        yield f"{glyphs.blocked} blocked"
    if board.diagonals:
        yield "/ \\ diagonal wall"
    colours = {each.colour for each in board.targets | board.diagonals}
    yield from (f"{colour[0]} {colour}" for colour in COLOURS if colour in colours)
    symbols = {target.symbol for target in board.targets}
    yield from (f"{glyphs.symbol(name)} {name}" for name in (*SYMBOLS, VORTEX) if name in symbols)
    for cell, slant, colour in sorted(board.diagonals):
        if scene.is_cramped(cell):
            yield f"{slant} on {cell} is {colour}"


def _wrapped(entries: Iterable[Line]) -> Iterator[Line]:
    line: Line = []
    for entry in entries:
        if line and _length(line) + len(_GAP) + _length(entry) > WIDTH:
            yield line
            line = []
        line += [("", _GAP), *entry] if line else entry
    if line:
        yield line


def _length(line: Line) -> int:
    return sum(len(text) for _, text in line)


def _merged(line: Line) -> Line:
    runs = groupby((fragment for fragment in line if fragment[1]), key=lambda each: each[0])
    return [(colour, "".join(text for _, text in run)) for colour, run in runs]
