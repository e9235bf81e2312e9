"""Tables of short talks. Each row is "GAME: line / line => what is wanted"."""

from assistant import Conversation
from tests.dialogue.play import WALLED, say

_PROBES = ("what are the bids", "read my plan", "how is everyone doing", "settings", "scores")
_GAMES = {
    "small": ({}, ()),
    "large": ({"puzzle": WALLED}, ()),
    "teams": ({}, ("teams are Owls and Foxes", "Owls runner down")),
    "plan": ({}, ("plan blocker down, blocker left, runner down",)),
    "ready": ({"game": "robots", "players": ["Anna", "Ben"]}, ()),
    "bids": ({"game": "robots", "players": ["Anna", "Ben"]}, ("next chip", "Anna bids 7")),
    "solo": ({"game": "robots"}, ("next chip",)),
}


def rows(text):
    return [row.strip() for row in text.strip().splitlines()]


def parts(row):
    """The lines before the last, the last, and what is wanted. The first is the game."""
    script, _, wanted = row.partition(" => ")
    game, _, script = script.partition(": ")
    *before, line = script.split(" / ")
    return (game, *before), line, wanted


def played(before, *lines):
    """The conversation after these lines, and its last reply."""
    options, opening = _GAMES[before[0]]
    talk = Conversation(seed=1, **options)
    return talk, say(talk, "read the board", *opening, *before[1:], *lines)


def world(talk):
    """All that a line could have changed. Asking for it drops any open question."""
    state = {key: value for key, value in talk.state().items() if key != "seconds_left"}
    return talk.puzzle(), state, [talk.say(probe).text for probe in _PROBES]


def does_the_same(before, lines, plain):
    talk, reply = played(before, *lines)
    wanted, answer = played(before, *plain.split(" / "))
    assert answer.status == "done", f"even {plain!r} fails: {answer.text}"
    ours, theirs = world(talk), world(wanted)
    assert ours == theirs, reply.text
    if theirs == world(played(before)[0]):
        assert answer.text in reply.text
