"""What a handler is given, and the few ways in which it can answer."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from assistant.dialogue.memory import Context, Memory
from assistant.games.actions import Action
from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.contest.match import Match
from assistant.games.events import Event, Refusal, event, refusal
from assistant.games.setups import Draft
from assistant.games.table import Game, Table, apply_line, layout_of, route_of
from assistant.reply import Status
from assistant.rules.board import ANY
from assistant.rules.cells import Cell
from assistant.rules.puzzle import Goal, Puzzle
from assistant.rules.route import Route, begin
from assistant.solver.solution import Watch
from grammar.commands import Command

_NO_GOAL = Goal(Cell(-1, -1), ANY)


@dataclass(frozen=True, slots=True)
class Scene:
    table: Table
    memory: Memory
    rng: Random
    now: float
    began: float  # when the line was begun, which is what counts for a bid
    before: Context  # as the last line left it; `context` is as this line will leave it
    confirmed: bool = False
    actions: tuple[Action, ...] = ()  # made by this line so far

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
    def phase(self) -> str | None:
        return self.game.match.phase if isinstance(self.game, Contest) else None

    @property
    def team(self) -> str | None:
        return self.game.team.name if isinstance(self.game, Activity) else None

    @property
    def planning(self) -> bool:
        return isinstance(self.game, Activity) and self.game.planning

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
    def scratch(self) -> Route | None:
        """The scratch board, while it is in use."""
        return None if self.phase == "showing" else self.memory.scratch

    @property
    def context(self) -> Context:
        return self.memory.contexts.get(self.team) or Context()

    def noting(self, **changes: Any) -> "Scene":
        return self.with_context(replace(self.context, **changes))

    def with_context(self, context: Context) -> "Scene":
        return self.remembering(contexts={**self.memory.contexts, self.team: context})

    def remembering(self, **changes: Any) -> "Scene":
        return replace(self, memory=replace(self.memory, **changes))


@dataclass(frozen=True)
class Search:
    """Work too slow for a reply to wait on. `then` is given its result and the scene by then."""

    run: Callable[[Watch], Any]
    then: Callable[[Any, Scene], "Outcome"]


@dataclass(frozen=True, slots=True)
class Outcome:
    scene: Scene
    status: Status
    events: tuple[Event, ...]
    errand: Command | None = None  # for the session: settings, files, quitting
    search: Search | None = None
    doubt: Event | None = None  # ask this first, and go ahead only after a yes

    def also(self, *events: Event) -> "Outcome":
        return replace(self, events=(*self.events, *events))

    def noting(self, **changes: Any) -> "Outcome":
        return replace(self, scene=self.scene.noting(**changes))

    def remembering(self, **changes: Any) -> "Outcome":
        return replace(self, scene=self.scene.remembering(**changes))


def tell(scene: Scene, name: str, /, **facts: Any) -> Outcome:
    return Outcome(scene, "done", (event(name, **facts),))


def ask(scene: Scene, name: str, /, **facts: Any) -> Outcome:
    return Outcome(scene, "question", (event(name, **facts),))


def refuse(scene: Scene, name: str, /, **facts: Any) -> Outcome:
    return refused(scene, refusal(name, **facts))


def refused(scene: Scene, reason: Refusal) -> Outcome:
    return Outcome(scene.noting(why=reason), "refused", (reason,))


def act(scene: Scene, *actions: Action) -> Outcome:
    result = apply_line(scene.table, actions, same_line=bool(scene.actions))
    if isinstance(result, Refusal):
        return refused(scene, result)
    after = replace(scene, table=result.state, actions=(*scene.actions, *actions))
    return Outcome(after, "done", result.events)


def then(first: Outcome, second: Callable[[Scene], Outcome]) -> Outcome:
    """Goes on only from an outcome that was done."""
    if first.status != "done":
        return first
    outcome = second(first.scene)
    return replace(outcome, events=(*first.events, *outcome.events))
