"""How a game is introduced: its greeting and its rules, or why it cannot begin."""

from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.contest.match import UNNAMED
from assistant.games.editor import Editor
from assistant.games.setups import Draft
from assistant.games.table import Game, layout_of
from assistant.narration import readback
from assistant.narration.tellers import Tellers
from assistant.narration.wording import counted, listed, the, where
from assistant.rules.board import Board
from assistant.rules.game_id import GameIdFault, GameIdReason

TELLERS = Tellers()


@TELLERS.add
def welcome(game: Game) -> str:
    layout = layout_of(game)
    size = f"This is {layout.board.columns} by {layout.board.rows}, with A1 at the top left."
    if isinstance(game, Editor):
        return f"{size} Tell me its pieces, walls and target. When it is ready, say start playing."
    if isinstance(game, Activity):
        return f"{size} {_task(layout)}"
    who = (
        f"for {listed(game.names)}"
        if game.match.players != (UNNAMED,)
        else "for one, until you say players are, and your names"
    )
    return f"This is Ricochet Robots, {who}. {where(layout.position)}. To begin, say next chip."


@TELLERS.add
def greeting() -> str:
    return "You can say help at any time."


@TELLERS.add
def welcome_back(game: Game) -> str:
    position = readback.board(layout_of(game), game)
    if isinstance(game, Contest) and game.match.showing:
        return f"Here is the game. It is for {game.match.showing} to show. {position}"
    return f"Here is the {'board being built' if isinstance(game, Editor) else 'game'}. {position}"


@TELLERS.add
def new_puzzle(length: int | None, seed: int, game: Game) -> str:
    size = f" of {counted(length, 'move')}" if length else ""
    return f"Made a puzzle{size}, from seed {seed}. {_task(layout_of(game))}"


def _task(layout: Draft) -> str:
    assert layout.goal
    turn = ", after turning" if layout.must_turn else ""
    aim = f"The aim is for {the(layout.goal.piece)} to stop on {layout.goal.cell}{turn}."
    return f"{aim} {where(layout.position)}."


@TELLERS.add
def no_such_puzzle(exists: range | None) -> str:
    if not exists:
        return "No puzzle can be made on this board."
    return (
        f"There is no such puzzle. On this board they take from {exists[0]} to {exists[-1]} moves."
    )


@TELLERS.add
def no_puzzle_found(exists: range | None) -> str:
    found = f" I can make them from {exists[0]} to {exists[-1]} moves here." if exists else ""
    return f"I gave up without finding such a puzzle.{found}"


@TELLERS.add
def rules(board: Board, game: Game, layout: Draft) -> str:
    parts = [
        "A piece slides up, down, left or right until the edge, a wall or another piece stops it.",
        "It cannot stop early, jump or turn.",
        "To win, the right piece must end a slide on the target.",
        "Passing over the target does not count.",
        "Any piece may be moved, and each slide counts as one move.",
    ]
    if board.diagonals:
        parts.append("A diagonal wall turns every robot not of its colour, and none may end on it.")
    if layout.must_turn:
        parts.append("The arriving piece must have gone both across and up or down.")
    if isinstance(game, Contest):
        parts += [
            "Each round a chip names the target.",
            "Players bid how many moves they need, and the first bid starts the timer.",
            "The lowest bidder shows a route first, and takes the chip if it works.",
            "Whoever holds most chips at the end is the winner.",
        ]
    elif isinstance(game, Activity) and game.scored:
        parts.append("Each team has three attempts. Taking back costs nothing.")
    return " ".join(parts)


@TELLERS.add
def bad_game_id(fault: GameIdFault) -> str:
    causes = {
        GameIdReason.MALFORMED: "is not four groups of hexadecimal digits joined by plus signs",
        GameIdReason.BAD_FACES: f"has faces {listed(fault.faces or ())} of one marker colour",
        GameIdReason.ROBOT_COUNT: "gives a number of robots that does not match its cells",
        GameIdReason.ABSENT_ROBOT: "has its target for a robot that is not on the board",
        GameIdReason.PIECE_MISFIT: f"puts {fault.piece} on {fault.cell}, where it cannot stand",
        GameIdReason.TARGET_MISFIT: f"puts the target on {fault.cell}, where nothing can stand",
    }
    return f"That game ID {causes[fault.reason]}."
