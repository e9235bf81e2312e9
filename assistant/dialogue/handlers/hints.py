"""What the solver knows, given only when it is asked for."""

from collections.abc import Callable
from typing import assert_never

from assistant.dialogue.handlers import new_games
from assistant.dialogue.scene import Outcome, Scene, Search, act, refuse, tell, then
from assistant.events.answers import IsSolved
from assistant.events.hints import (
    HintLength,
    HintMove,
    HintNote,
    HintPieces,
    KeyIs,
    SearchGaveUp,
    ShortestIs,
    SolutionIs,
)
from assistant.events.questions import PlainQuestion
from assistant.events.refusals import Reason
from assistant.games.actions import NoteHint
from assistant.games.activity.game import Activity
from assistant.games.table import route_of
from assistant.rules.puzzle import Puzzle
from assistant.rules.route import Route, begin, played
from assistant.solver.host_key import HostKey, host_key
from assistant.solver.shortest import shortest
from assistant.solver.solution import Solution
from grammar.commands.games import HintRequest
from grammar.commands.moves import Step

_SECONDS = 30

Report = Callable[[Route, Solution, Scene], Outcome]


def handle(command: HintRequest, scene: Scene) -> Outcome:
    route = route_of(scene.game)
    match command:
        case HintRequest.HINT:
            return _solve(scene, _hint, route)
        case HintRequest.SOLVABLE:
            return _solve(scene, lambda _, __, after: tell(after, HintNote.SOLVABLE), route)
        case HintRequest.FEWEST:
            return _was_shortest(scene, of_last_chip=scene.phase in ("ready", "over"))
        case HintRequest.WAS_SHORTEST:
            # Until the bidding closes this is about the last chip, or it would spoil the new one.
            return _was_shortest(scene, of_last_chip=scene.phase not in (None, "showing"))
        case HintRequest.SOLUTION:
            return _solve(scene, _solution, None if route and route.solved else route)
        case HintRequest.HOST_KEY:
            puzzle = scene.activity.puzzle
            search = Search(lambda watch: host_key(puzzle, watch=watch), _key)
            return Outcome(scene, "done", search=search, doubt=PlainQuestion.REVEAL_KEY)
    assert_never(command)


def _hint(route: Route, solution: Solution, scene: Scene) -> Outcome:
    given = scene.context.hints_for(route.puzzle)
    scene = scene.noting(hinted=(route.puzzle, given + 1))
    if given == 0:
        return tell(scene, HintLength(len(solution.moves), begun=bool(route.moves)))
    if given == 1:
        used = {piece for piece, _ in solution.moves}
        return tell(scene, HintPieces(tuple(piece for piece in route.position if piece in used)))
    piece, direction = solution.moves[0]
    scene = scene.noting(subject=piece, supposed=(Step(piece, direction),))
    return tell(scene, HintMove(piece, direction))


def _was_shortest(scene: Scene, *, of_last_chip: bool) -> Outcome:
    last = scene.match.last if of_last_chip else None
    shown = last.route if last else route_of(scene.game)
    made = len(shown.moves) if shown and shown.solved else None

    def report(_route: Route, solution: Solution, scene: Scene) -> Outcome:
        outcome = tell(scene, ShortestIs(len(solution.moves), made))
        return outcome.also(HintNote.ABOUT_LAST_CHIP) if last else outcome

    return _solve(scene, report, begin(shown.puzzle) if shown else None, is_hint=made is None)


def _solution(route: Route, solution: Solution, scene: Scene) -> Outcome:
    slides = tuple(played(route, solution.moves).moves)[len(route.moves) :]
    return tell(scene, SolutionIs(slides, begun=bool(route.moves), hide_stops=scene.planning))


def _key(key: HostKey, scene: Scene) -> Outcome:
    if key.shortest:
        return tell(scene, KeyIs(key))
    return tell(scene, SearchGaveUp("time", key.at_least) if key.at_least else HintNote.IMPOSSIBLE)


def _solve(scene: Scene, report: Report, given: Route | None, *, is_hint: bool = True) -> Outcome:
    """Searches on from the given route, or else from the start of the puzzle in play."""
    in_activity = isinstance(scene.game, Activity)
    if in_activity and not scene.activity.hints:
        return refuse(scene, Reason.HINTS_ARE_OFF)
    puzzle = new_games.puzzle_in_play(scene)
    if not isinstance(puzzle, Puzzle):
        return refuse(scene, puzzle)
    route = given or begin(puzzle)
    if route.solved:
        return tell(scene, IsSolved(len(route.moves)))

    def conclude(found: Solution, scene: Scene) -> Outcome:
        if found.status == "gave_up":
            return tell(scene, SearchGaveUp(found.limit or "time", found.at_least))
        scene = scene.noting(solution=(route, found))
        noted = act(scene, NoteHint()) if in_activity and is_hint else tell(scene)
        if found.status == "solved":
            return then(noted, lambda after: report(route, found, after))
        if found.walled_off:
            return noted.also(HintNote.WALLED_OFF)
        return noted.also(HintNote.DEAD_END if route.moves else HintNote.IMPOSSIBLE)

    known = scene.context.solution
    if known and known[0] == route:
        return conclude(known[1], scene)
    search = Search(lambda watch: shortest(route, seconds=_SECONDS, watch=watch), conclude)
    return Outcome(scene, "done", search=search)
