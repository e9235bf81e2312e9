"""Every button that the page is offered says a line that is understood, and is theirs to say."""

import pytest

from tests.cli.program import WINNING_ROUTE
from tests.web.company import Company, evening, lesson

MOMENTS = [
    (lesson, "runner down", "Owls"),
    (lesson, "plan runner down", "Owls"),
    (lesson, ", ".join(WINNING_ROUTE), "hints off"),
    (lesson, "runner down", "pause game"),
    (lesson, "runner down", "new board 4 by 4"),
    (evening, "read the board", "nobody can do it"),
    (evening, "read the board", "read the board"),
    (evening, "seven | try red up", "pause the timer"),
    (evening, "seven | try red up", "close the bidding"),
    (evening, "seven", "end the game"),
    (evening, "seven", "play Ricochet Robots solo | next chip"),
    (evening, "seven", "play Ricochet Robots solo | next chip | try red up"),
]


def is_understood(weighing, line):
    asks_first = line in ("host key", "show my route", "reset everyone")
    return weighing.words > 0 and (asks_first or weighing.kind in ("change", "query", "refusal"))


def offered(page):
    seat = page.parts.get("seat")
    if not seat:
        return []
    menus = [button for menu in seat["menus"] for button in menu["buttons"]]
    names, piece = page.parts["game"]["names"], page.parts["stage"]["pieces"][:1]
    return [
        *(button["line"] for button in (*seat["buttons"], *seat["table"], *menus)),
        *(button["line"].format(name=name) for button in seat["seats"] for name in names[:1]),
        *(f"{mode['prefix']}{each['name']} down" for mode in seat["modes"] for each in piece),
    ]


@pytest.mark.slow
@pytest.mark.parametrize(("table", "at_seat", "at_host"), MOMENTS)
def test_every_button_works(table, at_seat, at_host):
    company, guest, _ = table()
    guest.say(at_seat)
    company.host.say(at_host)
    session, seat = company.session, guest.parts.get("me")
    assert offered(company.host)
    for line in offered(company.host):
        assert is_understood(session.weigh(line), line), line
    for line in offered(guest):
        assert is_understood(session.weigh(line, seat, company.hub.room.guard_for(seat)), line), (
            line
        )


def test_a_swipe_made_while_bidding_moves_no_robot_if_it_arrives_after():
    company, anna, _ = evening()
    [mode] = anna.parts["seat"]["modes"]
    anna.say("seven")
    company.host.say("close the bidding")
    assert "would" in anna.say(f"{mode['prefix']}red up")
    assert company.session.state()["moves"] == []


@pytest.mark.parametrize(
    ("form", "kind", "side"),
    [
        ({"game": "lesson"}, "lesson", 5),
        ({"game": "robots", "names": ["Mary Ann", "Bo"], "box_rules": True}, "robots", 16),
        ({"game": "robots", "edition": "second"}, "robots", 16),
        ({"game": "practice", "level": "easy"}, "practice", 5),
        pytest.param({"game": "practice", "size": 16}, "practice", 16, marks=pytest.mark.slow),
        ({"game": "editor", "size": 9}, "editor", 9),
    ],
)
def test_each_game_starts_from_its_form(form, kind, side):
    company = Company()
    assert company.host.parts["settings"]["fresh"]
    assert company.host.send("start", **form)
    parts = company.host.parts
    assert (parts["game"]["kind"], parts["board"]["rows"]) == (kind, side)
    assert parts["game"]["names"] == form.get("names", [])
    assert not parts["settings"]["fresh"]


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({"game": "lesson", "names": ["Owls", "owls"]}, "Owls"),
        ({"game": "lesson", "names": ["Owls", "up"]}, "choose another"),
        ({"game": "editor", "size": 99}, "26"),
    ],
)
def test_a_form_that_cannot_be_done_is_refused_and_changes_nothing(form, words):
    company = Company()
    before = company.session.table
    company.host.send("start", **form)
    assert words in company.host.answers["refused"]["text"]
    assert company.session.table is before


def test_a_team_s_best_attempt_can_be_shown_however_many_have_followed_it():
    company, owls, _ = lesson()
    owls.say(f"{', '.join(WINNING_ROUTE)} | start over")
    for _ in range(9):
        owls.say("runner down | start over")
    attempts = company.host.parts["sheet:Owls"]["attempts"]
    assert [each["number"] for each in attempts] == [1, *range(3, 11)]
    assert attempts[0]["ending"] == "solved"


def test_each_seat_is_shown_its_own_wording():
    company, owls, foxes = lesson()
    owls.say("be brief | use NATO letters")
    company.host.say("be detailed")
    shown = [page.parts["wording"] for page in (owls, foxes, company.host)]
    assert [(each["detail"], each["nato"]) for each in shown] == [
        ("brief", True),
        ("normal", False),
        ("detailed", False),
    ]


def test_a_team_s_wording_does_not_reach_the_host_who_plays_for_it():
    company, owls, _ = lesson()
    assert "Alpha 1" in owls.say("use NATO letters | where is the runner")
    assert "A1" in company.host.say("Owls, where is the runner")


def test_an_open_question_comes_with_its_answers():
    company, owls, foxes = lesson()
    owls.say("move the blocker")
    foxes.say("flurb the runner down")
    assert owls.parts["seat"]["replies"] == ["up", "right", "down", "left"]
    assert foxes.parts["seat"]["replies"] == ["yes", "no"]
    assert company.host.parts["seat"]["replies"] == []
    company.host.say("Owls, host key")
    assert [page.parts["seat"]["replies"] for page in (company.host, owls)] == [["yes", "no"], []]
