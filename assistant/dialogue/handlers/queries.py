"""Questions about the pieces and the route. None of them changes the game."""

from dataclasses import replace
from itertools import islice
from typing import assert_never

from assistant.dialogue.claims import walk
from assistant.dialogue.handlers import routes
from assistant.dialogue.scene import Outcome, Scene, refuse, tell
from assistant.events import Event
from assistant.events.answers import (
    CountIs,
    Defined,
    IsSolved,
    LastMove,
    LastMoves,
    MovesLeft,
    NotSolved,
    PiecesAre,
    PiecesStarted,
    PlainAnswer,
    RouteIs,
    RulesAre,
    SizeIs,
    StopsFrom,
    WhyItStopped,
)
from assistant.events.board import BoardIs, GoalIs, TargetsAre
from assistant.events.moves import WouldGo
from assistant.events.refusals import NoSuchPiece, Reason, Refusal
from assistant.events.scratch import OnScratch, OnScratchCell
from assistant.events.talk import HelpIs
from assistant.games.legality import unfit
from assistant.rules.board import ANY
from assistant.rules.cells import Cell, Direction
from assistant.rules.route import Route
from assistant.rules.slide import slide
from grammar.commands.moves import OTHER, Steps, WhatIf
from grammar.commands.queries import (
    Chip,
    Define,
    Help,
    Options,
    PlainQuery,
    Query,
    RecentMoves,
    StartOf,
    Where,
)

_MOST_RECENT = 60


def handle(command: Query, scene: Scene) -> Outcome:
    match command:
        case Where():
            return where(command, scene)
        case Options():
            return _options(command, scene)
        case StartOf(name):
            # A robot that was added after the last route started where it stands.
            start = {**scene.layout.position, **_last_route(scene).puzzle.position}
            pieces = _pieces_meant(name, scene)
            if not pieces:
                return where(Where((name,)), scene)
            return tell(scene, PiecesStarted({piece: start[piece] for piece in pieces}))
        case RecentMoves(count):
            slides = tuple(islice(reversed(_last_route(scene).moves), min(count, _MOST_RECENT)))
            return tell(scene, LastMoves(slides[::-1]) if slides else PlainAnswer.NO_MOVES_YET)
        case WhatIf(steps):
            return what_if(steps, scene)
        case Help(topic):
            return tell(scene, HelpIs(topic, scene.game, scene.planning))
        case Define(term):
            return tell(scene, Defined(term))
        case PlainQuery.BOARD:
            return tell(scene, BoardIs(scene.layout, scene.game))
        case PlainQuery.SIZE:
            return tell(scene, SizeIs(scene.layout.board))
        case PlainQuery.ORIENTATION:
            return tell(scene, PlainAnswer.ORIENTATION)
        case PlainQuery.RULES:
            return tell(scene, RulesAre(scene.game, scene.layout))
        case PlainQuery.WHY:
            return _why(scene)
        case PlainQuery.WHY_NOT_STOP:
            return tell(scene, PlainAnswer.WHY_NOT_STOP)
        case PlainQuery.READ_MOVES | PlainQuery.LAST_MOVE:
            return _read_moves(scene, only_last=command is PlainQuery.LAST_MOVE)
        case PlainQuery.COUNT | PlainQuery.SOLVED:
            return _count(scene, asks_if_solved=command is PlainQuery.SOLVED)
    assert_never(command)


def where(command: Where, scene: Scene) -> Outcome:
    layout = scene.layout
    events: list[Event] = []
    if command.chips:
        printed = sorted(layout.board.targets)
        events.append(
            TargetsAre(tuple(t for t in printed if Chip(t.colour, t.symbol) in command.chips))
        )
    for name in dict.fromkeys(command.things):
        if name == "target":
            events.append(GoalIs(layout))
            continue
        pieces = _pieces_meant(name, scene)
        if not pieces:
            return refuse(scene, _absent(name, scene))
        events.append(PiecesAre({piece: layout.position[piece] for piece in pieces}))
        if len(pieces) == 1:
            [piece], scene = pieces, scene.noting(subject=pieces[0])
            if scene.scratch and scene.scratch.position[piece] != layout.position[piece]:
                events.append(OnScratchCell(scene.scratch.position[piece], scene.scratch_owner))
    return tell(scene, *events)


