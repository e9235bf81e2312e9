"""The sentences for `events.openings`."""

from typing import assert_never

from assistant.events.openings import (
    OpeningEvent,
    OpeningNews,
    PuzzleMade,
    SwitchSet,
    Welcome,
    WelcomeBack,
)
from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.editor import Editor
from assistant.games.setups import Draft
from assistant.games.table import Game, layout_of
from assistant.narration import board
from assistant.narration.wording import called, counted, duration, listed, size, the, where
from assistant.rules.puzzle import Puzzle

_MOST_WALLS_READ = 12
_SWITCHED = {
    "hints": (
        "From now on I will keep my hints to myself.",
        "I will offer hints again when asked.",
    ),
    "plan_first": (
        "Moves may now be made directly.",
        "Moves now go into a plan, which must be checked.",
    ),
    "quiet": (
        "A check will tell each stop.",
        "Plans will be checked without reading the route aloud.",
    ),
    "must_turn": (
        "The arriving piece need not turn on its way.",
        "The arriving piece now has to turn on its way.",
    ),
    "mirror": ("I have stopped following your board.", "I will follow your real board."),
    "underdog": (
        "Equal bids will show in the order made.",
        "Of equal bids, the player with fewer chips will show first.",
    ),
}
_FIFTH_ROBOT = (
    "The fifth robot will now play as the box has it.",
    "From now on, by a house rule, the fifth robot will stand still.",
    "From now on, by a house rule, the fifth robot will be able to win on every target.",
)


def sentence(e: OpeningEvent) -> str:
    match e:
        case Welcome():
            return welcome(e.game)
        case WelcomeBack():
            return welcome_back(e.game)
        case PuzzleMade():
            return f"{puzzle_made(e.length, e.seed)} {_task(layout_of(e.game))}"
        case SwitchSet():
            return switch_set(e)
        case OpeningNews.OLD_GAME_KEPT:
            return "The earlier work is kept as the previous game."
        case OpeningNews.FROM_NEXT_CHIP:
            return "That holds from the next chip."
        case OpeningNews.BOARD_IS_IMPOSSIBLE:
            return "Be warned that this board cannot be solved. To change it, say edit this board."
        case OpeningNews.BOARD_IS_UNPROVED:
            return "I could not tell in the time whether this board can be solved."
        case OpeningNews.ID_HAS_DIAGONALS:
            return (
                "The board is as printed, with the diagonal walls that DriftingDroids leaves off."
            )
        case OpeningNews.ID_LACKS_DIAGONALS:
            return (
                "A robot starts on one of the diagonal walls, so the board is without them, as in "
                "DriftingDroids."
            )
    assert_never(e)


def welcome(game: Game) -> str:
    layout = layout_of(game)
    lead = f"This is {size(layout.board)}, with A1 at the top left."
    if isinstance(game, Editor):
        return f"{lead} Tell me its pieces, walls and target. When it is ready, say start playing."
    if isinstance(game, Activity):
        return f"{lead} {_task(layout)}"
    who = listed(game.names) if game.names else "one, until you say players are, and your names"
    return f"This is Ricochet Robots, for {who}. {where(layout.position)}. To begin, say next chip."


def welcome_back(game: Game) -> str:
    position = board.board(layout_of(game), game)
    if isinstance(game, Contest) and game.match.showing:
        return f"Here is the game. It is for {called(game.match.showing)} to show. {position}"
    return f"Here is the {'board being built' if isinstance(game, Editor) else 'game'}. {position}"


def puzzle_made(length: int | None, seed: int) -> str:
    moves = f" of {counted(length, 'move')}" if length else ""
    return f"Made a puzzle{moves}, from seed {seed}."


def setting_out(puzzle: Puzzle) -> str:
    """All that a listener needs of a board that is new to them."""
    grid = puzzle.board
    parts = [
        f"The board has {grid.columns} columns and {grid.rows} rows.",
        _task(Draft(grid, puzzle.position, puzzle.goal, puzzle.must_turn)),
    ]
    if len(grid.walls) > _MOST_WALLS_READ:
        return " ".join([*parts, "For its walls, ask about a row, a column or the target."])
    return " ".join([*parts, *board.obstacles(grid)])


def _task(layout: Draft) -> str:
    assert layout.goal
    turn = ", after turning" if layout.must_turn else ""
    aim = f"The aim is for {the(layout.goal.piece)} to stop on {layout.goal.cell}{turn}."
    return f"{aim} {where(layout.position)}."


def switch_set(e: SwitchSet) -> str:
    match e.name, e.value:
        case "timer", 0:
            return "There will be no timer. When everyone has bid, say close the bidding."
        case "timer", seconds:
            return f"The timer will run for {duration(seconds)}."
        case "fifth", rule:
            return _FIFTH_ROBOT[rule]
        case "winning_chips", 0:
            return "The game will go on through all the chips."
        case "winning_chips", chips:
            return f"Whoever first holds {counted(chips, 'chip')} will win."
    return _SWITCHED[e.name][bool(e.value)]
