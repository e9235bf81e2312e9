"""Whole games in Chromium, with a browser context for each person."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from assistant import Conversation
from assistant.storage import library
from assistant.storage.folders import saves_folder
from tests.cli.program import WINNING_ROUTE
from tests.web.server import Caller, Server
from tests.web.tour import PLAYERS, SEED, first_route

pytestmark = pytest.mark.slow


def saved_state():
    return Conversation.loads(library.newest_first(saves_folder())[0].read_text()).state()


def stops(team):
    return " ".join(move["to"] for move in saved_state()["teams"][team]["moves"])


class Line:
    """Stands between a page and the server, and fails as a phone's connection does."""

    def __init__(self, device):
        self.loses_answers = self.is_down = False
        self._sockets, self._dead = [], []
        device.page.route_web_socket(re.compile("/socket"), self._connect)

    def _connect(self, page):
        if not self.is_down:
            self._sockets.append(page)
            page.connect_to_server().on_message(partial(self._pass_on, page))

    def _pass_on(self, page, text):
        if not (self.loses_answers or page in self._dead):
            page.send(text)

    def sleep(self):
        """The connection dies with no error."""
        self._dead += self._sockets

    def cut(self):
        self._sockets.pop().close()
        self.loses_answers = False


def swipe(device, cell, across, down):
    """With a finger, which the browser might take for scrolling."""
    box = device.cell(cell).bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    touch = device.context.new_cdp_session(device.page)
    points = [{"x": x + across * share, "y": y + down * share} for share in (0, 0.5, 1)]
    for kind, at in zip(
        ("Start", "Move", "Move", "End"), (*([p] for p in points), []), strict=True
    ):
        # A finger that lifts while moving starts a fling, and the next tap would only end that.
        device.page.wait_for_timeout(200 * (kind == "End"))
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": at})


def test_four_teams_get_through_a_reload_a_dropped_connection_and_a_kill(device):
    host, wall = device(), device("projector")
    owls, foxes, bears = (device("phone") for _ in range(3))
    line = Line(bears)
    with Server("--share") as server:
        host.open(server.address).press("Stop route lesson")
        host.page.locator("[name=names]").fill("Otters")
        host.press("Start the lesson")
        owls.join(server, "Owls")
        bears.join(server, "Bears")
        foxes.open(server.origin).page.get_by_label("Code").fill(server.code.lower())
        foxes.press("Continue")
        foxes.page.locator("[name=name]").fill("Foxes")
        foxes.press("Join")
        host.sees("4 teams")
        assert server.token not in host.page.url
        wall.open(f"{server.origin}/projector?code={server.code}").sees("0 of 4 finished")

        swipe(owls, "C3", 5, -70)
        owls.stands("blocker", "C1")
        owls.cell("A1").tap()
        owls.cell("A4").tap()
        owls.stands("runner", "A5")
        owls.page.reload()
        owls.stands("runner", "A5")
        assert owls.replies()[-1].startswith("Owls: Runner went down to A5")
        owls.press("Take back")
        owls.stands("runner", "A1")

        foxes.press("Plan", "Blocker", "Plan blocker up")
        foxes.hears("The plan has 1 step")
        foxes.say(", ".join(WINNING_ROUTE[1:]))
        foxes.stands("blocker", "C3")
        foxes.press("Check the plan")
        foxes.sees("Solved in 6 moves!")
        wall.sees("1 of 4 finished")
        host.say("Otters, runner right")

        # The server takes the line, and its answer never arrives.
        bears.say("runner right, then down")
        line.loses_answers = True
        bears.press("Take back")
        expect(host.page.locator(".seat", has_text="Bears")).to_contain_text("1 move")
        line.cut()
        bears.stands("runner", "E1")
        assert sum("Took back" in reply for reply in bears.replies()) == 1

        # The same again, but the server dies before it can be asked a second time.
        bears.say("runner down")
        line.loses_answers = line.is_down = True
        bears.press("Take back")
        expect(host.page.locator(".seat", has_text="Bears")).to_contain_text("1 move")
    owls.sees("Reconnecting")
    owls.type("blocker left")
    owls.sees("1 line will be sent")
    with Server("--share", "--resume") as resumed:
        assert (resumed.address, resumed.code) == (server.address, server.code)
        line.loses_answers = line.is_down = False
        bears.page.reload()
        bears.stands("runner", "E1")
        bears.say("where is the runner")
        owls.stands("blocker", "B1")
        owls.say(", ".join(WINNING_ROUTE[2:]))
        wall.sees("2 of 4 finished")
        expect(host.page.get_by_text("Connected")).to_have_count(3)
        assert [stops(team) for team in ("Bears", "Otters")] == ["E1", "E1"]
        assert stops("Owls") == stops("Foxes") == "C1 B1 A5 E5 B5 C5"
        # Only the winning route stops a piece on B1.
        assert not re.search(r"B1|\[1,0\]", "".join(bears.frames + wall.frames))

        host.press("Show the route of Foxes to the room")
        wall.sees("Route of Foxes")
        bears.sees("Route of Foxes")
        host.press("Manage Bears", "Remove the device")
        bears.sees("The host has removed this device")
        host.press("Readmit Bears", "Manage Bears")
        host.page.get_by_label("New name").fill("<img src=x onerror=alert(1)>")
        host.press("Rename")
        for page in (bears, host):
            page.sees("<img src=x onerror=alert(1)>")
            expect(page.page.locator("img")).to_have_count(1)  # the logo


