"""Questions about the pieces and the route. None of them changes the game."""

from dataclasses import replace

from assistant.dialogue.claims import walk
from assistant.dialogue.handlers import routes
from assistant.dialogue.registry import Handlers
from assistant.dialogue.scene import Outcome, Scene, refuse, refused, tell
from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.events import Event, event
from assistant.games.legality import unfit
from assistant.rules.board import ANY
from assistant.rules.cells import Cell, Direction
from assistant.rules.route import Route
from assistant.rules.slide import slide
from grammar.commands import OTHER, Command

HANDLERS = Handlers()


@HANDLERS.add("query", "board")
def board(command: Command, scene: Scene) -> Outcome:
    return tell(scene, "board", layout=scene.layout, game=scene.game)


@HANDLERS.add("query", "size", "orientation", "rules")
def standing_fact(command: Command, scene: Scene) -> Outcome:
    return tell(scene, command.kind, board=scene.layout.board, game=scene.game, layout=scene.layout)


@HANDLERS.add("query", "why_not_stop")
def why_not_stop(command: Command, scene: Scene) -> Outcome:
    return tell(scene, "why_not_stop")


@HANDLERS.add("query", "help")
def help_(command: Command, scene: Scene) -> Outcome:
    return tell(scene, "help", topic=next(iter(command.choices), None), game=scene.game)


@HANDLERS.add("query", "where", "is_on")
def where(command: Command, scene: Scene) -> Outcome:
    layout = scene.layout
    events: list[Event] = []
    if len(command.choices) > 1:  # a printed target, by its colour and symbol
        wanted = set(zip(command.choices[::2], command.choices[1::2], strict=False))
        targets = [t for t in sorted(layout.board.targets) if (t.colour, t.symbol) in wanted]
        events.append(event("targets", targets=targets))
    for name in dict.fromkeys(command.pieces or command.choices[:1] * (not events)):
        if name == "target":
            events.append(event("goal", layout=layout))
            continue
        pieces = _pieces_meant(name, scene)
        if not pieces:
            return refuse(scene, "no_such_piece", piece=name, pieces=tuple(layout.position))
        events.append(
            event("pieces_are", cells={piece: layout.position[piece] for piece in pieces})
        )
        if len(pieces) == 1:
            [piece], scene = pieces, scene.noting(subject=pieces[0])
            if scene.scratch and scene.scratch.position[piece] != layout.position[piece]:
                events.append(event("on_scratch_cell", cell=scene.scratch.position[piece]))
    return Outcome(scene, "done", tuple(events))


@HANDLERS.add("query", "options")
def options(command: Command, scene: Scene) -> Outcome:
    if scene.planning:
        return refuse(scene, "stops_are_hidden")
    route = scene.scratch or scene.route
    position, board = route.position, route.puzzle.board
    pieces = _pieces_meant(command.pieces[0], scene) if command.pieces else list(position)
    if not pieces:
        name = next(iter(command.pieces), "piece")
        return refuse(scene, "no_such_piece", piece=name, pieces=tuple(position))
    if command.cells:
        cell = Cell(*command.cells[0])
        if len(pieces) > 1:
            likely = (position.piece_on(cell), scene.context.subject, route.puzzle.goal.piece)
            pieces = [next((piece for piece in likely if piece in pieces), None) or pieces[0]]
        if problem := unfit(board, position.without(pieces[0]), cell):
            return refused(scene, problem)
        position = position.placing(pieces[0], cell)
    slides = {piece: [slide(board, position, piece, way) for way in Direction] for piece in pieces}
    answer = event("options", slides=slides, supposed=bool(command.cells))
    scene = scene.noting(subject=pieces[0]) if len(pieces) == 1 else scene
    return Outcome(scene, "done", (*_on_scratch(scene), answer))


