"""Greetings, help and the rules. None of it may hold the worked example."""

from collections.abc import Mapping, Sequence

from assistant.games.activity import Activity
from assistant.games.contest import Contest
from assistant.games.editor import Editor
from assistant.games.match import UNNAMED
from assistant.games.setups import Draft
from assistant.games.table import Game, layout_of
from assistant.narration import readback
from assistant.narration.tellers import PAGE_BREAK, Tellers
from assistant.narration.wording import batches, counted, duration, listed, the, where
from assistant.rules.board import Board
from assistant.rules.game_id import GameIdFault, GameIdReason

TELLERS = Tellers()

# Each line opens with words that make it no command, in case it is heard or pasted back.
HELP: Mapping[str, Sequence[str]] = {
    "moving": (
        'To move, say "{piece} down".',
        'To look, say "read the board".',
        'To test, say "what if {piece} down".',
        'To reverse, say "take back".',
        'If stuck, say "hint".',
    ),
    "planning": (
        'To write, say "add {piece} down".',
        'To hear it, say "read my plan".',
        'To mend, say "delete step 1".',
        'To test, say "check the plan".',
        'To look, say "read the board".',
    ),
    "ready": (
        'To begin, say "next chip".',
        'To look, say "read the board".',
        'For names, say "players are Anna and Ben".',
        'For totals, say "scores".',
        'To learn, say "rules".',
    ),
    "bidding": (
        'To bid, say "{name} bids seven".',
        'To explore, say "where can red go".',
        'To think, say "try red down".',
        'To finish, say "close the bidding".',
        'To pass, say "nobody can do it".',
    ),
    "showing": (
        'To move, say "red down".',
        'To mend, say "take back".',
        'To pass, say "give up".',
        'For a kept route, say "show my route".',
        'To look, say "read the board".',
    ),
    "boards": (
        'For pieces, say "put the runner on A1".',
        'For walls, say "wall below B1".',
        'For goals, say "target B2".',
        'To fill cells, say "block A2".',
        'When ready, say "start playing".',
    ),
    "moves": (
        'For a direction, say "{piece} down".',
        'For a chain, say "{piece} down, then up".',
        'To correct, say "no, I meant right".',
        'For a whole line, say "scratch that".',
        'To restore, say "redo".',
    ),
    "questions": (
        'For stops, ask "where can {piece} go".',
        'For lines, ask "row 2".',
        'For walls, ask "walls in the top left".',
        'For places, ask "what is around B2".',
        'For goals, ask "describe the target".',
    ),
    "teams": (
        'To set up, say "teams are Owls and Foxes".',
        "Begin a line with a team's name.",
        'To compare, say "results".',
        'To demand plans, say "require a plan first".',
        'For answers, say "host key".',
    ),
    "hints": (
        'For a nudge, say "hint".',
        'To check, ask "can it still be solved".',
        'Afterwards, ask "was that the shortest".',
        'For everything, say "show the solution".',
        'For variety, say "new easy puzzle".',
    ),
    "robots": (
        'To begin, say "play Ricochet Robots with Anna and Ben".',
        'Each round, say "next chip".',
        'To bid, say "Anna bids seven".',
        'For time, say "timer off".',
        'To overrule, say "give that chip to Ben".',
    ),
    "box": (
        'If you know them, say "faces are 1A, 2A, 3A, 4A".',
        'If not, say "find my faces".',
        'For robots, say "put red on A1".',
        'For chips, say "the chip is red circle".',
    ),
    "saves": (
        'To name a game, say "save this as Tuesday".',
        'To return, say "resume my last game".',
        'To browse, say "list saved games".',
        'For files, say "export the record".',
        'For paper, say "print the kit".',
    ),
    "settings": (
        'For no picture, say "words only".',
        'For clear cells, say "use NATO letters".',
        'For less talk, say "be brief".',
        'To teach me, say "rudder means runner".',
        'To leave, say "quit".',
    ),
    "voice": (
        'For a break, say "pause game".',
        'For speed, say "speak faster".',
        'For more time, say "wait longer".',
        'For noisy rooms, say "wake word is computer".',
        'To interrupt me, say "use the headset".',
    ),
}
_TOPICS = "moves, questions, plans, teams, hints, robots, box, boards, saves, settings and voice"


