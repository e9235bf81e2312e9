"""Scripts for several speakers. "Anna> seven" is said at Anna's own seat."""

from assistant import Conversation

PLAYERS = ["Anna", "Ben", "Cara"]


def say(talk, script):
    """Says each line of a script, which are parted by "|", and gives the last reply."""
    for line in filter(None, map(str.strip, script.split("|"))):
        seat, mark, words = line.partition("> ")
        reply = talk.say(words, seat=seat) if mark else talk.say(line)
    return reply


def robots(script="", players=PLAYERS):
    talk = Conversation("robots", players=players, seed=1)
    return talk, say(talk, f"next chip | {script}")


def lesson(script="", teams="teams are Owls and Foxes"):
    talk = Conversation(seed=1)
    return talk, say(talk, f"{teams} | {script}")


def bids(talk):
    return ", ".join(f"{bid['player']} {bid['moves']}" for bid in talk.state()["bids"])


def boards(talk):
    """The stops on each board that has any, such as "Owls A5 C1; Foxes E1"."""
    teams = talk.state()["teams"].items()
    routes = ([name, *(move["to"] for move in team["moves"])] for name, team in teams)
    return "; ".join(" ".join(route) for route in routes if route[1:])


def rows(text):
    return [tuple(map(str.strip, line.split("=>"))) for line in text.strip().splitlines()]
