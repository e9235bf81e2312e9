"""Following a real board: guiding its set-up, awarding chips and taking corrections."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from assistant.dialogue.handlers import (
    board_queries,
    chips,
    editor,
    moves,
    new_games,
    queries,
    real_box,
)
from assistant.dialogue.memory import FaceSearch
from assistant.dialogue.scene import Outcome, Scene, act, refuse, tell, then
from assistant.dialogue.tracking import asking_on, is_asking, is_matched, is_mirrored
from assistant.events import Event
from assistant.events.mirror import MirrorNews, MirrorNote
from assistant.events.questions import GiveChipTo, PutThere
from assistant.events.refusals import NoSuchPiece, Reason
from assistant.events.talk import TalkNote
from assistant.games.actions import Award, Correct, LoseTrack, Place, SettleChip, Switch, Vouch
from assistant.games.contest.mirror import in_question
from assistant.rules.cells import Cell
from assistant.rules.quarters import SIDE
from grammar.commands.games import BoxRequest, IsOn, PlayRobots
from grammar.commands.mirror import AddRobot, CountedCell, GotIt, MirrorCommand, MirrorRequest
from grammar.commands.moves import Moves, Step
from grammar.commands.queries import WhatOn, Where


def handle(command: MirrorCommand, scene: Scene) -> Outcome:
    match command:
        case MirrorRequest.MIRROR:
            return _begin(scene)
        case MirrorRequest.STOP_MIRRORING:
            return act(scene, Switch("mirror", 0))
        case MirrorRequest.CHECK_ROBOTS:
            if not is_mirrored(scene):
                return refuse(scene, Reason.NOT_MIRRORING)
            return asking_on(act(scene, LoseTrack()))
        case MirrorRequest.OTHERS_STAYED:
            if not is_asking(scene):
                return tell(scene, TalkNote.NOTHING_ASKED)
            return _answered(act(scene, Vouch(known=True)), scene)
        case MirrorRequest.DO_NOT_KNOW | MirrorRequest.EXPLAIN:
            return _at_a_loss(scene, gives_up=command is MirrorRequest.DO_NOT_KNOW)
        case GotIt():
            return _got_it(command, scene)
        case CountedCell():
            return _counted(command, scene)
        case AddRobot(piece):
            return _add_robot(piece, scene)
    assert_never(command)


def yes_or_no(scene: Scene, *, is_yes: bool) -> Outcome:
    """To "has green or blue changed its cell too?"."""
    tracking = scene.match.tracking
    if tracking.arrival or in_question(tracking)[0] in tracking.lost:
        return asking_on(tell(scene))
    if is_yes:
        return Outcome(scene, "done", follow_up=MirrorNote.HOW_TO_PLACE)
    return handle(MirrorRequest.OTHERS_STAYED, scene)


def stated(commands: Sequence[IsOn], scene: Scene) -> Outcome:
    """For "blue is actually on P4", which is never a move."""
    places = {each.piece: Cell(*each.cell) for each in commands}
    standing = scene.layout.position
    tracking = scene.match.tracking
    is_open = bool(set(places) & {*tracking.asked, *tracking.lost})
    boards = [standing] * (not is_open) + ([scene.scratch.position] if scene.scratch else [])
    if any(places.items() <= each.items() for each in boards):
        return queries.where(Where(tuple(places)), scene)
    return _corrected([Step(piece, stop=cell) for piece, cell in places.items()], scene)


def dictated(command: Moves, scene: Scene) -> Outcome | None:
    """For "put blue on P4", and the bare answers to a question. None for a real move."""
    tracking, steps = scene.match.tracking, command.steps
    if tracking.arrival and steps == (Step(steps[0].piece),) and steps[0].piece:
        steps = (Step(steps[0].piece, stop=tracking.arrival),)
    if not all(map(editor.is_placing, steps)):
        return None
    is_answer = is_asking(scene) or (scene.phase == "ready" and not scene.scratch)
    if command.manner != "put" and not (is_answer and command.manner == "move"):
        return None
    asked = in_question(tracking)
    if len(steps) == 1 and steps[0].piece is None and len(asked) == 1:
        steps = (replace(steps[0], piece=asked[0]),)
    if any(each.piece is None for each in steps):
        return asking_on(tell(scene)) if asked else refuse(scene, Reason.PLACE_HOW)
    return _corrected(steps, scene)


def award(player: str, scene: Scene) -> Outcome:
    return asking_on(act(scene, Award(player)), is_first=True)


def _begin(scene: Scene) -> Outcome:
    is_under_way = scene.phase is not None and real_box.is_in_use(scene.match)
    if is_under_way and is_matched(scene):
        return asking_on(then(_switched_on(scene), lambda after: act(after, LoseTrack())))
    if scene.phase is None or is_under_way:
        scene = new_games.play_robots(PlayRobots(), scene).scene
    begun = _switched_on(scene).also(MirrorNote.HOW_IT_GOES)
    return then(begun, lambda after: real_box.handle(BoxRequest.FIND_FACES, after))


def _switched_on(scene: Scene) -> Outcome:
    outcome = act(scene, Switch("mirror", 1))
    if scene.game.names:
        return outcome
    # With no players named, the timer would start with each chip, and lose it.
    return replace(outcome, scene=act(outcome.scene, Switch("timer", 0)).scene)


def _got_it(command: GotIt, scene: Scene) -> Outcome:
    if scene.phase is None:
        if command.player is None:
            return tell(scene, TalkNote.TAKEN_AS_REMARK)
        return refuse(scene, Reason.ROUTE_IS_NEEDED)
    match, player = scene.match, command.player
    if player is None and is_mirrored(scene):
        player = scene.player or match.showing or (match.players[0] if match.solo else None)
    owner = chips.holder_of_last(match)
    if player is None or (player == owner and not command.sure):
        return tell(scene, TalkNote.TAKEN_AS_REMARK)
    is_real = owner is None and is_matched(scene)
    if is_real and is_mirrored(scene):
        outcome = award(player, scene)
    else:
        outcome = act(scene, SettleChip(player, aside=False, last=match.round is None))
        if is_real and outcome.status == "done":
            outcome = replace(outcome, follow_up=MirrorNote.WHERE_DID_THEY_END)
    is_sure = command.sure or (is_real and match.round is not None)
    return outcome if is_sure else replace(outcome, doubt=GiveChipTo(player))


def _corrected(steps: Sequence[Step], scene: Scene) -> Outcome:
    places = tuple(Place(each.piece or "", each.stop and Cell(*each.stop)) for each in steps)
    outcome = act(scene, Correct(places))
    if outcome.status != "done":
        return outcome
    said = editor.as_placed(steps, outcome, scene)
    outcome = _answered(outcome.noting(subject=steps[-1].piece, said=said), scene)
    if is_mirrored(scene):
        return outcome
    piece, cell = places[0].piece, places[0].cell
    return replace(outcome, doubt=PutThere(piece, cell) if cell else None, unsure=True)


def _answered(outcome: Outcome, before: Scene) -> Outcome:
    """Asks the next question or, after the last, says what comes next."""
    after = outcome.scene
    if not is_asking(before) or is_asking(after):
        return asking_on(outcome)
    match = after.match
    news: list[Event] = [] if match.tracking.lost else [MirrorNews.IN_STEP]
    if match.last is None and match.round is None:
        news += [MirrorNote.FIFTH_TOO] * (not match.fifth)
        news += [MirrorNote.NAME_THE_PLAYERS] * (not after.game.names)
    return outcome.also(*news, *[MirrorNote.WHICH_CHIP] * (match.phase == "ready"))


def _at_a_loss(scene: Scene, *, gives_up: bool) -> Outcome:
    if isinstance(search := scene.before.question, FaceSearch):
        return real_box.helped(search, scene, gives_up=gives_up)
    if not is_asking(scene):
        return tell(scene, TalkNote.TAKEN_AS_REMARK)
    if gives_up:
        return _answered(act(scene, Vouch(known=False)), scene)
    return asking_on(tell(scene, MirrorNote.HOW_TO_COUNT))


def _counted(command: CountedCell, scene: Scene) -> Outcome:
    board = scene.layout.board
    column = command.column - 1 if command.column > 0 else board.columns + command.column
    row = command.row - 1 if command.row > 0 else board.rows + command.row
    if not (0 <= column < max(board.columns, SIDE) and row >= 0):
        return refuse(scene.noting(question=scene.before.question), MirrorNote.HOW_TO_COUNT)
    if is_asking(scene) or isinstance(scene.before.question, FaceSearch):
        return moves.dictated(Moves((Step(stop=(column, row)),)), scene)
    return board_queries.handle(WhatOn(((column, row),)), scene)


def _add_robot(piece: str, scene: Scene) -> Outcome:
    match = scene.match
    if match.fifth == piece:
        return queries.where(Where((piece,)), scene)
    if match.fifth:
        return refuse(scene, NoSuchPiece(piece, tuple(match.robots)))
    if is_mirrored(scene):
        return tell(scene, MirrorNote.FIFTH_TOO)
    board = match.board
    free = [
        cell
        for cell in board.cells()
        if board.can_hold(cell) and not board.target_on(cell) and not match.robots.piece_on(cell)
    ]
    cell, dice = scene.dice.throw(lambda source: source.choice(free))
    return act(replace(scene, dice=dice), Place(piece, cell))
