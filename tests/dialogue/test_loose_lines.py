"""What people say who have read no manual. The lines are model-written and model-labelled."""

import pytest

from assistant import Conversation
from tests.dialogue.scripts import does_the_same, parts, played, rows, world

RELATIVE = """
large: red up / the same with green => green up
large: red up / make blue copy red => blue up
large: red up / green left / yellow the same way as red => yellow up
large: blue down / now the opposite direction => blue up
large: blue down / and back up the way it came => blue up
small: blocker left / now slide it to the opposite side => blocker right
small: blocker onto the target => blocker down
small: blocker left / runner down until it is above the blocker => runner down
small: Move both of them down, runner first. => runner down, blocker down
large: move red and green up => red up, green up
small: runner to the last row => runner down
"""
COUNTED_OR_CORRECTED = """
large: yellow up, that's one => yellow up
small: blocker up, one, blocker left, two, runner down, three => blocker up, left, runner down
bids: Ben bids eight, no, five => Ben bids 5
small: runner right / actually make the runner go down instead => no, I meant down
large: yellow right / yellow should have gone left instead => no, I meant left
small: blocker down / runner down / put the runner back where it was => take back
small: blocker up / left / runner down / back one / and another => take back
small: blocker up, left / take both of those back => take back two moves
plan: swap steps 2 and 3 round => new plan blocker down, runner down, blocker left
plan: squeeze runner right in between steps 1 and 2 => insert runner right after step 1
plan: rub out step three and write runner right there => change step 3 to runner right
"""
CHATTY = """
small: okay so we talked about it and we all agree, blocker goes left => blocker left
small: can the runner go down please => runner down
small: give the blocker a little shove to the right => blocker right
large: the wee blue one goes down => blue down
small: runner down / we've made a right mess of this, let's start again => start over
plan: see if our steps actually work => check the plan
plan: check our plan please miss => check the plan
bids: I'm Ben and I got five => Ben bids 5
bids: register 5 for Ben => Ben bids 5
ready: right, on to the next round => next chip
teams: what does the Foxes' board look like => Foxes, read the board
small: when Alfie says rudder he means the runner => rudder means runner
small: pause game / right, we're back, carry on with the game => resume game
"""
# Each has a word that matters, and that could pass for padding.
NOTHING_LOST = """
small: first the blocker goes up, next it goes left => blocker up, left
large: first red right, next up, finally left => red right, up, left
small: blocker up / next up, runner down => runner down
large: yellow right *left => yellow left
large: yellow right / left* => no, I meant left
large: * yellow right, *down* => yellow right, down
small: blocker left n down => blocker left, down
small: Anna, Ben and Priya want to play robots => play robots with Anna, Ben and Priya
small: four teams / t2 runner down / we're team three, do blocker left => team 3 blocker left
small: teams are Kids and Dads / Dads runner down / kids, blocker up => Kids' blocker up
small: teams are red team and blue team => teams are Red Team and Blue Team
small: plan blocker C3 to C1 to B1 => plan blocker C3 to C1, blocker C1 to B1
small: plan blocker C3 to C1, C1 to B1 => plan blocker C3 to C1, blocker C1 to B1
"""
ANOTHER_QUESTION = """
small: runner down / how many moves is the best => what is the fewest moves
solo: show my stats => scores
small: when I say rudder I mean the runner => rudder means runner
small: where 's the runner => where is the runner
small: runner down / Kindly revert the previous move => take back
bids: Ben bids VI => Ben bids 6
bids: Ben bids / six => Ben bids 6
bids: Ben reckons he can do it in four => Ben bids 4
small: plan runner to the final row => plan runner to the bottom
small: what is in the last row => row 5
small: runner down / blocker up / left / undo undo => take back two moves
solo: Player bids 7 => I bid 7
"""
AS_TOOLS_WRITE_IT = """
small: runner down\ufffc => runner down
small: maybe runner down / yes\ufffc => yes
small: runner down submit\ufffc => runner down
small: what 's on C3 => what is on C3
small: runner downsubmit => runner down
ready: set the timer to 1:30 => set the timer to 90 seconds
ready: set the timer to 1½ minutes => set the timer to 90 seconds
ready: set the timer to two and a half minutes => set the timer to 150 seconds
ready: set the timer to one hundred and ten seconds => set the timer to 110 seconds
bids: Ben bids 11:00 => Ben bids 11
small: runner down / nope that => take back
large: rE rS rW => red right, down, left
large: RE, RS, RW => red right, down, left
large: 1. Red E 2. Red S => red right, down
large: 1. → red East => red right
small: C3C1-B1-A1A5 => blocker up, left, runner down
small: b u l / r d r / b d / - Runner left (Home) => runner left
small: bubl => blocker up, left
small: b uld => blocker up, left, down
small: b u / l / r d / zz => take back two moves
small: b u / l / r d / z2 => take back two moves
ready: next => next chip
bids: close => close the bidding
small: x means start over / runner down / x => start over
small: go bananas means blocker up then left / go bananas => blocker up, left
small: Rana down => runner down
large: yell oh left => yellow left
large: green down to and sixteen => green down
small: the runner gose right => runner right
"""
AT_ONCE = (
    RELATIVE,
    COUNTED_OR_CORRECTED,
    CHATTY,
    NOTHING_LOST,
    ANOTHER_QUESTION,
    AS_TOOLS_WRITE_IT,
)

