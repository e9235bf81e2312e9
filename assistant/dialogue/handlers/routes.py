"""Plays a dictated route on the board, whole or not at all."""

from dataclasses import replace

from assistant.dialogue.claims import Walk, walk
from assistant.dialogue.memory import Gap, RouteSaid
from assistant.dialogue.scene import Outcome, Scene, act, ask, refuse
from assistant.events import Event
from assistant.events.moves import InStep, Moved, MoveNote, RouteSoFar, Stayed, StepsUnused
from assistant.events.refusals import NotYourTurn, Reason
from assistant.games.actions import move_of
from assistant.games.contest.game import Contest
from grammar.commands.moves import Dictation, Moves


def play(command: Moves, scene: Scene) -> Outcome:
    if late := out_of_turn(scene):
        return refuse(scene, late)
    if scene.route.solved:
        return refuse(scene, Reason.ALREADY_SOLVED)
    walked = walk(scene.route, command.steps, scene.context.subject, consented=scene.confirmed)
    if walked.snag or not walked.slides:
        return stalled(command, scene, walked)
    slides = walked.slides
    if isinstance(scene.game, Contest) and scene.match.queue:
        slides = slides[: scene.match.queue[0].moves - len(scene.route.moves)]
    outcome = act(scene, *map(move_of, slides))
    if outcome.status != "done":
        return outcome
    events = _with_stays(outcome.events, walked.told)
    if isinstance(scene.game, Contest):  # the verdict comes first, since a long route is paged
        events.sort(key=lambda each: isinstance(each, Moved | Stayed) and len(slides) > 1)
        if len(slides) > 2 and all(isinstance(each, Moved | Stayed) for each in events):
            events.insert(0, RouteSoFar(outcome.scene.route, slides[-1]))
    if unused := walked.unused + len(walked.slides) - len(slides):
        events.append(StepsUnused(unused))
    said = as_said(command, walked, len(slides))
    return replace(outcome, events=tuple(events)).noting(
        subject=walked.subject, said=said, why=None
    )


def out_of_turn(scene: Scene) -> NotYourTurn | None:
    """Only the player who is showing moves the robots."""
    showing = scene.match.showing if scene.player else None
    return NotYourTurn(showing) if showing and showing != scene.player else None


def as_said(command: Dictation, walked: Walk, made: int) -> RouteSaid:
    steps = walked.steps[: len(walked.steps) - walked.unused]
    index = len(steps) - 1 if walked.failed is None else walked.failed
    return RouteSaid(replace(command, steps=steps), index, made)


def stalled(command: Dictation, scene: Scene, walked: Walk) -> Outcome:
    """The reply to a walk that moved nothing: a question if an answer could mend it."""
    said = as_said(command, walked, 0)
    scene = scene.noting(subject=walked.subject, said=said)
    if walked.snag is None:
        stays = (*walked.told, MoveNote.NOTHING_MOVED)
        return Outcome(scene.noting(why=walked.told[-1]), "refused", stays)
    reason, needs = walked.snag
    chain = (InStep(said.index + 1),) if len(walked.steps) > 1 else ()
    if needs == "consent":
        return Outcome(scene, "question", doubt=reason)
    if needs:
        gap = Gap(replace(command, steps=walked.steps), said.index, needs)
        return ask(scene.noting(question=gap), *chain, reason)
    advice = (MoveNote.MEND_ADVICE,) if chain else ()
    events = (*chain, reason, MoveNote.NOTHING_MOVED, *advice)
    return Outcome(scene.noting(why=reason), "refused", events)


def _with_stays(events: tuple[Event, ...], told: tuple[Moved | Stayed, ...]) -> list[Event]:
    """Puts each slide that went nowhere among the moves, where it was said."""
    merged: list[Event] = []
    walked = iter(told)
    for each in events:
        if isinstance(each, Moved):
            while isinstance(step := next(walked), Stayed):
                merged.append(step)
        merged.append(each)
    return [*merged, *(step for step in walked if isinstance(step, Stayed))]
