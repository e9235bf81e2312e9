import pytest

from tests.robots.family import Family, deal


@pytest.mark.parametrize(
    "line",
    ["Anna bids five", "Anna five", "five for Anna", "Anna can do it in 5", "Anna, five moves"],
)
def test_ways_to_bid(bidding, line):
    bidding.do(line)
    assert bidding.order == [("Anna", 5)]


def test_lowest_first_and_equal_bids_in_the_order_made():
    table = Family(deal(("Anna", "Ben", "Cara")))
    table.do("next chip", "Anna nine", "Cara seven", "Ben twelve", "Anna seven")
    assert table.order == [("Cara", 7), ("Anna", 7), ("Ben", 12)]


def test_a_bare_bid_keeps_its_place(bidding):
    reply = bidding.say("seven")
    assert (reply.status, reply.text) == ("question", "Who bids 7?")
    bidding.do("Ben seven", "Anna")
    assert bidding.order == [("Anna", 7), ("Ben", 7)]


def test_a_bare_bid_stays_behind_earlier_ones_when_later_ones_are_lowered_or_taken_back():
    table = Family(deal(("Anna", "Ben", "Cara")))
    table.say("next chip", "Cara seven", "seven", "Ben nine", "Ben eight", "undo", "Ben seven")
    table.do("Anna")
    assert table.order == [("Cara", 7), ("Anna", 7), ("Ben", 7)]


def test_two_bare_bids_are_asked_about_in_turn(bidding):
    assert bidding.say("seven", "seven", "Anna").text.endswith("Who bids 7?")
    bidding.do("Ben")
    assert bidding.order == [("Ben", 7), ("Anna", 7)]


def test_a_name_long_after_a_bare_bid_asks_first(bidding):
    bidding.say("seven", "Anna seven")
    bidding.wait(30)
    assert bidding.say("Ben").status == "question"
    assert bidding.order == [("Anna", 7)]


def test_a_bid_goes_up_only_as_a_correction(bidding):
    bidding.do("Anna five")
    bidding.do("no, I said nine")
    assert bidding.order == [("Anna", 9)]
    bidding.refused("no, I said zero")
    assert "Anna" in bidding.do("no, that was Ben")
    assert bidding.order == [("Ben", 9)]
    assert "only go down" in bidding.refused("Ben twelve")


@pytest.mark.parametrize(
    ("line", "reason"),
    [("Zoe bids four", "Zoe is not in"), ("Zoe four", "Zoe is not in"), ("Ben bids 0", "1 to 99")],
)
def test_bad_bids_are_explained(bidding, line, reason):
    assert reason in bidding.refused(line)


@pytest.mark.parametrize(
    ("line", "player"), [("Hannah bids four", "Anna"), ("four will do for Ben", "Ben")]
)
def test_a_likely_name_asks_first(bidding, line, player):
    assert bidding.say(line).status == "question"
    assert bidding.order == []
    bidding.do("yes")
    assert bidding.order == [(player, 4)]


def test_robots_stay_still_during_bidding(bidding):
    assert "until the bidding is closed" in bidding.refused("red down")


def test_the_table_overrules_bids(bidding):
    bidding.do("Anna five", "Ben six", "change Anna's bid to eight", "close the bidding")
    assert bidding.state["showing"] == "Ben"
    start = bidding.state["pieces"]
    assert "went back" in bidding.do("red down", "cancel Ben's bid")
    assert (bidding.state["showing"], bidding.state["pieces"]) == ("Anna", start)


def test_equal_bids_can_go_to_the_player_with_fewer_chips(table):
    table.win_a_chip("Anna")
    table.do("equal bids go to the player with fewer chips", "next chip", "Anna six", "Ben six")
    assert table.order == [("Ben", 6), ("Anna", 6)]


@pytest.mark.parametrize("names", [(), ("Cara",)])
@pytest.mark.parametrize("showing", [False, True])
def test_new_names_wait_while_a_solo_bid_stands(names, showing):
    table = Family(deal(names))
    table.do("next chip", "nine")
    if showing:
        table.do(table.idle_move())
    for line in ("players are Anna and Ben", *["Anna joins"] * (not names)):
        assert "once this round is over" in table.refused(line)
    assert ([bid.moves for bid in table.match.queue], table.match.aside) == ([9], ())
    table.do("give up", "Anna joins")


def test_a_player_joins_a_named_one_without_disturbing_the_bid():
    table = Family(deal(("Cara",)))
    table.do("next chip", "nine", "Anna joins")
    assert table.order == [("Cara", 9)]


@pytest.mark.parametrize(
    "line",
    [
        "Anna hint, Ben bids 5",
        "Anna, Ben bids 5",
        "Anna says Ben bids 5",
        "Anna is grumbling, Ben will take a punt on five",
    ],
)
def test_a_bid_is_not_given_to_whoever_is_named_first(bidding, line):
    if bidding.say(line).status == "question":
        bidding.do("yes")
    assert bidding.order == [("Ben", 5)]


def test_a_strangers_bid_is_not_offered_as_a_players(bidding):
    bidding.say("Anna hint, Zed bids 5", "yes")
    assert bidding.order == []


@pytest.mark.parametrize("verb", ["bid", "bids", "both bid"])
def test_two_players_share_a_bid(bidding, verb):
    bidding.do(f"Anna and Ben {verb} 5")
    assert bidding.order == [("Anna", 5), ("Ben", 5)]


@pytest.mark.parametrize("number", ["one hundred and twenty five", "two hundred", "a hundred five"])
def test_a_bid_in_the_hundreds_is_refused_whole(bidding, number):
    assert "from 1 to 99" in bidding.refused(f"Anna bids {number}")
