"""What was said, as plain values. Nothing here knows whether it can be done."""

from dataclasses import dataclass
from typing import Literal

Cell = tuple[int, int]  # column and row, from zero
OTHER = "other"  # as a piece: "the other one"

# How a line tied itself to the one before: "I meant", a bare "no", or a mere "sorry".
Mending = Literal["meant", "no", "maybe"]


@dataclass(frozen=True)
class Step:
    """One move as it was said. Everything but the piece and the direction is a claim."""

    piece: str | None = None  # None for "it", or when none was named
    direction: str | None = None
    start: Cell | None = None
    stop: Cell | None = None
    column: int | None = None
    row: int | None = None
    distance: int | None = None  # 0 for "halfway" and its like
    place: str | None = None  # "target", "corner", or one corner such as "top_left"
    against: str | None = None  # "edge", "wall" or a piece

    @property
    def has_end(self) -> bool:
        return any(part is not None for part in (self.stop, self.column, self.row, self.place))

    @property
    def has_motion(self) -> bool:
        return bool(self.direction or self.against or self.has_end)


@dataclass(frozen=True)
class Command:
    """A sentence's kind, and its parts in the order said. The kinds are in sentences.lark."""

    kind: str
    steps: tuple[Step, ...] = ()
    pieces: tuple[str, ...] = ()
    sides: tuple[str, ...] = ()
    cells: tuple[Cell, ...] = ()
    columns: tuple[int, ...] = ()
    rows: tuple[int, ...] = ()
    numbers: tuple[float, ...] = ()
    names: tuple[str, ...] = ()  # of known teams or players
    texts: tuple[str, ...] = ()  # free text, exactly as typed
    choices: tuple[str, ...] = ()  # values from fixed sets, such as "easy" or "off"
    seed: int | None = None
    mending: Mending | None = None
    denied: Step | None = None  # the "not right" of "left, not right"
    doubtful: bool = False  # the sentence can be taken in another way

    @property
    def number(self) -> int | None:
        return int(self.numbers[0]) if self.numbers else None


@dataclass(frozen=True)
class Parse:
    """One way to take a line."""

    commands: tuple[Command, ...]  # none for a line of fillers
    cost: float
    addressed: tuple[str, ...] = ()  # the teams or players named outside the sentence
    used: tuple[str, ...] = ()  # the words that carried meaning
    unknown: tuple[str, ...] = ()  # the words left out, other than little ones
    loose: bool = False  # some word was left out or bent far
    remark: bool = False  # what was left out denies the rest, or tells of the past
    bent: float = 0.0  # the part of the cost that is for sound-alikes and typos
    by_sound: bool = False  # a sound-alike was taken


@dataclass(frozen=True)
class Situation:
    """The little that the grammar is told about the game."""

    pieces: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    taught: tuple[tuple[str, str], ...] = ()
    closing_word: str = ""
    bidding: bool = False
    awaiting_piece: bool = False
