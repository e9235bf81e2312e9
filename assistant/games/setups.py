"""How each game begins. A save holds the whole of one, never only a seed."""

from dataclasses import dataclass, field

from assistant.rules.board import Board
from assistant.rules.position import Position
from assistant.rules.puzzle import Goal, Puzzle
from assistant.rules.quarters import Edition


@dataclass(frozen=True)
class ActivitySetup:
    puzzle: Puzzle
    scored: bool  # False is free play, where attempts are not counted


@dataclass(frozen=True)
class ContestSetup:
    board: Board
    robots: Position
    players: tuple[str, ...]
    edition: Edition


@dataclass(frozen=True)
class Draft:
    """A board that is being dictated."""

    board: Board
    position: Position = field(default_factory=Position)
    goal: Goal | None = None
    must_turn: bool = False


Setup = ActivitySetup | ContestSetup | Draft
