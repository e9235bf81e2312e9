import pytest

from assistant.rules.quarters import Edition
from tests.dialogue.play import echoes
from tests.robots.family import Family, deal

PLAYERS = ("Anna", "Ben", "Cara")


def play_round(table: Family, number: int) -> str:
    """Two players tie, and the one who spoke first fails in every third round."""
    first, second = PLAYERS[number % 3], PLAYERS[(number + 1) % 3]
    table.do("next chip")
    route, start = table.route(), table.state["pieces"]
    table.do(f"{first} bids {len(route)}")
    table.say(str(len(route)))
    table.do(second)
    if number % 2:
        assert table.wait(50) == "Ten seconds remain."
        assert table.wait(10).startswith("Time has run out.")
    else:
        table.do("close the bidding")
    assert table.state["showing"] == first
    if number % 3 == 0:
        while table.state["showing"] == first:
            table.do(table.idle_move())
        assert (table.state["showing"], table.state["pieces"]) == (second, start)
    target = table.state["target"]["cell"]
    table.do(*(route if number % 2 else [", then ".join(route)]))
    assert target in table.state["pieces"].values()
    return second if number % 3 == 0 else first


@pytest.mark.slow
@pytest.mark.parametrize("edition", Edition)
def test_seventeen_chips_by_dictation(edition):
    table = Family()
    table.do(f"play Ricochet Robots {edition} edition seed 3 with Anna, Ben and Cara")
    assert set(table.match.board.faces) <= set(edition.faces)
    assert tuple(table.state["pieces"]) == edition.robots

    table.do("next chip", "nobody can do it", "next chip", "Ben two", "close the bidding")
    assert "shuffled back" in table.do("give up")
    winners = [play_round(table, number) for number in range(17)]

    assert table.state["phase"] == "over"
    assert table.state["scores"] == {name: winners.count(name) for name in PLAYERS}
    assert {chip for chip, _ in table.match.won} == table.match.board.targets
    assert "Ben won it with 12 chips" in table.do("scores")


# Between them these draw most of the replies that the boxed game has.
EVENING = """help; scores; give Anna a head start; no timer for Ben; Ben gets the usual time;
box rules; ties go to whoever is behind; must turn off; timer off; timer 60; find my faces; E2; A1;
cancel; put red on F5; the chip is the red hexagon; Ben five; +30; describe the target;
where can I reach the target from; where can I reach O16 from; where can red go in two moves;
walls in row 14; what is around G7; walls in the top left; targets; try red down; right, up, left;
back one; keep that route for Ben; seven; Anna; Hannah bids 4; no; Zoe four; Anna nine;
Ben six; no I said eight; bids; who goes first; change Ben's bid to nine; pause the timer;
resume the timer; +50; +10; Ben two; show my route; no; red down; give up; cancel Ben's bid;
give that chip to Ben; pass it to Anna; no; set it aside; no; undo; undo; redo; Cara joins;
Cara leaves; next chip; next chip; set it aside; end the game"""

TABLE_TALK = """pass the salt; pass it to Ben; one two three four; I think it's about seven;
give me two minutes; Ben has five chips; Ben is out; nobody knows; no one; nice one; nice one Ben;
good one; I have one; Ben got one; Anna won; Ben too; Ben ate; dinner is at six; no bids;
can Ben do it in five; Anna didn't say five; I like the red circle; who wants to play; high five;
well done Anna; Ben has to go; Ben leaves tomorrow; the target is on E2; first edition"""

MOMENTS = {
    "ready": ["next chip", "give that chip to Anna"],
    "bidding": ["next chip", "Anna twenty", "Ben thirty"],
    "showing": ["next chip", "Anna twenty", "Ben thirty", "close the bidding"],
}


def lines_of(script: str) -> list[str]:
    return [line.strip() for line in script.split(";")]


@pytest.fixture(scope="module")
def replies() -> list[str]:
    table = Family()
    for line in lines_of(EVENING):
        if line.startswith("+"):
            table.wait(float(line))
        else:
            assert table.say(line).status != "not_understood", line
    assert table.state["phase"] == "over"
    return sorted({part for reply in table.heard for part in echoes(reply)})


def lines_that_change_the_game(lines: list[str], moment: str, names: tuple[str, ...]) -> list[str]:
    changers = []
    for line in lines:
        table = Family(deal(names))
        table.say(*MOMENTS[moment])
        before = table.session.game
        table.say(line)
        changers += [line] * (table.session.game != before)
    return changers


@pytest.mark.slow
@pytest.mark.parametrize("names", [("Anna", "Ben"), ("Anna",)])
@pytest.mark.parametrize("moment", MOMENTS)
def test_no_reply_changes_the_game_when_it_is_heard_back(replies, moment, names):
    assert lines_that_change_the_game(replies, moment, names) == []


@pytest.mark.parametrize("moment", MOMENTS)
def test_table_talk_changes_nothing(moment):
    assert lines_that_change_the_game(lines_of(TABLE_TALK), moment, ("Anna", "Ben")) == []


def test_a_report_of_a_bid_is_no_bid():
    reports = ["Logged 7 for Ben.", "Marked 5 for Ben", "they accepted 7 from Ben"]
    assert lines_that_change_the_game(reports, "bidding", ("Anna", "Ben")) == []
