"""What is remembered of the talk so far. None of it is part of a game, or saved with one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from assistant.games.actions import Action
from assistant.games.contest.timer import Timer
from assistant.games.events import Event
from assistant.rules.route import Route
from assistant.solver.solution import Solution
from grammar.commands import Command, Parse, Step


@dataclass(frozen=True)
class Gap:
    """A question about the part that one step lacks."""

    command: Command
    index: int
    missing: Literal["piece", "direction"]


@dataclass(frozen=True)
class Offer:
    """A question that "yes" answers, by doing the line in the context where it was said."""

    parse: Parse
    context: "Context"


@dataclass(frozen=True)
class FaceSearch:
    """A question about the real board on the table."""

    found: tuple[str, ...]
    candidates: tuple[str, ...]
    colour: str  # of the target that was asked for


@dataclass(frozen=True)
class Said:
    """The last route that was dictated, with its pieces filled in."""

    command: Command
    failed: int | None  # the step that was refused, or None if the moves were made
    age: int = 0  # lines since


@dataclass(frozen=True)
class Context:
    """Each team has its own."""

    subject: str | None = None  # what "it" means
    pending: Gap | Offer | FaceSearch | None = None
    said: Said | None = None
    supposed: tuple[Step, ...] = ()  # what the last answer tried out, for "do that"
    why: Event | None = None  # the last refusal, until something moves
    hint_level: int = 0
    solution: tuple[Route, Solution] | None = None  # so that a ladder of hints searches once


@dataclass(frozen=True)
class LastLine:
    team: str | None
    parse: Parse
    context: Context  # the team's, before the line
    reverse: tuple[Action, ...]  # takes it off that team's board


@dataclass(frozen=True)
class Unclaimed:
    """A bid that came without a name."""

    moves: int
    began: float
    ahead_of: int = 0


@dataclass(frozen=True)
class Memory:
    contexts: Mapping[str | None, Context] = field(default_factory=dict)
    last: LastLine | None = None
    missed_team: str | None = None  # named by the last line, which was not understood
    just_began: bool = False  # so that "undo" leads back to the game before
    paused: bool = False
    pause_holds_timer: bool = False
    scratch: Route | None = None
    scratching: bool = False  # the last change was to the scratch board
    unclaimed: tuple[Unclaimed, ...] = ()
    timer: Timer | None = None
    chip_turned_at: float | None = None
    time_up_at: float | None = None
