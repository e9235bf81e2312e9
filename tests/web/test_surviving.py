"""A break or a restart loses no acknowledged line, and plays none twice."""

import json
import os
import shutil
from pathlib import Path

import pytest

from assistant import Conversation
from assistant.cli.web import _roster_for
from assistant.session.startup import open_session
from assistant.storage.folders import rooms_folder, saves_folder
from assistant.web.guests.room_file import read_room
from tests.saves.disk import read_only
from tests.web.company import Company, evening, lesson

VERSION_1 = Path(__file__).with_name("version1")


@pytest.fixture
def serve():
    """Each call stops the server before it as a kill would, with nothing more written."""
    sessions = []

    def started(**flags):
        for session in sessions:
            session.keeper.close()
        sessions[:] = [open_session(seed=1, overrides={}, background=True, served=True, **flags)]
        return Company(session=sessions[0], roster=_roster_for(sessions[0]))

    yield started
    sessions[0].close()


def test_a_line_sent_twice_acts_once_and_is_acknowledged_both_times():
    company, owls, _ = lesson()
    owls.say("runner down, then right")
    again = company.visitor(token=owls.token)
    for page in (owls, again):
        page.send("say", text="take back", id="same")
        assert page.done[-1] == "same"
    assert company.stops("Owls") == "A5"


def test_a_join_is_not_taken_for_another_page_s_and_may_be_sent_twice():
    company = Company()
    pages = {name: company.visitor() for name in ("Owls", "Foxes")}
    for name, page in 2 * list(pages.items()):
        page.post({"type": "join", "name": name, "id": "first"})
    assert [(page.parts["me"], len(page.heard)) for page in pages.values()] == [
        ("Owls", 1),
        ("Foxes", 1),
    ]


def test_a_page_that_comes_back_is_told_only_what_it_missed():
    company, anna, ben = evening()
    ben.say("nine")
    seen, run = anna.answers["update"]["entries"][-1]["n"], anna.answers["welcome"]["run"]
    anna.leave()
    ben.say("eight")
    assert company.visitor(token=anna.token, run=run, seen=seen).heard == ["Noted 8 for Ben."]


def test_a_bid_that_waited_is_not_made_on_the_next_chip():
    company, anna, _ = evening()
    stamp = anna.parts["game"]["stamp"]
    assert "Noted 9" in anna.send("say", text="bid 9", stamp=stamp)
    company.host.say("nobody can do it | next chip")
    assert "moved on" in anna.send("say", text="bid 3", stamp=stamp)
    assert company.session.state()["bids"] == []


def test_a_bid_begun_in_time_counts_but_not_by_more_than_ten_seconds():
    company, anna, ben = evening()
    company.host.say("Cara 9")
    company.now += 63
    assert "Noted 8" in anna.send("say", text="bid 8", age=6000)
    company.now += 20
    assert "Noted" not in ben.send("say", text="bid 7", age=600_000)


@pytest.mark.parametrize(
    "last", ["read the board", "save this as Monday", "new easy puzzle | undo"]
)
def test_a_restart_puts_everyone_back(serve, last):
    before = serve()
    owls, foxes, _ = before.guests("Owls", "Foxes", "Bears")
    owls.say("runner down, then right")
    owls.send("say", text="take back", id="unanswered")
    before.host.send("remove", device=before.device("Foxes"))
    before.host.send("lock", locked=True)
    before.host.say(last)
    after = serve(resume=True)
    assert after.hub.roster == before.hub.roster
    back = after.visitor(token=owls.token, code="")
    back.send("say", text="take back", id="unanswered")
    assert (back.done, after.stops("Owls")) == (["unanswered"], "A5")
    assert after.visitor(token=foxes.token, code="").parts["lobby"]["admission"] == "removed"


def test_seats_are_kept_though_no_move_was_made(serve):
    [anna] = serve(game="robots", players=["Anna", "Ben"]).guests("Anna")
    assert serve(resume=True).visitor(token=anna.token, code="").parts["me"] == "Anna"


def test_seats_follow_a_damaged_save_to_its_copy(serve):
    before = serve()
    [owls] = before.guests("Owls")
    with before.session.keeper.path.open("ab") as file:
        file.write(b'{"actions": [{"do": "mo')
    assert serve(resume=True).visitor(token=owls.token, code="").parts["me"] == "Owls"


