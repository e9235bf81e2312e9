"""What the solver knows, given only when it is asked for."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import cast

from assistant.dialogue.handlers import new_games as starting
from assistant.dialogue.registry import Handlers
from assistant.dialogue.scene import Outcome, Scene, Search, act, refuse, refused, tell, then
from assistant.games.actions import NoteHint
from assistant.games.activity.game import Activity
from assistant.games.events import Refusal, event
from assistant.games.table import route_of
from assistant.rules.board import ANY
from assistant.rules.puzzle import Goal, Puzzle
from assistant.rules.route import Route, begin, played
from assistant.solver.host_key import HostKey, host_key
from assistant.solver.new_puzzle import Level, NewPuzzle, lengths_for, new_puzzle
from assistant.solver.shortest import shortest
from assistant.solver.solution import Solution
from grammar.commands import Command, Step

HANDLERS = Handlers()
_SECONDS = 30

Report = Callable[[Route, Solution, Scene], Outcome]


@HANDLERS.add("change", "hint")
def hint(command: Command, scene: Scene) -> Outcome:
    def report(route: Route, solution: Solution, scene: Scene) -> Outcome:
        level = scene.context.hint_level
        scene = scene.noting(hint_level=level + 1)
        if level == 0:
            return tell(scene, "hint_length", moves=len(solution.moves), begun=bool(route.moves))
        if level == 1:
            used = {piece for piece, _ in solution.moves}
            return tell(scene, "hint_pieces", pieces=[p for p in route.position if p in used])
        piece, direction = solution.moves[0]
        scene = scene.noting(subject=piece, supposed=(Step(piece, direction),))
        return tell(scene, "hint_move", piece=piece, direction=direction)

    return _solve(scene, report, route_of(scene.game))


@HANDLERS.add("change", "solvable")
def solvable(command: Command, scene: Scene) -> Outcome:
    return _solve(
        scene, lambda _route, _solution, scene: tell(scene, "solvable"), route_of(scene.game)
    )


@HANDLERS.add("change", "was_shortest")
def was_shortest(command: Command, scene: Scene) -> Outcome:
    shown = route_of(scene.game)
    # Until the bidding closes this is about the last chip, or it would spoil the new one.
    looks_back = scene.phase not in (None, "showing") and scene.match.last is not None
    if looks_back and scene.match.last:
        shown = scene.match.last.route

    def report(route: Route, solution: Solution, scene: Scene) -> Outcome:
        least, made = len(solution.moves), len(shown.moves) if shown and shown.solved else None
        name = "shortest_is" if made is None else "was_shortest" if made == least else "was_longer"
        outcome = tell(scene, name, moves=least, made=made)
        return outcome.also(event("about_last_chip")) if looks_back else outcome

    start = begin(shown.puzzle) if shown else None
    return _solve(scene, report, start, is_hint=not (shown and shown.solved))


@HANDLERS.add("change", "solution")
def solution(command: Command, scene: Scene) -> Outcome:
    def report(route: Route, solution: Solution, scene: Scene) -> Outcome:
        slides = list(played(route, solution.moves).moves)[len(route.moves) :]
        hidden = scene.planning
        return tell(scene, "solution", slides=slides, begun=bool(route.moves), hide_stops=hidden)

    route = route_of(scene.game)
    return _solve(scene, report, None if route and route.solved else route)


@HANDLERS.add("change", "host_key", only=Activity)
def read_key(command: Command, scene: Scene) -> Outcome:
    def report(key: HostKey, scene: Scene) -> Outcome:
        if not key.shortest:
            return tell(
                scene, "gave_up_time" if key.at_least else "impossible", at_least=key.at_least
            )
        return tell(scene, "host_key", key=key)

    puzzle = scene.activity.puzzle
    search = Search(lambda watch: host_key(puzzle, watch=watch), report)
    return Outcome(scene, "done", (), search=search, doubt=event("reveal_key"))


@HANDLERS.add("change", "new_puzzle")
def fresh_puzzle(command: Command, scene: Scene) -> Outcome:
    layout = scene.layout
    if not layout.position:
        return refuse(scene, "draft_needs_piece")
    goal = layout.goal if layout.goal and layout.goal.piece in layout.position else None
    goal = goal or Goal(next(iter(layout.position.values())), ANY)
    like = Puzzle(layout.board, layout.position, goal, layout.must_turn)
    lengths = lengths_for(cast(Level, next(iter(command.choices), "medium")), like)
    if command.number is not None:
        lengths = range(command.number, command.number + 1)
    seed = scene.rng.randrange(100_000) if command.seed is None else command.seed

    def report(made: NewPuzzle, scene: Scene) -> Outcome:
        if made.puzzle is None:
            name = "no_puzzle_found" if made.gave_up else "no_such_puzzle"
            return refuse(scene, name, exists=made.exists)
        begun = starting.start_puzzle(made.puzzle, scene)
        length = made.length if command.number else None  # a length nobody gave is a hint
        news = event("new_puzzle", length=length, seed=seed, game=begun.scene.game)
        return replace(begun, events=(news,))

    search = Search(lambda watch: new_puzzle(like, lengths, Random(seed), watch=watch), report)
    return Outcome(scene, "done", (), search=search)


def _solve(scene: Scene, report: Report, given: Route | None, *, is_hint: bool = True) -> Outcome:
    """Searches on from the given route, or else from the start of the puzzle in play."""
    in_activity = isinstance(scene.game, Activity)
    if in_activity and not scene.activity.hints:
        return refuse(scene, "hints_are_off")
    puzzle = starting.puzzle_in_play(scene)
    if isinstance(puzzle, Refusal):
        return refused(scene, puzzle)
    route = given or begin(puzzle)
    if route.solved:
        return tell(scene, "is_solved", moves=len(route.moves))

    def conclude(found: Solution, scene: Scene) -> Outcome:
        if found.status == "gave_up":
            return tell(scene, f"gave_up_{found.limit}", at_least=found.at_least)
        scene = scene.noting(solution=(route, found))
        noted = act(scene, NoteHint()) if in_activity and is_hint else Outcome(scene, "done", ())
        if found.status == "solved":
            return then(noted, lambda after: report(route, found, after))
        name = "walled_off" if found.walled_off else "dead_end" if route.moves else "impossible"
        return noted.also(event(name))

    known = scene.context.solution
    if known and known[0] == route:
        return conclude(known[1], scene)
    search = Search(lambda watch: shortest(route, seconds=_SECONDS, watch=watch), conclude)
    return Outcome(scene, "done", (), search=search)
