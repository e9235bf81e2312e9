"""Each speaker has a seat: their own last line, question, "it", pager, scratch board and style."""

import pytest

from assistant import Conversation
from assistant.conversation import session_of
from tests.robots.family import Family, deal
from tests.seats.table import bids, boards, lesson, robots, rows, say


@pytest.mark.parametrize(
    ("script", "standing"),
    rows("""
    Anna> seven => Anna 7
    anna> I can do it in seven => Anna 7
    Anna> seven | Ben> six | Anna> no, I said eleven => Ben 6, Anna 11
    Anna> seven | Ben> seven | Anna> no, that was Cara => Cara 7, Ben 7
    Anna> seven | Ben> no, I said nine => Anna 7, Ben 9
    Anna> seven | Ben> no, that was Cara => Anna 7
    Anna> seven | no, I said nine => Anna 7
    Anna> seven | Ben> undo => Anna 7
    Anna> seven | Ben> scratch that => Anna 7
    Anna> seven | undo => Anna 7
    Anna> seven | Anna, undo =>
    Anna> nine | Anna> seven | Ben> six | Anna> undo => Ben 6, Anna 9
    Anna> seven | Ben> six | Anna> scratch that => Ben 6
    Anna> seven | Anna> undo | Ben> redo =>
    Anna> maybe I bid seven | Ben> yes | yes =>
    Anna> maybe I bid seven | Ben> six | Anna> yes => Ben 6, Anna 7
    Anna> maybe I bid seven | nobody can do it | next chip | Anna> yes =>
    Anna bids seven | Anna> six | no, I said nine => Anna 6
    Anna bids seven | Anna> no, I said nine => Anna 9
    seven | Ben> no | Anna => Anna 7
    """),
)
def test_bids(script, standing):
    assert bids(robots(script)[0]) == standing


@pytest.mark.parametrize(
    ("script", "routes"),
    rows("""
    Owls> runner down | Foxes> blocker up | Owls> right | Foxes> left => Owls A5 E5; Foxes C1 B1
    Owls> move the blocker | Foxes> move the runner | Owls> up | Foxes> down => Owls C1; Foxes A5
    Owls> runner down | Foxes> blocker up | Owls> no, I meant right => Owls E1; Foxes C1
    Owls> runner down | Foxes> undo => Owls A5
    Owls> runner down | where is the blocker | Owls> right => Owls A5 E5
    Owls> runner down | no, I meant right | scratch that | undo => Owls A5
    Owls> maybe runner down | yes =>
    Owls> runner down | Owls, right => Owls A5 E5
    Foxes runner down | Owls> blocker up | right => Owls C1; Foxes A5 E5
    Owls> runner down | rename Owls to Hawks | Hawks> right => Hawks A5 E5
    Foxes> runner down | Foxes> no, that was the Owls => Owls A5
    """),
)
def test_boards(script, routes):
    assert boards(lesson(script)[0]) == routes


def test_the_turn_is_the_shared_microphones():
    talk, _ = lesson("Foxes | Owls> runner down")
    assert talk.state()["team"] == Conversation.loads(talk.dumps()).state()["team"] == "Foxes"


@pytest.mark.parametrize("script", ["Anna, {} | Ben, {}", "Anna> {} | Ben> {}"])
def test_each_player_has_a_scratch_board(script):
    talk, reply = robots(script.format("try red up", "try red right"))
    assert "O5" in reply.text and "1 move" in reply.text
    assert "F4" in say(talk, "Anna> read the scratch board").text
    assert "clear" in say(talk, "Cara> read the scratch board").text


def test_the_shared_microphone_goes_on_with_a_named_scratch_board_until_a_new_try():
    talk, reply = robots("Anna, try red up | Ben bids six | then right")
    assert "Anna" in reply.text and "2 moves" in reply.text
    assert "1 move" in say(talk, "try red down").text
    assert "2 moves" in say(talk, "Anna, read the scratch board").text


