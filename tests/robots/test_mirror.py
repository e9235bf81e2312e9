"""A game that follows a real board, which is simulated here by its own dictionary of robots."""

import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant import Conversation
from assistant.conversation import session_of
from assistant.narration.wording import QUARTERS, chip
from assistant.rules.board import ANY
from assistant.rules.quarters import Edition, deal_board, deal_robots, placed
from tests.dialogue.play import echoes, say

PLAYERS = ["Mum", "Dad", "Sam"]
CORRECTIONS = ["{} ended up on {}", "{} is actually on {}", "put {} on {}", "{} is now on {}"]
SET_UP = [
    *("mirror our board", "the faces are 1B, 3B, 2A and 4A", "A1", "B5", "P3", "K12"),
    *("the chip is the red triangle", "Dad bids 4"),
]


class RealTable:
    """People round a box, who answer whatever they are asked."""

    def __init__(self, rng):
        self.rng, edition = rng, rng.choice([Edition.FIRST, Edition.SECOND, Edition.THIRD])
        self.board = deal_board(edition, rng)
        self.robots = dict(deal_robots(self.board, edition.robots, rng))
        self.scores = dict.fromkeys(PLAYERS, 0)
        self.talk = Conversation("robots", players=PLAYERS, seed=rng.randrange(99))

    def agrees(self):
        state = self.talk.state()
        pieces = {piece: str(cell) for piece, cell in self.robots.items()}
        return (state["pieces"], state["scores"]) == (pieces, self.scores)

    def set_up(self):
        reply = say(self.talk, "mirror our board")
        while found := re.search(r"In the (\w+ \w+) quarter.* the (\w+) target\?$", reply.text):
            corner = QUARTERS.index(found[1])
            targets = placed(self.board.faces[corner], corner).targets
            [cell] = [each.cell for each in targets if each.colour == found[2]]
            counted = f"{cell.column + 1} from the left and {16 - cell.row} from the bottom"
            reply = say(self.talk, self.rng.choice([str(cell), counted, "I don't know"]))
        self.answer(reply, [])
        for piece in list(self.robots)[4:]:
            say(self.talk, f"{piece} is on {self.robots[piece]}")

    def answer(self, reply, moved):
        while reply.status == "question":
            if found := re.search(r"holds the (\w+) robot\?$", reply.text):
                line = str(self.robots[found[1]])
            elif found := re.search(r"won on (\w+)\?$", reply.text):
                [line] = [piece for piece, cell in self.robots.items() if str(cell) == found[1]]
            else:
                line = self.correction(moved.pop()) if moved else "nothing else moved"
            reply = say(self.talk, line)
            assert reply.status in ("done", "question"), (line, reply.text)

    def correction(self, piece):
        return self.rng.choice(CORRECTIONS).format(piece, self.robots[piece])

    def shift(self, piece, *avoided):
        """To a cell that the copy has free too, since a clash is refused."""
        taken = {
            *map(str, (*self.robots.values(), *avoided)),
            *self.talk.state()["pieces"].values(),
        }
        free = [c for c in self.board.cells() if self.board.can_hold(c) and str(c) not in taken]
        self.robots[piece] = self.rng.choice(free)

    def jog(self):
        """Now and then a robot is knocked, two change places, or a wrong cell is given."""
        first, second = self.rng.sample(list(self.robots), 2)
        match self.rng.randrange(8):
            case 0:
                self.shift(first)
                say(self.talk, self.correction(first))
            case 1:
                self.robots |= {first: self.robots[second], second: self.robots[first]}
                say(self.talk, " and ".join(f"{p} is on {self.robots[p]}" for p in (first, second)))
            case 2:
                cell = self.rng.choice([self.robots[second], "H8", "Q1"])
                assert say(self.talk, f"{first} is actually on {cell}").status == "refused"
        assert self.agrees()
        assert self.talk.state()["moves"] == []

    def play(self, target):
        player = self.rng.choice(PLAYERS)
        lines = [f"the chip is the {chip(target)}", f"{player} bids 9", "close the bidding"]
        for line in lines[: self.rng.randint(1, 3)]:
            say(self.talk, line)
            self.jog()
        winner = self.rng.choice(list(self.robots)) if target.colour == ANY else target.colour
        others = [each for each in self.robots if each != winner]
        moved = [p for p in others if self.robots[p] == target.cell or self.rng.random() < 0.3]
        for piece in moved:
            self.shift(piece, target.cell)
        self.robots[winner] = target.cell
        self.scores[player] += 1
        self.answer(say(self.talk, f"{player} got it"), moved)
        for piece in moved:
            say(self.talk, self.correction(piece))


