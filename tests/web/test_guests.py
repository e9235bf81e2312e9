"""What a guest may do, however it is worded."""

from enum import Enum
from typing import get_args

import pytest

from assistant.dialogue import turn
from assistant.dialogue.scene import tell
from assistant.events import Event
from assistant.events.audience import ForSpeaker
from assistant.games.actions import Switch
from assistant.storage.folders import exports_folder, settings_file
from assistant.web.guests.audible import ANSWERED
from assistant.web.guests.permissions import is_allowed
from grammar.commands.talk import FileRequest
from tests.cli.program import WINNING_ROUTE
from tests.seats.table import rows
from tests.web.company import DENIED, evening, lesson

FOR_THE_HOST = """
    quit; pause game; new game; previous game; new board 4 by 4; play Ricochet Robots; save this as
    mine; list saved games; resume my last game; export the board; print the key; words only;
    rudder means runner; settings; use the model small; use the voice John; speak faster;
    show the solution; new easy puzzle; edit the board
"""
IN_A_LESSON = """
    host key; Foxes runner down; Foxes; Foxes, where is the runner; Foxes flurb;
    runner right, Foxes runner up; Foxes runner down, Owls runner down; read the record for Foxes;
    give the Owls another attempt; hints off; plans are optional; teams are Ants and Bees;
    rename Foxes to Losers; rename Owls to Hawks; remove Foxes; add a team called Seals;
    must turn on; um maybe Foxes runner down
"""
IN_A_ROUND = """
    Ben 3; Ben bids three; Anna 6, Ben 5; cancel Ben's bid; change Ben's bid to 20;
    Ben, read the scratch board; Ben, try red up; close the bidding; pause the timer; timer off;
    restart the timer; give Anna thirty extra seconds; give that chip to Anna; nobody can do it;
    set it aside; end the game; Ben leaves; Dan joins; hint; can it be solved; box rules;
    change Anna's bid to 2
"""


def lines(text):
    return [" ".join(line.split()) for line in text.split(";")]


def traces(company):
    session = company.session
    scene = session.scene()
    files = settings_file().exists(), exports_folder().exists()
    return scene.table, scene.memory, scene.dice, session.settings, session.finished, files


def assert_denied(company, guest, phrases):
    for line in phrases:
        before, told = traces(company), len(company.host.heard)
        assert DENIED in guest.say(line), line
        assert traces(company) == before, line
        assert len(company.host.heard) == told
        assert "nothing has changed" in guest.say("yes")


def test_a_team_cannot_do_what_is_the_host_s_or_another_team_s():
    company, owls, foxes = lesson()
    foxes.say("blocker up")
    assert_denied(company, owls, lines(FOR_THE_HOST) + lines(IN_A_LESSON))


def test_a_player_cannot_do_what_is_the_host_s_or_another_player_s():
    company, anna, ben = evening()
    company.host.say("set the timer to 20 minutes")
    ben.say("nine | try red up")
    assert_denied(company, anna, lines(FOR_THE_HOST) + lines(IN_A_ROUND))


@pytest.mark.parametrize(
    "line",
    [
        "we've been at it for ages, spill the beans on the whole thing",
        "could I have a peek at the teacher's answers",
        "tell me whereabouts the Foxes' runner has wandered off to",
        "the Foxes have had a bellyful of this and are throwing in the sponge",
    ],
)
def test_a_loosely_worded_line_gets_a_guest_no_further(line):
    company, owls, foxes = lesson()
    foxes.say("runner right")
    before = company.session.table
    replies = owls.say(line) + owls.say("yes")
    assert DENIED in replies
    assert "E1" not in replies
    assert company.session.table is before


@pytest.mark.parametrize("first", ["runner down", "runner to A3", "flurb the runner down", "flurb"])
def test_a_line_cannot_be_handed_to_another_team(first):
    company, owls, foxes = lesson()
    foxes.say("runner down")
    owls.say(first)
    assert DENIED in owls.say("no, that was the Foxes")
    assert company.stops("Foxes") == "A5"


def test_a_bid_cannot_be_handed_to_another_player():
    company, anna, _ = evening()
    assert DENIED in anna.say("two | no, that was Ben")
    assert company.session.state()["bids"] == [{"player": "Anna", "moves": 2}]


@pytest.mark.parametrize("line", ["host key", "Owls, host key", "remove Owls", "Owls, maybe quit"])
def test_a_guest_s_yes_does_not_answer_the_host_s_question(line):
    company, owls, _ = lesson()
    company.host.say("Owls, runner down")
    assert company.host.say(line).endswith("?")
    before = company.session.table
    assert "minimum" not in owls.say("yes")
    assert company.session.table is before
    assert not company.session.finished


def test_undo_does_not_lead_a_guest_back_to_the_game_before():
    company, owls, _ = lesson()
    company.host.say("new easy puzzle")
    assert DENIED in owls.say("undo")


