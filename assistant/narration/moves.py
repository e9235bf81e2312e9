"""Telling of slides: those made, those that could be, and those that cannot."""

from collections.abc import Mapping, Sequence
from itertools import groupby, islice

from assistant.games.actions import PlanStep
from assistant.games.events import Event
from assistant.narration import wording
from assistant.narration.tellers import PAGE_BREAK, Tellers
from assistant.narration.wording import batches, capital, counted, listed, obstacle, the
from assistant.rules.cells import Cell
from assistant.rules.route import Route
from assistant.rules.slide import Obstacle, Slide

TELLERS = Tellers()
_MOST_READ_BACK = 60  # so that the answer takes no longer as a game grows


def made(told: Sequence[Event], detail: str, *, announce_win: bool) -> str:
    """A run of "moved" and "stayed" Events, and the count that it leaves."""
    routes: list[Route] = [each.facts["route"] for each in told if each.name == "moved"]
    story = _story(told, "went", detail)
    if not routes:
        return story
    count = counted(routes[-1].moves, "move")
    if routes[-1].solved:
        return f"Solved in {count}! {story}" if announce_win else story
    return f"{story} That makes {count}."  # a bare "2 moves" heard back would be a bid


def _story(told: Sequence[Event], verb: str, detail: str = "normal") -> str:
    sentences = []
    for (name, piece), run in groupby(told, lambda each: (each.name, each.facts["slide"].piece)):
        events = list(run)
        if name == "stayed":
            sentences += [stayed(each.facts["slide"]) for each in events]
            continue
        for batch in batches(events, 3):
            legs = ", then ".join(_leg(detail=detail, **each.facts) for each in batch)
            sentences.append(f"{capital(piece)} {verb} {legs}.")
    return " ".join(sentences)


def _leg(slide: Slide, route: Route, detail: str) -> str:
    goal = route.puzzle.goal
    origin = f" from {slide.start}" if detail == "detailed" else ""
    turns = f" by way of {listed(slide.turns)}" if slide.turns else ""
    text = f"{slide.direction}{origin}{turns} to {slide.stop}"
    if detail == "detailed":
        text += f", against {wording.obstacle_name(slide)}"
    elif detail == "normal":
        text += obstacle(slide)
    if slide.stop == goal.cell and not route.solved:
        why = (
            "it has not turned yet"
            if goal.admits(slide.piece)
            else f"that is for {the(goal.piece)}"
        )
        return f"{text}, on the target, but {why}"
    passes = goal.cell in slide.path[:-1] and slide.stop != goal.cell
    return f"{text}, passing the target" if passes else text


@TELLERS.add
def stayed(slide: Slide) -> str:
    piece = capital(the(slide.piece))
    if slide.path:
        return f"{piece} cannot go {slide.direction}: it would come round to {slide.start} again."
    where = "at the edge" if slide.obstacle is Obstacle.EDGE else obstacle(slide)[2:]
    return f"{piece} cannot go {slide.direction} from {slide.start}: it is {where}."


@TELLERS.add
def went(told: Sequence[Event]) -> str:
    return _story(told, "went")


@TELLERS.add
def would_go(told: Sequence[Event], before: bool) -> str:
    story = _story(told, "would go")
    if told and told[-1].name == "moved" and told[-1].facts["route"].solved:
        return f"{story} That would solve it."
    return f"Here is how it begins. {story}" if before and story else story


@TELLERS.add
def shall_i(told: Sequence[Event]) -> str:
    return f"{_story(told, 'would go')} Shall I do that?"


@TELLERS.add
def scratch_tried(told: Sequence[Event], route: Route) -> str:
    end = "That would win in" if route.solved else "That makes"
    story = _story(told, "would go")
    return (
        f"On the scratch board, {story[0].lower()}{story[1:]} {end} {counted(route.moves, 'move')}."
    )


@TELLERS.add
def false_stop(slide: Slide, claimed: Cell | None) -> str:
    if not slide.path:
        return stayed(slide)
    piece, there = capital(the(slide.piece)), f"on {claimed}" if claimed else "there"
    real = f"{slide.stop}{obstacle(slide)}"
    if claimed in slide.path:
        return f"{piece} cannot stop {there}: it would slide on to {slide.stop}."
    return f"{piece} cannot stop {there}: going {slide.direction} it would end on {real}."


@TELLERS.add
def false_distance(slide: Slide, distance: int) -> str:
    if not slide.path:
        return stayed(slide)
    wanted = f"after {counted(distance, 'cell')}" if distance else "part way"
    real = f"{counted(slide.path, 'cell')} {slide.direction}, to {slide.stop}"
    return f"{capital(the(slide.piece))} cannot stop {wanted}: it would slide {real}."


@TELLERS.add
def out_of_line(piece: str, claimed: Cell | None, slides: Sequence[Slide]) -> str:
    text = (
        f"{capital(the(piece))} cannot get {f'to {claimed}' if claimed else 'there'} in one slide."
    )
    return f"{text} It could reach {listed((s.stop for s in slides), 'or')}." if slides else text


@TELLERS.add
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


@TELLERS.add
def why_it_stopped(slide: Slide, route: Route) -> str:
    goal, piece = route.puzzle.goal, capital(the(slide.piece))
    reason = (
        f"{piece} stopped on {slide.stop} because {wording.obstacle_name(slide)} was in its way."
    )
    if goal.cell in slide.path[:-1]:
        beyond = slide.path[slide.path.index(goal.cell) + 1]
        return f"Nothing stood on {beyond}, and a piece stops only against something. {reason}"
    if slide.stop == goal.cell and not route.solved:
        rule = "a piece that has turned" if goal.admits(slide.piece) else the(goal.piece)
        return f"{reason} Only {rule} can take the target."
    return reason


def slides_told(slides: Sequence[Slide], verb: str, *, stops: bool = True) -> list[str]:
    """One sentence for each few moves of one piece."""
    sentences = []
    for piece, run in groupby(slides, lambda slide: slide.piece):
        for batch in batches(list(run), 4):
            legs = (f"{s.direction} to {s.stop}" if stops else s.direction for s in batch)
            sentences.append(f"{capital(piece)} {verb} {', then '.join(legs)}.")
    return sentences


@TELLERS.add
def route(route: Route) -> str:
    head = f"The route has {counted(route.moves, 'move')}."
    slides = list(islice(reversed(route.moves), _MOST_READ_BACK))[::-1]
    if len(slides) < len(route.moves):
        head += f" These are the last {len(slides)}; the record has them all."
    return " ".join([head, *slides_told(slides, "went")])


@TELLERS.add
def scratch(route: Route) -> str:
    head = f"The scratch route has {counted(route.moves, 'move')}."
    return " ".join([head, *slides_told(list(route.moves), "would go")])


@TELLERS.add
def solution(slides: Sequence[Slide], begun: bool, hide_stops: bool) -> str:
    head = (
        f"A shortest route from {'here' if begun else 'the start'} has {counted(slides, 'move')}."
    )
    return f"{head} " + PAGE_BREAK.join(slides_told(slides, "would go", stops=not hide_stops))


@TELLERS.add
def hint_length(moves: int, begun: bool) -> str:
    length = counted(moves, "more move" if begun else "move")
    return f"It can be done in {length}. Another hint names the pieces."


@TELLERS.add
def plan(steps: Sequence[PlanStep]) -> str:
    lines = (f"Step {n} reads {wording.step(step)}." for n, step in enumerate(steps, start=1))
    return " ".join([f"The plan has {counted(steps, 'step')}.", *lines])
