"""Notes the line just said, and what became of it, for a correction to go by."""

from dataclasses import replace
from typing import TypeGuard

from assistant.dialogue.confirmation import has_effect
from assistant.dialogue.memory import BidSaid, Context, Fate, LastLine, Offer, RouteSaid
from assistant.dialogue.scene import Outcome, Scene, act
from assistant.dialogue.seating import ANSWERS, is_aside, search_behind
from assistant.dialogue.traits import is_change
from assistant.games.actions import (
    Action,
    Begin,
    Enrol,
    Entitle,
    GrantAttempt,
    OpenPuzzle,
    Redo,
    Rename,
    Reopen,
    SwapWork,
    Switch,
    TakeBack,
)
from grammar.commands.contest import PlaceBid, StrangerBid
from grammar.commands.moves import (
    AddSteps,
    Dictation,
    Moves,
    Step,
    Undo,
    UndoNamed,
    UndoRequest,
    WritePlan,
)
from grammar.parser import Parse

# A team's history does not hold these, so nothing can take them back.
_FOR_GOOD = (
    GrantAttempt | Switch | Enrol | Rename | Begin | Reopen | OpenPuzzle | Entitle | SwapWork
)


def noted(parse: Parse, scene: Scene, outcome: Outcome) -> Outcome:
    """`scene` is as the line found it."""
    if is_aside(parse):
        return outcome
    before, said = scene.before, outcome.scene.context.said
    played = outcome.status == "done" and has_effect(parse, scene, outcome)
    stands = outcome.corrects and before.last is not None and before.last.fate == "played"
    if not played and (stands or parse.commands[0] in ANSWERS):
        return outcome.noting(last=before.last, said=before.said)
    fate: Fate = "played" if played else "answered" if outcome.status == "done" else "failed"
    if said is None and not played and parse.unknown and is_change(parse, scene.game):
        outcome = outcome.noting(said=_fragments(parse, scene))
    if said is None and fate == "answered" and _was_refused(before.said):
        # A player may well look at the board before mending a chain, and no move is at stake.
        outcome = outcome.noting(said=replace(before.said, is_old=True))
    reverse = _reverse(scene, outcome.scene) if played else ()
    scratch = scene.scratch
    if outcome.corrects and isinstance(said, RouteSaid):
        parse = Parse((said.command,))
        reverse = (TakeBack(said.made),) if said.made and not said.on_scratch else ()
        scratch = before.last.scratch_before if before.last else scratch
    elif played:
        parse = replace(parse, loose=False, doubtful=False, by_sound=False)
    top = outcome.scene.game.history.past.last
    grew = top is not scene.game.history.past.last
    last = LastLine(parse, fate, _bare(before), reverse, top, grew, scratch, outcome.scene.scratch)
    return outcome.noting(last=last)


def missed(guess: Parse | None, scene: Scene) -> Scene:
    """Keeps what could be made out, since a correction may supply the rest."""
    before = scene.before
    is_offer = isinstance(before.question, Offer)
    question = search_behind(before.question) if is_offer else before.question
    if guess and guess.mends and isinstance(before.said, RouteSaid) and before.said.made:
        # A correction that was lost can be tried again, though it then needs a yes.
        return scene.noting(question=question, said=replace(before.said, is_doubted=True))
    last = LastLine(guess, "missed", _bare(before))
    said = None if guess is None or guess.remark else _fragments(guess, scene)
    return scene.noting(question=question, last=last, said=said, supposed=())


def unplayed(said: RouteSaid | BidSaid | None, parse: Parse) -> RouteSaid | BidSaid | None:
    """What a line that was only tried has said."""
    match said:
        case RouteSaid() if parse.weak_step is not None and said.command.steps[1:]:
            # The step to mend is the one that was guessed at, which is itself a guess.
            index = min(parse.weak_step, len(said.command.steps) - 1)
            return replace(said, made=0, index=index, unknown=len(parse.unknown))
        case RouteSaid():
            return replace(said, made=0)
        case BidSaid():
            return replace(said, entry=None)
    return None


def is_newest(scene: Scene) -> bool:
    """Whether the game is as the speaker's last line left it."""
    last = scene.before.last
    return last is not None and last.top is scene.game.history.past.last


def without_last_line(scene: Scene) -> Scene | None:
    """With the changes of the speaker's last line reversed. None if that can no longer be done."""
    reverse = scene.before.last.reverse if scene.before.last else ()
    if reverse is None or (reverse and not is_newest(scene)):
        return None
    if not reverse:
        return scene
    outcome = act(scene, *reverse)
    return outcome.scene if outcome.status == "done" else None


def has_just_undone(scene: Scene) -> bool:
    """Whether the speaker's last line took something back, and made no move in its place."""
    last = scene.before.last
    if not (last and last.parse) or last.fate != "played" or scene.before.said:
        return False
    command = last.parse.commands[0]
    return isinstance(command, Undo | UndoNamed) or command is UndoRequest.SCRATCH_LINE


def _was_refused(said: RouteSaid | BidSaid | None) -> TypeGuard[RouteSaid]:
    if not isinstance(said, RouteSaid):
        return False
    return isinstance(said.command, Moves) and not (said.made or said.unknown)


def _fragments(guess: Parse, scene: Scene) -> RouteSaid | BidSaid | None:
    for command in guess.commands:
        if isinstance(command, WritePlan | AddSteps) and not command.steps:
            return RouteSaid(replace(command, steps=(Step(),)), 0, unknown=1)
        if isinstance(command, Dictation) and command.steps:
            wanting = [at for at, step in enumerate(command.steps) if not step.has_motion]
            index = wanting[0] if wanting else len(command.steps) - 1
            return RouteSaid(command, index, unknown=max(len(guess.unknown), 1))
        if isinstance(command, PlaceBid | StrangerBid):
            return BidSaid(scene.player, command.moves, scene.began)
    return BidSaid(scene.player, None, scene.began) if scene.player else None


def _bare(context: Context) -> Context:
    """Without the line before, or each line would keep all of them alive."""
    return replace(context, question=None, last=None, said=None)


def _reverse(before: Scene, after: Scene) -> tuple[Action, ...] | None:
    made = after.play_since(before)
    if any(isinstance(each, _FOR_GOOD) for each in made):
        return None
    if any(isinstance(each, TakeBack) for each in made):
        return (Redo(),) if len(made) == 1 else None
    grown = after.growth_since(before)
    return (TakeBack(grown),) if grown else ()
