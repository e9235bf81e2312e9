"""Joining, and the host's say in who plays."""

import pytest

from assistant.web import limits
from tests.web.company import Company, Page, evening, lesson


def test_a_guest_makes_a_seat_or_takes_one_that_is_free():
    company = Company()
    company.host.send("start", game="lesson", names=["Owls", "Tom and Jerry"])
    owls, _ = company.guests("the owls", "red pandas")
    assert company.host.parts["game"]["names"] == ["Owls", "Tom and Jerry", "Red Pandas"]
    assert owls.parts["me"] == "Owls"
    assert "You are playing as Owls" in owls.heard[0]


def test_a_seat_that_is_taken_or_has_played_needs_the_host_s_word():
    company, owls, _ = lesson()
    company.host.send("add", name="Bears")
    company.host.say("Bears, runner down")
    mate, newcomer = company.guests("Owls", "Bears")
    for page in (mate, newcomer):
        assert page.parts["lobby"]["admission"] == "asking"
        assert "cannot be done" in page.say("read my moves")
    company.host.send("admit", device=company.device("Owls", "asking"))
    mate.say("runner right")
    assert "E1" in owls.heard[-1]
    assert set(newcomer.parts) == {"lobby"}


def test_a_removed_device_is_shut_out_until_it_is_readmitted_with_its_work():
    company, owls, _ = lesson()
    owls.say("runner down")
    company.host.send("remove", device=company.device("Owls"))
    assert owls.parts.keys() == {"lobby"}
    assert "cannot be done" in owls.say("runner right")
    again = company.visitor(token=owls.token, code="")
    assert "Only the host" in again.send("join", name="Hawks")
    company.host.send("admit", device=company.device("Owls", "removed"))
    assert "E5" in again.say("runner right")


def test_removing_a_guest_who_never_played_takes_their_name_off_the_wall():
    company, _, foxes = lesson()
    wall = company.visitor("projector")
    company.host.send("remove", device=company.device("Foxes"))
    assert wall.parts["game"]["names"] == ["Owls"]
    company.host.send("admit", device=company.device("Foxes", "removed"))
    assert foxes.parts["me"] == "Foxes"


def test_a_locked_game_takes_nobody_new_but_lets_its_own_come_back():
    company, owls, _ = lesson()
    wall = company.visitor("projector")
    company.host.send("lock", locked=True)
    assert "invitation" not in wall.parts
    late = company.visitor()
    assert "locked" in late.send("join", name="Bears")
    assert company.visitor(token=owls.token, code="").parts["me"] == "Owls"
    company.host.send("lock", locked=False)
    late.send("join", name="Bears")
    assert late.parts["me"] == "Bears"


@pytest.mark.parametrize("by_form", [True, False])
def test_a_device_follows_its_seat_through_a_renaming(by_form):
    company, owls, _ = lesson()
    owls.say("runner down")
    if by_form:
        company.host.send("rename", name="Owls", to="Night Hawks")
    else:
        company.host.say("rename Owls to Night Hawks")
    assert "called Night Hawks" in owls.heard[-1]
    assert "Night Hawks: Runner went right to E5" in owls.say("runner right")
    company.host.say("Night Hawks, take back")
    assert "Took back" in owls.heard[-1]


def test_a_device_follows_a_renaming_that_is_taken_back():
    company = Company("robots", ["Anna", "Ben"])
    [anna] = company.guests("Anna")
    company.host.say("rename Anna to Zoe | undo")
    assert anna.parts["me"] == "Anna"


def test_a_device_keeps_its_seat_through_other_games():
    company, owls, _ = lesson()
    owls.say("runner down")
    company.host.say("new board 4 by 4")
    assert "being built" in owls.send("join", name="Owls")
    company.host.say("previous game")
    assert "A5" in owls.heard[-1]
    company.host.send("start", game="robots", names=["Owls", "Foxes"])
    assert owls.parts["me"] == "Owls"


def test_a_name_left_from_another_game_does_not_come_into_a_newcomer_s_seat():
    company, owls, _ = lesson()
    company.host.send("start", game="lesson", names=["Foxes", "Bears"])
    [bears] = company.guests("Bears")
    bears.say("runner down")
    company.host.say("rename Bears to Owls")
    assert bears.parts["me"] == "Owls"
    assert set(owls.parts) == {"lobby"}


@pytest.mark.parametrize("name", ["down", "yes", "seven", "next chip", "bid", "", "x" * 41])
def test_a_name_that_would_spoil_other_lines_is_refused(name):
    company, _, _ = evening()
    [guest] = company.guests(name)
    assert "name" in guest.heard[-1]
    assert company.session.game.names == ("Anna", "Ben", "Cara")


@pytest.mark.parametrize("name", ["Ed", "Will", "Mike", "Zoë", "李", "😀", "Table 4", "<b>Bo</b>"])
def test_an_ordinary_name_can_bid_from_its_device_and_through_the_host(name):
    company, _, _ = evening()
    [guest] = company.guests(name)
    guest.say("bid 9")
    company.host.say(f"{name} bids 8")
    assert company.session.state()["bids"] == [{"player": name, "moves": 8}]


def test_a_name_is_never_read_as_a_line():
    company, _, _ = lesson()
    company.guests("Bees and remove Foxes")
    assert company.session.game.names[:2] == ("Owls", "Foxes")


def test_only_the_host_s_page_runs_the_room():
    company, owls, _ = lesson()
    before = company.session.table
    orders = {
        "start": {"game": "robots"},
        "open": {"save": "x"},
        "saves": {},
        "add": {"name": "Bees"},
        "rename": {"name": "Foxes", "to": "Bees"},
        "drop": {"name": "Foxes"},
        "remove": {"device": company.device("Foxes")},
        "admit": {"device": "x"},
        "lock": {"locked": True},
    }
    for page in (owls, company.visitor(), company.visitor("projector")):
        for kind, parts in orders.items():
            assert "cannot be done" in page.send(kind, **parts)
    assert "cannot be done" in company.visitor("projector").say("runner down")
    assert company.session.table is before
    assert not company.hub.roster.locked


def test_the_code_is_not_the_token_and_an_unshared_game_takes_no_guests():
    company, owls, _ = lesson()
    assert company.visitor("host", token=company.hub.roster.code).closed == "token"
    assert company.visitor("host", token=owls.token).closed == "token"
    assert Company(shared=False).visitor().closed == "unshared"


def test_wrong_guesses_are_slowed_for_their_address_alone():
    company, owls, _ = lesson()
    tries = 0
    for _ in range(600):  # one guess a second, for ten minutes
        guess = company.visitor(code="WRONG")
        tries += guess.closed == "code"
        guess.leave()
        company.now += 1
    assert tries < 30
    company.visitor(code="WRONG")
    assert company.visitor().closed == "slowed"
    assert company.visitor(token=owls.token).parts["me"] == "Owls"
    assert Page(company, "10.0.0.3", role="guest", code=company.hub.roster.code.lower()).parts
    company.now += limits.LONGEST_LOCKOUT
    assert company.visitor().closed is None


def test_the_host_is_told_when_no_device_gets_through():
    company = Company()
    company.now += 100
    company.settle()
    assert company.host.parts["room"]["lonely"]
    company.visitor()
    company.settle()
    assert not company.host.parts["room"]["lonely"]
