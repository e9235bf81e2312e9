"""The sentences for `events.answers`."""

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import assert_never

from assistant.events.answers import (
    Answer,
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
from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.setups import Draft
from assistant.games.table import Game
from assistant.narration.slides import count_so_far, slides_told
from assistant.narration.wording import (
    capital,
    counted,
    last_cell,
    listed,
    obstacle_name,
    stopping_place,
    the,
    where,
)
from assistant.rules.route import Route
from assistant.rules.slide import Slide

_MOST_READ_BACK = 60  # so that the answer takes no longer as a game grows


def sentence(e: Answer) -> str:
    match e:
        case PiecesAre():
            return f"{where(e.cells)}."
        case PiecesStarted():
            return " ".join(f"{capital(the(p))} began on {cell}." for p, cell in e.cells.items())
        case LastMoves():
            head = f"The route ends with {'these' if e.slides[1:] else 'this'}."
            return " ".join([head, *slides_told(e.slides, "went")])
        case StopsFrom():
            return options(e.slides, e.supposed)
        case WhyItStopped():
            return why_it_stopped(e.slide, e.route)
        case RouteIs():
            return route(e.route)
        case LastMove():
            return (
                f"Last, {the(e.slide.piece)} went {e.slide.direction} from {e.slide.start} to "
                f"{stopping_place(e.slide)}."
            )
        case CountIs() | IsSolved():
            return count_so_far(e.moves, solved=isinstance(e, IsSolved))
        case NotSolved():
            return f"It is not solved yet, after {counted(e.moves, 'move')}."
        case MovesLeft():
            return f"The bid allows {e.moves} more."
        case SizeIs():
            return (
                f"The board has {e.board.columns} columns and {e.board.rows} rows, from A1 to "
                f"{last_cell(e.board)}."
            )
        case RulesAre():
            return rules(e.game, e.layout)
        case Defined():
            from assistant.narration.glossary import definition  # most games never ask

            return definition(e.term)
        case PlainAnswer.ORIENTATION:
            return (
                "A1 is the top left corner. Letters are columns, from the left, and numbers are "
                "rows, from the top. Up is north, towards row 1."
            )
        case PlainAnswer.WHY_NOT_STOP:
            return (
                "A piece has no brakes: it slides until the edge, a wall or another piece stops "
                "it. To stop on a target in the open, it needs something just beyond."
            )
        case PlainAnswer.NO_MOVES_YET:
            return "No moves have been made yet."
    assert_never(e)


def options(slides: Mapping[str, Sequence[Slide]], supposed: bool) -> str:
    sentences = []
    for piece, ways in slides.items():
        legal = [slide for slide in ways if not slide.fault]
        subject = f"From {ways[0].start}, {the(piece)}" if supposed else capital(piece)
        if not legal:
            sentences.append(f"{subject} cannot move at all.")
        elif len(slides) > 2:
            sentences.append(f"{subject} could reach {listed((s.stop for s in legal), 'or')}.")
        else:
            legs = (f"{slide.direction} to {slide.stop}" for slide in legal)
            sentences.append(f"{subject} could go {listed(legs, 'or')}.")
    return " ".join(sentences)


def why_it_stopped(slide: Slide, route: Route) -> str:
    goal, piece = route.puzzle.goal, capital(the(slide.piece))
    reason = f"{piece} stopped on {slide.stop} because {obstacle_name(slide)} was in its way."
    if goal.cell in slide.path[:-1]:
        beyond = slide.path[slide.path.index(goal.cell) + 1]
        return f"Nothing stood on {beyond}, and a piece stops only against something. {reason}"
    if slide.stop == goal.cell and not route.solved:
        rule = "a piece that has turned" if goal.admits(slide.piece) else the(goal.piece)
        return f"{reason} Only {rule} can take the target."
    return reason


def route(route: Route) -> str:
    head = f"The route has {counted(route.moves, 'move')}."
    slides = list(islice(reversed(route.moves), _MOST_READ_BACK))[::-1]
    if len(slides) < len(route.moves):
        head += f" These are the last {len(slides)}; the record has them all."
    return " ".join([head, *slides_told(slides, "went")])


def rules(game: Game, layout: Draft) -> str:
    parts = [
        "A piece slides up, down, left or right until the edge, a wall or another piece stops it.",
        "It cannot stop early, jump or turn.",
        "To win, the right piece must end a slide on the target.",
        "Passing over the target does not count.",
        "Any piece may be moved, and each slide counts as one move.",
    ]
    if layout.board.diagonals:
        parts.append("A diagonal wall turns every robot not of its colour, and none may end on it.")
    if layout.board.pinned:
        parts.append(f"In this game {layout.board.pinned} is held where it stands.")
    if isinstance(game, Contest) and (wild := game.match.wild):
        parts.append(f"In this game {wild} is able to win on every target.")
    if layout.must_turn:
        parts.append("The arriving piece must have gone both across and up or down.")
    if isinstance(game, Contest):
        parts += [
            "Each round a chip names the target.",
            "Players bid how many moves they need, and the first bid starts the timer.",
            "The lowest bidder shows a route first, and takes the chip if it works.",
            "Whoever holds most chips at the end is the winner.",
        ]
    elif isinstance(game, Activity) and game.scored:
        parts.append("Each team has three attempts. Taking back costs nothing.")
    return " ".join(parts)
