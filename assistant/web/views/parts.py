"""Who is sent which parts. A part is made again only when what it was made from has changed."""

import sys
from collections.abc import Callable
from functools import partial
from operator import is_
from zlib import crc32

from assistant.dialogue.memory import Author
from assistant.dialogue.scene import Scene
from assistant.dialogue.seating import entered, latest_context, named_share, share_of
from assistant.games.activity.clock import LessonClock
from assistant.games.activity.game import Activity, Team
from assistant.games.contest.game import Contest
from assistant.games.table import Game, Table
from assistant.rules.route import begin
from assistant.web.views import activity, contest, practice
from assistant.web.views.controls import controls_json, replies_json
from assistant.web.views.encoding import Json, Parts, as_text
from assistant.web.views.stage import board_json, layout_json, route_json
from grammar.commands.queries import PlainQuery
from grammar.parser import Parse

_ANY_LINE = Parse((PlainQuery.BOARD,))


def stamp_of(table: Table) -> str:
    """Names the puzzle in play, in a way that outlasts the server."""
    game = table.game
    moment: object = None
    if isinstance(game, Activity):
        moment = game.puzzle.position, game.puzzle.goal
    elif isinstance(game, Contest):
        moment = game.match.chip_in_play
    return f"{len(table.earlier)}-{crc32(repr(moment).encode()):x}"


class Gallery:
    def __init__(self) -> None:
        self._made: dict[str, tuple[tuple[object, ...], str]] = {}
        self._names: tuple[str, ...] = ()

    def public(self, scene: Scene) -> Parts:
        """All that the projector shows."""
        game, board, timing = scene.game, scene.layout.board, scene.memory.timing
        if game.names != self._names:
            self._made, self._names = {}, game.names
        parts = {
            "game": as_text(_game_json(scene)),
            "board": self._part("board", (board,), lambda: board_json(board)),
        }
        if clock := scene.memory.clock:
            parts["clock"] = self._part("clock", (clock,), lambda: _clock_json(clock, scene.now))
        if isinstance(game, Activity):
            start = self._part("stage", (game.puzzle,), lambda: route_json(begin(game.puzzle)))
            return parts | {"stage": start} | self._of_teams("standing", game, game.teams)
        if isinstance(game, Contest):
            return parts | {
                "stage": self._part("stage", (game,), lambda: contest.stage_json(game)),
                "round": self._part(
                    "round", (game, timing), lambda: contest.round_json(game, timing, scene.now)
                ),
            }
        return parts | {"stage": self._part("stage", (game,), lambda: layout_json(scene.layout))}

    def private(self, scene: Scene, seat: str | None) -> Parts:
        """What one seat may see besides. None is the host, who sees every team's sheet."""
        scene = scene.but(author=Author(seat, seat))
        game, memory, parts = scene.game, scene.memory, {}
        basis: tuple[object, ...] = (latest_context(scene), memory.paused)
        if isinstance(game, Activity):
            teams = tuple(team for team in game.teams if seat in (None, team.name))
            parts = self._of_teams("sheet", game, teams)
            own = game.team if seat is None else teams[0]
            basis += (own, game.hints, game.plan_first, game.quiet, game.title)
            basis += (scene.table.earlier, memory.clock)
        else:
            basis += (game, memory.timing, memory.unclaimed, memory.borrowed, scene.scratch)
        if seat is None:
            # Interned, since a basis is compared by identity.
            progress, today = scene.progress, sys.intern(scene.today)
            parts["progress"] = self._part(
                "progress", (progress, today), lambda: practice.progress_json(progress, today)
            )
        return parts | {"seat": self._part(f"seat {seat!r}", basis, lambda: _seat_json(scene))}

    def _of_teams(self, kind: str, game: Activity, teams: tuple[Team, ...]) -> Parts:
        make = activity.standing_json if kind == "standing" else activity.sheet_json
        parts = {}
        for team in teams:
            key = f"{kind}:{team.name or ''}"
            parts[key] = self._part(key, (team, game.scored), partial(make, team, game))
        return parts

    def _part(self, key: str, basis: tuple[object, ...], make: Callable[[], object]) -> str:
        """`basis` is all that `make` reads, as objects that are replaced and never changed."""
        old, text = self._made.get(key, ((), ""))
        if len(old) != len(basis) or not all(map(is_, old, basis)):
            text = as_text(make())
            self._made[key] = basis, text
        return text


def kind_of(game: Game) -> str:
    if isinstance(game, Activity):
        return "lesson" if game.scored else "practice"
    return "robots" if isinstance(game, Contest) else "editor"


def _game_json(scene: Scene) -> Json:
    game = scene.game
    return {
        "kind": kind_of(game),
        "title": practice.title_of(game),
        "names": game.names,
        "stamp": stamp_of(scene.table),
        "paused": scene.memory.paused,
    }


def _clock_json(clock: LessonClock, now: float) -> Json:
    left = clock.left(now)
    ends = now + left if clock.is_running else None
    return {"length": clock.length, "left": left, "ends": ends, "paused": ends is None}


def _seat_json(scene: Scene) -> Json:
    """The buttons are for the board on which the seat's next line would be played."""
    seat, team = scene.author.seat, scene.team
    if seat is None and team:
        speaking = entered(named_share(_ANY_LINE, team, scene), scene)
    else:
        speaking = entered(share_of(_ANY_LINE, scene), scene)
    scratch = speaking.scratch
    has_goal = speaking.layout.goal is not None
    return {
        "team": speaking.team or "",
        "scratch": route_json(scratch, has_goal=has_goal) if scratch else None,
        "scratchOwner": speaking.scratch_owner if scratch else None,
        "replies": replies_json(scene),
        **controls_json(speaking, is_host=seat is None),
    }
