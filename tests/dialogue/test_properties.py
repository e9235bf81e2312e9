"""What must hold whatever is said, on whatever board."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant import Conversation
from assistant.conversation import session_of
from assistant.storage.puzzle_json import format_puzzle
from tests.dialogue.play import WALLED, WORKED_EXAMPLE, cells_in, echoes, say
from tests.strategies import directions, puzzles


def conversation_on(puzzle):
    form = format_puzzle(puzzle.board, puzzle.position, puzzle.goal, puzzle.must_turn)
    return Conversation(puzzle=form)


def moves_for(puzzle):
    move = st.tuples(st.sampled_from(list(puzzle.position)), directions).map(" ".join)
    return st.lists(move, min_size=1, max_size=8)


@pytest.mark.slow
@given(puzzles(), st.data())
def test_what_if_names_the_stop_that_the_move_then_makes(puzzle, data):
    talk = conversation_on(puzzle)
    for move in data.draw(moves_for(puzzle)):
        before = talk.state()
        if before["solved"]:
            break
        foretold = say(talk, f"what if {move}").text
        assert talk.state() == before
        if say(talk, move).status == "done":
            assert cells_in(foretold)[-1] == talk.state()["moves"][-1]["to"]
        else:
            assert "cannot" in foretold


@pytest.mark.slow
@given(puzzles(), st.data())
def test_taking_back_restores_each_state_and_redo_the_next(puzzle, data):
    talk = conversation_on(puzzle)
    states = [talk.state()]
    for move in data.draw(moves_for(puzzle)):
        if say(talk, move).status == "done":
            states.append(talk.state())
    for state in reversed(states[:-1]):
        say(talk, "take back")
        assert talk.state() == state
    for state in states[1:]:
        say(talk, "redo")
        assert talk.state() == state


@given(st.text(max_size=60))
def test_no_text_raises_or_changes_the_game_by_accident(text):
    talk = Conversation(puzzle=WALLED)
    before = talk.state()
    say(talk, f"xyzzy {text}")
    assert talk.state() == before


COMMON = """
undo|redo|scratch that|read the board|help|more|rules|repeat|what did you hear|why|read my moves
last move|how many moves|row 3|column A|what is on A1|what is around B2|walls|where is the target
what moves are possible|which way is up|settings|yes|no|flibber|use NATO letters|be detailed
move it|the game ID|help with moves|help with teams|help with robots|help with box|help with saves
help with boards|help with hints|help with settings|help with voice|help with plans|zebra means up
pause game|resume game
"""
ACTIVITY = f"""
runner down|runner right|blocker up|blocker left|runner up|runner to A3|blocker to E5
move the runner|maybe blocker down|runner down, blocker to B2
what if blocker up then left|where can the blocker go
hint|show the solution|can it still be solved|was that the shortest|start over|give up|host key
plan blocker up, blocker left|add runner to A3|read my plan|check the plan|change step 1 to down
delete step 1|clear the plan|results|how is everyone doing|read the record|hints off|plan first
new puzzle of 3 moves|no, I meant right|grant another attempt|quiet checks on|{WORKED_EXAMPLE}
"""
TEAMS = (
    "Owls, runner down|Foxes, blocker up|no, that was the Foxes|Owls|who is playing|add team Bears"
)
EDITOR = """
put the runner on A1|put red on C3|wall below C2|remove the wall below C2|target B2|block A2
unblock A2|green rising diagonal on B3|clear B3|remove the runner|must turn|start playing|diagonals
"""
ROBOTS = """
next chip|Anna bids seven|Ben 2|five|Ben|Carl bids 3|close the bidding|red up|green left|give up
nobody can do it|scores|bids|how long is left|try red down|back one|keep that route|show my route
give that chip to Ben|box rules|timer off|give Anna a head start|put red on A1|Carl joins|targets
describe the target|where can I reach the target from|walls in the top left
find my faces|which faces
"""
GAMES = [
    ("", ACTIVITY),
    ("teams are Owls and Foxes", ACTIVITY + TEAMS),
    ("new board 4 by 4", EDITOR),
    ("play Ricochet Robots with Anna and Ben", ROBOTS),
]


@pytest.mark.slow
@settings(max_examples=150)
@given(st.sampled_from(GAMES), st.data())
def test_no_reply_fed_back_changes_the_game(game, data):
    opening, phrases = game
    own, common = (text.strip().replace("\n", "|").split("|") for text in (phrases, COMMON))
    lines = st.one_of(st.sampled_from(own), st.sampled_from(own), st.sampled_from(common))
    talk = Conversation(seed=1)
    session = session_of(talk)
    for line in [opening, *data.draw(st.lists(lines, min_size=4, max_size=14))]:
        text = say(talk, line).text
        # Each echo is tried on the moment just after the reply, as well as after other echoes.
        assert [e for e in echoes(text) if session.weigh(e).kind == "change"] == [], line
        if data.draw(st.booleans()):
            before = (session.table, session.settings, session.finished, session.paused)
            say(talk, *echoes(text))
            assert (session.table, session.settings, session.finished, session.paused) == before
