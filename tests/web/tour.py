"""A lesson and a game that pass through every view. Each stop is a name, and who sees it."""

from contextlib import ExitStack

from assistant import Conversation, solve
from tests.cli.program import WINNING_ROUTE
from tests.web.browser import Device
from tests.web.server import Caller, Server

SEED = 1
PLAYERS = ["Anna", "Ben", "Cara"]


def first_route():
    """A shortest route for the first chip that the seed deals."""
    talk = Conversation("robots", players=PLAYERS, seed=SEED)
    talk.say("next chip")
    return [f"{piece} {direction}" for piece, direction in solve(talk.puzzle()).moves]


def tour(browser, **options):
    with ExitStack() as stack:
        host, phone, wall = (
            Device(browser, size, **options) for size in ("laptop", "phone", "projector")
        )
        for device in (host, phone, wall):
            stack.callback(device.context.close)
        yield from _lesson(stack, host, phone, wall)
        yield from _robots(stack, host, phone, wall)
        assert host.faults + phone.faults + wall.faults == []


def _seated(stack, server, name):
    socket = stack.enter_context(server.socket(max_queue=None))
    guest = Caller(socket, role="guest", code=server.code)
    guest.send("join", name=name)
    return guest


def _dialog(name, device, button):
    device.press(button)
    yield name, device
    device.page.keyboard.press("Escape")


def _lesson(stack, host, phone, wall):
    server = stack.enter_context(Server("--share", "--seed", SEED))
    phone.open(server.origin).sees("Join the game")
    phone.page.get_by_label("Code").fill("AAAAA")
    phone.press("Continue")
    phone.sees("not this game's code")
    yield "join-code", phone
    host.open(server.address).sees("What shall we play?")
    yield from _dialog("start-form", host, "Ricochet Robots")
    host.press("Stop route lesson")
    host.page.locator("[name=names]").fill("Owls, Otters")
    host.press("Start the lesson")
    host.sees("2 teams")
    foxes, bears = _seated(stack, server, "Foxes"), _seated(stack, server, "Red Pandas")
    phone.open(f"{server.origin}/?code={server.code}").sees("Take a seat")
    yield "join-seat", phone
    phone.press("Owls")
    phone.hears("You are playing as Owls")
    foxes.say(", ".join(WINNING_ROUTE))
    bears.say("runner right, then down, then blocker left")
    _seated(stack, server, "Foxes")
    phone.say("runner right", "start over", "plan blocker up, blocker left, runner down")
    yield "guest-plan", phone
    phone.say("check the plan", "move the blocker")
    yield "guest-lesson", phone
    wall.open(f"{server.origin}/projector?code={server.code}").sees("1 of 4 finished")
    yield "projector-lesson", wall
    yield "room", host
    yield from _dialog("seat", host, "Manage Foxes")
    host.press("Show the route of Foxes to the room")
    wall.sees("Route of Foxes")
    wall.page.locator(".number").nth(5).wait_for()
    yield "projector-route", wall
    host.press("Manage Owls", "Remove the device")
    phone.sees("The host has removed this device")
    yield "join-removed", phone
    host.press("Stop showing", "Play for Foxes")
    host.sees("Solved in 6 moves!")
    yield "host-lesson", host
    for name, button in (("menu", "More"), ("print", "Print and save"), ("help", "How to play")):
        yield from _dialog(name, host, button)
    yield from _dialog("settings", host, "Settings")
    host.say("save this as Class Four", "new board 8 by 8", "red on A1", "blue on F7", "block D4")
    host.say("walls below and right of C6", "target C6 for red", "green rising diagonal on G2")
    yield "editor", host


def _robots(stack, host, phone, wall):
    flags = ("--share", "--game", "robots", "--seed", SEED, "--players", *PLAYERS)
    server, route = stack.enter_context(Server(*flags)), first_route()
    host.open(server.address).sees("Ready for the next chip")
    phone.open(f"{server.origin}/?code={server.code}").press("Anna")
    wall.open(f"{server.origin}/projector?code={server.code}")
    ben = _seated(stack, server, "Ben")
    host.say("set the timer to 10 minutes")
    host.press("Next chip")
    phone.say(f"try {', '.join(route[:4])}")
    ben.say("nine")
    phone.press(f"Bid {len(route)}")
    wall.sees("lowest")
    yield "guest-bidding", phone
    yield "host-bidding", host
    yield "projector-bidding", wall
    host.press("Room")
    host.sees("3 players")
    yield "room-players", host
    host.press("Close the bidding")
    phone.sees("Your turn to show")
    phone.say(", ".join(route[:3]))
    yield "guest-showing", phone
    phone.say(", ".join(route[3:]))
    host.sees("won the chip")
    yield "host-won", host
    host.press("Start")
    host.sees("Recent games")
    yield "start", host
