"""Whatever is said in whatever order, the chips, the robots and the save stay sound."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from assistant.rules.board import COLOURS
from assistant.rules.cells import Direction
from assistant.rules.quarters import Edition
from assistant.storage import journal
from assistant.storage.keeper import Keeper
from tests.robots.family import Family, deal

names = st.sampled_from(["Anna", "Ben", "Cara"])
moves = st.builds("{} {}".format, st.sampled_from(COLOURS), st.sampled_from(Direction))
LINES = """next chip; close the bidding; give up; nobody can do it; set it aside; undo; redo; yes;
scratch that; take back the last chip; box rules; must turn off; first to two chips wins;
ties go to whoever is behind; timer off; timer 20; pause the timer; resume the timer; three;
no I said four; keep that route; show my route; how long is left; scores"""
NAMED_LINES = """{}; {} joins; {} leaves; give that chip to {}; give the last chip to {};
cancel {}'s bid; change {}'s bid to two; no timer for {}; give {} a head start; no that was {}"""


class Evening(RuleBasedStateMachine):
    @initialize(edition=st.sampled_from(Edition), seed=st.integers(0, 99), count=st.integers(0, 3))
    def sit_down(self, edition, seed, count):
        self.folder = tempfile.TemporaryDirectory()
        self.save = Path(self.folder.name, "game.jsonl")
        setup = deal(("Anna", "Ben", "Cara")[:count], edition, seed)
        keeper = Keeper(self.save.parent, setup)
        keeper.open(self.save, chosen=True)
        self.table = Family(setup, keeper)

    def teardown(self):
        if hasattr(self, "table"):
            self.table.session.close()
            replay = journal.replay(self.save.read_bytes(), "game")
            self.folder.cleanup()
            assert (replay.damaged_at, replay.table) == (None, self.table.session.table)

    @rule(line=st.sampled_from(LINES.split(";")) | moves | moves.map("try {}".format))
    def say(self, line):
        self._say(line)

    @rule(line=st.sampled_from(NAMED_LINES.split(";")), name=names)
    def say_of_someone(self, line, name):
        self._say(line.format(name))

    @rule(bids=st.lists(st.tuples(names, st.integers(1, 4)), min_size=1, max_size=3))
    def bid(self, bids):
        self.table.say("next chip", *(f"{name} bids {count}" for name, count in bids))

    @rule(seconds=st.sampled_from([5, 30, 61]))
    def wait(self, seconds):
        self.table.wait(seconds)

    @precondition(lambda self: self.table.order)
    @rule(gives_up=st.booleans())
    def fail_a_route(self, gives_up):
        table = self.table
        table.say("close the bidding")
        start, player, won = table.match.robots, table.state["showing"], table.match.won
        while table.state["showing"] == player:
            table.do("give up" if gives_up and table.state["moves"] else table.idle_move())
        assert table.state["pieces"] == {piece: str(cell) for piece, cell in start.items()}
        assert table.match.won == won

    @invariant()
    def chips_are_conserved(self):
        match = self.table.match
        out = [*(chip for chip, _ in match.won), *match.aside]
        out += [match.round.chip] if match.round else []
        assert sorted([*out, *match.pile]) == sorted(match.board.targets)

    @invariant()
    def whoever_shows_is_playing_and_within_their_bid(self):
        state, order = self.table.state, self.table.order
        assert (state["showing"] in state["scores"]) == (state["phase"] == "showing")
        assert not order or len(state["moves"]) < order[0][1]

    def _say(self, line):
        before = self.table.session.game
        if self.table.say(line).status in ("refused", "not_understood"):
            assert self.table.session.game == before


TestEvening = pytest.mark.slow(Evening.TestCase)
TestEvening.settings = settings(max_examples=40, stateful_step_count=40)
