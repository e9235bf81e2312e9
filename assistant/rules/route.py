"""The moves made from a puzzle's start, and whether they have met its goal."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from assistant.rules.cells import Direction
from assistant.rules.position import Position
from assistant.rules.puzzle import Puzzle
from assistant.rules.slide import Slide, slide
from assistant.rules.trail import Trail


@dataclass(frozen=True, slots=True)
class Route:
    puzzle: Puzzle
    position: Position
    moves: Trail[Slide] = field(default_factory=Trail)
    # For must-turn: the pieces that have travelled along each axis.
    went_across: frozenset[str] = frozenset()
    went_up_or_down: frozenset[str] = frozenset()
    solved: bool = False

    def slide(self, piece: str, direction: Direction) -> Slide:
        return slide(self.puzzle.board, self.position, piece, direction)

    def then(self, move: Slide) -> "Route":
        """`move` must come from this route's `slide`, and have no fault."""
        across, up_or_down = self.went_across, self.went_up_or_down
        if move.turns or not move.direction.vertical:
            across |= {move.piece}
        if move.turns or move.direction.vertical:
            up_or_down |= {move.piece}
        goal = self.puzzle.goal
        turned = move.piece in across and move.piece in up_or_down
        arrived = move.stop == goal.cell and goal.admits(move.piece)
        return Route(
            self.puzzle,
            self.position.placing(move.piece, move.stop),
            self.moves.push(move),
            across,
            up_or_down,
            solved=arrived and (turned or not self.puzzle.must_turn),
        )

    def as_puzzle(self) -> Puzzle:
        return replace(self.puzzle, position=self.position)


def begin(puzzle: Puzzle) -> Route:
    return Route(puzzle, puzzle.position)


def played(route: Route, moves: Iterable[tuple[str, str]]) -> Route:
    """The route after moves that are known to be legal, each a piece and a direction."""
    for piece, direction in moves:
        route = route.then(route.slide(piece, Direction(direction)))
    return route