def test_three_players_bid_and_show_with_one_at_the_host_s_keyboard(device):
    host, wall, anna = device(), device("projector"), device("phone")
    ben, route = device("phone", reduced_motion="no-preference"), first_route()
    flags = ("--share", "--game", "robots", "--seed", SEED, "--players", *PLAYERS)
    with Server(*flags) as server:
        host.open(server.address)
        wall.open(f"{server.origin}/projector?code={server.code}")
        for guest, name in ((anna, "Anna"), (ben, "Ben")):
            guest.open(f"{server.origin}/?code={server.code}").press(name)
            guest.hears(f"playing as {name}")
        host.say("set the timer to 10 minutes")  # or a slow machine might run it out
        host.press("Next chip")
        anna.sees("Stop red on N11")
        anna.press("Yellow", "Try yellow right")
        anna.hears("scratch board")
        anna.say(", ".join(route[1:]))
        anna.press(f"Bid {len(route)}")
        ben.say("one")
        host.press("Bid 9")
        host.hears("Noted 9 for Cara")
        expect(wall.page.locator(".scores li")).to_contain_text(["Ben", "Anna", "Cara"])
        assert "P14" not in "".join(ben.frames + wall.frames + host.frames)
        assert "[15,13]" not in "".join(ben.frames + wall.frames)
    with Server("--share", "--resume"):
        wall.sees("paused")
        host.press("Resume the timer")
        expect(anna.page.get_by_role("timer")).to_contain_text("left")
        host.press("Close the bidding")
        ben.sees("Your turn to show")
        swipe(ben, "F5", 0, 60)
        wall.sees("Anna is showing")
        anna.press("Play my route")
        for screen in (host, wall, ben):
            screen.sees("Anna won the chip in 7 moves")
        expect(ben.page.locator(".board .number")).to_have_count(7)
        ben.press("Replay")
        expect(ben.page.locator(".board .number")).not_to_have_count(7)
        assert saved_state()["scores"] == {"Anna": 1, "Ben": 0, "Cara": 0}
        assert sum("Noted 9 for Cara" in reply for reply in ben.replies()) == 1