def test_a_new_game_has_a_new_token_and_knows_no_old_device(serve):
    before = serve()
    [owls] = before.guests("Owls")
    after = serve()
    assert after.hub.roster.token != before.hub.roster.token
    assert after.visitor(token=owls.token, code="").closed == "code"


def test_a_scratch_board_outlasts_a_restart_but_not_its_chip(serve):
    before = serve(game="robots", players=["Anna", "Ben"])
    [anna] = before.guests("Anna")
    before.host.say("next chip")
    anna.say("try red up, red left, red down | back one")
    back = serve(resume=True).visitor(token=anna.token)
    assert back.parts["seat"]["scratch"] == anna.parts["seat"]["scratch"]
    assert back.parts["seat"]["scratch"]["count"] == 2
    back.company.session.keeper.close()
    terminal = open_session(resume=True, overrides={}, background=False)
    assert not terminal.scene().memory.scratches
    terminal.say("nobody can do it")
    terminal.close()
    assert serve(resume=True).visitor(token=anna.token).parts["seat"]["scratch"] is None


def test_a_failure_to_save_is_told_to_the_host_and_no_path_to_a_guest(serve):
    with read_only():
        company = serve()
        [owls] = company.guests("Owls")
        owls.say("runner down")
    owls.say("runner right")
    said = " ".join(company.host.heard)
    assert all(words in said for words in ("cannot save", "who has joined", "works again"))
    assert "sav" not in " ".join(owls.raw)


def test_the_host_opens_only_the_games_that_are_listed(serve, tmp_path):
    serve().host.say("teams are Owls and Foxes | runner down | save this as Monday")
    company = serve()
    outside = shutil.copy(saves_folder() / "game-monday.ricochet", tmp_path)
    assert "no save" in company.host.send("open", save=outside).lower()
    company.host.send("saves")
    [save] = company.host.answers["saves"]["saves"]
    assert (save["name"], save["kind"], save["names"]) == ("Monday", "lesson", ["Owls", "Foxes"])
    company.host.send("open", save=save["id"])
    assert company.stops("Owls") == "A5"


def test_a_room_s_file_is_private_and_holds_no_guest_s_token(serve):
    [owls] = serve().guests("Owls")
    [path] = rooms_folder().iterdir()
    assert owls.token not in path.read_text()
    assert os.name == "nt" or path.stat().st_mode & 0o077 == 0


def test_version_1_of_a_room_and_of_the_notes_in_its_save(serve, tmp_path):
    save = Path(shutil.copy(VERSION_1 / "served.ricochet", tmp_path))
    rooms_folder().mkdir(parents=True)
    stored = json.loads((VERSION_1 / "room.json").read_text()) | {"save": str(save)}
    (rooms_folder() / "room.json").write_text(json.dumps(stored))
    company = serve(save=save)
    assert (company.hub.roster.token, company.hub.roster.locked) == ("the-host-s-token", True)
    anna = company.visitor(token="anna-s-token", code="")
    assert anna.parts["seat"]["scratch"]["count"] == 2
    assert anna.send("say", text="bid 3", id="bid1") == ""
    assert company.visitor(token="ben-s-token", code="").parts["lobby"]["admission"] == "removed"
    assert Conversation.loads(save.read_text()).state()["bids"] == [{"player": "Anna", "moves": 7}]


@pytest.mark.parametrize("spoil", [{"version": 2}, {"token": ""}, {"port": "x"}, {"devices": 1}])
def test_a_room_that_cannot_be_read_is_passed_over(spoil, tmp_path):
    path = tmp_path / "room.json"
    path.write_text(json.dumps(json.loads((VERSION_1 / "room.json").read_text()) | spoil))
    assert read_room(path) is None


@pytest.mark.parametrize("damage", ['"blue", "sideways"', '"runner", "up"', "7"])
def test_a_damaged_note_costs_only_itself(serve, tmp_path, damage):
    text = (VERSION_1 / "served.ricochet").read_text()
    (save := tmp_path / "game.ricochet").write_text(text.replace('"red", "left"', damage))
    session = serve(save=save).session
    assert len(session.scene().memory.scratches["Anna"].moves) == 1
    assert session.state()["bids"]
