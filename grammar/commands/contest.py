"""Commands for a round of Ricochet Robots."""

from enum import Enum, auto
from typing import Literal

from grammar.commands.queries import Chip
from grammar.frozen import Frozen

Allowance = Literal["head_start", "extra", "untimed", "none"]


class PlaceBid(Frozen):
    moves: int
    player: str | None = None


class UnfinishedBid(Frozen):
    player: str


class StrangerBid(Frozen):
    """From a name that nobody in the game has, which may be a mishearing."""

    moves: int
    name: str


class MendBid(Frozen):
    moves: int
    player: str | None = None


class ChangeBid(Frozen):
    player: str
    moves: int | None  # None strikes it out


class BidRequest(Enum):
    CLOSE_BIDDING = auto()
    BIDS = auto()


BidCommand = PlaceBid | UnfinishedBid | StrangerBid | MendBid | ChangeBid | BidRequest


class NameChip(Frozen):
    chip: Chip


class GiveChip(Frozen):
    player: str
    last: bool = False  # the last round's, though another is face up
    vague: bool = False  # "pass it to Ben" may be about the salt


class ReturnChip(Frozen):
    last: bool = False


class ChipRequest(Enum):
    NEXT_CHIP = auto()
    NOBODY = auto()
    SET_ASIDE = auto()
    CHIPS_LEFT = auto()
    END_GAME = auto()


ChipCommand = NameChip | GiveChip | ReturnChip | ChipRequest


class SetAllowance(Frozen):
    player: str
    kind: Allowance
    seconds: float | None = None


class TimerRequest(Enum):
    TIME_LEFT = auto()
    PAUSE_TIMER = auto()
    RUN_TIMER = auto()
    RESTART_TIMER = auto()


TimerCommand = SetAllowance | TimerRequest


class ScratchRequest(Enum):
    SCRATCH_BACK = auto()
    SCRATCH_CLEAR = auto()
    SCRATCH_READ = auto()
    KEEP_ROUTE = auto()
    SHOW_KEPT = auto()
    SHOW_ROUTE = auto()
