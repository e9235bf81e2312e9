"""Commands for following a real board on the table."""

from enum import Enum, auto

from grammar.frozen import Frozen


class GotIt(Frozen):
    player: str | None = None  # None is whoever is speaking
    sure: bool = False  # "won the chip" is, and "got it" may be a mere remark


class CountedCell(Frozen):
    """As in "sixth column, third row from the bottom". A negative count is from the far side."""

    column: int
    row: int


class AddRobot(Frozen):
    piece: str


class MirrorRequest(Enum):
    MIRROR = auto()
    STOP_MIRRORING = auto()
    CHECK_ROBOTS = auto()
    OTHERS_STAYED = auto()
    DO_NOT_KNOW = auto()
    EXPLAIN = auto()


MirrorCommand = GotIt | CountedCell | AddRobot | MirrorRequest
