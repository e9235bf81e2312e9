"""What a handler is given, and the few ways in which it can answer."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Generic, TypedDict, TypeVar, Unpack

from assistant.dialogue.memory import (
    Author,
    BidSaid,
    Context,
    FaceSearch,
    Gap,
    LastLine,
    Memory,
    Offer,
    RouteSaid,
    Unclaimed,
)
from assistant.events import Event
from assistant.events.moves import MoveNote
from assistant.events.questions import Question
from assistant.games.actions import Action, Address, NoteHint
from assistant.games.activity.clock import LessonClock
from assistant.games.activity.game import Activity
from assistant.games.activity.sheet import Plan
from assistant.games.change import Changed
from assistant.games.contest.game import Contest
from assistant.games.contest.match import Match, Phase
from assistant.games.contest.timer import Timing
from assistant.games.dice import Dice
from assistant.games.setups import Card, Draft
from assistant.games.table import Game, Table, apply_line, layout_of, route_of
from assistant.practice.progress import Entry, Progress, Result
from assistant.reply import Status
from assistant.rules.board import ANY
from assistant.rules.cells import Cell
from assistant.rules.puzzle import Goal, Puzzle
from assistant.rules.route import Route, begin
from assistant.solver.solution import Solution, Watch
from grammar.commands.moves import Steps
from grammar.commands.talk import Errand
from grammar.frozen import Frozen

T = TypeVar("T")
_NO_GOAL = Goal(Cell(-1, -1), ANY)


class _Notes(TypedDict, total=False):
    """The fields of a Context, so that mypy checks each change to one."""

    subject: str | None
    question: Gap | Offer | FaceSearch | None
    last: LastLine | None
    said: RouteSaid | BidSaid | None
    supposed: Steps
    why: Event | None
    scratching: bool
    faulted: Plan | None
    hinted: tuple[Puzzle, int] | None
    solution: tuple[Route, Solution] | None


class _Memories(TypedDict, total=False):
    """The fields of the Memory that handlers change."""

    scratches: Mapping[str | None, Route]
    borrowed: str | None
    unclaimed: tuple[Unclaimed, ...]
    timing: Timing
    clock: LessonClock | None
    just_began: bool
    paused: bool
    pause_holds_timer: bool


class Scene(Frozen):
    table: Table
    memory: Memory
    dice: Dice
    now: float
    began: float  # when the line was begun, which is what counts for a bid
    author: Author = Author()
    named: bool = False
    before: Context = Context()  # as the last line left it
    context: Context = Context()  # as this line will leave it
    confirmed: bool = False
    actions: tuple[Action, ...] = ()  # made by this line so far
    today: str = ""  # as 2031-05-17
    progress: Progress = Progress()
    entries: tuple[Entry, ...] = ()  # that this line adds to the progress

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def activity(self) -> Activity:
        assert isinstance(self.game, Activity)
        return self.game

    @property
    def match(self) -> Match:
        assert isinstance(self.game, Contest)
        return self.game.match

    @property
    def phase(self) -> Phase | None:
        return self.game.match.phase if isinstance(self.game, Contest) else None

    @property
    def team(self) -> str | None:
        return self.game.team.name if isinstance(self.game, Activity) else None

    @property
    def player(self) -> str | None:
        """Who the line is known to be from, in Ricochet Robots."""
        return self.author.name if self.named and isinstance(self.game, Contest) else None

    @property
    def usual_name(self) -> str | None:
        """Whom a line from this seat speaks for when it names nobody."""
        return self.author.seat or self.team

    @property
    def card(self) -> Card:
        return self.game.card if isinstance(self.game, Activity) else Card()

    @property
    def plan_is_checked(self) -> bool:
        plan = self.activity.sheet.plan
        return plan is not None and (plan.checked or plan is self.context.faulted)

    @property
    def planning(self) -> bool:
        """While this holds, moves go into the plan and no stopping cell is revealed."""
        game = self.game
        if not isinstance(game, Activity):
            return False
        is_required = game.plan_first and not game.route.solved
        return is_required or bool(game.sheet.plan and not self.plan_is_checked)

    @property
    def layout(self) -> Draft:
        return layout_of(self.game)

    @property
    def route(self) -> Route:
        """The route on the board. With no goal there is still one, to try slides on."""
        if route := route_of(self.game):
            return route
        layout = self.layout
        return begin(Puzzle(layout.board, layout.position, layout.goal or _NO_GOAL))

    @property
    def scratch_owner(self) -> str | None:
        return self.author.name or self.memory.borrowed

    @property
    def scratch(self) -> Route | None:
        """The speaker's scratch board, while it is in use."""
        route = self.memory.scratches.get(self.scratch_owner)
        return None if route is None or self.phase == "showing" else route

    @property
    def route_in_mind(self) -> Route:
        return self.scratch or self.route

    @property
    def own_results(self) -> list[Result]:
        """Those of whoever is signed in."""
        return self.progress.of(self.progress.who)

    @property
    def changes(self) -> tuple[Action, ...]:
        """The line's Actions, other than turning to a team."""
        return tuple(each for each in self.actions if not isinstance(each, Address))

    def play_since(self, earlier: "Scene") -> list[Action]:
        """The changes that the line has made since then, other than counting a hint."""
        since = self.changes[len(earlier.changes) :]
        return [each for each in since if not isinstance(each, NoteHint)]

    def growth_since(self, earlier: "Scene") -> int:
        """How many entries the history has gained."""
        return len(self.game.history.past) - len(earlier.game.history.past)

    def noting(self, **notes: Unpack[_Notes]) -> "Scene":
        return self.but(context=self.context.but(**notes))

    def remembering(self, **memories: Unpack[_Memories]) -> "Scene":
        return self.but(memory=self.memory.but(**memories))

    def afresh(self, memory: Memory) -> "Scene":
        """For another game, in which nothing has been said."""
        memory = replace(memory, clock=self.memory.clock)
        return replace(self, memory=memory, before=Context(), context=Context())


