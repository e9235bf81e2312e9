"""Everything that can change a game. Each is complete: replaying one needs no clock or dice."""

from dataclasses import dataclass

from assistant.games.setups import Setup
from assistant.rules.board import Board, Slant
from assistant.rules.cells import Cell, Direction
from assistant.rules.position import Position
from assistant.rules.slide import Slide


@dataclass(frozen=True)
class Action:
    pass


# In any game


@dataclass(frozen=True)
class Begin(Action):
    setup: Setup


@dataclass(frozen=True)
class Reopen(Action):
    depth: int  # 1 is the game before this one


@dataclass(frozen=True)
class TakeBack(Action):
    count: int


@dataclass(frozen=True)
class Redo(Action):
    pass


@dataclass(frozen=True)
class Move(Action):
    piece: str
    direction: Direction
    start: Cell
    stop: Cell


def move_of(slide: Slide) -> Move:
    return Move(slide.piece, slide.direction, slide.start, slide.stop)


@dataclass(frozen=True)
class Switch(Action):
    name: str
    value: int  # 0 is off


@dataclass(frozen=True)
class Enrol(Action):
    """Names the teams or the players. Those who were there already keep what they have."""

    names: tuple[str, ...]


@dataclass(frozen=True)
class Rename(Action):
    old: str
    new: str


@dataclass(frozen=True)
class StartOver(Action):
    gave_up: bool


@dataclass(frozen=True)
class Place(Action):
    piece: str
    cell: Cell | None  # None takes it off the board


# In the activity


@dataclass(frozen=True)
class Address(Action):
    team: str


@dataclass(frozen=True)
class PlanStep:
    """Kept as it was said, since whether its claims hold is for the check to find."""

    piece: str | None
    direction: str | None
    start: tuple[int, int] | None
    stop: tuple[int, int] | None
    column: int | None
    row: int | None
    distance: int | None
    place: str | None
    against: str | None


@dataclass(frozen=True)
class EditPlan(Action):
    index: int
    removed: int
    added: tuple[PlanStep, ...]


@dataclass(frozen=True)
class MarkChecked(Action):
    pass


@dataclass(frozen=True)
class GrantAttempt(Action):
    pass


@dataclass(frozen=True)
class NoteHint(Action):
    pass


# In Ricochet Robots


@dataclass(frozen=True)
class LayBoard(Action):
    board: Board
    robots: Position


@dataclass(frozen=True)
class TurnChip(Action):
    cell: Cell


@dataclass(frozen=True)
class MakeBid(Action):
    player: str
    moves: int
    ahead_of: int = 0  # how many bids were made while this one waited for its name
    begun_in_time: bool = False


@dataclass(frozen=True)
class OverruleBid(Action):
    player: str
    moves: int | None  # None strikes it out


@dataclass(frozen=True)
class CloseBidding(Action):
    pass


@dataclass(frozen=True)
class SettleChip(Action):
    """The table decides: the chip goes to a player, aside, or else back into the pile."""

    player: str | None
    aside: bool
    last: bool  # the last round's chip, not the one face up


@dataclass(frozen=True)
class Allow(Action):
    player: str
    head_start: int  # seconds
    extra: int | None  # seconds; None is no limit


@dataclass(frozen=True)
class KeepRoute(Action):
    player: str | None
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class EndGame(Action):
    pass


# On a board that is being dictated


@dataclass(frozen=True)
class SetWall(Action):
    cell: Cell
    side: Direction
    present: bool


@dataclass(frozen=True)
class SetBlocked(Action):
    cell: Cell
    present: bool


@dataclass(frozen=True)
class SetDiagonal(Action):
    cell: Cell
    slant: Slant | None  # None removes it
    colour: str | None


@dataclass(frozen=True)
class SetGoal(Action):
    cell: Cell | None
    piece: str
