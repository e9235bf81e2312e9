"""For a recogniser: what the next line is likely to hold, and what a line would do if said."""

from typing import Literal

from assistant.dialogue.confirmation import has_effect
from assistant.dialogue.memory import Gap, Offer, RouteSaid
from assistant.dialogue.scene import Outcome, Scene
from assistant.dialogue.seating import latest_context
from assistant.dialogue.tracking import is_asking
from assistant.events.contest import BidNeedsNumber
from assistant.events.questions import PlainQuestion
from assistant.events.scratch import ScratchBack, ScratchTried
from assistant.events.talk import TalkNote
from assistant.games.editor import Editor
from assistant.reply import Expectation, Weighing
from assistant.storage.settings import Settings
from grammar.commands.moves import Moves
from grammar.parser import Parse

_IDLE = (TalkNote.TAKEN_AS_REMARK, TalkNote.NOTHING_SAID, TalkNote.NOTHING_ASKED)


def expectation(scene: Scene, settings: Settings) -> Expectation:
    layout, context = scene.layout, latest_context(scene)
    question, said = context.question, context.said
    phase: Literal["moving", "ready", "bidding", "editing"] = "moving"
    if isinstance(scene.game, Editor):
        phase = "editing"
    elif scene.phase in ("ready", "over", "bidding"):
        phase = "bidding" if scene.phase == "bidding" else "ready"
    awaiting: Literal["direction", "piece", "yes", "name", "cell"] | None = None
    if isinstance(question, Gap):
        awaiting = question.missing
    elif question:
        awaiting = "yes" if isinstance(question, Offer) else "cell"
    elif is_asking(scene):
        awaiting = "piece" if scene.match.tracking.arrival else "cell"
    elif scene.memory.unclaimed:
        awaiting = "name"
    return Expectation(
        layout.board.columns,
        layout.board.rows,
        tuple(layout.position),
        (*scene.game.names, *(word for word, _ in settings.words)),
        phase,
        awaiting,
        just_moved=isinstance(said, RouteSaid) and said.made > 0,
    )


def weighing(parses: tuple[Parse, ...], scene: Scene, outcome: Outcome) -> Weighing:
    events, after = outcome.events, outcome.scene
    if scene.memory.paused and not after.memory.paused:
        return Weighing(outcome.status, "change", "resume", 2, 0.0)
    is_idle = any(each in _IDLE or isinstance(each, BidNeedsNumber) for each in events)
    if not parses or scene.memory.paused or outcome.status == "not_understood" or is_idle:
        return Weighing(outcome.status, "chatter", "", 0, 0.0)
    is_offer = isinstance(after.context.question, Offer) and PlainQuestion.REVEAL_KEY not in events
    kind: Literal["change", "query", "refusal", "incomplete", "guess"]
    if is_offer or any(parse.unknown for parse in parses):
        kind = "guess"
    elif outcome.status == "done" or outcome.follow_up:
        kind = "change" if any(has_effect(parse, scene, outcome) for parse in parses) else "query"
    else:
        kind = "refusal" if outcome.status == "refused" else "incomplete"
    effect = repr((after.author.name, after.changes or outcome.errand or _gist(outcome, parses)))
    return Weighing(outcome.status, kind, effect, len(parses[0].used), parses[0].bent)


def _gist(outcome: Outcome, parses: tuple[Parse, ...]) -> object:
    scratch = outcome.scene.scratch
    if scratch and any(isinstance(each, ScratchTried | ScratchBack) for each in outcome.events):
        return [(slide.piece, slide.stop) for slide in scratch.moves]
    commands = (command for parse in parses for command in parse.commands)
    return [each.steps if isinstance(each, Moves) else each for each in commands]