def test_a_newcomer_builds_prints_saves_and_reopens_with_no_phrase(device):
    host = device()
    with Server() as server:
        host.open(server.address).press("Board editor", "Open the editor")
        host.sees("Place some pieces")
        host.cell("A1").click()
        host.press("Target")
        host.cell("A3").click()
        host.press("Wall")
        for _ in range(3):  # built, taken away and built again
            count = len(host.replies())
            host.cell("A4").click(position={"x": 40, "y": 4})
            expect(host.page.locator(".reply").nth(count)).to_be_attached()
        expect(host.cell("A3")).to_contain_text("target, wall below")
        host.press("Start playing", "Hint")
        host.hears("It can be done in 1 move")
        host.cell("A1").click()
        host.page.keyboard.press("ArrowDown")
        host.sees("Solved in 1 move!")

        host.press("Print and save")
        with host.context.expect_page() as opened:
            host.press(re.compile("Players' kit"))
        expect(opened.value.locator("svg").first).to_be_visible()
        host.page.bring_to_front()
        host.page.get_by_role("textbox", name=re.compile("^Name")).fill("Monday")
        host.press("Save")
        host.hears("Saved under the name Monday")
        host.press("Start", "Practice", "Make a puzzle")
        host.hears("Made a puzzle")
        host.press("Start", re.compile("^Monday"))
        host.sees("Solved in 1 move!")

        field = host.page.get_by_label("Say a move")
        field.press_sequentially("read the b")
        expect(host.button("board")).to_be_visible()
        for key in ("ArrowDown", "Enter", "Enter"):
            host.page.keyboard.press(key)
        expect(host.page.locator(".said").last).to_have_text("read the board")
        field.fill("Start over, submit.")
        host.hears("Started over")


def test_a_short_phone_has_the_board_and_the_bid_pad_in_view_and_hears_news_over_a_dialog(device):
    anna = device("phone")
    anna.page.set_viewport_size({"width": 375, "height": 667})
    with (
        Server("--share", "--game", "robots", "--players", *PLAYERS) as server,
        server.socket(max_queue=None) as socket,
    ):
        host = Caller(socket, role="host", token=server.token)
        anna.open(f"{server.origin}/?code={server.code}").press("Anna")
        anna.hears("playing as Anna")
        host.say("next chip")
        host.say("Cara bids 9")
        anna.hears("Noted 9")
        for each in (anna.cell("A1"), anna.cell("P16"), anna.button("Bid 11")):
            expect(each).to_be_in_viewport(ratio=0.9)

        anna.press("Settings", "Brief")
        expect(anna.button("Brief")).to_have_attribute("aria-pressed", "true")
        host.say("Ben bids 8")
        expect(anna.page.get_by_role("dialog").get_by_role("log")).to_contain_text("Ben")


def test_a_phone_that_has_slept_catches_up_and_hears_what_it_missed_once(device):
    owls = device("phone")
    line = Line(owls)
    with Server("--share") as server, server.socket(max_queue=None) as socket:
        host = Caller(socket, role="host", token=server.token)
        owls.join(server, "Owls").say("blocker up")
        line.sleep()
        host.say("Owls, runner down")
        owls.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        owls.stands("runner", "A5")
        assert [sum(cell in reply for reply in owls.replies()) for cell in ("C1", "A5")] == [1, 1]


def test_a_form_says_so_when_too_many_lines_are_waiting(device):
    host = device()
    with Server() as server:
        host.open(server.address).sees("What shall we play?")
    host.sees("Reconnecting")
    for _ in range(20):
        host.type("runner down")
    host.press("Board editor", "Open the editor")
    expect(host.page.get_by_role("alert")).to_contain_text("Too many lines are waiting")


def test_the_host_s_page_without_its_token_says_where_to_find_it(device):
    with Server() as server:
        device().open(f"{server.origin}/host?token=guess").sees(
            "Open the address that ricochet web"
        )


def test_an_installed_copy_serves_a_page_that_plays(device, installed):
    host = device()
    with Server(command=installed) as server:
        host.open(server.address).press("Stop route lesson", "Start the lesson")
        host.say("runner down")
        host.stands("runner", "A5")
