"""Everything that can change a game. Each is complete: replaying one needs no clock or dice."""

from assistant.games.setups import ActivitySetup, Setup
from assistant.rules.board import Board, Slant
from assistant.rules.cells import Cell, Direction
from assistant.rules.position import Position
from assistant.rules.slide import Slide
from grammar.frozen import Frozen


class Action(Frozen):
    pass


# In any game


class Begin(Action):
    setup: Setup


class Reopen(Action):
    depth: int  # 1 is the game before this one


class AddPuzzle(Action):
    """Puts one on the lesson's list, to be opened later."""

    setup: ActivitySetup


class OpenPuzzle(Action):
    """Like Reopen, but the game that is left becomes the previous one."""

    depth: int


class TakeBack(Action):
    count: int


class Redo(Action):
    pass


class Move(Action):
    piece: str
    direction: Direction
    start: Cell
    stop: Cell


def move_of(slide: Slide) -> Move:
    return Move(slide.piece, slide.direction, slide.start, slide.stop)


class Switch(Action):
    name: str
    value: int  # 0 is off


class Enrol(Action):
    """Names the teams or the players. Those who were there already keep what they have."""

    names: tuple[str, ...]


class Rename(Action):
    old: str
    new: str


class StartOver(Action):
    gave_up: bool


class Place(Action):
    piece: str
    cell: Cell | None  # None takes it off the board


# In the activity


class Address(Action):
    team: str


class PlanStep(Frozen):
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


class EditPlan(Action):
    index: int
    removed: int
    added: tuple[PlanStep, ...]


class MarkChecked(Action):
    pass


class GrantAttempt(Action):
    pass


class NoteHint(Action):
    pass


class Entitle(Action):
    title: str


class HandWork(Action):
    """A plan, with its moves if they are on the board, goes from one team to another."""

    giver: str
    taker: str
    with_moves: bool
    is_copy: bool


class SwapWork(Action):
    first: str
    second: str


# In Ricochet Robots


class LayBoard(Action):
    board: Board
    robots: Position


class TurnChip(Action):
    cell: Cell


class MakeBid(Action):
    player: str
    moves: int
    ahead_of: int = 0  # how many bids were made while this one waited for its name
    begun_in_time: bool = False


class OverruleBid(Action):
    player: str
    moves: int | None  # None strikes it out


class CloseBidding(Action):
    pass


class SettleChip(Action):
    """The table decides: the chip goes to a player, aside, or else back into the pile."""

    player: str | None
    aside: bool
    last: bool  # the last round's chip, not the one face up


class Allow(Action):
    player: str
    head_start: int  # seconds
    extra: int | None  # seconds; None is no limit


class KeepRoute(Action):
    player: str | None
    moves: tuple[Move, ...]


class EndGame(Action):
    pass


# While a real board is mirrored


class Award(Action):
    """The chip was won on the real board, so its robot is on the target."""

    player: str


class Correct(Action):
    """Where robots really stand. They are set down together, so two may change places."""

    places: tuple[Place, ...]


class Vouch(Action):
    """For the robots that were asked about: they stayed, or else nobody knows."""

    known: bool


class LoseTrack(Action):
    pass


# On a board that is being dictated


class SetWall(Action):
    cell: Cell
    side: Direction
    present: bool


class SetBlocked(Action):
    cell: Cell
    present: bool


class SetDiagonal(Action):
    cell: Cell
    slant: Slant | None  # None removes it
    colour: str | None


class SetGoal(Action):
    cell: Cell | None
    piece: str
