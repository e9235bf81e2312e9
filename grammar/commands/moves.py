"""Commands that hold a route, or that take one back."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from grammar.frozen import Frozen

Coordinates = tuple[int, int]  # column and row, from zero; they may be off the board
OTHER = "other"  # as a piece: "the other one"
OPPOSITES = {"up": "down", "down": "up", "left": "right", "right": "left"}
LAST = -1  # as the number of a step

# How a line tied itself to the one before: "I meant", a bare "no", or a mere "sorry".
Mending = Literal["meant", "no", "maybe"]
# What its verb adds: "try red up", "put red on A1", "on the scratch board, red up".
Manner = Literal["move", "try", "put", "scratch"]


class Bearing(NamedTuple):
    """A direction or a stop that is given by way of the last move, or of something on the board."""

    # "same", "opposite" or "back"; "across" or "along"; "toward", "away", "column" or "row" of a
    # thing; or the direction from a thing in which the stop lies next to it
    relation: str
    thing: str = ""  # a piece, or "target"


class Step(Frozen):
    """One move as it was said. Everything but the piece and the direction is a claim."""

    piece: str | None = None  # None for "it", or when none was named
    direction: str | None = None
    start: Coordinates | None = None
    stop: Coordinates | None = None
    column: int | None = None
    row: int | None = None
    distance: int | None = None  # 0 for "halfway" and its like
    place: str | None = None  # "target", "corner", or one corner such as "top_left"
    against: str | None = None  # "edge", "wall" or a piece
    bearing: Bearing | None = None

    @property
    def has_end(self) -> bool:
        return any(part is not None for part in (self.stop, self.column, self.row, self.place))

    @property
    def has_motion(self) -> bool:
        return bool(self.direction or self.against or self.bearing or self.has_end)

    @property
    def is_whole(self) -> bool:
        """Whether it needs nothing from the lines before."""
        return self.has_motion and bool(self.piece or self.start)


Steps = tuple[Step, ...]


class Moves(Frozen):
    steps: Steps
    manner: Manner = "move"
    mending: Mending | None = None
    denied: Step | None = None  # the "not right" of "left, not right"
    opened_with_right: bool = False  # it was dropped, and matters only if a piece is in mind


class HowAbout(Frozen):
    """Either a question or a request."""

    steps: Steps


class WhatIf(Frozen):
    steps: Steps


class ChangeStep(Frozen):
    number: int
    steps: Steps


class InsertStep(Frozen):
    number: int
    steps: Steps
    after: bool


class DeleteStep(Frozen):
    number: int


class SwapSteps(Frozen):
    first: int
    second: int


class WrongStep(Frozen):
    """The change just made to a plan was meant for this step."""

    number: int


class MoveRequest(Enum):
    DO_THAT = auto()
    OTHER_WAY = auto()


StepEdit = ChangeStep | InsertStep | DeleteStep
MoveCommand = Moves | HowAbout | StepEdit | WrongStep | MoveRequest


class WritePlan(Frozen):
    steps: Steps
    afresh: bool = False


class AddSteps(Frozen):
    steps: Steps


class CheckPlan(Frozen):
    quiet: bool = False


class PlanRequest(Enum):
    READ_PLAN = auto()
    CLEAR_PLAN = auto()


PlanCommand = WritePlan | AddSteps | SwapSteps | CheckPlan | PlanRequest


class Undo(Frozen):
    count: int = 1
    said_back: bool = False  # while the table is bidding, "back" is for the scratch board


class UndoNamed(Frozen):
    steps: Steps


class RedoSeveral(Frozen):
    count: int


class UndoRequest(Enum):
    SCRATCH_LINE = auto()
    REDO = auto()
    START_OVER = auto()
    GIVE_UP = auto()


UndoCommand = Undo | UndoNamed | RedoSeveral | UndoRequest

# A route that can be said again with a step mended or completed.
Dictation = Moves | WhatIf | WritePlan | AddSteps
_WithSteps = Dictation | HowAbout | ChangeStep | InsertStep | UndoNamed


def steps_in(command: object) -> Steps:
    return command.steps if isinstance(command, _WithSteps) else ()