@pytest.mark.slow
@settings(max_examples=8)
@given(st.integers(0, 10**6))
def test_a_mirrored_game_stays_equal_to_the_table_through_17_chips(seed):
    table = RealTable(Random(seed))
    table.set_up()
    assert session_of(table.talk).game.match.board == table.board
    for number, target in enumerate(table.rng.sample(sorted(table.board.targets), 17)):
        table.jog()
        table.play(target)
        if number == 8:
            table.talk = Conversation.loads(table.talk.dumps())
    assert table.agrees()
    assert (table.talk.state()["phase"], sum(table.scores.values())) == ("over", 17)


def mirrored(*lines):
    talk = Conversation("robots", players=PLAYERS, seed=3)
    return talk, say(talk, *SET_UP, *lines)


def test_a_correction_in_mid_route_is_no_move_and_outlasts_giving_up():
    talk, _ = mirrored("close the bidding", "red down", "put blue on P4")
    assert (len(talk.state()["moves"]), talk.state()["pieces"]["blue"]) == (1, "P4")
    say(talk, "give up")
    assert talk.state()["pieces"] == {"red": "A1", "green": "B5", "blue": "P4", "yellow": "K12"}


def test_a_robot_that_nobody_can_place_is_warned_of_until_it_is():
    talk, _ = mirrored("Dad got it", "blue is on P4", "green is on B5", "I don't know")
    assert "guessing the place of yellow" in say(talk, "blue circle").text
    assert "guessing" not in say(talk, "yellow is on K12", "read the board").text


def test_the_open_question_outlasts_other_talk_and_a_restart():
    talk = Conversation("robots", players=PLAYERS, seed=3)
    say(talk, *SET_UP[:3], "scores", "what is a chip")
    talk = Conversation.loads(talk.dumps())
    assert say(talk, "B5").text.startswith("Placed green on B5")


def test_an_award_is_one_undo():
    talk, _ = mirrored()
    before = talk.state()
    say(talk, "Dad got it", "undo")
    assert {**talk.state(), "seconds_left": None} == {**before, "seconds_left": None}


def test_with_robots_placed_by_hand_a_late_correction_asks_and_is_no_move():
    talk = Conversation("robots", players=PLAYERS, seed=3)
    say(talk, "put blue on P3", "next chip", "Mum bids 6", "close the bidding")
    assert say(talk, "put blue on P4").status == "question"
    say(talk, "yes")
    assert (talk.state()["moves"], talk.state()["pieces"]["blue"]) == ([], "P4")


def test_with_robots_placed_by_hand_got_it_gives_the_chip_and_asks_where_they_are():
    talk = Conversation("robots", players=PLAYERS, seed=3)
    assert "end up?" in say(talk, "put blue on P3", "next chip", "Dad got it").text
    say(talk, "yellow ended up on F9")
    assert (talk.state()["scores"]["Dad"], talk.state()["pieces"]["yellow"]) == (1, "F9")


def test_with_no_real_board_got_it_only_asks():
    talk = Conversation("robots", players=PLAYERS, seed=3)
    assert say(talk, "next chip", "Dad got it").status == "question"
    assert talk.state()["scores"]["Dad"] == 0


def test_no_reply_of_a_mirrored_game_is_a_command():
    talk = Conversation(seed=3)
    lines = ["mirror our board", "I don't know", "I don't know", *SET_UP[1:3], "what do you mean"]
    lines += [*SET_UP[3:7], "help", "I got it", "yes", "blue P4", "dunno", "read the board", "undo"]
    for line in lines:
        heard = echoes(say(talk, line).text)
        assert [each for each in heard if session_of(talk).weigh(each).kind == "change"] == []


MANUAL = (Path(__file__).parents[2] / "docs" / "mirror.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("phrase", dict.fromkeys(re.findall(r"`([^`]+)`", MANUAL)))
def test_each_phrase_in_the_manual_is_understood(phrase):
    talk, _ = mirrored(*["Dad got it"] * (not re.search("(got|did) it", phrase)))
    assert session_of(talk).weigh(phrase).kind not in ("chatter", "guess")


@pytest.mark.parametrize("after", [[], ["no"], ["I don't know"], ["flurb"]])
def test_a_question_about_another_line_only_interrupts_the_search_for_faces(after):
    talk = Conversation("robots", seed=1)
    say(talk, "mirror our board")
    assert session_of(talk).say("the chip is the red triangle", unsure=True).status == "question"
    for line in after:
        talk.say(line)
    reply = talk.say("2 across and 3 down")
    assert reply.status == "question" and "top right quarter" in reply.text
