"""The stop route activity: teams, each with a sheet of its own. Free play is the same, unscored."""

from dataclasses import dataclass, field, replace

from assistant.events import Event
from assistant.events.openings import SwitchSet
from assistant.events.refusals import Reason, Refusal
from assistant.events.teams import (
    AttemptBegins,
    AttemptGranted,
    AttemptNews,
    AttemptsOver,
    ClosingQuestion,
    Renamed,
)
from assistant.games.actions import (
    Action,
    Address,
    Enrol,
    Entitle,
    GrantAttempt,
    HandWork,
    MarkChecked,
    Move,
    NoteHint,
    Rename,
    StartOver,
    SwapWork,
    Switch,
)
from assistant.games.activity import sheet
from assistant.games.activity.record import Attempt, Ending, TeamRecord
from assistant.games.activity.sheet import Sheet
from assistant.games.change import Changed, changed
from assistant.games.history import History
from assistant.games.setups import Card
from assistant.rules.puzzle import Puzzle
from assistant.rules.route import Route, begin
from assistant.rules.trail import Trail

ATTEMPTS = 3
SWITCHES = ("hints", "plan_first", "quiet")


@dataclass(frozen=True, slots=True)
class Team:
    name: str | None
    history: History[Sheet]
    allowed: int = ATTEMPTS  # the number of the last attempt that is scored
    practice: frozenset[int] = frozenset()  # unscored attempts made before the host granted more
    # The attempt in which each hint was given. Taking a move back does not unsay one.
    hints: Trail[int] = Trail()  # noqa: RUF009 (immutable)

    def scores(self, attempt: int) -> bool:
        return attempt <= self.allowed and attempt not in self.practice

    def record(self) -> TeamRecord:
        present = self.history.present
        routes = list(present.ended)
        hints = list(self.hints)
        if present.route.solved:
            routes.append((present.route, Ending.SOLVED))
        # The open attempt is in the record once it has a move or a hint.
        route = begin(present.route.puzzle) if present.route.solved else present.route
        if route.moves or any(number > len(routes) for number in hints):
            routes.append((route, Ending.UNDER_WAY))
        # Hints outlive the attempts that were taken back, and fall to the last that stands.
        hints = [min(number, len(routes)) for number in hints]
        attempts = (
            Attempt(number, route, ending, self.scores(number), hints.count(number))
            for number, (route, ending) in enumerate(routes, start=1)
        )
        return TeamRecord(self.name, tuple(attempts))


@dataclass(frozen=True, slots=True)
class Activity:
    puzzle: Puzzle
    scored: bool
    teams: tuple[Team, ...]
    current: int = 0
    hints: bool = True
    plan_first: bool = False
    quiet: bool = False  # routes are checked without being read aloud
    card: Card = field(default=Card(), compare=False)
    title: str = ""
    serial: int = 1  # its place among the table's games; 0 for a copy kept for removed teams
    renamings: tuple[Rename, ...] = ()  # so that the lesson's other puzzles can follow

    @property
    def team(self) -> Team:
        return self.teams[self.current]

    @property
    def history(self) -> History[Sheet]:
        return self.team.history

    @property
    def sheet(self) -> Sheet:
        return self.team.history.present

    @property
    def route(self) -> Route:
        return self.sheet.route

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(team.name for team in self.teams if team.name is not None)

    def records(self) -> list[TeamRecord]:
        if self.scored:
            return [team.record() for team in self.teams]
        # Free play has no limit, so every attempt counts towards the best.
        unlimited = (replace(t, allowed=t.history.present.open_attempt) for t in self.teams)
        return [team.record() for team in unlimited]

    def team_called(self, name: str) -> Team:
        return next(team for team in self.teams if team.name == name)

    def with_teams(self, *teams: Team) -> "Activity":
        """Each takes the place of the one with its name."""
        new = {team.name: team for team in teams}
        return replace(self, teams=tuple(new.get(team.name, team) for team in self.teams))

    def with_history(self, history: History[Sheet]) -> "Activity":
        return self.with_teams(replace(self.team, history=history))


def new_activity(puzzle: Puzzle, *, scored: bool) -> Activity:
    return Activity(puzzle, scored, (_new_team(None, puzzle),))


