"""The state of a game of Ricochet Robots, and what follows from it."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from assistant.games.actions import Allow, KeepRoute
from assistant.rules.board import ANY, Board, Target
from assistant.rules.cells import Cell
from assistant.rules.position import Position
from assistant.rules.puzzle import Goal, Puzzle
from assistant.rules.quarters import Edition
from assistant.rules.route import Route
from grammar.frozen import Frozen

Phase = Literal["ready", "bidding", "showing", "over"]

UNNAMED = "Player"  # who plays when no names were given
BY_THE_BOX = -1  # as the winning count: it depends on how many play
HIGHEST_BID = 99
FIFTH_ROBOTS = ("silver", "black")
NEVER_MOVES, TAKES_ANY_CHIP = 1, 2  # the house rules for the fifth robot
_BOX_COUNTS = {2: 8, 3: 6, 4: 5}


class Bid(NamedTuple):
    player: str
    moves: int


@dataclass(frozen=True)
class Switches:
    timer: int = 60  # seconds; 0 is off
    must_turn: int = 0
    winning_chips: int = 0
    underdog: int = 0  # equal bids go to the player with fewer chips
    fifth: int = 0  # a house rule for the fifth robot
    mirror: int = 0  # the game follows a real board on the table


class Tracking(Frozen):
    """What is not yet known of the robots on a real board."""

    asked: tuple[str, ...] = ()  # the table has yet to say whether these moved
    lost: tuple[str, ...] = ()  # the cells that these have here are mere guesses
    arrival: Cell | None = None  # a robot won on this cell, but which is not known


class Round(Frozen):
    number: int
    chip: Target
    route: Route
    bids: tuple[Bid, ...] = ()  # in the order made
    closed: bool = False
    failed: tuple[str, ...] = ()
    kept: tuple[KeepRoute, ...] = ()

    @property
    def is_begun(self) -> bool:
        """Until then nobody has relied on its chip, robots or rules, so they may still change."""
        return bool(self.bids) or self.closed

    def bid_of(self, player: str) -> int | None:
        return next((bid.moves for bid in self.bids if bid.player == player), None)


class Match(Frozen):
    board: Board
    robots: Position  # as they stand between rounds
    players: tuple[str, ...]
    edition: Edition
    switches: Switches = field(default_factory=Switches)
    allowances: tuple[Allow, ...] = ()
    won: tuple[tuple[Target, str], ...] = ()  # a player who leaves keeps these for their return
    aside: tuple[Target, ...] = ()  # in solo play, the chips lost
    round: Round | None = None
    last: Round | None = None
    ended: bool = False
    tracking: Tracking = field(default_factory=Tracking)

    @property
    def position(self) -> Position:
        """The robots as they stand now, which may be in the middle of a route."""
        return self.round.route.position if self.round else self.robots

    @property
    def fifth(self) -> str | None:
        return next((piece for piece in FIFTH_ROBOTS if piece in self.robots), None)

    @property
    def wild(self) -> str | None:
        """The robot that may take any chip."""
        return self.fifth if self.switches.fifth == TAKES_ANY_CHIP else None

    @property
    def ruled_board(self) -> Board:
        is_pinned = self.fifth and self.switches.fifth == NEVER_MOVES
        return _pinning(self.board, self.fifth) if is_pinned else self.board

    def puzzle_for(self, chip: Target) -> Puzzle:
        """From where the robots stand, under the rules now in force."""
        goal = Goal(chip.cell, chip.colour, None if chip.colour == ANY else self.wild)
        return Puzzle(self.ruled_board, self.robots, goal, bool(self.switches.must_turn))

    @property
    def solo(self) -> bool:
        return len(self.players) == 1

    @property
    def scores(self) -> dict[str, int]:
        return {name: sum(owner == name for _, owner in self.won) for name in self.players}

    @property
    def chip_in_play(self) -> tuple[int, Target] | None:
        """With its round's number, since a chip that was shuffled back can come up again."""
        return (self.round.number, self.round.chip) if self.round else None

    @property
    def kept(self) -> int:
        """A solo player's chips, without those of anyone who has left."""
        return self.scores[self.players[0]]

    @property
    def pile(self) -> list[Target]:
        """The chips still face down."""
        out = {*(chip for chip, _ in self.won), *self.aside}
        return sorted(self.board.targets - out - ({self.round.chip} if self.round else set()))

    @property
    def winning_count(self) -> int:
        count = self.switches.winning_chips
        return _BOX_COUNTS.get(len(self.players), 0) if count == BY_THE_BOX else count

    @property
    def phase(self) -> Phase:
        if self.round:
            return "showing" if self.round.closed else "bidding"
        reached = 0 < self.winning_count <= max(self.scores.values())
        return "over" if self.ended or reached or not self.pile else "ready"

    @property
    def queue(self) -> list[Bid]:
        """The bids still to be shown, in order. Sorting is stable, so ties keep their places."""
        if self.round is None:
            return []
        chips = self.scores if self.switches.underdog else {}
        waiting = [bid for bid in self.round.bids if bid.player not in self.round.failed]
        return sorted(waiting, key=lambda bid: (bid.moves, chips.get(bid.player, 0)))

    @property
    def showing(self) -> str | None:
        if self.phase != "showing":
            return None
        return self.queue[0].player if self.queue else self.players[0]

    def allowance(self, player: str) -> Allow:
        return next((a for a in self.allowances if a.player == player), Allow(player, 0, 0))


@lru_cache(maxsize=8)
def _pinning(board: Board, piece: str | None) -> Board:
    """The same object each time, since views are drawn again whenever the board is another."""
    return replace(board, pinned=piece)
