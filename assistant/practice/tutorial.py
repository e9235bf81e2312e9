"""The guided first game. Its stage is read from the board, so it survives undo and a restart."""

from enum import Enum, auto

from assistant.games.activity.game import Activity
from assistant.games.setups import Card
from assistant.rules.board import Board
from assistant.rules.cells import Cell
from assistant.rules.position import Position
from assistant.rules.puzzle import Goal, Puzzle

TUTORIAL = Puzzle(
    Board(5, 5), Position({"runner": Cell(0, 0), "blocker": Cell(4, 1)}), Goal(Cell(3, 4), "runner")
)
TUTORIAL_CARD = Card(origin="tutorial", length=3)


class Stage(Enum):
    SLIDE = auto()
    OVERSHOOT = auto()
    TAKE_BACK = auto()
    PLACE_BLOCKER = auto()
    FINISH = auto()
    STRAYED = auto()
    DONE = auto()


# By the cells of the runner and the blocker.
_STAGES = {
    ("A1", "E2"): Stage.SLIDE,
    ("A1", "E5"): Stage.SLIDE,
    ("A5", "E2"): Stage.OVERSHOOT,
    ("A5", "E5"): Stage.FINISH,
}


def stage_of(game: Activity) -> Stage:
    route = game.route
    if route.solved:
        return Stage.DONE
    if route.moves.last and TUTORIAL.goal.cell in route.moves.last.path[:-1]:
        return Stage.TAKE_BACK
    runner, blocker = route.position.values()
    stage = _STAGES.get((str(runner), str(blocker)), Stage.STRAYED)
    has_tried = len(route.moves) > 1 or bool(game.history.future)
    return Stage.PLACE_BLOCKER if stage is Stage.OVERSHOOT and has_tried else stage
