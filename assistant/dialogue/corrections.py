"""A correction mends the line just said, whatever became of it, and never an earlier one.

This has the corrections of a route and of a name. Those of a bid are with the bids.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from assistant.dialogue.handlers import scratch
from assistant.dialogue.last_line import is_newest, without_last_line
from assistant.dialogue.memory import RouteSaid, Share
from assistant.dialogue.scene import Outcome, Scene, act, refuse
from assistant.dialogue.seating import named_share, stored
from assistant.dialogue.traits import traits
from assistant.events import Event
from assistant.events.moves import InStep, Moved, MoveNews, MoveNote, RouteSoFar, Stayed
from assistant.events.refusals import Reason, Refusal
from assistant.events.scratch import ScratchTried
from assistant.games.actions import TakeBack
from grammar.commands import Command
from grammar.commands.moves import ChangeStep, Dictation, InsertStep, Moves, Step, Steps, WhatIf
from grammar.commands.queries import Options, WhatOn, Where
from grammar.commands.talk import TalkCommand, WrongName
from grammar.commands.teams import Grant, NameAlone, ReadRecord
from grammar.parser import Parse
from grammar.route.repairs import denies, mend

_MOST_WORDS_REPLACED = 2  # of a missed line, by the one part that a correction supplies

Resend = Callable[[Dictation | ChangeStep | InsertStep, Scene], Outcome]


def mended_route(command: Moves, scene: Scene, resend: Resend) -> Outcome | None:
    """None unless the line corrects a route: "no, I meant right", "left, not right"."""
    said, steps = scene.before.said, command.steps
    if not isinstance(said, RouteSaid) or steps[0] == Step():
        return None
    old, index, mending = said.command.steps, said.index, command.mending
    if command.denied and mending is None and denies(command.denied, old[index]):
        mending = "no"
    stands_alone = steps[0].is_whole and mending != "meant"
    if mending is None or (stands_alone and (said.is_old or isinstance(said.command, WhatIf))):
        return None
    said_again = not said.made and len(steps) > 1 and len(old) > 1 and denies(steps[0], old[0])
    whole = replace(said.command, steps=steps if said_again else _with_step_mended(said, steps))
    outcome = _instead(whole, said, scene, resend) if said.made else resend(whole, scene)
    unsure = len(old) > 1 and len(steps) > 1 and not said_again
    unsure |= mending == "maybe" and steps[0].is_whole and bool(said.made or old[1:])
    unsure |= said.is_old or said.is_doubted or not _fills_the_hole(said, steps[0])
    return replace(outcome, unsure=outcome.unsure or unsure, corrects=True)


def _with_step_mended(said: RouteSaid, steps: Steps) -> Steps:
    old, index = said.command.steps, said.index
    return (*old[:index], mend(old[index], steps[0]), *steps[1:], *old[index + 1 :])


def _fills_the_hole(said: RouteSaid, new: Step) -> bool:
    """Whether the words that were lost can only have been the part that is now supplied."""
    old = said.command.steps[said.index]
    if not said.unknown or (new.is_whole and len(said.command.steps) == 1):
        return True
    supplies = (new.has_motion and not old.has_motion) or bool(new.piece and not old.piece)
    return supplies and said.unknown <= _MOST_WORDS_REPLACED


def _instead(
    whole: Dictation | ChangeStep | InsertStep, said: RouteSaid, scene: Scene, resend: Resend
) -> Outcome:
    """Takes the line's route back, and plays the mended one."""
    last = scene.before.last
    if last is None or not (scratch.is_as_left(scene) if said.on_scratch else is_newest(scene)):
        return refuse(scene, Reason.PLAY_HAS_MOVED_ON)
    if said.on_scratch:
        taken = scratch.back(said.made, scene).scene
    else:
        taken = act(scene, TakeBack(said.made)).scene
    outcome = resend(whole, taken.noting(faulted=last.before.faulted))
    mended = _slides(outcome.events)[said.index : said.index + 1]
    if mended and isinstance(mended[0], Stayed):
        return Outcome(scene, "refused", (*mended, MoveNote.LAST_MOVE_STANDS))
    if outcome.status == "done":
        return replace(outcome, events=(MoveNews.CORRECTED, *_news(outcome.events, said.index)))
    if outcome.doubt:
        return replace(outcome, scene=scene)
    reasons = [each for each in outcome.reasons if not isinstance(each, InStep)]
    return Outcome(scene, "refused", (*reasons, MoveNote.LAST_MOVE_STANDS))


