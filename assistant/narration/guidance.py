"""Help that fits the moment. None of it may hold the worked example."""

import re
from collections.abc import Mapping, Sequence

from assistant.games.contest.game import Contest
from assistant.games.editor import Editor
from assistant.games.table import Game, layout_of
from assistant.narration.pages import PAGE_BREAK

# Each line opens with words that make it no command, in case it is heard or pasted back.
HELP: Mapping[str, Sequence[str]] = {
    "moving": (
        'To move, say "{piece} down".',
        'To look, say "read the board".',
        'To test, say "what if {piece} down".',
        'To reverse, say "take back".',
        'If stuck, say "hint".',
    ),
    "solved": (
        'To compare, ask "was that the shortest".',
        'For another try, say "start over".',
        'To go on, say "next puzzle".',
        'For more, say "play Ricochet Robots".',
        'To leave, say "quit".',
    ),
    "solo": (
        'To move, say "red down".',
        'To explore, say "where can red go".',
        'To think, say "try red down".',
        'For more time, say "timer off".',
        'To pass, say "give up".',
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
    "mirror": (
        'For a chip, say "red circle".',
        'For a winner, say "{name} got it".',
        'To correct, say "blue is on P4".',
        'If lost, say "check the robots".',
        'To explore, say "where can red go".',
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
    "practice": (
        'To be taught, say "tutorial".',
        'For one idea at a time, say "start the course".',
        'Each day, say "today\'s puzzle".',
        'For your own level, say "practice".',
        'To see how it goes, say "my progress".',
    ),
    "lessons": (
        'For more, say "make three harder puzzles".',
        'To look back, say "list the puzzles".',
        'To compare, say "total scores".',
        'For a clock, say "set a timer for 20 minutes".',
        'For paper, say "print a worksheet".',
    ),
    "robots": (
        'To begin, say "play Ricochet Robots with Anna and Ben".',
        'Each round, say "next chip".',
        'To bid, say "Anna bids seven".',
        'For time, say "timer off".',
        'To overrule, say "give that chip to Ben".',
    ),
    "box": (
        'To be guided, say "mirror our board".',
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
_TOPICS = (
    "moves, questions, practice, plans, teams, lessons, hints, robots, box, boards, saves, "
    "settings and voice"
)


def moment(game: Game, *, planning: bool) -> str:
    if isinstance(game, Contest):
        phase = game.match.phase
        if game.match.switches.mirror and phase in ("ready", "showing"):
            return "mirror"
        return {"over": "robots", "bidding": "solo" if game.match.solo else phase}.get(phase, phase)
    if isinstance(game, Editor):
        return "boards"
    return "solved" if game.route.solved else "planning" if planning else "moving"


def help_lines(topic: str, game: Game) -> list[str]:
    # "Blocker down" begins no shortest route of the printed puzzle, as "runner down" does.
    pieces = layout_of(game).position
    piece = "blocker" if "blocker" in pieces else next(iter(pieces), "runner")
    name = next(iter(game.names), "Anna")
    return [line.format(piece=piece, name=name) for line in HELP[topic]]


def help_phrases(game: Game, *, planning: bool) -> list[str]:
    """Those that help would give now, the most useful first."""
    return re.findall('"(.*?)"', " ".join(help_lines(moment(game, planning=planning), game)))


def help_text(topic: str | None, game: Game, *, planning: bool) -> str:
    topics = f"There is help on {_TOPICS}. For one of them, say help with, and its name."
    if topic == "topics":
        return topics
    lines = help_lines(
        "planning" if topic == "plans" else topic or moment(game, planning=planning), game
    )
    return "\n".join(lines) + ("" if topic else PAGE_BREAK + topics)
