"""How each game begins. A save holds the whole of one, never only a seed."""

from dataclasses import dataclass, field, replace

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


def without_house_rules(draft: Draft) -> Draft:
    """They are switches of one game of Ricochet Robots, and no part of a puzzle made from it."""
    board = replace(draft.board, pinned=None) if draft.board.pinned else draft.board
    return replace(draft, board=board, goal=draft.goal and draft.goal._replace(also=None))


Setup = ActivitySetup | ContestSetup | Draft
