"""A phrase for each cost: it is read rightly as things stand, and otherwise at another value."""

import pytest

from assistant.conversation import session_of
from assistant.dialogue.understanding import understand
from assistant.session.reader import situation_for
from grammar import costs
from grammar.lattice.spellings import spellings
from grammar.parser import parse
from grammar.words.vocabulary import vocabulary
from tests.dialogue.scripts import parts, played, rows

# The cost, its other value, the line, and words of the right reply.
WITNESSES = """
READING 0 ready: next => Turned
PASSING_OVER.SOFT 1 ready: next => Turned
PASSING_OVER.FILLER 0 small: maybe runner down / yes => went down
PASSING_OVER.PERMISSION 0 small: can I move the runner down => would go
PASSING_OVER.GLUE 4 small: where can the runner go from here => could go
SOFT_INSIDE_PHRASE 1 large: blue down / now the opposite direction => went up
LOOSE_ROUTE 1 small: r a5 => went down
TEMPLATES.telling 1 small: what is a target => must end a slide
TEMPLATES.tie 1 small: c3c1 => went up
TEMPLATES.last_in_tie -1 plan: change step 2 to runner down => Step 2 was rewritten
TEMPLATES.faint -1 ready: new game => Anna and Ben
TEMPLATES.slight 0 small: c3c1 => went up
TEMPLATES.mild 0 small: could we move the blocker up => went up
TEMPLATES.unlikely 0 small: r a5 => went down
TEMPLATES.letter 0 small: r a5 => went down
TEMPLATES.sound 0 small: runner down before blocker up => That makes 2 moves
TEMPLATES.remote 4 small: plan flurb => say plan
SOUND_ALIKE 0 small: back => nothing to take back
TYPO 3 plan: add blokcer up => Wrote blocker up
FAR_FETCHED 0 small: the winner is right => nothing moved
LIKELY 0 bids: I'm Ben and I got five => 5 for Ben
NUMBER_ROLES.NUMBER 1 small: r a5 => went down
NUMBER_ROLES.AMOUNT 1 bids: b 5 => 5 for Ben
NUMBER_ROLES.LENGTH 5 small: practise with five moves => 5 moves
NUMBER_ROLES.COUNT 0 small: runner A1 two A5 => went down
LONE_LETTER 0 small: runner down / r => went right
INITIAL 1.2 small: r a5 => went down
PLAYER_INITIAL 1 bids: b 5 => 5 for Ben
KEYS 1 large: blud => That makes 2 moves
ABSENT_PIECE -1 ready: play with the silver robot => Ricochet Robots
NAME_WITH_WRONG_PLURAL 0 ready: players are Anne and Ann / next chip / Ann 5 => 5 for Ann.
ADDRESS 3.4 bids: I'm Ben and I got five => 5 for Ben
ADDRESS_BEFORE_PIECE 4 small: teams are Down and Up / Down runner right => E1
STRANGER 0 bids: Anna 6, Ben eight => Ben
FREE_TEXT -2 small: open puzzle 1 => number 1 of the lesson
FREE_TEXT_WORD 0 small: teams are Owls and Foxes => Owls and Foxes
UNKNOWN_WORD 0 small: runner flurb down => runner down
CONTENT_WORD 0 small: move one of them down => Which piece
OUT_OF_PLACE 0 small: five => Which piece
VAGUE 4 small: five => Which piece
WIDEST_GAP 0 small: um where am I supposed to get the runner to => C5
"""
CASES = [row.split(" ", 2) for row in rows(WITNESSES)]


@pytest.fixture
def forget():
    """Some costs are built into what is cached."""

    def forget():
        vocabulary.cache_clear()
        spellings.cache_clear()

    yield forget
    forget()


def reading(talk, line):
    session = session_of(talk)
    scene = session.scene()
    heard = understand(line, scene, situation_for(scene, session.settings), parse)
    return [(p.commands, p.addressed, p.unknown, p.loose, p.doubtful) for p in heard.parses]


def test_every_cost_has_a_phrase():
    named = {name: value for name, value in vars(costs).items() if name.isupper()}
    single = {name for name, value in named.items() if not isinstance(value, dict)}
    tabled = {f"{name}.{key}" for name in named.keys() - single for key in named[name]}
    assert {name for name, *_ in CASES} == single | tabled


@pytest.mark.parametrize(("cost", "other", "row"), CASES)
def test_the_cost_decides_its_phrase(cost, other, row, forget, monkeypatch):
    before, line, wanted = parts(row)
    assert wanted in played(before, line)[1].text
    talk = played(before)[0]
    right = reading(talk, line)
    name, _, key = cost.partition(".")
    with monkeypatch.context() as patch:
        patch.setattr(
            costs, name, getattr(costs, name) | {key: float(other)} if key else float(other)
        )
        forget()
        assert reading(talk, line) != right
