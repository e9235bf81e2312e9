"""A lesson of several puzzles, the puzzles that are made for it, and its clock."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto, nonmember
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from assistant.events.audience import Audience, ForEveryone, ForSpeaker

if TYPE_CHECKING:
    from assistant.games.actions import HandWork
    from assistant.games.activity.game import Activity
    from assistant.games.activity.record import PuzzleRecord
    from assistant.games.lesson import Listed
    from assistant.games.records import Total


class OrderMade(ForEveryone):
    lengths: tuple[int, ...]
    first: int  # its number in the lesson
    seed: int
    game: Activity


class OrderUnmet(ForSpeaker):
    longest: int  # that was found
    is_offered: bool


class OrderOutOfRange(ForSpeaker):
    what: Literal["puzzles", "walls", "pieces", "moves"]
    least: int
    most: int


class WorksheetWritten(ForSpeaker):
    sheet: Path
    key: Path
    numbers: tuple[int, ...]


class PuzzlesAre(ForSpeaker):
    puzzles: Sequence[Listed]


class NoSuchNumber(ForSpeaker):
    count: int


class PuzzleOpened(ForEveryone):
    number: int
    title: str


class PuzzleNamed(ForEveryone):
    number: int
    title: str


class TotalsAre(ForSpeaker):
    totals: Sequence[Total]
    puzzles: int


class AllBoards(ForSpeaker):
    game: Activity


class RoundsAre(ForSpeaker):
    rounds: Sequence[PuzzleRecord]


class WorkHanded(ForEveryone):
    work: HandWork


class WorkSwapped(ForEveryone):
    first: str
    second: str


class ShallSwap(ForSpeaker):
    first: str
    second: str


class ClockReads(ForEveryone):
    seconds: float
    is_running: bool


class LessonNews(Enum):
    audience = nonmember(Audience.EVERYONE)

    ALL_RESET = auto()
    CLOCK_OFF = auto()
    TIME_IS_UP = auto()


class LessonNote(Enum):
    audience = nonmember(Audience.SPEAKER)

    SHALL_RESET = auto()
    SHALL_RESTART = auto()
    NO_CLOCK = auto()
    NOTHING_TO_HAND = auto()
    SAME_TEAM = auto()
    TITLE_IS_UNUSABLE = auto()


LessonEvent = (
    OrderMade
    | OrderUnmet
    | OrderOutOfRange
    | WorksheetWritten
    | PuzzlesAre
    | NoSuchNumber
    | PuzzleOpened
    | PuzzleNamed
    | TotalsAre
    | AllBoards
    | RoundsAre
    | WorkHanded
    | WorkSwapped
    | ShallSwap
    | ClockReads
    | LessonNews
    | LessonNote
)
