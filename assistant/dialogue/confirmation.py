"""Whether a line must wait for a yes. It is tried first, so only a real change is asked about."""

from dataclasses import replace
from enum import Enum

from assistant.dialogue.memory import FaceSearch, Gap
from assistant.dialogue.scene import Outcome, Scene
from assistant.dialogue.seating import names_in
from assistant.dialogue.traits import is_change, steps_of
from assistant.events import Event
from assistant.events.moves import Moved, Stayed
from assistant.events.plans import PlanWritten
from assistant.events.practice import ShallErase
from assistant.events.questions import (
    DidYouMean,
    IsThat,
    MeantFor,
    PlainQuestion,
    PutThere,
    RemoveThese,
    SwapChip,
    TakeChipFrom,
)
from assistant.events.scratch import ScratchTried
from assistant.events.talk import LeftOut, TakenAs
from assistant.games.actions import PlanStep, TakeBack
from assistant.rules.slide import Slide
from grammar.commands.contest import PlaceBid
from grammar.commands.moves import Step, Undo, steps_in
from grammar.commands.talk import SessionRequest, WrongName
from grammar.parser import Parse

# These say what would be lost, which a plain phrase does not.
_GRAVE = ShallErase | RemoveThese | TakeChipFrom | SwapChip


def has_effect(parse: Parse, scene: Scene, outcome: Outcome) -> bool:
    """Whether a line did more than answer, or turn to a team."""
    before, after = scene.memory, outcome.scene.memory
    return is_change(parse, scene.game) and bool(
        len(outcome.scene.changes) > len(scene.changes)
        or outcome.scene.entries
        or outcome.errand
        or outcome.search
        or after.timing.timer != before.timing.timer
        or after.clock != before.clock
        or after.paused != before.paused
        or after.scratches is not before.scratches
    )


def doubt_about(parse: Parse, scene: Scene, outcome: Outcome) -> tuple[Event, ...]:
    """The question to ask before a line takes effect, if it needs one."""
    if outcome.status == "question" and outcome.doubt and not outcome.events:
        return (outcome.doubt,)
    if parse.asks and outcome.status != "refused":
        return (_as_phrase(parse),)
    is_guess = parse.loose or parse.doubtful or outcome.unsure or _only_sounds_so(parse, scene)
    if outcome.status != "done" or not (is_guess or outcome.doubt):
        return ()
    if not has_effect(parse, scene, outcome) and not _takes_the_turn(parse, outcome):
        return ()
    if parse.phrase:
        is_grave = outcome.doubt is PlainQuestion.REVEAL_KEY or isinstance(outcome.doubt, _GRAVE)
        question = outcome.doubt if is_grave else None
        return (TakenAs(parse.phrase), question) if question else (_as_phrase(parse),)
    passed = [MeantFor(each.name) for each in parse.commands if isinstance(each, WrongName)]
    if passed and not outcome.doubt:
        return (*passed, replace(_did_you_mean(parse, scene, outcome), replaces=False))
    # One robot's question would pass over the others.
    doubt = None if isinstance(outcome.doubt, PutThere) and parse.commands[1:] else outcome.doubt
    return (*_left_out(parse, scene), doubt or _did_you_mean(parse, scene, outcome))


def _takes_the_turn(parse: Parse, outcome: Outcome) -> bool:
    return bool((parse.phrase or parse.has_asides) and outcome.scene.actions)


def _as_phrase(parse: Parse) -> Event:
    return (
        IsThat(parse.phrase) if parse.phrase else DidYouMean((), _words_for(parse), (), (), False)
    )


def _words_for(parse: Parse) -> tuple[str, ...]:
    """A key does not say what a yes would do, and nor does the "I am done" that quits."""
    is_key = all(len(word) == 1 or word.isdigit() for word in parse.used)
    match parse.commands:
        case (Enum() as request,) if is_key or request is SessionRequest.QUIT:
            return tuple(request.name.lower().split("_"))
        case (Undo(count),) if is_key or set("".join(parse.used)) == {"z"}:
            return ("take", "back") if count == 1 else ("take", "back", str(count))
    return parse.used


def _left_out(parse: Parse, scene: Scene) -> list[Event]:
    """A lost word may have been a name, or a step of a chain."""
    words = tuple(word for word in dict.fromkeys(parse.unknown) if word.isalnum())
    words += tuple(names_in(parse)[1:])
    return [LeftOut(words)] if words and (scene.game.names or _has_room(parse)) else []


def _has_room(parse: Parse) -> bool:
    return len(parse.unknown) > 1 or any(steps_in(each)[1:] for each in parse.commands)


def _did_you_mean(parse: Parse, scene: Scene, outcome: Outcome) -> DidYouMean:
    slides: list[Slide] = []
    steps: list[PlanStep] = []
    for event in outcome.events:
        match event:
            case Moved() | Stayed():
                slides.append(event.slide)
            case ScratchTried():
                slides += [each.slide for each in event.told]
            case PlanWritten():
                steps += event.steps
    actions = outcome.scene.changes[len(scene.changes) :]
    replaces = bool(actions) and isinstance(actions[0], TakeBack)
    return DidYouMean(actions, _words_for(parse), tuple(slides), tuple(steps), replaces)


def _only_sounds_so(parse: Parse, scene: Scene) -> bool:
    """Many a short remark sounds like a cell or a bid: "be for", "Anna won", "Ben too"."""
    if not parse.by_sound or len(parse.used) > 2:
        return False
    steps = steps_of(parse)
    is_cell = len(steps) == 1 and steps[0] == Step(stop=steps[0].stop)
    is_bare = is_cell or isinstance(parse.commands[0], PlaceBid)
    return is_bare and not isinstance(scene.before.question, Gap | FaceSearch)
