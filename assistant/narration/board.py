"""The sentences for `events.board`."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from assistant.events.board import (
    Approaches,
    BlockedAre,
    BoardAnswer,
    BoardIs,
    CellHolds,
    DiagonalsAre,
    FacesAre,
    Flanks,
    GameIdIs,
    GoalIs,
    MustLeave,
    Neighbours,
    Onward,
    PlainBoardAnswer,
    SidesOf,
    StopsByMoves,
    StripHolds,
    StripWays,
    TargetsAre,
    WallsAre,
)
from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.setups import Draft
from assistant.games.table import Game
from assistant.narration.slides import count_so_far, slides_told
from assistant.narration.wording import (
    SIDES,
    batches,
    capital,
    chip,
    counted,
    diagonal,
    listed,
    the,
    where,
)
from assistant.rules.board import ANY, Board, Target, Wall, wall_at
from assistant.rules.cells import Cell, Direction, column_letter
from assistant.rules.sightlines import Approach
from assistant.rules.slide import Slide

_CORNER_SIDES = {Direction.UP: "top", Direction.DOWN: "bottom"}
_SMALL = 64  # cells; on a board this small the walls are read with the rest


def sentence(e: BoardAnswer) -> str:
    match e:
        case BoardIs():
            return board(e.layout, e.game)
        case GoalIs():
            return goal(e.layout)
        case CellHolds():
            return cell(e.layout, e.cell)
        case SidesOf():
            return sides(e.layout, e.cell)
        case Neighbours():
            return neighbours(e.layout, e.cell)
        case StripHolds():
            return strip(e.layout, e.cells, e.across)
        case Flanks():
            return flanks(e.layout, e.cells, e.across)
        case WallsAre():
            return walls(e.board, e.cells)
        case DiagonalsAre():
            return diagonals(e.board)
        case BlockedAre():
            return blocked(e.board)
        case TargetsAre():
            return targets(e.targets)
        case Approaches():
            return approaches(e.layout, e.cell, e.ways)
        case StripWays():
            return strip_ways(e)
        case MustLeave():
            return f"{capital(the(e.piece))} would have to leave {e.cell} first."
        case StopsByMoves():
            return rings_told(e.piece, e.rings)
        case Onward():
            return onward(e.piece, e.stops)
        case FacesAre():
            return f"Clockwise from the top left, this board has faces {listed(e.faces)}."
        case GameIdIs():
            return f"The DriftingDroids ID for this position is {e.code}."
        case PlainBoardAnswer.NOT_A_PRINTED_BOARD:
            return "This is not one of the printed boards."
    assert_never(e)


def goal(layout: Draft) -> str:
    if layout.goal is None:
        return "No chip is face up." if layout.board.targets else "There is no target yet."
    cell, piece, also = layout.goal
    printed = layout.board.target_on(cell)
    name = f"the {chip(printed)} on {cell}" if printed else cell
    owner = "any robot" if piece == ANY and layout.board.targets else the(piece)
    owner += f" or {also}" if also else ""
    return f"The target is {name}, for {owner}{', which must turn' if layout.must_turn else ''}."


def board(layout: Draft, game: Game) -> str:
    parts = [f"{where(layout.position)}.", goal(layout)]
    grid = layout.board
    if isinstance(game, Activity) and game.route.moves:
        parts.append(count_so_far(len(game.route.moves), solved=game.route.solved))
    if isinstance(game, Contest):
        return " ".join(parts[::-1])
    if grid.columns * grid.rows <= _SMALL or not isinstance(game, Activity):
        parts += obstacles(grid)
    return " ".join(parts)


def obstacles(grid: Board) -> Iterator[str]:
    """The sentences for each kind that the board has."""
    if grid.walls:
        yield walls(grid, list(grid.cells()))
    if grid.blocked:
        yield blocked(grid)
    if grid.diagonals:
        yield diagonals(grid)


def _contents(layout: Draft, cell: Cell) -> list[str]:
    grid, found = layout.board, []
    if piece := layout.position.piece_on(cell):
        found.append(f"the {piece}" if piece in ("runner", "blocker") else f"the {piece} robot")
    is_goal = layout.goal is not None and layout.goal.cell == cell
    if printed := grid.target_on(cell):
        found.append(f"the {chip(printed)}{' target' if is_goal else ''}")
    elif is_goal:
        found.append("the target")
    if wall := grid.diagonal_on(cell):
        found.append(diagonal(wall))
    return [*found, "a block"] if cell in grid.blocked else found


def _things_on(cells: Sequence[Cell], layout: Draft) -> list[str]:
    return [f"{listed(found)} on {cell}" for cell in cells if (found := _contents(layout, cell))]


def _walled_sides(grid: Board, cell: Cell) -> list[Direction]:
    return [side for side in Direction if grid.has_wall(cell, side)]


def _sides_phrase(sides: Sequence[Direction]) -> str:
    return f"{'walls' if sides[1:] else 'a wall'} {_sides_listed(sides)}"


def _sides_listed(sides: Sequence[Direction]) -> str:
    return listed(SIDES[side].removesuffix(" of") for side in sides)


def _strip_name(first: Cell, across: bool) -> str:
    return f"row {first.row + 1}" if across else f"column {column_letter(first.column)}"


def cell(layout: Draft, cell: Cell) -> str:
    things, sides = _contents(layout, cell), _walled_sides(layout.board, cell)
    text = f"{cell} holds {listed(things)}" if things else f"{cell} is empty"
    if sides:
        return f"{text}, with {_sides_phrase(sides)}."
    return f"{text}, with no walls." if layout.board.targets else f"{text}."


def sides(layout: Draft, cell: Cell) -> str:
    grid = layout.board
    walled = _walled_sides(grid, cell)
    beyond = {side: cell.beside(side) for side in Direction if side not in walled}
    open_ = [side for side, c in beyond.items() if c in grid and c not in grid.blocked]
    has = _sides_phrase(walled) if walled else "no walls"
    return f"It has {has}, and is open {_sides_listed(open_) if open_ else 'nowhere'}."


def neighbours(layout: Draft, cell: Cell) -> str:
    grid = layout.board
    ring = [c for c in grid.cells() if max(abs(c.column - cell.column), abs(c.row - cell.row)) == 1]
    things = _things_on(ring, layout)
    own = {wall_at(cell, side) for side in Direction}
    near = {wall_at(c, side) for c in ring for side in _walled_sides(grid, c)} - own
    parts = [
        f"Next to it {'are' if batch[1:] else 'is'} {listed(batch)}."
        for batch in batches(things, 3)
    ]
    parts += [f"Walls nearby are {_wall_list(batch)}." for batch in batches(sorted(near), 5)]
    return " ".join(parts) or "Nothing is next to it."


def strip(layout: Draft, cells: Sequence[Cell], across: bool) -> str:
    """With the walls that would stop a piece that slid along it."""
    name = capital(_strip_name(cells[0], across))
    side = Direction.RIGHT if across else Direction.DOWN
    things = _things_on(cells, layout)
    stops = [Wall(c, side) for c in cells if layout.board.has_wall(c, side)]
    parts = [
        f"{'It also' if n else name} has {listed(b)}." for n, b in enumerate(batches(things, 3))
    ]
    parts = parts or [f"{name} has nothing in it."]
    parts += [f"Walls are {_wall_list(batch)}." for batch in batches(stops, 5)]
    return " ".join([*parts, *["No wall crosses it."] * bool(layout.board.walls and not stops)])


def flanks(layout: Draft, cells: Sequence[Cell], across: bool) -> str:
    """The walls that would stop a piece in a strip that it was crossing."""
    beside = [side for side in Direction if side.vertical == across]
    found = [Wall(c, side) for c in cells for side in beside if layout.board.has_wall(c, side)]
    return " ".join(f"Walls along it are {_wall_list(batch)}." for batch in batches(found, 5))


def _wall_list(found: Sequence[Wall]) -> str:
    return listed(f"{SIDES[side]} {cell}" for cell, side in found)


def walls(board: Board, cells: Sequence[Cell]) -> str:
    """Two walls that meet at a cell are one corner. Targets have first call on them."""
    free, corners = set(board.walls), {}
    for cell in sorted(board.cells(), key=lambda each: board.target_on(each) is None):
        for upright in (Direction.UP, Direction.DOWN):
            for flank in (Direction.LEFT, Direction.RIGHT):
                pair = {wall_at(cell, upright), wall_at(cell, flank)}
                if pair <= free and cell not in corners:
                    free -= pair
                    corners[cell] = f"the {_CORNER_SIDES[upright]} {flank} of {cell}"
    angles = [corners[cell] for cell in cells if cell in corners]
    singles = [Wall(c, side) for c in cells for side in Direction if Wall(c, side) in free]
    parts = [f"Corners are at {listed(batch)}." for batch in batches(angles, 5)]
    parts += [f"Single walls are {_wall_list(batch)}." for batch in batches(singles, 5)]
    return " ".join(parts) or "There are no walls there."


def diagonals(board: Board) -> str:
    found = [f"{diagonal(each)} on {each.cell}" for each in sorted(board.diagonals)]
    if not found:
        return "There are no diagonal walls."
    parts = [f"This board has {listed(batch)}." for batch in batches(found, 4)]
    return " ".join([*parts, "A rising one turns a piece from rightwards to upwards."])


def blocked(board: Board) -> str:
    parts = [f"Nothing can enter {listed(b, 'or')}." for b in batches(sorted(board.blocked), 12)]
    return " ".join(parts) or "No cells are blocked."


def targets(targets: Sequence[Target]) -> str:
    found = [f"{chip(target)} is on {target.cell}" for target in targets]
    return " ".join(f"The {each}." for each in found) or "There is no such target here."


def approaches(layout: Draft, cell: Cell, ways: Sequence[Approach]) -> str:
    def stretch(way: Approach) -> str:
        first, last = way.starts[0], way.starts[-1]
        cells = f"{first} to {last}" if first != last else first
        turns = f", turning on {listed(way.turns)}" if way.turns else ""
        return f"{way.heading}wards from {cells}{turns}"

    direct = [way for way in ways if way.helper is None]
    parts = [
        f"{cell} could be reached {listed(map(stretch, b), 'or')}." for b in batches(direct, 2)
    ]
    parts = parts or [f"Nothing stops a piece on {cell} as things stand."]
    if direct and layout.board.walls:
        entries = list(dict.fromkeys(entry for way in direct for entry in way.entries))
        parts.append(
            f"A crossing piece could stop in line on {listed(entries, 'or')}."
            if entries
            else "A crossing piece would need a helper to stop in line."
        )
    parts += [
        f"With another piece on {way.helper}, it could be reached {stretch(way)}."
        for way in ways
        if way.helper
    ]
    return " ".join(parts)


def strip_ways(e: StripWays) -> str:
    name = _strip_name(e.first, e.across)
    piece = capital(the(e.piece))
    if e.route is None:
        parts = [f"{piece} could not stop in {name} unless another piece moved."]
    elif e.route:
        parts = [f"{piece} could be in {name} after {counted(e.route, 'move')} of its own."]
        parts += slides_told(e.route, "would go")
    else:
        parts = [f"{piece} is in {name} already."]
    for heading, cells in e.stops:
        parts += [
            f"A piece heading {heading}wards would stop there on {listed(batch, 'or')}."
            for batch in batches(cells, 8)
        ]
    return " ".join(parts)


def rings_told(piece: str, rings: Sequence[Sequence[Cell]]) -> str:
    """The furthest first, since that is what was asked."""
    told = (
        f"In {counted(moves, 'move')}, {the(piece)} could reach {listed(ring, 'or')}."
        if ring
        else f"Move {moves} would bring {the(piece)} nowhere new."
        for moves, ring in reversed(list(enumerate(rings, start=1)))
    )
    return " ".join([*told, "That is with the others staying still."])


def onward(piece: str, stops: Sequence[tuple[Slide, Sequence[Cell]]]) -> str:
    parts = [
        f"By {first.stop}, {'it' if n else the(piece)} could reach "
        f"{listed(seconds, 'or') if seconds else 'nowhere new'}."
        for n, (first, seconds) in enumerate(stops)
    ]
    return " ".join(parts) or f"{capital(the(piece))} cannot move at all."
