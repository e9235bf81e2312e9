def test_it_leaves_the_game_alone(bidding):
    before = bidding.session.game
    assert "H11" in bidding.do("try red down, then right")
    assert "up to H10" in bidding.do("where can red go")
    assert "back to F11" in bidding.do("back one")
    assert "up to F4" in bidding.do("clear the scratch board", "where can red go")
    assert bidding.session.game == before


def test_back_one_does_not_take_back_a_bid_made_meanwhile(bidding):
    assert "back to F5" in bidding.do("try red down", "Ben six", "back one")
    assert bidding.order == [("Ben", 6)]


def test_a_long_try_gives_its_outcome_first(bidding):
    route = bidding.route()
    first = bidding.do(f"try {', '.join(route[:-1])}")
    assert first.startswith("On the scratch board that would leave red on P11, after 6 moves.")
    assert "1 step after that went unused" in bidding.do(f"{route[-1]}, blue up")


def test_each_player_shows_their_own_kept_route(bidding):
    bidding.do(f"try {', '.join(bidding.route())}", "keep that route for Ben")
    bidding.do("try red down", "keep that route for Anna", "Anna one", "Ben seven")
    bidding.refused("show my route")
    bidding.do("close the bidding")
    bidding.refused("Ben, show my route")
    assert bidding.say("show my route").status == "question"
    bidding.do("yes", "show my route")
    assert bidding.state["scores"] == {"Anna": 0, "Ben": 1}


def test_nothing_lasts_into_the_next_round(bidding):
    bidding.do("try red down", "keep that route", "try red up", "nobody can do it", "next chip")
    assert "clear" in bidding.do("read the scratch board")
    bidding.do("Anna five", "close the bidding")
    assert "No route" in bidding.refused("play my saved route")


def test_a_changed_rule_clears_it(bidding):
    assert "clear" in bidding.do("try red down", "must turn on", "read the scratch board")
