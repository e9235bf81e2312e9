"""Who is sent which parts. A part is made again only when what it was made from has changed."""

import json
from collections.abc import Callable
from operator import is_
from zlib import crc32

from assistant.dialogue.memory import Author
from assistant.dialogue.scene import Scene
from assistant.dialogue.seating import entered, latest_context, named_share, share_of
from assistant.games.activity.game import Activity, Team
from assistant.games.contest.game import Contest
from assistant.games.table import Game, Table
from assistant.rules.route import begin
from assistant.web.views import activity, contest
from assistant.web.views.controls import controls_json, replies_json
from assistant.web.views.stage import Json, board_json, layout_json, route_json
from grammar.commands.queries import PlainQuery
from grammar.parser import Parse

Parts = dict[str, str]  # each a JSON text
_ANY_LINE = Parse((PlainQuery.BOARD,))


as_text = json.JSONEncoder(separators=(",", ":")).encode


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
            basis += (own, game.hints, game.plan_first, game.quiet, scene.table.earlier)
        else:
            basis += (game, memory.timing, memory.unclaimed, memory.borrowed, scene.scratch)
        return parts | {"seat": self._part(f"seat {seat!r}", basis, lambda: _seat_json(scene))}

    def _of_teams(self, kind: str, game: Activity, teams: tuple[Team, ...]) -> Parts:
        make = activity.standing_json if kind == "standing" else activity.sheet_json
        parts = {}
        for team in teams:
            key = f"{kind}:{team.name or ''}"
            parts[key] = self._part(key, (team, game.scored), lambda: make(team, game))  # noqa: B023 (called at once)
        return parts

    def _part(self, key: str, basis: tuple[object, ...], make: Callable[[], object]) -> str:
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
        "names": game.names,
        "stamp": stamp_of(scene.table),
        "paused": scene.memory.paused,
    }


def _seat_json(scene: Scene) -> Json:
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
