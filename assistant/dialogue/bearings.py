"""Turns "the same way" or "until it is above green" into a direction or a stop."""

from dataclasses import replace

from assistant.rules.cells import Cell, Direction
from assistant.rules.route import Route
from grammar.commands.moves import OPPOSITES, Step

_AXES = {"across": (Direction.LEFT, Direction.RIGHT), "along": (Direction.UP, Direction.DOWN)}


def after(step: Step, direction: str | None) -> Step:
    """For a step that follows one in this direction. What cannot be worked out is left unsaid."""
    ways = {"same": direction, "opposite": OPPOSITES.get(direction or "")}
    way = ways.get(step.bearing.relation) if step.bearing else None
    return replace(step, direction=step.direction or way, bearing=None)


def on_board(step: Step, piece: str, route: Route) -> Step:
    if step.bearing is None:
        return step
    relation, thing = step.bearing
    last = next((each for each in reversed(route.moves) if thing in ("", each.piece)), None)
    step = after(step, last.direction if last else None)
    if relation == "back":
        start = next((each.start for each in reversed(route.moves) if each.piece == piece), None)
        return replace(step, stop=step.stop or start)
    spot = route.puzzle.goal.cell if thing == "target" else route.position.get(thing)
    if spot and relation in OPPOSITES:
        return replace(step, stop=step.stop or spot.beside(Direction(relation)))
    if step.direction or step.has_end or (step.against and relation not in _AXES):
        return step
    if relation in _AXES:
        ways = [way for way in _AXES[relation] if not route.slide(piece, way).fault]
        return replace(step, direction=ways[0] if len(ways) == 1 else None)
    if spot is None:
        return step
    here = route.position[piece]
    aims = {"column": Cell(spot.column, here.row), "row": Cell(here.column, spot.row)}
    way = here.direction_to(aims.get(relation, spot))
    return replace(step, direction=way.opposite if way and relation == "away" else way)
