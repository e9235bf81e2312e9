"""Someone who plays by dictation."""

from assistant.rules.cells import Direction
from assistant.solver.shortest import shortest
from tests.activity.classroom import say


def win(session):
    """By a shortest route from where the pieces stand, a move to a line."""
    moves = shortest(session.scene().route).moves
    return say(session, *(f"{piece} {direction}" for piece, direction in moves))


def waste(session, count):
    """Makes moves that each leave the puzzle no nearer, and still solvable."""
    for _ in range(count):
        route = session.game.route
        left = len(shortest(route).moves)
        slides = (route.slide(piece, way) for piece in route.position for way in Direction)
        idle = (s for s in slides if not s.fault and len(shortest(route.then(s)).moves) >= left)
        slide = next(idle)
        say(session, f"{slide.piece} {slide.direction}")


def kinds(reply):
    return [event["type"] for event in reply.events]
