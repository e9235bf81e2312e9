"""What is noted beside a line of a save. The game replays the same without it."""

from collections.abc import Mapping
from typing import Any

from assistant.games.activity.clock import LONGEST, LessonClock, clock_at
from assistant.games.contest.game import Contest
from assistant.games.table import Table
from assistant.rules.cells import Direction
from assistant.rules.route import Route

Steps = list[tuple[str, str]]  # each a piece and a direction
Scratches = Mapping[str | None, Route]


class Margin:
    """The notes of a whole save, gathered line by line. Damage to one costs only that note."""

    def __init__(self) -> None:
        self.receipts: list[str] = []
        self.scratches: dict[str | None, Steps] = {}
        self.clock: LessonClock | None = None  # paused where it was last noted

    def read(self, record: Mapping[str, Any], before: Table, after: Table) -> None:
        if self.scratches and _start(before) != _start(after):
            self.scratches.clear()
        if isinstance(receipt := record.get("receipt"), str):
            self.receipts.append(receipt)
        match record.get("clock", ()):
            case None:
                self.clock = None
            case {"length": int(length), "used": int(used)} if 0 <= used < length <= LONGEST:
                self.clock = clock_at(length, used, None)
        boards = record.get("scratch")
        for board in boards if isinstance(boards, list) else ():
            match board:
                case {"player": str() | None as player, "moves": list(moves)}:
                    self.scratches[player] = moves

    def scratch_routes(self, start: Route) -> Scratches:
        routes = {player: _played(start, moves) for player, moves in self.scratches.items()}
        return {player: route for player, route in routes.items() if route.moves}


def notes(receipt: str | None, before: Scratches, after: Scratches) -> dict[str, Any]:
    changed = [name for name in {**before, **after} if before.get(name) is not after.get(name)]
    boards = [{"player": name, "moves": _steps(after.get(name))} for name in changed]
    return {key: value for key, value in (("receipt", receipt), ("scratch", boards)) if value}


def clock_note(clock: LessonClock | None, now: float) -> dict[str, Any]:
    return {"clock": clock and {"length": clock.length, "used": int(clock.timer.elapsed(now))}}


def _steps(route: Route | None) -> Steps:
    return [(slide.piece, slide.direction.value) for slide in route.moves] if route else []


def _played(route: Route, moves: Steps) -> Route:
    for step in moves:
        match step:
            case [str(piece), str(way)] if piece in route.position and way in list(Direction):
                if (slide := route.slide(piece, Direction(way))).fault:
                    break
                route = route.then(slide)
            case _:
                break
    return route


def _start(table: Table) -> object:
    """What a scratch board is a copy of."""
    if not isinstance(table.game, Contest):
        return None
    match = table.game.match
    return match.round.route.puzzle if match.round else match.robots
