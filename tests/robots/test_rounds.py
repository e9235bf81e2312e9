"""Showing routes, settling chips, and who is playing."""

import pytest

from tests.robots.family import Family, deal


def test_a_route_within_the_bid_wins_and_the_robots_stay(bidding):
    route = bidding.route()
    bidding.do("Anna nine", "close the bidding")
    assert bidding.do(", ".join(route)).startswith("Anna won the chip in 7 moves")
    state = bidding.state
    assert (state["phase"], state["target"], state["pieces"]["red"]) == ("ready", None, "N11")
    assert "Nothing shorter" in bidding.do("was that the shortest")


def test_a_route_longer_than_the_bid_fails(bidding):
    route, start = bidding.route(), bidding.state["pieces"]
    bidding.do("Anna six", "Ben seven", "close the bidding", ", ".join(route))
    assert (bidding.state["showing"], bidding.state["pieces"]) == ("Ben", start)
    assert bidding.state["scores"] == {"Anna": 0, "Ben": 0}


def test_a_last_move_corrected_at_once_is_free(bidding):
    route = bidding.route()
    bidding.do("Anna seven", "Ben eight", "close the bidding", *route[:-1], "red down")
    assert bidding.state["showing"] == "Ben"
    bidding.do(f"no, I meant {route[-1]}")
    assert bidding.state["scores"] == {"Anna": 1, "Ben": 0}


def test_only_the_lowest_bidder_shows(bidding):
    bidding.do("Anna seven", "Ben eight", "close the bidding")
    bidding.refused("Ben, red down")


@pytest.mark.parametrize(("line", "left"), [("nobody can do it", 17), ("set it aside", 16)])
def test_an_unsolved_chip(bidding, line, left):
    bidding.do(line)
    assert (bidding.state["phase"], len(bidding.match.pile)) == ("ready", left)


def test_a_chip_can_be_given_to_another_player(table):
    table.win_a_chip("Anna")
    assert "Anna with 0 chips" in table.do("give that chip to Ben")
    table.do("next chip", "give the last chip to Anna")
    assert (table.state["phase"], table.state["scores"]) == ("bidding", {"Anna": 1, "Ben": 0})
    table.do("take back the last chip")
    assert (table.state["phase"], table.state["scores"]) == ("bidding", {"Anna": 0, "Ben": 0})


def test_the_last_chip_is_never_taken_for_the_one_face_up(bidding):
    assert "first chip" in bidding.refused("give the last chip to Ben")
    bidding.say("give that chip to Anna", "next chip", "give Ben the last chip", "yes")
    assert bidding.state["phase"] == "bidding"


@pytest.mark.parametrize("line", ["pass it to Ben", "that was Ben", "set it aside"])
def test_vague_words_cost_nobody_a_chip_without_a_yes(table, line):
    table.win_a_chip("Anna")
    assert table.say(line).status == "question"
    assert table.state["scores"]["Anna"] == 1
    table.do("yes")
    assert table.state["scores"]["Anna"] == 0


def test_undo_and_redo_cross_rounds_and_say_what_went_with_the_move(table):
    table.win_a_chip("Anna")
    table.do("next chip")
    later = table.state
    assert "No chip is face up" in table.do("undo")
    told = table.ask("undo")
    assert "Anna with 0 chips" in told
    assert "It is for Anna" in told
    assert "Anna with 1 chip" in table.ask("redo")
    table.do("redo")
    assert table.state == later


def test_players_join_and_leave_and_keep_their_chips(table):
    table.win_a_chip("Anna")
    table.do("next chip", "Cara joins", "Anna five", "Cara six", "close the bidding", "Anna leaves")
    assert (table.state["showing"], table.state["scores"]) == ("Cara", {"Ben": 0, "Cara": 0})
    table.do("Anna joins")
    assert table.state["scores"]["Anna"] == 1


def test_the_last_player_left_is_not_credited_with_the_chips_of_others(table):
    table.win_a_chip("Anna")
    assert "kept 0 chips" in table.do("Anna leaves", "scores")


@pytest.mark.parametrize("line", ["box rules", "switch to box rules", "play with the box rules"])
@pytest.mark.parametrize(("players", "count"), [(2, 8), (3, 6), (4, 5)])
def test_box_rules_change_the_game_in_play(line, players, count):
    table = Family(deal(("Anna", "Ben", "Cara", "Dev")[:players]))
    robots = table.state["pieces"]
    table.do(line)
    assert (table.match.winning_count, table.match.switches.must_turn) == (count, 1)
    assert table.state["pieces"] == robots


def test_a_chip_count_wins_at_once(table):
    table.do("first to two chips wins", "next chip", "give that chip to Ben", "next chip")
    assert "Ben won it with 2 chips" in table.do("give that chip to Ben")
    table.refused("next chip")


def test_a_tie_is_shared(table):
    table.do("next chip", "give that chip to Ben", "next chip", "give that chip to Anna")
    assert "Anna and Ben share the win" in table.do("end the game")


@pytest.mark.parametrize(("switch", "chips"), [("must turn on", 0), ("must turn off", 1)])
def test_must_turn(bidding, switch, chips):
    bidding.do("put red on N16", switch, "Anna three", "close the bidding", "red up")
    assert bidding.state["scores"]["Anna"] == chips


def test_solo_chips_are_kept_in_time_and_lost_after_it():
    table = Family(deal(()))
    assert "timer has started" in table.do("next chip")
    assert table.do(", ".join(table.route())).startswith("You won")
    table.do("next chip")
    table.do(table.idle_move())
    assert "lost" in table.wait(60)
    assert "did not win" in table.do("end the game")


def test_a_solo_bid_begun_in_time_saves_the_chip():
    table = Family(deal(()))
    table.do("next chip")
    table.wait(61)
    assert table.say("thirty", begun_ago=3).status == "done"
    assert table.wait(500) == ""
    table.do(", ".join(table.route()))
    assert "you won" in table.do("end the game")


@pytest.mark.parametrize(
    ("line", "scores", "left"),
    [("Anna joins", {"Anna": 1}, 16), ("players are Anna and Ben", {"Anna": 0, "Ben": 0}, 17)],
)
def test_no_chip_stays_with_the_unnamed_player(line, scores, left):
    table = Family(deal(()))
    table.do("next chip")
    table.do(", ".join(table.route()), line)
    assert (table.state["scores"], len(table.match.pile)) == (scores, left)