AFTER_A_YES = """
small: blocker up, right, down blocker up, right, down => blocker up, right, down
small: blocker lift => blocker left
large: red up / hello down => yellow down
small: blocker up / runner down / can I undo => take back
large: red up / green down / yellow should have gone left => no, I meant yellow left
bids: time's up => close the bidding
small: I hope the blocker goes up => blocker up
small: runner down / I hope the blocker goes up => blocker up
"""
TABLE_TALK = """
large: pass the red wine down this end
large: I'm feeling a bit down, bit blue
large: Mrs Green left early, she had netball
large: red up / what's up
small: runner down, said nobody ever
small: whatever you do don't send the runner down
small: the runner left his shoes at home
small: flurb the wibble
bids: Three cheers for Ben!
bids: close the door, there's a draught
plan: my plan is to have pizza for tea
teams: the Foxes said they nearly gave up
"""
# Where the sentence model cannot run, the words alone do not get these.
BY_THE_SENTENCE_MODEL = """
small: runner down / it's too hard, I've had a bellyful of this => give up
bids: put me down for nothing, Ben will take a punt on five => Ben bids 5
"""
NEVER_AT_ONCE = """
bids: Ben has football at five
bids: Ben is out
bids: it has 5 for Ben
bids: the screen shows 5 for Ben
bids: it has Ben on 5
small: the teams are Owls and Foxes, whatsit
small: that awful noise outside means runner
plan: toss those steps, blocker down, runner down
small: blocker left, next up runner down
small: can the runner go down / okay
"""


@pytest.mark.parametrize("row", [row for table in AT_ONCE for row in rows(table)])
def test_it_does_what_the_plain_line_does(row):
    before, line, plain = parts(row)
    does_the_same(before, [line], plain)


@pytest.mark.parametrize("row", rows(AFTER_A_YES) + rows(BY_THE_SENTENCE_MODEL))
def test_it_asks_first(row, model_lack):
    before, line, plain = parts(row)
    talk, reply = played(before, line)
    assert world(talk) == world(played(before)[0])
    if model_lack and row in rows(BY_THE_SENTENCE_MODEL):
        pytest.skip("needs the sentence model")
    assert reply.status == "question"
    does_the_same(before, [line, "yes"], plain)


@pytest.mark.parametrize("row", rows(TABLE_TALK))
def test_table_talk_draws_no_question(row):
    before, line, _ = parts(row)
    talk, reply = played(before, line)
    assert reply.status != "question", reply.text
    assert world(talk) == world(played(before)[0])


@pytest.mark.parametrize("row", rows(NEVER_AT_ONCE))
def test_what_could_be_taken_two_ways_changes_nothing(row):
    before, line, _ = parts(row)
    assert world(played(before, line)[0]) == world(played(before)[0])


@pytest.mark.parametrize(
    ("row", "unwanted"),
    [
        ("large: where can green go in three moves => In 3 moves", ""),
        ("small: runner down / Where did the runner start from? => A1", "A5"),
        ("large: red up / describe the target / how can I reach it => piece on M9", "Red"),
        ("small: runner down / blocker up / left / what were my last two moves => C1", "A5"),
        ("bids: Ben bids => What number", "no bids"),
        ("bids: Ben 6 / what did Anna bid => 7 from Anna", ""),
        ("small: runner down / save the results => no files", "route"),
        ("small: new board 5 by 5 / move it up => still being built", "it piece"),
        ("small: new board 5 by 5 / what if runner down => no piece yet", "nothing"),
    ],
)
def test_the_answer_is_to_the_question_asked(row, unwanted):
    before, line, wanted = parts(row)
    text = played(before, line)[1].text
    assert wanted in text
    assert not (unwanted and unwanted in text)


def test_the_fewest_moves_are_for_the_chip_that_is_face_up():
    before = ("solo", "give up", "next chip")
    assert "last chip" not in played(before, "what is the fewest moves")[1].text


def test_a_player_may_be_called_player():
    talk, _ = played(("small", "play Ricochet Robots with Player and Ben", "next chip"))
    talk.say("Ben 8")
    assert talk.say("Player bids 7").status == "done"
    assert talk.say("close the bidding").status == "done"
    assert talk.state()["showing"] == "Player"


def test_a_page_ends_with_a_whole_sentence():
    steps = "blocker C3→C1, blocker C1→B1, runner A1→A5, runner A5→E5, blocker B1→B5, runner E5→C5"
    text = played(("teams",), f"Foxes plan {steps}")[1].text
    assert text.endswith(". To go on, say more.")
    assert "6 steps" in text


def test_a_miss_blames_no_ordinary_word_and_offers_what_can_be_done_here():
    small, bids = (played((game,), "quokka wibble")[1].text for game in ("small", "bids"))
    assert "word what" not in played(("small",), "what a quokka")[1].text
    assert small.rpartition(". ")[2] != bids.rpartition(". ")[2]


@pytest.mark.parametrize(
    ("opening", "line"),
    [
        ("play Ricochet Robots with Anna and Ben", "how long is the timer"),
        ("runner down", "hint"),
        ("teams are Owls and Foxes", "hints off"),
    ],
)
def test_a_reply_that_is_said_back_needs_a_yes(opening, line):
    talk = Conversation(seed=1)
    said = " ".join(talk.say(each).text for each in (opening, line, line))
    before = talk.dumps()
    for sentence in said.split(". "):
        talk.say(sentence)
    assert talk.dumps() == before


def test_playing_is_no_part_of_the_last_name():
    talk = Conversation()
    talk.say("play Ricochet Robots with Anna, Ben and Priya playing")
    assert list(talk.state()["scores"]) == ["Anna", "Ben", "Priya"]
