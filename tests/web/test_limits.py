"""Too much, too fast or malformed: each gets a refusal, and the others play on."""

import threading
from itertools import count
from types import SimpleNamespace

import pytest

from assistant.dialogue.handlers import hints
from assistant.web import limits, visitor
from assistant.web.messages import read_message
from tests.seats.table import rows
from tests.web.company import Company, lesson


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *rows("""
        runner down => not JSON
        [1] => no known type
        {"type": ["say"]} => no known type
        {"type": "say"} => lacks a part
        {"type": "say", "text": 5} => unsound text
        {"type": "say", "text": "up", "age": -1} => unsound age
        {"type": "say", "text": "up", "id": "a.b"} => unsound id
        {"type": "hello", "role": "admin"} => unsound role
        {"type": "start", "game": "lesson", "names": "Owls"} => unsound names
    """),
        pytest.param("[" * 9000, "not JSON", id="deep"),
        pytest.param("x" * 20_001, "limit", id="long"),
    ],
)
def test_an_unsound_message_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_message(text)


def test_nothing_is_done_before_hello():
    company = Company()
    page = company.visitor(type="say", text="runner down")
    assert page.closed == "unsound"
    assert company.session.state()["moves"] == []


def test_a_guest_s_long_line_is_refused():
    company, owls, _ = lesson()
    assert "500 characters" in owls.say("runner down" + " um" * 200)
    assert company.stops("Owls") == ""


def test_a_flood_is_refused_then_cut_off_and_coming_back_does_not_reset_it():
    company, owls, foxes = lesson()
    for number in range(300):
        owls.post({"type": "say", "text": "where is the runner", "id": f"n{number}"})
    assert sum("Runner is on A1." in text for text in owls.heard) <= limits.MESSAGE_BURST
    assert "10 messages a second" in owls.heard[-1]
    assert owls.closed == "flood"
    again = company.visitor(token=owls.token)
    again.post({"type": "say", "text": "runner down"})
    assert company.stops("Owls") == ""
    assert "A5" in foxes.say("runner down")
    assert "A5" in again.say("runner down")


def test_a_line_that_takes_long_counts_as_several(monkeypatch):
    _, owls, _ = lesson()
    monkeypatch.setattr(limits, "SECONDS_PER_MESSAGE", 1)
    monkeypatch.setattr(visitor, "time", SimpleNamespace(thread_time=count(step=10).__next__))
    for number in range(10):
        owls.post({"type": "say", "text": "where is the runner", "id": f"n{number}"})
    assert sum("Runner is on A1." in text for text in owls.heard) == limits.MESSAGE_BURST / 10


def test_one_device_and_one_address_have_only_so_many_pages():
    company, owls, _ = lesson()
    tabs = [company.visitor(token=owls.token) for _ in range(limits.MOST_TABS)]
    assert [page.closed for page in (owls, *tabs)] == ["replaced", *[None] * limits.MOST_TABS]
    crowd = [company.visitor() for _ in range(limits.MOST_UNSEATED + 1)]
    assert [page.closed for page in crowd[-2:]] == [None, "busy"]


@pytest.fixture
def endless_search(monkeypatch):
    """It takes no notice of being stopped, as a search inside the compiler takes none."""
    let_go, real = threading.Event(), hints.shortest

    def slow(route, *, seconds, watch):
        assert let_go.wait(60)
        return real(route, seconds=seconds)

    monkeypatch.setattr(hints, "shortest", slow)
    monkeypatch.setattr(threading.Thread, "join", _only_looking(let_go, threading.Thread.join))
    yield let_go
    let_go.set()


def _only_looking(let_go, join):
    def checked(thread, timeout=None):
        assert timeout == 0 or let_go.is_set(), "somebody was kept waiting"
        join(thread, timeout)

    return checked


def test_one_team_s_hint_holds_up_nobody(endless_search):
    company, owls, foxes = lesson()
    company.waits = False
    acknowledged = len(owls.done)
    assert owls.say("hint") == ""
    assert len(owls.done) == acknowledged
    assert "A5" in foxes.say("runner down")
    assert "searching" in owls.heard[-1]
    assert len(owls.done) == acknowledged + 1
    assert "stopped searching" in foxes.say("hint | runner right")
    endless_search.set()
    company.waits = True
    company.settle()
    assert sum("6 moves" in text for text in owls.heard) == 1
    assert "6 moves" not in " ".join(foxes.heard)


def test_only_so_many_hints_are_worked_on_at_once(endless_search):
    company = Company()
    company.waits = False
    guests = company.guests(*(f"Table {number}" for number in range(1, limits.MOST_SEARCHES + 2)))
    assert ["Ask again" in guest.say("hint") for guest in guests[-9:]] == [False] * 8 + [True]