def test_nobody_shows_anothers_scratch_route():
    talk, reply = robots("Anna> try red up | Ben> one | close the bidding | Ben> show my route")
    assert (talk.state()["moves"], reply.status) == ([], "done")


@pytest.mark.parametrize("line", ["red down", "undo", "give up", "start over", "no, I meant down"])
def test_only_whoever_is_showing_moves_the_robots(line):
    talk, _ = robots("Anna> five | Ben> six | close the bidding | Anna> red up")
    before = talk.state()
    say(talk, f"Ben> {line} | Ben> yes")
    assert talk.state() == before


def test_each_seat_has_its_pager():
    talk, first = robots("Anna> rules")
    assert "A1" in say(talk, "Ben> which way is up").text
    assert say(talk, "Anna> repeat").text == first.text
    assert "chip" in say(talk, "Anna> more | Anna> more").text
    assert "which way is up" in say(talk, "Ben> what did you hear").text


def test_each_seat_has_its_style():
    talk, _ = lesson("Owls> use NATO letters | be detailed")
    assert say(talk, "Owls> runner down").text.startswith("Owls: Runner went down to Alpha 5.")
    assert say(talk, "Foxes> runner down").text.startswith("Foxes: Runner went down to A5.")
    assert "from C3" in say(talk, "Foxes, blocker up").text


@pytest.mark.parametrize("seat", ["Zed", "", 3])
def test_an_unknown_seat_is_refused_with_the_names_that_exist(seat):
    talk, _ = robots()
    reply = talk.say("seven", seat=seat)
    assert (reply.status, bids(talk)) == ("refused", "")
    assert "Anna, Ben and Cara" in reply.text
    with pytest.raises(ValueError, match="Anna, Ben and Cara"):
        session_of(talk).follow(seat)


def test_every_listener_hears_the_bids_and_the_timer_but_no_private_reply():
    table = Family(deal())
    session = table.session
    feeds = [session.follow(), session.follow("Ben"), session.follow("Ben")]
    own = session.follow("Anna")
    session.say("next chip", seat="Anna")
    session.say("try red up", seat="Anna")
    session.say("seven", seat="Anna")
    table.wait(61)
    for feed in feeds:
        types = [event["type"] for reply in feed.take() for event in reply.events]
        assert types == ["chip_turned", "bid", "timer_starts", "time_is_up", "to_show"]
    assert [reply.text[:17] for reply in own.take()] == ["Time has run out."]


def test_a_team_hears_of_its_own_board_and_of_no_other():
    talk, _ = lesson()
    owls, foxes = (session_of(talk).follow(name) for name in ("Owls", "Foxes"))
    say(talk, "Owls runner down, Foxes blocker up | Owls> hint | hints off")
    assert [reply.text for reply in foxes.take()] == [
        "Foxes: Blocker went up to C1. That makes 1 move.",
        "From now on I will keep my hints to myself.",
    ]
    assert "C1" not in " ".join(reply.text for reply in owls.take())
    session_of(talk).unfollow(foxes)
    say(talk, "hints on")
    assert (len(owls.take()), foxes.take()) == (1, [])


def test_each_seat_is_told_of_the_timer_with_its_next_reply():
    table = Family(deal())
    table.do("next chip", "Anna seven")
    table.now += 61
    assert (table.state["phase"], table.state["seconds_left"]) == ("showing", None)
    for seat in (None, "Anna", "Ben"):
        assert table.session.say("scores", seat=seat).text.startswith("Time has run out.")
        assert not table.session.say("scores", seat=seat).text.startswith("Time")


def test_a_share_that_needs_its_own_line_does_not_deny_the_others():
    talk, reply = lesson("Owls runner down, Foxes give me a hint")
    assert boards(talk) == "Owls A5"
    assert reply.text.endswith("Foxes: That part was not done, because it needs a line to itself.")