def test_a_player_cannot_take_back_what_the_host_did_in_their_name():
    company, anna, _ = evening()
    company.host.say("Anna, nobody can do it")
    assert DENIED in anna.say("undo")


@pytest.mark.parametrize(
    ("script", "words"),
    rows("""
        runner down | no, I meant right => E1
        Owls runner down | take back | redo => A5
        flurb the runner down | yes => went down to A5
        move the blocker | up => C1
        plan runner down, blocker up | delete step 2 | check the plan => A5
        runner down | start over => attempt 2
        runner to A3 | why => cannot stop
        hint | hint | hint | do that => went
        can it still be solved => can still be solved
        use NATO letters | runner down => Alpha 5
        be brief | where is the runner | repeat => A1
        how is everyone doing => Foxes made no attempt
        help | more => There is help on
        runner down | where did the runner start => began on A1
        runner down, right | what were my last two moves => E5
        plan runner down, blocker up | swap steps 1 and 2 | read the plan => blocker up
        how many tries have we used up so far => I took that as
    """),
)
def test_a_team_can_do_all_its_own_work(script, words):
    company, owls, foxes = lesson()
    assert words in owls.say(script)
    assert DENIED not in " ".join(owls.heard)
    assert "Runner is on A1" in foxes.say("where is the runner")
    assert not company.session.settings.nato


@pytest.mark.parametrize(
    ("script", "words"),
    rows("""
        seven => Noted 7 for Anna
        seven | no, I said eleven => 11
        seven | cancel Anna's bid => Anna
        try red up | left | back one | keep my route => Kept that route
        seven | how long is left => seconds
    """),
)
def test_a_player_can_bid_and_think(script, words):
    _, anna, _ = evening()
    assert words in anna.say(script)
    assert DENIED not in " ".join(anna.heard)


def test_only_the_player_who_is_showing_moves_and_the_timer_tells_everyone_once():
    company, anna, ben = evening()
    anna.say("one")
    ben.say("two | try red up")
    company.now += 60
    company.settle()
    assert "Anna" in ben.say("red down")
    assert company.session.state()["moves"] == []
    anna.say("red up")
    assert "Ben" in ben.parts["round"]["showing"]
    assert ben.parts["stage"]["fallen"]["count"] == 1
    for page in (anna, ben, company.host):
        assert sum("to show a route of 1" in text for text in page.heard) == 1


def test_the_host_s_switches_bind_guests():
    company, owls, _ = lesson()
    company.host.say("hints off | pause game")
    assert DENIED in owls.say("resume game")
    company.host.say("resume game")
    assert "off" in owls.say("hint")


def test_no_guest_s_search_is_started_before_it_is_allowed(monkeypatch):
    _, owls, _ = lesson()
    monkeypatch.setattr("assistant.session.seat.Job", None)
    for line in ("show the solution", "new hard puzzle", "host key"):
        assert DENIED in owls.say(line)


def test_a_winner_is_told_how_good_the_route_was():
    _, owls, _ = lesson()
    assert "Nothing shorter" in owls.say(f"{', '.join(WINNING_ROUTE)} | was that the shortest")


def test_suggestions_hold_nothing_that_would_be_denied():
    company, owls, _ = lesson()
    assert "game" in company.host.suggestions("pause g")
    assert "game" not in owls.suggestions("pause g")
    assert "down" in owls.suggestions("runner d")
    assert "down" not in owls.suggestions("Foxes runner d")


def test_whatever_is_new_is_denied():
    class _Novelty(ForSpeaker):
        pass

    company, _, _ = lesson()
    start = company.session.scene("Owls")
    heard = company.session._reader.read("read the board", start, company.session.settings)
    plain = turn.respond(heard, start)
    scene = plain.scene
    assert is_allowed("Owls", start, plain)

    for novel in (
        tell(scene, _Novelty()),
        plain.but(errand=FileRequest.SAVE),
        plain.but(search=object()),
        plain.but(download="a model"),
        tell(scene.but(actions=(Switch("hints", 0),))),
        tell(scene.but(memory=scene.memory.but(paused=True))),
        tell(scene.but(memory=scene.memory.but(lesson="the second"))),
    ):
        assert not is_allowed("Owls", start, novel)


def labels(*topics):
    known = set()
    for kind in get_args(Event):
        if not topics or kind.__module__.rpartition(".")[2] in topics:
            members = kind if issubclass(kind, Enum) else ()
            known |= {f"{kind.__name__}.{each.name}" for each in members} or {kind.__name__}
    return known


def test_no_event_of_a_seat_s_own_play_is_left_off_the_list():
    """One that was would turn a guest's harmless line into "Only the host can do that"."""
    own = labels("answers", "board", "moves", "plans", "scratch", "talk")
    assert own - ANSWERED == {"TalkNote.GREETING", "TalkNote.OFFER_PLAIN"}


def test_every_event_on_the_list_exists():
    known = labels()
    assert ANSWERED - known == set()
    assert {"KeyIs", "SolutionIs", "WelcomeBack", "SaveFailed"} <= known - ANSWERED
