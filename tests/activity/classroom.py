"""A session of the activity, and ways to look into it."""

from random import Random

from assistant.games.setups import ActivitySetup
from assistant.narration.pages import MORE
from assistant.rules.puzzle import STOP_ROUTE
from assistant.session.session import Session
from tests.dialogue.play import say

WINNING = "blocker up, blocker left, runner down, runner right, blocker down, runner left"
WINNING_SLOWLY = f"runner right, runner left, {WINNING}"


def pages_of(session, line):
    pages = [say(session, line).text]
    while pages[-1].endswith(MORE):
        pages.append(say(session, "more").text)
    return pages


def in_full(session, line):
    return " ".join(page.removesuffix(f" {MORE}") for page in pages_of(session, line))


def classroom(*lines):
    session = Session(ActivitySetup(STOP_ROUTE, scored=True), Random(0))
    for line in lines:
        say(session, line)
    return session


def team(session, name):
    return session.game.team_called(name)


def stops(session, name=None):
    sheet = team(session, name).history.present if name else session.game.sheet
    return [str(move.stop) for move in sheet.route.moves]


def plan(session):
    """Each step as the parts that it holds, so that a stray claim shows."""
    steps = session.game.sheet.plan.steps if session.game.sheet.plan else ()
    return [" ".join(str(part) for part in vars(step).values() if part) for step in steps]
