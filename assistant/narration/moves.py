"""Telling of slides: those made, those that could be, and those that cannot."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from assistant.games.actions import Action, MakeBid, Move, PlanStep, StartOver, TakeBack
from assistant.games.events import Event
from assistant.games.table import Game, route_of
from assistant.narration import wording
from assistant.narration.tellers import PAGE_BREAK, Tellers
from assistant.narration.wording import batches, capital, counted, listed, obstacle, the
from assistant.rules.cells import Cell
from assistant.rules.route import Route
from assistant.rules.slide import Obstacle, Slide

TELLERS = Tellers()
_OTHER_ACTIONS = {
    "EditPlan": "the change to the plan",
    "TurnChip": "the turning of the chip",
    "CloseBidding": "the close of bidding",
    "SettleChip": "the ruling on the chip",
    "OverruleBid": "the ruling on the bid",
    "KeepRoute": "the keeping of the route",
    "Seat": "the change of players",
    "Switch": "the change of rules",
    "Place": "the placing",
    "SetWall": "the wall",
    "SetGoal": "the target",
    "SetDiagonal": "the diagonal wall",
}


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
    return " ".join([head, *slides_told(list(route.moves), "went")])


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


@TELLERS.add
def did_you_mean(actions: Sequence[Action], words: Sequence[str], events: Sequence[Event]) -> str:
    slides = [each.facts["slide"] for each in events if each.name == "moved"]
    slides += [
        t.facts["slide"] for e in events if e.name == "scratch_tried" for t in e.facts["told"]
    ]
    if slides:
        moves = ", then ".join(f"{slide.piece} {slide.direction}" for slide in slides)
        instead = (
            " in place of the last move" if actions and isinstance(actions[0], TakeBack) else ""
        )
        return f"Did you mean {moves}{instead}?"
    if steps := [step for each in events for step in each.facts.get("steps", ())]:
        return f"Did you mean {', then '.join(map(wording.step, steps))}, for the plan?"
    if actions and isinstance(last := actions[-1], MakeBid):
        return f"Did you mean {last.player} bids {last.moves}?"
    if actions and isinstance(last := actions[-1], TakeBack):
        return f"Did you mean take back{f' {last.count}' if last.count > 1 else ''}?"
    if actions and isinstance(last := actions[-1], StartOver):
        return f"Did you mean {'give up' if last.gave_up else 'start over'}?"
    return f"Did you mean {' '.join(word for word in words if word.isalnum())}?"


@TELLERS.add
def taken_back(actions: Sequence[Action], game: Game) -> str:
    cells = {each.piece: each.start for each in actions if isinstance(each, Move)}
    return f"Took back {_actions(actions)}. {_left(cells, game)}"


@TELLERS.add
def redone(actions: Sequence[Action], game: Game) -> str:
    cells = {each.piece: each.stop for each in reversed(actions) if isinstance(each, Move)}
    return f"Restored {_actions(actions)}. {_left(cells, game)}"


def _actions(actions: Sequence[Action]) -> str:
    if len(actions) > 1:
        return counted(actions, "move" if all(isinstance(a, Move) for a in actions) else "change")
    match action := actions[0]:
        case Move(piece, direction):
            return f"{piece} {direction}"
        case MakeBid(player, moves):
            return f"the bid of {moves} from {player}"
        case StartOver(gave_up):
            return "the giving up" if gave_up else "the fresh start"
    return _OTHER_ACTIONS.get(type(action).__name__, "the last change")


def _left(cells: Mapping[str, Cell], game: Game) -> str:
    now = route_of(game)
    if now is None or not (cells or now.moves):
        return ""
    standing = {piece: now.position[piece] for piece in cells} or now.position
    count = f"That {'solves it in' if now.solved else 'makes'} {counted(now.moves, 'move')}."
    return f"{wording.where(standing)}. {count}"
