"""Three seats say good, refused, doubtful and misheard lines, and correct them, in any order."""

from random import Random

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from assistant.games.setups import ActivitySetup
from assistant.rules.puzzle import STOP_ROUTE
from assistant.session.session import Session
from assistant.storage import journal
from tests.robots.family import deal

NAMES = ("Anna", "Ben", "Cara")
seats = st.sampled_from(NAMES)
ways = st.sampled_from(["up", "down", "left", "right"])
numbers = st.integers(1, 9)


def lines(text, *parts):
    return st.builds(str.format, st.sampled_from(text.split("|")), *parts)


CORRECTIONS = lines(
    "no, I meant {0}|{0} instead|no, the other way|no, I said {1}|sorry, make that {1}|undo|redo"
    "|scratch that|no|undo that and go {0} instead|change step 1 to {0}|delete the last step",
    ways,
    numbers,
)


class Table(RuleBasedStateMachine):
    """`own` gives what a seat has said so far, which no other seat's correction may change."""

    def sit_down(self, setup, *opening):
        self.now = 0.0
        self.handed = set()  # a seat may go on to mend a line that it gave to a named other
        self.session = Session(setup, Random(0), clock=lambda: self.now)
        for line in opening:
            self.session.say(line)

    def world(self):
        session = self.session
        return session.table, session._dice, session._memory.timing, session._memory.scratches

    def say(self, line, seat):
        self.session.poll()
        before = self.world()
        reply = self.session.say(line, seat=seat)
        if reply.status in ("refused", "not_understood"):
            assert self.world() == before, reply.text
        return reply

    def doubt(self, line, seat, answer):
        self.session.poll()
        before = self.world()
        if self.say(line, seat).status == "question":
            assert self.world() == before
            self.say(answer, seat)
            assert answer == "yes" or self.world() == before

    @rule(seat=seats | st.none(), line=CORRECTIONS, agrees=st.booleans())
    def correct(self, seat, line, agrees):
        self.session.poll()
        others = [name for name in NAMES if name != seat and (seat, name) not in self.handed]
        before = [self.own(name) for name in others]
        if seat is None:  # it has said nothing, so whatever it did would be a new move
            line = line if line in ("undo", "redo", "scratch that", "no") else "no, I meant left"
            agrees = agrees and line != "no, I meant left"
        if self.say(line, seat).status == "question" and agrees:
            self.say("yes", seat)
        assert [self.own(name) for name in others] == before

    @precondition(lambda self: len(self.handed) < 2)
    @rule(seat=seats, name=seats)
    def name_another(self, seat, name):
        self.session.poll()
        third = [each for each in NAMES if each not in (seat, name)]
        before = [self.own(each) for each in third]
        if self.say(f"no, that was {name}", seat).status == "done":
            self.handed.add((seat, name))
        assert [self.own(each) for each in third] == before
        self.say("read the board", seat)

    def teardown(self):
        if hasattr(self, "session"):
            assert journal.replay_text(self.session.dumps()).table == self.session.table


class Lesson(Table):
    pieces = st.sampled_from(["runner", "blocker"])
    good = lines(
        "{0} {1}|{1}|{0} {1}, then {2}|plan {0} {1}|check the plan|start over|move the {0}"
        "|where is the {0}|what if {0} {1}",
        pieces,
        ways,
        ways,
    )
    bad = lines(
        "{0} to B2|{0} {1}, {0} to D4|red {1}|{0} flurb|wibble wobble|plan {0} to B2|take back 9",
        pieces,
        ways,
    )
    doubtful = lines("maybe {0} {1}|yeet {0} {1}|maybe start over|maybe new puzzle", pieces, ways)

    @initialize()
    def begin(self):
        self.sit_down(ActivitySetup(STOP_ROUTE, scored=True), "teams are Anna, Ben and Cara")

    def own(self, name):
        return next(team.history for team in self.session.game.teams if team.name == name)

    @rule(seat=seats, line=good | good | bad)
    def speak(self, seat, line):
        self.say(line, seat)

    @rule(seat=seats, line=doubtful, answer=st.sampled_from(["no", "yes", "never mind"]))
    def speak_doubtfully(self, seat, line, answer):
        self.doubt(line, seat, "no" if "puzzle" in line else answer)


class Contest(Table):
    colours = st.sampled_from(["red", "green"])
    good = lines("{0}|I bid {0}|try {1} {2}|{1} {2}|back one|where is {1}", numbers, colours, ways)
    bad = lines("200|Zoe bids {0}|try {1} to H8|wibble wobble|next chip", numbers, colours)
    doubtful = lines(
        "maybe I bid {0}|maybe try {1} {2}|maybe nobody can do it", numbers, colours, ways
    )

    @initialize()
    def begin(self):
        self.sit_down(deal(NAMES), "next chip")
        for name in NAMES:  # so that the chip lies under something of everyone's
            self.session.say("20", seat=name)

    def own(self, name):
        """A failed route changes whose turn it is and may end the round, but alters no bid."""
        match = self.session.game.match
        now = match.round or match.last
        moves = list(now.route.moves) if match.showing == name else []
        return now.bid_of(name), moves, self.session._memory.scratches.get(name)

    @rule(seat=seats, line=good | good | bad)
    def speak(self, seat, line):
        self.say(line, seat)

    @rule(seat=seats, line=doubtful, answer=st.sampled_from(["no", "yes", "never mind"]))
    def speak_doubtfully(self, seat, line, answer):
        self.doubt(line, seat, "no" if "nobody" in line else answer)

    @rule(seconds=st.sampled_from([1, 5, 30]))
    def wait(self, seconds):
        self.now += seconds
        self.session.poll()


@pytest.mark.parametrize("machine", [Lesson, Contest])
@pytest.mark.parametrize("examples", [6, pytest.param(100, marks=pytest.mark.slow)])
def test_nobody_changes_what_another_said(machine, examples):
    run_state_machine_as_test(
        machine,
        settings=settings(max_examples=examples, stateful_step_count=40, phases=[Phase.generate]),
    )
