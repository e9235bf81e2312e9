"""Plays a dictated route on the board, whole or not at all."""

from dataclasses import replace

from assistant.dialogue.claims import Walk, walk
from assistant.dialogue.memory import Gap, Said
from assistant.dialogue.scene import Outcome, Scene, act, refuse
from assistant.games.actions import move_of
from assistant.games.contest.game import Contest
from assistant.games.events import Event, Refusal, event
from grammar.commands import Command


def play(command: Command, scene: Scene) -> Outcome:
    if scene.route.solved:
        return refuse(scene, "already_solved")
    walked = walk(scene.route, command.steps, scene.context.subject, consented=scene.confirmed)
    if walked.snag or not walked.slides:
        return stalled(command, scene, walked)
    slides = walked.slides
    if isinstance(scene.game, Contest) and scene.match.queue:
        slides = slides[: scene.match.queue[0].moves - len(scene.route.moves)]
    outcome = act(scene, *map(move_of, slides))
    if outcome.status != "done":
        return outcome
    unused = walked.unused + len(walked.slides) - len(slides)
    said = Said(replace(command, steps=walked.steps[: len(walked.steps) - walked.unused]), None)
    events = _with_stays(outcome.events, walked.told)
    if isinstance(scene.game, Contest):  # the verdict comes first, since a long route is paged
        events.sort(key=lambda each: each.name in ("moved", "stayed") and len(slides) > 1)
        if len(slides) > 2 and all(each.name in ("moved", "stayed") for each in events):
            events.insert(0, event("route_so_far", route=outcome.scene.route, slide=slides[-1]))
    if unused:
        events.append(event("steps_unused", count=unused))
    return replace(outcome, events=tuple(events)).noting(
        subject=walked.subject, said=said, why=None
    )


def stalled(command: Command, scene: Scene, walked: Walk) -> Outcome:
    """The reply to a walk that moved nothing: a question if an answer could mend it."""
    command = replace(command, steps=walked.steps, mending=None, denied=None)
    failed = len(walked.steps) - 1 if walked.failed is None else walked.failed
    scene = scene.noting(subject=walked.subject, said=Said(command, failed))
    if walked.snag is None:
        events = (*walked.told, event("nothing_moved"))
        return Outcome(scene.noting(why=walked.told[-1]), "refused", events)
    reason, needs = walked.snag
    chain = (event("in_step", step=failed + 1),) if len(walked.steps) > 1 else ()
    if needs == "consent":
        return Outcome(scene, "question", (), doubt=reason)
    if needs:
        scene = scene.noting(pending=Gap(command, failed, needs))
        return Outcome(scene, "question", (*chain, reason))
    advice = (event("mend_advice"),) if chain else ()
    events = (*chain, reason, event("nothing_moved"), *advice)
    why = reason if isinstance(reason, Refusal) else None
    return Outcome(scene.noting(why=why), "refused", events)


def _with_stays(events: tuple[Event, ...], told: tuple[Event, ...]) -> list[Event]:
    """Puts each slide that went nowhere among the moves, where it was said."""
    merged: list[Event] = []
    walked = iter(told)
    for each in events:
        if each.name == "moved":
            while (step := next(walked)).name == "stayed":
                merged.append(step)
        merged.append(each)
    return merged + [step for step in walked if step.name == "stayed"]
