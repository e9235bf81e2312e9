import pytest
from hypothesis import given

from assistant.rules.cells import Direction
from assistant.rules.route import begin
from assistant.rules.slide import Fault, Obstacle
from tests.rules.drawn import drawn, played
from tests.strategies import routes

CROSSROADS = """
    .  .  .  .  .  .
    .  .  .  .  .  .
    . |.  R  .  .  ##
    .  .  .  .  .  .
    .  .  B  .  .  .
"""


def sliding(picture, piece, direction):
    return begin(drawn(picture)).slide(piece, Direction(direction))


@pytest.mark.parametrize(
    ("direction", "path", "obstacle", "against"),
    [
        ("up", "C2 C1", Obstacle.EDGE, None),
        ("right", "D3 E3", Obstacle.BLOCKED, None),
        ("down", "C4", Obstacle.PIECE, "blue"),
        ("left", "B3", Obstacle.WALL, None),
    ],
)
def test_each_obstacle_stops_a_piece(direction, path, obstacle, against):
    move = sliding(CROSSROADS, "red", direction)
    assert " ".join(map(str, move.path)) == path
    assert (move.obstacle, move.against, move.fault) == (obstacle, against, None)


def test_a_wall_blocks_from_both_sides():
    picture = """
        R  .
        .  .
        --
        .  .
        B  .
    """
    assert str(sliding(picture, "red", "down").stop) == "A2"
    assert str(sliding(picture, "blue", "up").stop) == "A3"


@pytest.mark.parametrize(
    ("direction", "obstacle"), [("up", "edge"), ("right", "wall"), ("down", "piece")]
)
def test_a_slide_that_goes_nowhere_is_no_move(direction, obstacle):
    move = sliding("R |B\nG  .", "red", direction)
    assert (move.fault, move.obstacle, move.stop) == (Fault.NOWHERE, obstacle, move.start)
    assert (move.against == "green") == (obstacle == "piece")


@pytest.mark.parametrize(
    ("slant", "piece", "direction", "stop", "heading"),
    [
        ("/", "red", "right", "B1", "up"),
        ("/", "blue", "up", "D2", "right"),
        ("\\", "red", "right", "B3", "down"),
        ("\\", "yellow", "left", "B1", "up"),
    ],
)
def test_a_diagonal_wall_turns_other_colours(slant, piece, direction, stop, heading):
    picture = f"""
        .  .  .  .  .
        R  {slant}g .  .  Y
        .  .  .  .  .
        .  B  .  .  .
    """
    move = sliding(picture, piece, direction)
    assert (str(move.stop), move.heading, move.fault) == (stop, heading, None)
    assert [str(cell) for cell in move.turns] == ["B2"]


def test_a_robot_passes_through_its_own_colour_and_silver_through_none():
    picture = """
        .  .  .
        R  /r .
        S  /r .
    """
    assert str(sliding(picture, "red", "right").stop) == "C2"
    assert [str(cell) for cell in sliding(picture, "silver", "right").path] == ["B3", "B2", "C2"]


@pytest.mark.parametrize("picture", ["R  /g .\n.  .  .", "R  /r B\n.  .  .", "R  /r|.\n.  .  ."])
def test_a_move_may_not_end_on_a_diagonal_wall(picture):
    assert sliding(picture, "red", "right").fault is Fault.ON_DIAGONAL


def test_a_move_that_never_ends_is_illegal():
    move = sliding("/g R  \\g\n\\g .  /g", "red", "right")
    assert (move.fault, move.obstacle) == (Fault.ENDLESS, None)


def test_a_piece_may_cross_the_cell_that_it_left():
    picture = r"""
        .  .  .
        .  R  \g
        .  \g /g
    """
    assert str(played(drawn(picture), "red right").position["red"]) == "B1"


@given(routes())
def test_pieces_never_overlap_or_stand_where_they_cannot(route):
    cells = list(route.position.values())
    assert len(set(cells)) == len(route.puzzle.position)
    assert all(route.puzzle.board.can_hold(cell) for cell in cells)


@given(routes())
def test_no_slide_crosses_a_wall_a_blocked_cell_or_a_piece(route):
    board = route.puzzle.board
    for piece in route.position:
        closed = board.blocked | set(route.position.without(piece).values())
        for direction in Direction:
            move = route.slide(piece, direction)
            for before, after in zip((move.start, *move.path), move.path, strict=False):
                heading = before.direction_to(after)
                assert before.beside(heading) == after
                assert after in board and after not in closed
                assert (min(before, after), "down" if heading.vertical else "right") not in (
                    board.walls
                )


@given(routes())
def test_no_move_stops_early(route):
    if move := route.moves.last:
        assert route.slide(move.piece, move.heading).path == ()
