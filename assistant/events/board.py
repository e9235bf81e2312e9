"""Answers that read out the board, or a part of it."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto, nonmember
from typing import TYPE_CHECKING

from assistant.events.audience import Audience, ForSpeaker
from assistant.rules.board import Board, Target
from assistant.rules.cells import Cell
from assistant.rules.sightlines import Approach
from assistant.rules.slide import Slide

if TYPE_CHECKING:
    from assistant.games.setups import Draft
    from assistant.games.table import Game


class BoardIs(ForSpeaker):
    layout: Draft
    game: Game


class GoalIs(ForSpeaker):
    layout: Draft


class CellHolds(ForSpeaker):
    layout: Draft
    cell: Cell


class SidesOf(ForSpeaker):
    layout: Draft
    cell: Cell


class Neighbours(ForSpeaker):
    layout: Draft
    cell: Cell


class StripHolds(ForSpeaker):
    layout: Draft
    cells: tuple[Cell, ...]
    across: bool


class Flanks(ForSpeaker):
    layout: Draft
    cells: tuple[Cell, ...]
    across: bool


class WallsAre(ForSpeaker):
    board: Board
    cells: tuple[Cell, ...]


class DiagonalsAre(ForSpeaker):
    board: Board


class BlockedAre(ForSpeaker):
    board: Board


class TargetsAre(ForSpeaker):
    targets: tuple[Target, ...]


class Approaches(ForSpeaker):
    layout: Draft
    cell: Cell
    ways: tuple[Approach, ...]


class MustLeave(ForSpeaker):
    piece: str
    cell: Cell


class StopsByMoves(ForSpeaker):
    piece: str
    rings: Sequence[Sequence[Cell]]  # first reached in one move, in two, and so on


class Onward(ForSpeaker):
    piece: str
    stops: Sequence[tuple[Slide, Sequence[Cell]]]


class FacesAre(ForSpeaker):
    faces: tuple[str, ...]


class GameIdIs(ForSpeaker):
    code: str


class PlainBoardAnswer(Enum):
    audience = nonmember(Audience.SPEAKER)

    NOT_A_PRINTED_BOARD = auto()


BoardAnswer = (
    BoardIs
    | GoalIs
    | CellHolds
    | SidesOf
    | Neighbours
    | StripHolds
    | Flanks
    | WallsAre
    | DiagonalsAre
    | BlockedAre
    | TargetsAre
    | Approaches
    | MustLeave
    | StopsByMoves
    | Onward
    | FacesAre
    | GameIdIs
    | PlainBoardAnswer
)
