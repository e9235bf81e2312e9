"""Whether a real board is being followed, and what is still to be asked about it.

The open question follows from the game, so it outlasts other talk, an undo and a restart.
"""

from dataclasses import replace

from assistant.dialogue.scene import Outcome, Scene
from assistant.events import Event
from assistant.events.answers import PiecesAre
from assistant.events.board import BoardIs
from assistant.events.contest import ChipTurned
from assistant.events.mirror import UnsureOf, WhereAreOthers, WhereIsRobot, WhichArrived
from assistant.games.actions import Place
from assistant.games.contest.game import Contest
from assistant.games.contest.match import FIFTH_ROBOTS
from assistant.games.contest.mirror import in_question


def is_mirrored(scene: Scene) -> bool:
    return isinstance(scene.game, Contest) and bool(scene.game.match.switches.mirror)


def is_matched(scene: Scene) -> bool:
    """A table that has told where its robots stand has a real board, even if it never said so."""
    if not isinstance(scene.game, Contest):
        return False
    actions = (entry.action for entry in reversed(scene.game.history.past))
    placed = (each.piece for each in actions if isinstance(each, Place))
    return is_mirrored(scene) or any(piece not in FIFTH_ROBOTS for piece in placed)


def is_asking(scene: Scene) -> bool:
    return isinstance(scene.game, Contest) and bool(scene.game.match.tracking.asked)


def asking_on(outcome: Outcome, *, is_first: bool = False) -> Outcome:
    if outcome.status != "done" or not is_asking(outcome.scene):
        return outcome
    tracking = outcome.scene.match.tracking
    pieces = in_question(tracking)
    question: Event = WhereAreOthers(pieces, is_first)
    if tracking.arrival:
        question = WhichArrived(tracking.arrival)
    elif pieces[0] in tracking.lost:
        question = WhereIsRobot(pieces[0])
    return replace(outcome, follow_up=question)


def with_warning(outcome: Outcome) -> Outcome:
    """Someone who cannot see the real board must not think on a position that is a guess."""
    game = outcome.scene.game
    lost = game.match.tracking.lost if isinstance(game, Contest) else ()
    if lost and any(isinstance(each, ChipTurned | BoardIs | PiecesAre) for each in outcome.events):
        return outcome.also(UnsureOf(lost))
    return outcome