def moment(game: Game) -> str:
    if isinstance(game, Contest):
        return game.match.phase if game.match.phase != "over" else "robots"
    return "boards" if isinstance(game, Editor) else "planning" if game.planning else "moving"


def help_lines(topic: str, game: Game) -> list[str]:
    # "Blocker down" begins no shortest route of the printed puzzle, as "runner down" does.
    pieces = layout_of(game).position
    piece = "blocker" if "blocker" in pieces else next(iter(pieces), "runner")
    name = next(iter(game.names), "Anna")
    return [line.format(piece=piece, name=name) for line in HELP[topic]]


@TELLERS.add
def help_(topic: str | None, game: Game) -> str:
    topics = f"There is help on {_TOPICS}. For one of them, say help with, and its name."
    if topic == "topics":
        return topics
    lines = help_lines("planning" if topic == "plans" else topic or moment(game), game)
    return "\n".join(lines) + ("" if topic else PAGE_BREAK + topics)


@TELLERS.add
def not_understood(words: Sequence[str], game: Game) -> str:
    strange = [word[:20] for word in dict.fromkeys(words) if word.isalnum()]
    what = (
        f"the word{'s' * (len(strange) > 1)} {listed(strange)} there"
        if 0 < len(strange) < 4
        else "that"
    )
    phrase = help_lines(moment(game), game)[0].split('"')[1]
    return f"I did not understand {what}, so nothing moved. One phrase that works is {phrase}."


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
        parts.append(
            "A diagonal wall turns every robot not of its colour, and none may end on it."
        )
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
        GameIdReason.BAD_FACES: f"has faces {listed(fault.faces or ())}, which share a marker colour",
        GameIdReason.ROBOT_COUNT: "gives a number of robots that does not match its cells",
        GameIdReason.ABSENT_ROBOT: "has its target for a robot that is not on the board",
        GameIdReason.PIECE_MISFIT: f"puts {fault.piece} on {fault.cell}, where it cannot stand",
        GameIdReason.TARGET_MISFIT: f"puts the target on {fault.cell}, where nothing can stand",
    }
    return f"That game ID {causes[fault.reason]}."


@TELLERS.add
def saves(names: Sequence[str], unnamed: int) -> str:
    parts = [f"Named games include {listed(batch)}." for batch in batches(names, 8)]
    if unnamed:
        parts.append(f"I also have {counted(unnamed, 'unnamed game')}.")
    return " ".join([*parts, "To open one, say resume, and its name or my last game."])


@TELLERS.add
def taught(words: Sequence[tuple[str, str]]) -> str:
    return " ".join(f"The word {word} stands for {meaning}." for word, meaning in words)


@TELLERS.add
def settings(values: Mapping[str, object], game: Game) -> str:
    values = {name: value for name, value in values.items() if name not in ("words", "greeted")}
    if isinstance(game, Contest):
        switches = game.match.switches
        values = {
            "timer": switches.timer and duration(switches.timer),
            "must-turn": bool(switches.must_turn),
            "winning chips": game.match.winning_count,
            "underdog": bool(switches.underdog),
            **values,
        }
    elif isinstance(game, Activity):
        values = {"hints": game.hints, "plan first": game.plan_first, "quiet": game.quiet, **values}

    def said(name: str, value: object) -> object:
        if not value and name in ("microphone", "model", "voice"):
            return "the default"
        return ("on" if value else "off") if isinstance(value, bool) or not value else value

    return " ".join(
        f"The {n.replace('_', ' ')} setting is {said(n, v)}." for n, v in values.items()
    )
