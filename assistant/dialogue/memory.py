"""What is remembered of the talk so far. None of it is part of a game, or saved with one."""

from collections.abc import Mapping
from dataclasses import field
from typing import Any, Literal, NamedTuple

from assistant.events import Event
from assistant.games.actions import Action
from assistant.games.activity.clock import LessonClock
from assistant.games.activity.sheet import Plan
from assistant.games.contest.match import Match
from assistant.games.contest.timer import Timing
from assistant.games.history import Entry
from assistant.rules.puzzle import Puzzle
from assistant.rules.route import Route
from assistant.rules.trail import Trail
from assistant.solver.solution import Solution
from grammar.commands.moves import ChangeStep, Dictation, InsertStep, Steps
from grammar.frozen import Frozen
from grammar.parser import Parse


class Author(NamedTuple):
    """Who a line is from."""

    seat: str | None = None  # where it was said; None is the shared microphone
    name: str | None = None  # the team or player that it speaks for


class Share(Frozen):
    """One person's part of a line, which is nearly always the whole of it."""

    parse: Parse
    author: Author
    named: bool  # by the line itself or by its seat, rather than by whose turn it is
    context: "Context"  # as the line before left it


class Gap(Frozen):
    """A question about the part that one step lacks."""

    command: Dictation
    index: int
    missing: Literal["piece", "direction"]


class Offer(Frozen):
    """A question that "yes" answers, by doing the line in the context where it was said."""

    shares: tuple[Share, ...]
    settles: bool = True  # False if it asks only whose line it was


class FaceSearch(Frozen):
    """A question about the real board on the table."""

    found: tuple[str, ...]
    candidates: tuple[str, ...]
    colour: str  # of the target that was asked for
    was_helped: bool = False  # the counting has been explained for this question


class RouteSaid(Frozen):
    """The route in the line just said, with its pieces filled in."""

    command: Dictation | ChangeStep | InsertStep
    index: int  # the step that a correction is for: the one that failed, or else the last
    made: int = 0  # how many changes it made, which a correction must first take back
    on_scratch: bool = False
    is_old: bool = False  # it was refused, and questions have been asked since
    is_doubted: bool = False  # a correction of it was not understood
    unknown: int = 0  # how many words of a line that was not understood were lost


class BidSaid(Frozen):
    """The bid in the line just said. Either part may be missing, or may have been refused."""

    player: str | None
    moves: int | None
    began: float
    entry: Entry[Match] | None = None  # if it was placed


# "Failed" is refused or asked about, and "missed" is not understood.
Fate = Literal["played", "answered", "failed", "missed"]


class LastLine(Frozen):
    parse: Parse | None  # of a missed line, the best guess
    fate: Fate
    before: "Context"
    reverse: tuple[Action, ...] | None = ()  # takes it off the board; None if nothing can
    top: Entry[Any] | None = None  # the newest change after it, to tell whether play has gone on
    grew: bool = False  # that change is its own
    scratch_before: Route | None = None  # the speaker's scratch board
    scratch_after: Route | None = None


class Context(Frozen):
    """One speaker's thread of the talk."""

    subject: str | None = None  # what "it" means
    question: Gap | Offer | FaceSearch | None = None
    last: LastLine | None = None
    said: RouteSaid | BidSaid | None = None
    supposed: Steps = ()  # what the last answer tried out, for "do that"
    why: Event | None = None  # the last refusal, until something moves
    scratching: bool = False  # their last change was to a scratch board
    faulted: Plan | None = None  # failed its check, so it is no longer being written
    hinted: tuple[Puzzle, int] | None = None  # how many hints they have had for a puzzle
    solution: tuple[Route, Solution] | None = None  # so that a ladder of hints searches once

    @property
    def came_to_nothing(self) -> bool:
        """Whether the last line was refused, asked about or not understood."""
        return self.last is not None and self.last.fate in ("failed", "missed")

    def hints_for(self, puzzle: Puzzle) -> int:
        return self.hinted[1] if self.hinted and self.hinted[0] == puzzle else 0


class Unclaimed(Frozen):
    """A bid that came to the shared microphone without a name."""

    moves: int
    began: float
    ahead_of: int = 0  # how many of the standing bids were made after it


class Memory(Frozen):
    contexts: Mapping[Author, Context] = field(default_factory=dict)
    # Whom each seat last spoke for.
    latest: Mapping[str | None, str | None] = field(default_factory=dict)
    authors: Trail[tuple[int, Author]] = field(default_factory=Trail)  # by the table's line number
    scratches: Mapping[str | None, Route] = field(default_factory=dict)  # by owner
    borrowed: str | None = None  # whose scratch board the shared microphone goes on with
    unclaimed: tuple[Unclaimed, ...] = ()
    timing: Timing = field(default_factory=Timing)
    clock: LessonClock | None = None  # it runs on from one game to the next
    just_began: bool = False  # so that "undo" leads back to the game before
    paused: bool = False
    pause_holds_timer: bool = False
