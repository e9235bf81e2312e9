"""Hypothesis strategies for legal boards, puzzles and routes under every rule."""

from hypothesis import strategies as st

from assistant.rules.board import ANY, COLOURS, SMALLEST_SIDE, Board, Diagonal, wall_at
from assistant.rules.cells import Direction
from assistant.rules.position import PIECES, Position
from assistant.rules.puzzle import Goal, Puzzle
from assistant.rules.route import Route, begin

directions = st.sampled_from(Direction)


@st.composite
def puzzles(draw, largest_side=7, most_pieces=8):
    """Walls, blocked cells, diagonal walls, any pieces and must-turn. Many have no solution."""
    sides = st.integers(SMALLEST_SIDE, largest_side)
    bare = Board(draw(sides), draw(sides))
    cells = list(bare.cells())
    names = draw(
        st.lists(
            st.sampled_from(PIECES), min_size=1, max_size=min(most_pieces, len(cells)), unique=True
        )
    )
    inner = [
        wall_at(cell, side)
        for cell in cells
        for side in (Direction.RIGHT, Direction.DOWN)
        if cell.beside(side) in bare
    ]
    walls = draw(st.frozensets(st.sampled_from(inner), max_size=len(cells) // 2))
    diagonal_count, blocked_count = (
        draw(st.integers(0, (len(cells) - len(names)) // share)) for share in (4, 5)
    )
    unused = iter(draw(st.permutations(cells)))
    position = Position({name: next(unused) for name in names})
    diagonals = frozenset(
        Diagonal(next(unused), draw(st.sampled_from("/\\")), draw(st.sampled_from(COLOURS)))
        for _ in range(diagonal_count)
    )
    blocked = frozenset(next(unused) for _ in range(blocked_count))
    board = Board(bare.columns, bare.rows, walls, blocked, diagonals)
    goal = Goal(
        draw(st.sampled_from([cell for cell in cells if board.can_hold(cell)])),
        draw(st.sampled_from([*names, ANY])),
    )
    return Puzzle(board, position, goal, must_turn=draw(st.booleans()))


@st.composite
def routes(draw, of=None, most_moves=12) -> Route:
    """Legal moves from the start of a puzzle drawn from `of`, ending early at a win."""
    route = begin(draw(puzzles() if of is None else of))
    steps = st.tuples(st.sampled_from(list(route.position)), directions)
    for piece, direction in draw(st.lists(steps, max_size=most_moves)):
        move = route.slide(piece, direction)
        if not move.fault and not route.solved:
            route = route.then(move)
    return route
