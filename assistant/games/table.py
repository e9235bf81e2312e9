"""The game in play and those put aside for it, with the actions that every game shares."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from assistant.events import Event
from assistant.events.moves import Redone, TakenBack
from assistant.events.refusals import Reason, Refusal, TooManyToTakeBack
from assistant.games import editor
from assistant.games.actions import (
    Action,
    AddPuzzle,
    Begin,
    Enrol,
    OpenPuzzle,
    Redo,
    Reopen,
    TakeBack,
)
from assistant.games.activity import game as activity
from assistant.games.activity.game import Activity, new_activity
from assistant.games.change import Changed, changed
from assistant.games.contest import game as contest
from assistant.games.contest.game import Contest, new_contest
from assistant.games.editor import Editor
from assistant.games.history import History
from assistant.games.setups import ActivitySetup, ContestSetup, Draft, Setup
from assistant.rules.route import Route

Game = Activity | Contest | Editor


@dataclass(frozen=True, slots=True)
class Table:
    game: Game
    earlier: tuple[Game, ...] = ()  # the newest last; a new game never destroys an old one
    lines: int = 0

    @property
    def next_serial(self) -> int:
        """Higher than that of any game so far."""
        return len(self.earlier) + 2


def new_game(setup: Setup, serial: int = 1) -> Game:
    if isinstance(setup, ActivitySetup):
        game = new_activity(setup.puzzle, scored=setup.scored)
        return replace(game, card=setup.card, serial=serial)
    return new_contest(setup) if isinstance(setup, ContestSetup) else Editor(History(setup))


def route_of(game: Game) -> Route | None:
    """The route now on the board."""
    if isinstance(game, Activity):
        return game.route
    return game.match.round.route if isinstance(game, Contest) and game.match.round else None


def layout_of(game: Game) -> Draft:
    """The board, the pieces as they stand and any goal, in whichever game."""
    if route := route_of(game):
        puzzle = route.puzzle
        return Draft(puzzle.board, route.position, puzzle.goal, puzzle.must_turn)
    if isinstance(game, Contest):
        match = game.match
        return Draft(match.ruled_board, match.robots, None, bool(match.switches.must_turn))
    assert isinstance(game, Editor)
    return game.draft


def apply_line(
    table: Table, actions: Iterable[Action], *, same_line: bool = False
) -> Changed[Table] | Refusal:
    """All or nothing."""
    table = Table(table.game, table.earlier, table.lines + (not same_line))
    events: list[Event] = []
    for action in actions:
        result = _apply(table, action)
        if isinstance(result, Refusal):
            return result
        table = result.state
        events += result.events
    return Changed(table, tuple(events))


def _apply(table: Table, action: Action) -> Changed[Table] | Refusal:
    game, earlier = table.game, table.earlier
    match action:
        case Begin(setup):
            return changed(Table(new_game(setup, table.next_serial), (*earlier, game), table.lines))
        case AddPuzzle(setup):
            return changed(Table(game, (new_game(setup, table.next_serial), *earlier), table.lines))
        case Reopen(depth) | OpenPuzzle(depth):
            if not 1 <= depth <= len(earlier):
                return Reason.NO_EARLIER_GAME
            index = len(earlier) - depth
            rest = (*earlier[:index], *earlier[index + 1 :])
            # Reopening sends the game that is left to the bottom, so asking again reaches them all.
            rest = (game, *rest) if isinstance(action, Reopen) else (*rest, game)
            return changed(Table(earlier[index], rest, table.lines))
        case TakeBack() | Redo():
            return _travel(table, action)
        case Enrol(names) if isinstance(game, Activity):
            # No undo brings a team back, so the work of any that is removed is put aside.
            if any(team.name not in names and team.history.past for team in game.teams):
                earlier = (*earlier, replace(game, serial=0))
    result: Changed[Game] | Refusal
    if isinstance(game, Activity):
        result = activity.apply(game, action, table.lines)
    elif isinstance(game, Contest):
        result = contest.apply(game, action, table.lines)
    else:
        result = editor.apply(game, action, table.lines)
    if isinstance(result, Refusal):
        return result
    return Changed(Table(result.state, earlier, table.lines), result.events)


def _travel(table: Table, action: TakeBack | Redo) -> Changed[Table] | Refusal:
    history: History[Any] = table.game.history
    if isinstance(action, Redo):
        if not history.future:
            return Reason.NOTHING_TO_REDO
        history, actions = history.redone()
    elif not history.past:
        return Reason.NOTHING_TO_TAKE_BACK
    elif not 1 <= action.count <= len(history.past):
        return TooManyToTakeBack(count=len(history.past))
    else:
        history, actions = history.taken_back(action.count)
    game = table.game.with_history(history)
    news = Redone if isinstance(action, Redo) else TakenBack
    return changed(replace(table, game=game), news(tuple(actions), route_of(game)))