def _options(command: Options, scene: Scene) -> Outcome:
    if scene.planning:
        return refuse(scene, Reason.STOPS_ARE_HIDDEN)
    route = scene.route_in_mind
    position, board = route.position, route.puzzle.board
    pieces = _pieces_meant(command.piece, scene) if command.piece else list(position)
    if not pieces:
        return refuse(scene, _absent(command.piece or "piece", scene))
    if command.start:
        cell = Cell(*command.start)
        if len(pieces) > 1:
            likely = (position.piece_on(cell), scene.context.subject, route.puzzle.goal.piece)
            pieces = [next((piece for piece in likely if piece in pieces), None) or pieces[0]]
        if problem := unfit(board, position.without(pieces[0]), cell):
            return refuse(scene, problem)
        position = position.placing(pieces[0], cell)
    slides = {
        piece: tuple(slide(board, position, piece, way) for way in Direction) for piece in pieces
    }
    scene = scene.noting(subject=pieces[0]) if len(pieces) == 1 else scene
    return tell(scene, *on_scratch(scene), StopsFrom(slides, supposed=bool(command.start)))


def what_if(said: Steps, scene: Scene) -> Outcome:
    if scene.planning:
        return refuse(scene, Reason.STOPS_ARE_HIDDEN)
    steps = tuple(step for step in said if step.has_motion)
    if not steps:
        piece = next((step.piece for step in said if step.piece), None)
        start = next((step.start for step in said if step.start), None)
        if piece == "target" and not start:
            return where(Where((piece,)), scene)
        return _options(Options(piece or (None if start else "it"), start), scene)
    route = replace(scene.route_in_mind, solved=False)
    walked = walk(route, steps, scene.context.subject, consented=True)
    if walked.snag and walked.snag.needs == "piece":
        return routes.stalled(WhatIf(steps), scene, walked)
    if walked.snag and walked.snag.needs and walked.subject:
        return _options(Options(walked.subject), scene)
    fault = [walked.snag.reason] if walked.snag else []
    scene = scene.noting(
        subject=walked.subject,
        supposed=() if fault else walked.steps,
        said=routes.as_said(WhatIf(steps), walked, 0),
    )
    return tell(scene, *on_scratch(scene), WouldGo(walked.told), *fault)


def _why(scene: Scene) -> Outcome:
    route = _last_route(scene)
    if scene.context.why:
        return tell(scene, scene.context.why)
    if route.moves.last is None:
        return tell(scene, PlainAnswer.WHY_NOT_STOP)
    return tell(scene, WhyItStopped(route.moves.last, route))


def _read_moves(scene: Scene, *, only_last: bool) -> Outcome:
    route = _last_route(scene)
    if route.moves.last is None:
        return tell(scene, PlainAnswer.NO_MOVES_YET)
    if only_last:
        return tell(scene.noting(subject=route.moves.last.piece), LastMove(route.moves.last))
    return tell(scene, *on_scratch(scene), RouteIs(route))


def _count(scene: Scene, *, asks_if_solved: bool) -> Outcome:
    route = _last_route(scene)
    answer = IsSolved if route.solved else NotSolved if asks_if_solved else CountIs
    outcome = tell(scene, *on_scratch(scene), answer(len(route.moves)))
    if scene.phase == "showing" and scene.match.queue:
        return outcome.also(MovesLeft(scene.match.queue[0].moves - len(route.moves)))
    return outcome


def _pieces_meant(name: str, scene: Scene) -> list[str]:
    """A pronoun with nothing to stand for asks about them all."""
    position, subject = scene.layout.position, scene.context.subject
    if name == OTHER:
        return [piece for piece in position if piece != subject]
    if name in ("it", "that", ANY):
        return [subject] if subject and subject in position and name != ANY else list(position)
    return [name] if name in position else []


def _absent(name: str, scene: Scene) -> Refusal:
    pieces = tuple(scene.layout.position)
    return NoSuchPiece(name, pieces) if pieces else Reason.DRAFT_NEEDS_PIECE


def _last_route(scene: Scene) -> Route:
    """Between chips, the route in everyone's mind is the one that won the last."""
    if scene.phase in ("ready", "over") and scene.match.last and not scene.scratch:
        return scene.match.last.route
    return scene.route_in_mind


def on_scratch(scene: Scene) -> list[Event]:
    return [OnScratch(scene.scratch_owner)] if scene.scratch else []
