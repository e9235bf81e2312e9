"""Runs of slides as sentences, for every reply that tells of some."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from assistant.events.moves import Moved, Stayed
from assistant.narration.wording import (
    batches,
    capital,
    counted,
    listed,
    obstacle_name,
    stopping_place,
    the,
)
from assistant.rules.route import Route
from assistant.rules.slide import Obstacle, Slide


def made(told: Sequence[Moved | Stayed], detail: str, *, announce_win: bool) -> str:
    """The slides, and the count that they leave."""
    routes = [each.route for each in told if isinstance(each, Moved)]
    text = story(told, "went", detail)
    if not routes:
        return text
    count = counted(routes[-1].moves, "move")
    if routes[-1].solved:
        return f"Solved in {count}! {text}" if announce_win else text
    return f"{text} That makes {count}."  # a bare "2 moves" heard back would be a bid


def story(told: Sequence[Moved | Stayed], verb: str, detail: str = "normal") -> str:
    sentences = []
    for (_, piece), run in groupby(told, lambda each: (type(each), each.slide.piece)):
        events = list(run)
        sentences += [stayed(each.slide) for each in events if isinstance(each, Stayed)]
        for batch in batches([each for each in events if isinstance(each, Moved)], 3):
            legs = ", then ".join(_leg(each.slide, each.route, detail) for each in batch)
            sentences.append(f"{capital(piece)} {verb} {legs}.")
    return " ".join(sentences)


def _leg(slide: Slide, route: Route, detail: str) -> str:
    goal = route.puzzle.goal
    origin = f" from {slide.start}" if detail == "detailed" else ""
    turns = f" by way of {listed(slide.turns)}" if slide.turns else ""
    stop = stopping_place(slide) if detail == "normal" else slide.stop
    text = f"{slide.direction}{origin}{turns} to {stop}"
    if detail == "detailed":
        text += f", against {obstacle_name(slide)}"
    if slide.stop == goal.cell and not route.solved:
        why = (
            "it has not turned yet"
            if goal.admits(slide.piece)
            else f"that is for {the(goal.piece)}"
        )
        return f"{text}, on the target, but {why}"
    passes = goal.cell in slide.path[:-1] and slide.stop != goal.cell
    return f"{text}, passing the target" if passes else text


def count_so_far(moves: int, *, solved: bool) -> str:
    count = counted(moves, "move")
    return f"It was solved in {count}." if solved else f"The count is {count}."


def stayed(slide: Slide) -> str:
    piece = capital(the(slide.piece))
    if slide.path:
        return f"{piece} cannot go {slide.direction}: it would come round to {slide.start} again."
    where = "at the edge" if slide.obstacle is Obstacle.EDGE else f"against {obstacle_name(slide)}"
    return f"{piece} cannot go {slide.direction} from {slide.start}: it is {where}."


def would_go(told: Sequence[Moved | Stayed], before: bool) -> str:
    text = story(told, "would go")
    if told and isinstance(told[-1], Moved) and told[-1].route.solved:
        return f"{text} That would solve it."
    return f"Here is how it begins. {text}" if before and text else text


def slides_told(slides: Iterable[Slide], verb: str, *, stops: bool = True) -> list[str]:
    """One sentence for each few moves of one piece."""
    sentences = []
    for piece, run in groupby(slides, lambda slide: slide.piece):
        for batch in batches(list(run), 4):
            legs = (f"{s.direction} to {s.stop}" if stops else s.direction for s in batch)
            sentences.append(f"{capital(piece)} {verb} {', then '.join(legs)}.")
    return sentences
