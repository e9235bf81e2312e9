from assistant.storage.keeper import Keeper
from tests.robots.family import Family, deal


def test_it_speaks_at_the_first_bid_at_ten_seconds_and_at_the_end(bidding):
    assert bidding.wait(500) == ""
    assert "60 seconds" in bidding.do("Anna seven")
    assert bidding.wait(49) == ""
    assert "11 seconds" in bidding.do("how long is left")
    assert bidding.wait(1) == "Ten seconds remain."
    assert bidding.wait(9) == ""
    assert bidding.wait(1).startswith("Time has run out. It is for Anna")
    assert bidding.wait(500) == ""
    assert bidding.state["showing"] == "Anna"


def test_a_late_warning_gives_the_true_time(bidding):
    bidding.do("Anna seven")
    assert "3 seconds" in bidding.wait(57)


def test_a_bid_begun_in_time_counts_however_late_the_end_was_noticed(bidding):
    bidding.do("Anna seven")
    bidding.wait(62)
    assert bidding.say("Ben six", begun_ago=1).status == "refused"
    assert bidding.say("Ben six", begun_ago=3).status == "done"
    assert bidding.state["showing"] == "Ben"


def test_a_bid_after_time_is_explained(bidding):
    bidding.do("Anna seven")
    bidding.wait(61)
    assert "after time" in bidding.refused("Ben six")


def test_a_bare_bid_made_in_time_can_be_claimed_after_it(bidding):
    bidding.say("Anna seven", "six")
    assert bidding.wait(61).endswith("Who bids 6?")
    bidding.do("Ben")
    assert bidding.state["showing"] == "Ben"


def test_pausing_holds_it(bidding):
    bidding.do("Anna seven")
    for left, pause, resume in (
        (40, "pause the timer", "resume the timer"),
        (20, "pause game", "resume game"),
    ):
        bidding.wait(20)
        bidding.do(pause)
        assert bidding.wait(500) == ""
        assert f"{left} seconds" in bidding.do(resume)
    assert "60 seconds" in bidding.do("restart the timer")


def test_it_can_be_changed_or_switched_off_in_mid_round(bidding):
    bidding.do("Anna seven")
    bidding.wait(55)
    bidding.do("set the timer to two minutes")
    assert bidding.wait(55) == "Ten seconds remain."
    bidding.do("timer off")
    assert bidding.wait(500) == ""
    bidding.do("Ben six")


def test_a_head_start_holds_back_the_others_and_the_timer(table):
    table.do("give Anna a head start", "next chip")
    assert "30 seconds" in table.refused("Ben five")
    table.do("Anna nine", "pause the timer")
    assert "90 seconds" in table.do("resume the timer")
    table.wait(30)
    table.do("Ben five")
    assert table.wait(50) == "Ten seconds remain."


def test_extra_time_is_for_one_player(bidding):
    bidding.do("give Anna thirty extra seconds", "Ben nine")
    assert "all but Anna" in bidding.wait(61)
    bidding.refused("Ben four")
    bidding.do("Anna eight")
    assert "It is for Anna" in bidding.wait(30)
    assert bidding.say("Ben four", begun_ago=5).status == "refused"


def test_with_no_limit_the_bidding_waits_to_be_closed(bidding):
    bidding.do("no timer for Anna", "Ben nine")
    assert "close the bidding" in bidding.wait(61)
    assert bidding.wait(5000) == ""
    bidding.do("Anna eight", "close the bidding")
    assert bidding.state["showing"] == "Anna"


def test_a_lone_player_with_no_limit_has_no_timer():
    table = Family(deal(("Anna",)))
    assert "timer" not in table.do("no timer for Anna", "next chip")
    assert table.wait(5000) == ""
    assert "no timer" in table.do("how long is left")


def test_taking_back_the_end_gives_ten_paused_seconds(bidding):
    bidding.do("give Anna thirty extra seconds", "Ben nine")
    bidding.wait(95)
    assert "paused with 10 seconds" in bidding.do("undo")
    assert bidding.wait(500) == ""
    bidding.do("resume the timer")
    assert bidding.wait(10).startswith("Time has run out. It is for Ben")


def test_it_waits_after_practice(bidding):
    bidding.do("Anna seven", "give me a practice position of three moves")
    assert "3 moves" in bidding.do("hint")
    assert "paused" in bidding.ask("back to the game")
    assert bidding.wait(500) == ""
    assert (bidding.state["phase"], bidding.order) == ("bidding", [("Anna", 7)])


def test_a_resumed_timer_starts_paused(tmp_path):
    setup, path = deal(), tmp_path / "game.jsonl"
    keeper = Keeper(tmp_path, setup)
    keeper.open(path, chosen=True)
    first = Family(setup, keeper)
    first.win_a_chip("Ben")
    first.do("next chip", "Anna seven")
    first.wait(55)
    first.session.close()

    keeper = Keeper(tmp_path, setup)
    second = Family(setup, keeper)
    second.session.take_up(*keeper.open(path, chosen=True))
    assert "paused with 5 seconds" in second.session.greeting().text
    assert (second.wait(500), second.state) == ("", first.state | {"seconds_left": None})
    second.do("resume the timer")
    assert second.wait(1) == ""
    assert "It is for Anna" in second.wait(4)
    second.do("undo", "undo", "undo", "undo")
    assert second.state["showing"] == "Ben"
    second.session.close()
