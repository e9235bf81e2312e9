"""A session of the activity, and ways to look into it."""

from random import Random

from assistant.games.setups import ActivitySetup
from assistant.rules.puzzle import STOP_ROUTE
from assistant.session.session import Session

WINNING = "blocker up, blocker left, runner down, runner right, blocker down, runner left"
WINNING_SLOWLY = f"runner right, runner left, {WINNING}"


def say(session, *lines):
    """Gives the last reply."""
    for line in lines:
        reply = session.say(line)
    return reply


def in_full(session, line):
    pages = [say(session, line).text]
    while pages[-1].endswith("say more."):
        pages.append(say(session, "more").text)
    return " ".join(page.removesuffix(" To go on, say more.") for page in pages)


def classroom(*lines):
    session = Session(ActivitySetup(STOP_ROUTE, scored=True), Random(0))
    for line in lines:
        say(session, line)
    return session


def team(session, name):
    return next(each for each in session.game.teams if each.name == name)


def stops(session, name=None):
    sheet = team(session, name).history.present if name else session.game.sheet
    return [str(move.stop) for move in sheet.route.moves]


def plan(session):
    """Each step as the parts that it holds, so that a stray claim shows."""
    steps = session.game.sheet.plan.steps if session.game.sheet.plan else ()
    return [" ".join(str(part) for part in vars(step).values() if part) for step in steps]