@HANDLERS.add("query", "what_if")
def what_if(command: Command, scene: Scene) -> Outcome:
    if scene.planning:
        return refuse(scene, "stops_are_hidden")
    steps = [step for step in command.steps if step.has_motion]
    if not steps and (cells := tuple(step.start for step in command.steps if step.start)):
        pieces = tuple(step.piece for step in command.steps if step.piece)
        return options(Command("options", pieces=pieces, cells=cells), scene)
    if not steps:
        named = tuple(step.piece for step in command.steps if step.piece)
        if named[:1] == ("target",):
            return where(Command("where", pieces=named), scene)
        return options(Command("options", pieces=named or ("it",)), scene)
    route = replace(scene.scratch or scene.route, solved=False)
    walked = walk(route, steps, scene.context.subject, consented=True)
    if walked.snag and walked.snag.needs == "piece":
        return routes.stalled(replace(command, kind="what_if"), scene, walked).noting(said=None)
    events = [*_on_scratch(scene), event("would_go", told=walked.told, before=False)]
    if walked.snag and walked.snag.needs and walked.subject:
        return options(Command("options", pieces=(walked.subject,)), scene)
    if walked.snag:
        events.append(walked.snag.reason)
    supposed = () if walked.snag else walked.steps
    return Outcome(scene.noting(subject=walked.subject, supposed=supposed), "done", tuple(events))


@HANDLERS.add("query", "why")
def why(command: Command, scene: Scene) -> Outcome:
    route = _last_route(scene)
    if scene.context.why:
        return Outcome(scene, "done", (scene.context.why,))
    if route.moves.last is None:
        return tell(scene, "why_not_stop")
    return tell(scene, "why_it_stopped", slide=route.moves.last, route=route)


@HANDLERS.add("query", "read_moves", "last_move", "show_route")
def read_moves(command: Command, scene: Scene) -> Outcome:
    route = _last_route(scene)
    if route.moves.last is None:
        return tell(scene, "no_moves_yet")
    if command.kind == "last_move":
        return tell(
            scene.noting(subject=route.moves.last.piece), "last_move", slide=route.moves.last
        )
    return Outcome(scene, "done", (*_on_scratch(scene), event("route", route=route)))


@HANDLERS.add("query", "count", "solved")
def count(command: Command, scene: Scene) -> Outcome:
    route = _last_route(scene)
    name = "is_solved" if route.solved else "count" if command.kind == "count" else "not_solved"
    events = [*_on_scratch(scene), event(name, moves=len(route.moves))]
    if scene.phase == "showing" and scene.match.queue:
        events.append(event("moves_left", moves=scene.match.queue[0].moves - len(route.moves)))
    return Outcome(scene, "done", tuple(events))


@HANDLERS.add("query", "whose_turn", "who", only=(Activity, Contest))
def who(command: Command, scene: Scene) -> Outcome:
    if isinstance(scene.game, Activity):
        names = scene.game.names
        return (
            tell(scene, "teams_now", names=names, team=scene.team)
            if names
            else tell(scene, "no_teams")
        )
    match = scene.match
    if command.kind == "who" or not match.queue:
        return tell(scene, "players", players=match.players)
    name = "to_show" if match.showing else "lowest_bid"
    return tell(scene, name, player=match.queue[0].player, moves=match.queue[0].moves)


def _pieces_meant(name: str, scene: Scene) -> list[str]:
    """A pronoun with nothing to stand for asks about them all."""
    position, subject = scene.layout.position, scene.context.subject
    if name == OTHER:
        return [piece for piece in position if piece != subject]
    if name in ("it", "that", ANY):
        return [subject] if subject and subject in position and name != ANY else list(position)
    return [name] if name in position else []


def _last_route(scene: Scene) -> Route:
    """Between chips, the route in everyone's mind is the one that won the last."""
    if scene.phase in ("ready", "over") and scene.match.last and not scene.scratch:
        return scene.match.last.route
    return scene.scratch or scene.route


def _on_scratch(scene: Scene) -> list[Event]:
    return [event("on_scratch")] if scene.scratch else []
