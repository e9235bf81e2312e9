"""Answers about the pieces, the route and the rules."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum, auto, nonmember
from typing import TYPE_CHECKING

from assistant.events.audience import Audience, ForSpeaker
from assistant.rules.board import Board
from assistant.rules.cells import Cell
from assistant.rules.route import Route
from assistant.rules.slide import Slide

if TYPE_CHECKING:
    from assistant.games.setups import Draft
    from assistant.games.table import Game


class PiecesAre(ForSpeaker):
    cells: Mapping[str, Cell]


class PiecesStarted(ForSpeaker):
    cells: Mapping[str, Cell]


class LastMoves(ForSpeaker):
    slides: tuple[Slide, ...]


class StopsFrom(ForSpeaker):
    slides: Mapping[str, tuple[Slide, ...]]
    supposed: bool


class WhyItStopped(ForSpeaker):
    slide: Slide
    route: Route


class RouteIs(ForSpeaker):
    route: Route


class LastMove(ForSpeaker):
    slide: Slide


class CountIs(ForSpeaker):
    moves: int


class NotSolved(ForSpeaker):
    moves: int


class IsSolved(ForSpeaker):
    moves: int


class MovesLeft(ForSpeaker):
    moves: int


class SizeIs(ForSpeaker):
    board: Board


class RulesAre(ForSpeaker):
    game: Game
    layout: Draft


class PlainAnswer(Enum):
    audience = nonmember(Audience.SPEAKER)

    ORIENTATION = auto()
    WHY_NOT_STOP = auto()
    NO_MOVES_YET = auto()


Answer = (
    PiecesAre
    | PiecesStarted
    | LastMoves
    | StopsFrom
    | WhyItStopped
    | RouteIs
    | LastMove
    | CountIs
    | NotSolved
    | IsSolved
    | MovesLeft
    | SizeIs
    | RulesAre
    | PlainAnswer
)
