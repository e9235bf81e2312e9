"""The small turns of phrase that sentences are made from."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from typing import TypeVar

from assistant.games.actions import PlanStep
from assistant.games.contest.match import UNNAMED
from assistant.rules.board import ANY, VORTEX, Board, Diagonal, Target
from assistant.rules.cells import Cell, Direction, column_letter
from assistant.rules.slide import Obstacle, Slide

T = TypeVar("T")

SIDES = dict(zip(Direction, ("above", "right of", "below", "left of"), strict=True))
QUARTERS = ("top left", "top right", "bottom right", "bottom left")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def the(piece: str) -> str:
    if piece == ANY:
        return "any piece"
    return f"the {piece}" if piece in ("runner", "blocker") else piece


def called(player: str | None) -> str | None:
    """Someone who plays with no name is "you", and never hears the name that stands in for one."""
    return "you" if player == UNNAMED else player


def plural(amount: float | Sized, noun: str) -> str:
    number = len(amount) if isinstance(amount, Sized) else amount
    return noun if number == 1 else f"{noun}s"


def counted(amount: float | Sized, noun: str) -> str:
    number = len(amount) if isinstance(amount, Sized) else amount
    figure = f"{number:g}" if isinstance(number, float) else number
    return f"{figure} {plural(number, noun)}"


def listed(items: Iterable[object], word: str = "and") -> str:
    *most, last = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(most)} {word} {last}" if most else last


def batches(items: Sequence[T], most: int) -> Iterator[Sequence[T]]:
    """A long list is said in several sentences, so that a page can end between them."""
    return (items[index : index + most] for index in range(0, len(items), most))


def where(cells: Mapping[str, Cell]) -> str:
    parts = [
        f"{piece} {'' if n else 'is '}on {cell}" for n, (piece, cell) in enumerate(cells.items())
    ]
    return capital(", ".join(parts) or "there are no pieces yet")


def chip(target: Target) -> str:
    return VORTEX if target.symbol == VORTEX else f"{target.colour} {target.symbol}"


def diagonal(wall: Diagonal) -> str:
    return f"a {wall.colour} {'rising' if wall.slant == '/' else 'falling'} diagonal"


def obstacle_name(slide: Slide) -> str:
    names = {Obstacle.EDGE: "the edge", Obstacle.WALL: "a wall", Obstacle.BLOCKED: "a blocked cell"}
    return the(slide.against) if slide.against else names[slide.obstacle or Obstacle.EDGE]


def stopping_place(slide: Slide) -> str:
    """Such as "C4, against a wall". The edge goes without saying."""
    if slide.obstacle in (Obstacle.EDGE, None):
        return str(slide.stop)
    return f"{slide.stop}, against {obstacle_name(slide)}"


def whole_seconds(seconds: float) -> int:
    """Rounded up, but not for a float's rounding error."""
    return max(math.ceil(seconds - 1e-6), 0)


def duration(seconds: float) -> str:
    return counted(whole_seconds(seconds), "second")


def step(said: PlanStep) -> str:
    parts = [
        said.piece,
        said.start and f"from {Cell(*said.start)}",
        said.direction,
        said.distance is not None
        and (counted(said.distance, "cell") if said.distance else "part way"),
        said.stop and f"to {Cell(*said.stop)}",
        said.column is not None and f"to column {column_letter(said.column)}",
        said.row is not None and f"to row {said.row + 1}",
        said.place and f"to the {said.place.replace('_', ' ')}",
        said.against and f"as far as the {said.against}",
    ]
    return " ".join(part for part in parts if isinstance(part, str))


def size(board: Board) -> str:
    return f"{board.columns} by {board.rows}"


def last_cell(board: Board) -> Cell:
    return Cell(board.columns - 1, board.rows - 1)
