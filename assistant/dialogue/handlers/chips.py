"""Turning chips, and the table's right to say who has one."""

from dataclasses import replace
from typing import assert_never

from assistant.dialogue.scene import Outcome, Scene, act, refuse, tell
from assistant.dialogue.tracking import is_mirrored
from assistant.events.board import GoalIs
from assistant.events.contest import ChipsLeft, GameOver, ScoresAre, SoloScore
from assistant.events.mirror import MirrorNote
from assistant.events.questions import GiveChipTo, SwapChip, TakeChipFrom
from assistant.events.refusals import ChipIsUp, Reason
from assistant.games.actions import EndGame, SettleChip, TurnChip
from assistant.games.contest.match import Match
from grammar.commands.contest import ChipCommand, ChipRequest, GiveChip, NameChip, ReturnChip
from grammar.commands.queries import Chip


def handle(command: ChipCommand, scene: Scene) -> Outcome:
    match = scene.match
    between_rounds = match.round is None
    match command:
        case ChipRequest.NEXT_CHIP:
            return _next_chip(scene)
        case NameChip(chip):
            return _name_chip(chip, scene)
        case GiveChip(player, last, vague):
            outcome = _give(player, scene, last=last or between_rounds)
            return replace(outcome, doubt=GiveChipTo(player)) if vague else outcome
        case ReturnChip(last):
            return act(scene, SettleChip(None, aside=False, last=last or between_rounds))
        case ChipRequest.NOBODY:
            if between_rounds:
                return refuse(scene, Reason.NO_CHIP_YET)
            return act(scene, SettleChip(None, aside=match.solo, last=False))
        case ChipRequest.SET_ASIDE:
            outcome = act(scene, SettleChip(None, aside=True, last=between_rounds))
            owner = holder_of_last(match)
            return replace(outcome, doubt=TakeChipFrom(owner)) if owner else outcome
        case ChipRequest.CHIPS_LEFT:
            return tell(scene, ChipsLeft(len(match.pile)))
        case ChipRequest.END_GAME:
            return (
                refuse(scene, Reason.GAME_IS_OVER)
                if scene.phase == "over"
                else act(scene, EndGame())
            )
    assert_never(command)


def scores(scene: Scene) -> Outcome:
    match = scene.match
    left = ChipsLeft(len(match.pile))
    if match.solo:
        return tell(scene, SoloScore(match.kept, len(match.aside)), left)
    if match.phase == "over":
        return tell(scene, GameOver(match.scores))
    return tell(scene, ScoresAre(match.scores), left)


def holder_of_last(match: Match) -> str | None:
    """Who won the last round's chip. None once another has been turned."""
    return dict(match.won).get(match.last.chip) if match.last and not match.round else None


def _give(player: str, scene: Scene, *, last: bool) -> Outcome:
    if last or not is_mirrored(scene):
        return act(scene, SettleChip(player, aside=False, last=last))
    from assistant.dialogue.handlers import mirror

    return mirror.award(player, scene)


def _next_chip(scene: Scene) -> Outcome:
    match = scene.match
    if match.round:
        return refuse(scene, ChipIsUp(match.round.chip))
    if match.phase == "over":
        return refuse(scene, Reason.GAME_IS_OVER)
    if is_mirrored(scene):
        return Outcome(scene, "done", follow_up=MirrorNote.WHICH_CHIP)
    # The chip that nobody could do does not come straight back.
    others = [chip for chip in match.pile if not match.last or chip != match.last.chip]
    chip, dice = scene.dice.throw(lambda source: source.choice(others or match.pile))
    return act(replace(scene, dice=dice), TurnChip(chip.cell))


def _name_chip(named: Chip, scene: Scene) -> Outcome:
    chip = next(t for t in scene.match.board.targets if Chip(t.colour, t.symbol) == named)
    now = scene.match.round
    if now and now.chip == chip:
        return tell(scene, GoalIs(scene.layout))
    outcome = act(scene, TurnChip(chip.cell))
    return replace(outcome, doubt=SwapChip(chip)) if now else outcome