def apply(game: Activity, action: Action, line: int) -> Changed[Activity] | Refusal:
    team = game.team
    match action:
        case Address(name) if name in game.names:
            return changed(replace(game, current=game.names.index(name)))
        case Enrol(names) if names:
            return changed(_seated(game, names))
        case Rename(old, new) if old in game.names and new not in game.names:
            teams = tuple(replace(t, name=new) if t.name == old else t for t in game.teams)
            game = replace(game, teams=teams, renamings=(*game.renamings, action))
            return changed(game, Renamed(old=old, new=new))
        case Entitle(title):
            return changed(replace(game, title=title))
        case HandWork(giver, taker) if giver != taker and {giver, taker} <= set(game.names):
            return _handed(game, action, line)
        case SwapWork(first, second) if {first, second} <= set(game.names):
            one, other = game.team_called(first), game.team_called(second)
            return changed(game.with_teams(replace(one, name=second), replace(other, name=first)))
        case Switch(name, value) if name in SWITCHES:
            game = replace(game, **{name: bool(value)})  # type: ignore[arg-type]
            return changed(game, SwitchSet(name, value))
        case GrantAttempt():
            # Practice that is over stays unscored: the granted attempt is the open one.
            allowed = max(team.allowed + 1, game.sheet.open_attempt)
            practice = team.practice | set(range(team.allowed + 1, allowed))
            granted = game.with_teams(replace(team, allowed=allowed, practice=practice))
            return changed(granted, AttemptGranted(allowed=allowed - len(practice)))
        case NoteHint():
            hints = team.hints.push(game.sheet.open_attempt)
            return changed(game.with_teams(replace(team, hints=hints)))
        case MarkChecked() if game.sheet.plan:
            checked = replace(game.sheet, plan=replace(game.sheet.plan, checked=True))
            return changed(game.with_history(game.history.amended(checked)))
    result = sheet.apply(game.sheet, action)
    if isinstance(result, Refusal):
        return result
    after = game.with_history(game.history.after(action, result.state, line))
    return Changed(after, (*result.events, *_attempt_news(game, after, action)))


def attempt_in_hand(game: Activity) -> Event:
    if game.team.scores(game.sheet.attempt):
        return AttemptBegins(game.sheet.attempt, game.team.allowed)
    return AttemptNews.PRACTICE_BEGINS


def _new_team(name: str | None, puzzle: Puzzle) -> Team:
    return Team(name, History(Sheet(begin(puzzle))))


def _seated(game: Activity, names: tuple[str, ...]) -> Activity:
    known = {team.name: team for team in game.teams}
    teams = tuple(known.get(name) or _new_team(name, game.puzzle) for name in names)
    current = names.index(game.team.name) if game.team.name in names else 0
    return replace(game, teams=teams, current=current, scored=True)


def _handed(game: Activity, action: HandWork, line: int) -> Changed[Activity] | Refusal:
    giver, taker = game.team_called(action.giver), game.team_called(action.taker)
    given, own = giver.history.present, taker.history.present
    if action.with_moves and given.route.moves:
        # Whatever was on the taker's board is an attempt that has ended.
        cleared = sheet.apply(own, StartOver(gave_up=False))
        ended = cleared.state.ended if isinstance(cleared, Changed) else own.ended
        taken, left = Sheet(given.route, given.plan, ended), Sheet(begin(game.puzzle))
        for attempt in giver.hints:  # any hint so far may have helped the route
            if attempt <= given.attempt:
                taker = replace(taker, hints=taker.hints.push(taken.attempt))
    elif given.plan:
        taken = replace(own, plan=replace(given.plan, checked=False))
        left = Sheet(given.route)
    else:
        return Reason.NO_PLAN
    taker = replace(taker, history=taker.history.after(action, taken, line))
    if not action.is_copy:
        left = replace(left, ended=given.ended)
        giver = replace(giver, history=giver.history.after(action, left, line))
    return changed(game.with_teams(giver, taker))


def _attempt_news(before: Activity, after: Activity, action: Action) -> list[Event]:
    if not after.scored:
        return []
    allowed = after.team.allowed
    news: list[Event] = []
    won = isinstance(action, Move) and after.route.solved
    started_over = isinstance(action, StartOver)
    if before.sheet.attempt == allowed and (won or (started_over and not before.route.solved)):
        news.append(AttemptsOver(record=after.team.record()))
    if started_over:
        news.append(attempt_in_hand(after))
    if won and all(ending is not Ending.SOLVED for _, ending in reversed(after.sheet.ended)):
        news.append(ClosingQuestion(piece=after.puzzle.goal.piece))
    return news
