"""A table of players round one session, with a clock that moves only when it is told to."""

import re
from random import Random
from typing import Any

from assistant import solve
from assistant.games.contest.game import Contest, dealt
from assistant.games.contest.match import Match
from assistant.games.setups import ContestSetup
from assistant.games.table import layout_of
from assistant.narration.pages import MORE, PAGE_WORDS
from assistant.reply import Reply
from assistant.rules.cells import Direction
from assistant.rules.quarters import Edition
from assistant.session.session import Session
from assistant.storage.keeper import Keeper
from assistant.storage.puzzle_json import format_puzzle


def deal(names: tuple[str, ...] = ("Anna", "Ben"), edition: str = "first", seed: int = 1):
    return dealt(Edition(edition), names, Random(seed))


class Family:
    def __init__(self, setup: ContestSetup | None = None, keeper: Keeper | None = None) -> None:
        self.now = 1000.0
        self.heard: list[str] = []
        self.session = Session(setup or deal(), Random(0), clock=lambda: self.now, keeper=keeper)

    @property
    def match(self) -> Match:
        assert isinstance(self.session.game, Contest)
        return self.session.game.match

    @property
    def state(self) -> dict[str, Any]:
        return self.session.state()

    @property
    def order(self) -> list[tuple[str, int]]:
        return list(self.match.queue)

    def say(self, *lines: str, begun_ago: float = 0) -> Reply:
        """The reply to the last line."""
        for line in lines:
            reply = self._noted(self.session.say(line, began=self.now - begun_ago))
            page = re.sub(r"^I took that as .*?\. ", "", reply.text)  # it comes before the page
            assert len(page.split()) <= PAGE_WORDS, reply.text
        return reply

    def do(self, *lines: str) -> str:
        for line in lines:
            reply = self.say(line)
            assert reply.status == "done", (line, reply.text)
        return reply.text

    def ask(self, line: str) -> str:
        """The whole answer, however many pages it takes."""
        pages = [self.do(line)]
        while pages[-1].endswith(MORE):
            pages.append(self.do("more"))
        return " ".join(page.removesuffix(MORE).strip() for page in pages)

    def refused(self, line: str) -> str:
        before = self.session.game
        reply = self.say(line)
        assert (reply.status, self.session.game) == ("refused", before), reply.text
        return reply.text

    def wait(self, seconds: float) -> str:
        """What the timer says when that long has passed."""
        self.now += seconds
        return " ".join(self._noted(reply).text for reply in self.session.poll())

    def route(self) -> list[str]:
        layout = layout_of(self.session.game)
        puzzle = format_puzzle(layout.board, layout.position, layout.goal, layout.must_turn)
        solution = solve(puzzle, seconds=120)
        assert solution.status == "solved"
        return [f"{piece} {direction}" for piece, direction in solution.moves]

    def idle_move(self) -> str:
        """A legal move that wins nothing."""
        assert self.match.round
        route = self.match.round.route
        slides = (route.slide(piece, way) for piece in route.position for way in Direction)
        slide = next(s for s in slides if not s.fault and not route.then(s).solved)
        return f"{slide.piece} {slide.direction}"

    def win_a_chip(self, player: str) -> None:
        self.do("next chip", f"{player} bids 30", "close the bidding")
        self.do(", ".join(self.route()))

    def _noted(self, reply: Reply) -> Reply:
        self.heard.append(reply.text)
        return reply
