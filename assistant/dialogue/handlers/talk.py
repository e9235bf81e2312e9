"""Yes and no with no offer to answer, remarks, and pausing."""

from dataclasses import replace
from typing import assert_never

from assistant.dialogue.handlers import bids, timer, undo
from assistant.dialogue.last_line import is_newest
from assistant.dialogue.memory import Gap, RouteSaid
from assistant.dialogue.scene import Outcome, Scene, ask, tell
from assistant.events.questions import PlainQuestion, WhichPiece
from assistant.events.refusals import Reason
from assistant.events.talk import TalkNews, TalkNote
from assistant.games.contest.timer import held
from grammar.commands.contest import TimerRequest
from grammar.commands.moves import Undo
from grammar.commands.talk import TalkCommand, TalkRequest, WrongName
from grammar.parser import Parse


def handle(command: TalkCommand, scene: Scene) -> Outcome:
    match command:
        case WrongName():
            return bids.reassign(command, scene)  # the turn hands over any other line
        case TalkRequest.YES | TalkRequest.OKAY:
            return _yes(scene)
        case TalkRequest.NO | TalkRequest.CANCEL:
            return _no(scene)
        case TalkRequest.REMARK:
            return tell(scene, TalkNote.TAKEN_AS_REMARK)
        case TalkRequest.PAUSE:
            return _pause(scene)
        case TalkRequest.RESUME:
            return _resume(scene)
    assert_never(command)


def while_paused(parses: list[Parse], scene: Scene) -> Outcome:
    """One misheard word is forgiven: a player with no hands has no other way out of a pause."""
    near = (each for each in parses if not each.remark and _is_near(each))
    if any(parse.commands == (TalkRequest.RESUME,) for parse in near):
        return _resume(scene)
    return Outcome(scene, "refused", (Reason.STILL_PAUSED,))


def _is_near(parse: Parse) -> bool:
    return parse.has_asides or len(parse.unknown) <= max(1, len(parse.used) - 1)


def _yes(scene: Scene) -> Outcome:
    """It does not answer "Which way?", but need not drop it."""
    gap = scene.before.question
    if not isinstance(gap, Gap):
        return tell(scene, TalkNote.NOTHING_ASKED)
    which_piece = WhichPiece(tuple(scene.layout.position))
    question = PlainQuestion.WHICH_WAY if gap.missing == "direction" else which_piece
    return ask(replace(scene, context=scene.before), question)


def _no(scene: Scene) -> Outcome:
    said = scene.before.said
    if scene.before.question:
        return tell(scene, TalkNote.DROPPED)
    if scene.memory.unclaimed and scene.author.seat is None:
        return tell(scene.remembering(unclaimed=()), TalkNote.DROPPED)
    if isinstance(said, RouteSaid) and said.made and (said.on_scratch or is_newest(scene)):
        return replace(undo.undo(Undo(), scene), doubt=PlainQuestion.TAKE_THAT_BACK)
    return tell(scene, TalkNote.NOTHING_ASKED)


def _pause(scene: Scene) -> Outcome:
    timing = scene.memory.timing
    was_running = bool(timing.timer and timing.timer.since is not None)
    scene = scene.remembering(
        paused=True, pause_holds_timer=was_running, timing=held(timing, scene.now)
    )
    return tell(scene, TalkNews.PAUSED)


def _resume(scene: Scene) -> Outcome:
    """With no pause to end, it runs the timer that a resumed save has waiting."""
    memory, scene = scene.memory, scene.remembering(paused=False, pause_holds_timer=False)
    if memory.timing.timer and (memory.pause_holds_timer or not memory.paused):
        running = timer.handle(TimerRequest.RUN_TIMER, scene)
        if running.status == "done":
            return running
    return tell(scene, TalkNews.LISTENING_AGAIN if memory.paused else TalkNote.NOT_PAUSED)
