"""Lines for a conversation: real commands, spoilt ones, the grammar's own words and raw Unicode."""

from functools import cache
from random import Random

from assistant import Conversation
from assistant.session.session import LONGEST_LINE
from grammar.words.vocabulary import vocabulary
from tests.fuzz.mutation import odd_cell, odd_number, odd_text, spoil_sequence

_SHARED = """
take back; take back 2; redo; start over; read the board; where is it; repeat; more; help; rules;
yes; no; cancel; why did it stop; what is on C3; what is in row 2; what is around C3; undo;
read my moves; must turn on; must turn off; previous game; new game; settings; read the walls;
left, not right; no I meant up; up; down; left; right; C5; the other one; change step 1 to up;
delete step 2; insert left after step 1; what did you hear; export the board; what is the game ID;
when I say zap I mean take back; forget zap; brief; can it be solved; hint; solve it
"""
_COMMANDS = {
    "activity": """
Owls runner down; Foxes blocker up then left; blocker C3 to C1; runner right two; runner to A5;
blocker up, blocker left, runner down, runner right, blocker down, runner left; that was Foxes;
plan blocker up then runner down to A5; add runner right; read my plan; check the plan; give up;
what if runner down; where can the blocker go; how about runner right; add team Bears; compare;
remove team Foxes; rename Owls to Hawks; teams are Owls and Foxes; read the record; host key;
another attempt; runner to the bottom left corner; blocker up until the edge; runner to row 5;
can it reach C5; plan first on; clear the plan; Owls; Foxes; edit the board; A1 to A5
""",
    "robots": """
next chip; next chip; Anna 7; Ben bids 5; Anna 9 Ben 8; close bidding; red up; green left then down;
blue right; yellow down left up; give up; scores; how long is left; pause the timer; timer off;
timer 30 seconds; give Anna the chip; skip this chip; red circle; vortex; Cara joins; Ben leaves;
try red up; keep this route; show the kept route; clear the scratch board; put red on A1;
red is on B2; give Ben 10 seconds extra; box rules; first to 3 chips; faces are 1A 2B 3A 4B;
change Anna's bid to 4; cancel Ben's bid; I said 6; where is the target; read the red targets;
find the faces; deal the second edition; play solo; end the game; read the bids; remove red
""",
    "editor": """
put the runner on A1; put the blocker on C3; red on B2; target C5 for the runner; wall below C2;
wall between A1 and B1; walls above and left of D4; block D4; block B5 and E1; unblock D4;
green rising diagonal on E2; blue falling diagonal on B4; remove the diagonal on E2; clear C3;
remove the wall below C2; remove the blocker; remove the target; target B3 for any robot;
the runner is on F6; start playing; edit the board; new board 2 by 9; what if runner down;
where can the runner go; 0765+42+2E21BD0F+93; can it reach C5; put the target on E5
""",
}
GAMES = tuple(_COMMANDS)
OPENINGS = {
    "activity": "teams are Owls and Foxes",
    "robots": "next chip",
    "editor": "new board six by six",
}


def begin(game: str, seed: int) -> Conversation:
    robots = game == "robots"
    talk = Conversation(
        "robots" if robots else "route", players=["Anna", "Ben"] * robots, seed=seed
    )
    talk.say(OPENINGS[game])
    return talk


def real_command(rng: Random, game: str) -> str:
    pool = rng.choices([_COMMANDS[game], _SHARED, _COMMANDS[rng.choice(GAMES)]], (14, 5, 1))[0]
    return rng.choice(pool.split(";")).strip()


def any_word(rng: Random) -> str:
    makers = (lambda rng: rng.choice(_known_words()), odd_cell, odd_number, odd_text)
    return rng.choices(makers, (12, 3, 3, 1))[0](rng)


def any_line(rng: Random, game: str) -> str:
    line = real_command(rng, game)
    match rng.choices(range(7), (30, 30, 12, 12, 8, 7, 1))[0]:
        case 1:
            return " ".join(spoil_sequence(rng, line.split(), lambda: any_word(rng)))
        case 2:
            return line + rng.choice((" ", ", ", " and ", " no ")) + real_command(rng, game)
        case 3:
            return " ".join(any_word(rng) for _ in range(rng.randint(1, 7)))
        case 4:
            return "".join(spoil_sequence(rng, list(line), lambda: odd_text(rng, 1)))
        case 5:
            return odd_text(rng, 40)
        case 6:
            return (f"{rng.choice((line, any_word(rng)))} " * LONGEST_LINE)[:LONGEST_LINE]
    return line


@cache
def _known_words() -> list[str]:
    return sorted(vocabulary().phrases.words)
