"""How each game begins. A save holds the whole of one, never only a seed."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from assistant.events.openings import OpeningNews
from assistant.rules.board import Board
from assistant.rules.position import Position
from assistant.rules.puzzle import Goal, Puzzle
from assistant.rules.quarters import Edition, assemble
from grammar.frozen import Frozen

Origin = Literal["", "tutorial", "course", "daily", "practice"]


class Card(NamedTuple):
    """What is known of a puzzle besides its board. None of it bears on the rules."""

    day: str = ""  # when it was set, as 2031-05-17; older saves do not say
    origin: Origin = ""
    number: int = 0  # in the course
    length: int = 0  # of a shortest route, if that was found in making it


@dataclass(frozen=True)
class ActivitySetup:
    puzzle: Puzzle
    scored: bool  # False is free play, where attempts are not counted
    card: Card = field(default=Card(), compare=False)


class ContestSetup(Frozen):
    board: Board
    robots: Position
    players: tuple[str, ...]
    edition: Edition
    day: str = field(default="", compare=False)


class Draft(Frozen):
    """A board that is being dictated."""

    board: Board
    position: Position = field(default_factory=Position)
    goal: Goal | None = None
    must_turn: bool = False


def dated(setup: "Setup", day: str) -> "Setup":
    if isinstance(setup, ActivitySetup):
        return replace(setup, card=setup.card._replace(day=day))
    return replace(setup, day=day) if isinstance(setup, ContestSetup) else setup


def without_house_rules(draft: Draft) -> Draft:
    """They are switches of one game of Ricochet Robots, and no part of a puzzle made from it."""
    board = replace(draft.board, pinned=None) if draft.board.pinned else draft.board
    return replace(draft, board=board, goal=draft.goal and draft.goal._replace(also=None))


Setup = ActivitySetup | ContestSetup | Draft


def about_diagonals(opened: Puzzle) -> list[OpeningNews]:
    """For a puzzle as it was read. Only one from a game ID then knows its faces."""
    board = opened.board
    if not (board.faces and assemble(board.faces).diagonals):
        return []
    return [OpeningNews.ID_HAS_DIAGONALS if board.diagonals else OpeningNews.ID_LACKS_DIAGONALS]
