"""What each step of the course claims, as a check of one shortest route's slides."""

from dataclasses import replace
from itertools import pairwise

from assistant.rules.cells import Direction
from assistant.rules.route import begin
from assistant.rules.slide import Obstacle
from assistant.solver.shortest import shortest


def own(puzzle, slides):
    """Those of the piece that wins."""
    return [each for each in slides if each.piece == slides[-1].piece]


def helpers(puzzle, slides):
    return [each for each in slides if each.piece != slides[-1].piece]


def distance(cell, other):
    return abs(cell.column - other.column) + abs(cell.row - other.row)


def has_moved(piece, slides):
    return any(each.piece == piece for each in slides)


def on_placed(slides):
    """The slides that stop against a piece that has been moved."""
    return [each for n, each in enumerate(slides) if has_moved(each.against, slides[:n])]


def on_standing(slides):
    return [each for each in slides if each.against and each not in on_placed(slides)]


def ways_in(puzzle):
    """The headings on which a wall or the edge would stop a piece on the target."""
    board, cell = puzzle.board, puzzle.goal.cell

    def is_shut(side):
        return board.has_wall(cell, side) or not board.can_hold(cell.beside(side))

    return [way for way in Direction if is_shut(way) and not is_shut(way.opposite)]


def is_nearest(puzzle, piece):
    gaps = {name: distance(cell, puzzle.goal.cell) for name, cell in puzzle.position.items()}
    return gaps[piece] == min(gaps.values())


def without_turning(puzzle):
    return len(shortest(begin(replace(puzzle, must_turn=False))).moves)


def through_own_diagonal(puzzle, slide):
    walls = (puzzle.board.diagonal_on(cell) for cell in slide.path)
    return any(wall and wall.colour == slide.piece for wall in walls)


def leaps(slides):
    stops = [each for each in slides if each.against]
    return sum(a.piece == b.against and a.against == b.piece for a, b in pairwise(stops))


def walls_used(slides):
    return sum(each.obstacle is Obstacle.WALL for each in slides)


IDEAS = {
    "One slide": lambda p, s: len(s) == 1,
    "Round the edge": lambda p, s: s[0].direction.vertical != s[1].direction.vertical,
    "A wall stops you": lambda p, s: s[-1].obstacle is Obstacle.WALL,
    "Turning at a wall": lambda p, s: walls_used(s[:-1]) > 0,
    "A solid cell": lambda p, s: any(each.obstacle is Obstacle.BLOCKED for each in s),
    "Away first": lambda p, s: distance(s[0].stop, p.goal.cell) > distance(s[0].start, p.goal.cell),
    "Past and round": lambda p, s: any(p.goal.cell in each.path[:-1] for each in s),
    "Working backwards": lambda p, s: ways_in(p) == [s[-1].heading] and len(s) >= 4,
    "Meet the blocker": lambda p, s: s[-1].against and not helpers(p, s),
    "Clearing the way": lambda p, s: helpers(p, s) and not any(each.against for each in s),
    "Placing the blocker": lambda p, s: s[-1] in on_placed(s) and len(helpers(p, s)) == 1,
    "A longer errand": lambda p, s: s[-1] in on_placed(s) and len(helpers(p, s)) >= 2,
    "A stepping stone": lambda p, s: set(on_placed(s)) & set(own(p, s)[:-1]) and not s[-1].against,
    "Returning the favour": lambda p, s: any(each.against for each in helpers(p, s)),
    "Using it before it goes": lambda p, s: set(on_standing(s)) & set(own(p, s)) and on_placed(s),
    "Twice the help": lambda p, s: len(set(on_placed(s)) & set(own(p, s))) >= 2,
    "Taking turns": lambda p, s: s[-1] in on_placed(s) and leaps(s) and len(helpers(p, s)) >= 2,
    "The target is taken": lambda p, s: any(each.start == p.goal.cell for each in helpers(p, s)),
    "Two helpers": lambda p, s: any(
        each.against not in (None, s[-1].piece) and each.piece == s[-1].against for each in s
    ),
    "Anyone may win": lambda p, s: not is_nearest(p, s[-1].piece),
    "The turning rule": lambda p, s: without_turning(p) == 1 < len(s),
    "A diagonal": lambda p, s: any(each.turns for each in s),
    "Your own colour": lambda p, s: (
        any(through_own_diagonal(p, each) for each in s) and any(each.turns for each in s)
    ),
    "The big board": lambda p, s: walls_used(s) == 1 and not helpers(p, s),
    "Corner to corner": lambda p, s: walls_used(s) == len(s) >= 3,
    "The long way in": lambda p, s: s[-1].heading in ways_in(p) and not helpers(p, s) and s[4:],
    "A robot in the right place": lambda p, s: on_standing(s) and not helpers(p, s),
    "Calling for help": lambda p, s: set(on_placed(s)) & set(own(p, s)),
    "The vortex": lambda p, s: p.goal.piece == "any" and not is_nearest(p, s[-1].piece),
    "All together": lambda p, s: set(on_placed(s)) & set(own(p, s)) and len(helpers(p, s)) >= 2,
}