def _slides(events: tuple[Event, ...]) -> list[Moved | Stayed]:
    tried = [each for event in events if isinstance(event, ScratchTried) for each in event.told]
    return tried or [each for each in events if isinstance(each, Moved | Stayed)]


def _news(events: tuple[Event, ...], unchanged: int) -> list[Event]:
    """The steps before the mended one have been told already."""
    slides = [at for at, each in enumerate(events) if isinstance(each, Moved | Stayed)]
    told = slides[: min(unchanged, len(slides) - 1)]
    return [e for at, e in enumerate(events) if at not in told and not isinstance(e, RouteSoFar)]


def mended_query(command: Moves, scene: Scene) -> Where | Options | WhatOn | None:
    """As in "where is the runner", and then "no, I meant the blocker"."""
    last, [step, *more] = scene.before.last, command.steps
    if more or not command.mending or not (last and last.parse and last.parse.commands):
        return None
    match last.parse.commands[0]:
        case Where() if step.piece and step == Step(step.piece):
            return Where((step.piece,))
        case Options() as asked if step.piece and step == Step(step.piece):
            return replace(asked, piece=step.piece)
        case WhatOn() if step.stop and step == Step(stop=step.stop):
            return WhatOn((step.stop,))
    return None


class Handover(NamedTuple):
    scene: Scene  # with the line taken off its first speaker's board
    shares: tuple[Share, ...]  # ways to say it for the other, the first that can be done
    was_played: bool
    is_altered: bool = False  # the route differs too, so it may be a line of its own


def handover(wrong: WrongName, scene: Scene) -> Handover | Refusal:
    """For "no, that was the Foxes"."""
    name, last, said = wrong.name, scene.before.last, scene.before.said
    parse = last.parse if last else None
    if parse and scene.team and isinstance(next(iter(parse.commands), None), NameAlone):
        turning = named_share(Parse((NameAlone(name),)), name, scene)
        return Handover(stored(scene), (turning,), was_played=False)
    if not (last and parse) or not any(_can_change_hands(each, scene) for each in parse.commands):
        return Reason.NO_LINE_TO_MOVE
    was_played = last.fate == "played"
    if parse.remark or (was_played and name == scene.author.name):
        return Reason.NO_LINE_TO_MOVE
    if (taken := without_last_line(scene)) is None:
        return Reason.PLAY_HAS_MOVED_ON
    scene = taken
    if was_played and scene.before.scratching:
        if not scratch.is_as_left(scene):
            return Reason.PLAY_HAS_MOVED_ON
        scene = scratch.holding(last.scratch_before, scene)
    scene = stored(replace(scene, context=last.before))
    # One lost word is taken for the name that has now been given, unless nothing was offered.
    is_guess = last.fate == "missed" or len(parse.unknown) > 1
    parses = [replace(parse, addressed=(name,), loose=is_guess, unknown=parse.unknown * is_guess)]
    if was_played and isinstance(said, RouteSaid):  # the other team may have no "it"
        parses.append(Parse((said.command,), addressed=(name,)))
    is_altered = False
    if wrong.steps:
        if not isinstance(said, RouteSaid):
            return Reason.NO_LINE_TO_MOVE
        steps = wrong.steps if wrong.steps[0].is_whole else _with_step_mended(said, wrong.steps)
        parses = [Parse((replace(said.command, steps=steps),), addressed=(name,))]
        is_altered = steps != said.command.steps
    shares = tuple(named_share(each, name, scene) for each in parses)
    return Handover(scene, shares, was_played, is_altered)


def _can_change_hands(command: Command, scene: Scene) -> bool:
    is_about_a_name = isinstance(command, TalkCommand | NameAlone | Grant | ReadRecord)
    return traits(command, scene.game).personal and not is_about_a_name
