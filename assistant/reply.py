"""What a conversation gives back, and what its front ends may ask of it."""

from dataclasses import dataclass, field
from typing import Any, Literal

from assistant.rules.board import Board
from assistant.rules.position import Position
from assistant.rules.puzzle import Goal

Status = Literal["done", "question", "refused", "not_understood"]
# "moved" is for a slide that ends at the edge, and the next two for what else may stop one.
Cue = Literal["moved", "wall", "piece", "refused", "won"]


@dataclass(frozen=True)
class Reply:
    status: Status
    text: str
    cue: Cue | None = None  # the short sound that suits it
    events: list[dict[str, Any]] = field(default_factory=list, compare=False)


@dataclass(frozen=True)
class View:
    """What the picture shows."""

    board: Board
    position: Position
    goal: Goal | None
    caption: str  # one short line, such as the team, the attempt and the count
    notes: tuple[str, ...] = ()  # the plan, or the bids
    time_left: str = field(default="", compare=False)  # a tick of it is no reason to draw again


@dataclass(frozen=True)
class Expectation:
    """What the next line is likely to hold, for a recogniser to listen for."""

    columns: int
    rows: int
    pieces: tuple[str, ...]
    names: tuple[str, ...]  # teams or players, and taught words
    phase: Literal["moving", "ready", "bidding", "editing"]
    awaiting: Literal["direction", "piece", "yes", "name", "cell"] | None
    just_moved: bool  # the last line moved a piece, so a bare direction or cell is natural


@dataclass(frozen=True)
class Weighing:
    """What a line would do if it were said now."""

    status: Status
    # "change" alters the game or a setting; "query" only answers; "guess" was understood only by
    # leaving out or bending words; "chatter" is a remark, a negation or nothing known.
    kind: Literal["change", "query", "refusal", "incomplete", "guess", "chatter"]
    effect: str  # equal for two lines that would do the same, however they are worded
    words: int  # how many words carried meaning
    cost: float  # 0 for exact words, more for each sound-alike or mended typo