class Search(Frozen, Generic[T]):
    """Work too slow for a reply to wait on. `then` is given its result and the scene by then."""

    run: Callable[[Watch], T]
    then: Callable[[T, Scene], "Outcome"]


class Outcome(Frozen):
    """Unless its status is "done", only its scene's context is kept."""

    scene: Scene
    status: Status
    events: tuple[Event, ...] = ()
    errand: Errand | None = None
    search: Search[Any] | None = None
    doubt: Event | None = None  # ask this first, and go ahead only after a yes
    unsure: bool = False  # the same, with a plain "did you mean"
    follow_up: Event | None = None  # a question to ask once the line has been done
    corrects: bool = False  # the line mends or completes the one before it

    @property
    def reasons(self) -> list[Event]:
        """Why it was not done, for a reply that goes on to say what became of the whole line."""
        return [each for each in self.events if not isinstance(each, Question | MoveNote)]

    def also(self, *events: Event) -> "Outcome":
        return replace(self, events=(*self.events, *events))

    def noting(self, **notes: Unpack[_Notes]) -> "Outcome":
        return self.but(scene=self.scene.noting(**notes))

    def remembering(self, **memories: Unpack[_Memories]) -> "Outcome":
        return replace(self, scene=self.scene.remembering(**memories))


def tell(scene: Scene, *events: Event) -> Outcome:
    return Outcome(scene, "done", events)


def ask(scene: Scene, *events: Event) -> Outcome:
    return Outcome(scene, "question", events)


def refuse(scene: Scene, reason: Event) -> Outcome:
    return Outcome(scene.noting(why=reason), "refused", (reason,))


def act(scene: Scene, *actions: Action) -> Outcome:
    result = apply_line(scene.table, actions, same_line=bool(scene.actions))
    if not isinstance(result, Changed):
        return refuse(scene, result)
    after = scene.but(table=result.state, actions=(*scene.actions, *actions))
    return Outcome(after, "done", result.events)


def then(first: Outcome, second: Callable[[Scene], Outcome]) -> Outcome:
    """Goes on only from an outcome that was done."""
    if first.status != "done":
        return first
    outcome = second(first.scene)
    return replace(outcome, events=(*first.events, *outcome.events))


def turned_to(team: str | None, scene: Scene) -> Scene:
    if team is None or scene.team in (None, team):
        return scene
    return act(scene, Address(team)).scene


def rolled_back(scene: Scene, start: Scene) -> Scene:
    """The game and the dice as they were, with the talk as it is."""
    return scene.but(table=start.table, actions=start.actions, dice=start.dice, entries=())
