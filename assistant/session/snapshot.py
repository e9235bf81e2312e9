"""A game as its front ends see it: the JSON state, the picture's view, what to listen for."""

from typing import Any, Literal

from assistant.dialogue.confirmation import has_effect
from assistant.dialogue.memory import FaceSearch, Gap, Offer
from assistant.dialogue.scene import Outcome, Scene
from assistant.games.actions import Address
from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.editor import Editor
from assistant.games.table import Game, layout_of, route_of
from assistant.narration.reports import caption
from assistant.reply import Cue, Expectation, View, Weighing
from assistant.storage.settings import Settings
from grammar.commands import Parse, Situation


def state_of(game: Game) -> dict[str, Any]:
    layout, route = layout_of(game), route_of(game)
    goal = layout.goal
    state: dict[str, Any] = {
        "pieces": {piece: str(cell) for piece, cell in layout.position.items()},
        "target": {"cell": str(goal.cell), "piece": goal.piece} if goal else None,
        "moves": [
            {
                "piece": m.piece,
                "direction": m.direction.value,
                "from": str(m.start),
                "to": str(m.stop),
            }
            for m in (route.moves if route else ())
        ],
        "solved": bool(route and route.solved),
    }
    if isinstance(game, Activity) and game.scored:
        state |= {"team": game.team.name, "attempt": game.sheet.attempt}
    if isinstance(game, Contest):
        match = game.match
        state |= {"phase": match.phase, "showing": match.showing, "scores": match.scores}
    return state


def view_of(game: Game) -> View:
    layout = layout_of(game)
    return View(layout.board, layout.position, layout.goal, caption(game))


def setting_for(scene: Scene, settings: Settings) -> Situation:
    pending = scene.context.pending
    return Situation(
        pieces=tuple(scene.layout.position),
        names=scene.game.names,
        taught=settings.words,
        closing_word=settings.closing_word,
        bidding=scene.phase == "bidding",
        awaiting_piece=isinstance(pending, Gap) and pending.missing == "piece",
    )


def expectation(scene: Scene, settings: Settings) -> Expectation:
    layout, pending, said = scene.layout, scene.context.pending, scene.context.said
    phase: Literal["moving", "ready", "bidding", "editing"] = "moving"
    if isinstance(scene.game, Editor):
        phase = "editing"
    elif scene.phase in ("ready", "over", "bidding"):
        phase = "bidding" if scene.phase == "bidding" else "ready"
    awaiting: Literal["direction", "piece", "yes", "name", "cell"] | None = None
    if isinstance(pending, Gap):
        awaiting = pending.missing
    elif isinstance(pending, Offer | FaceSearch):
        awaiting = "yes" if isinstance(pending, Offer) else "cell"
    elif scene.memory.unclaimed:
        awaiting = "name"
    return Expectation(
        layout.board.columns,
        layout.board.rows,
        tuple(layout.position),
        (*scene.game.names, *(word for word, _ in settings.words)),
        phase,
        awaiting,
        just_moved=bool(said and said.failed is None and not said.age),
    )


def weighing(parse: Parse | None, scene: Scene, outcome: Outcome) -> Weighing:
    names = [each.name for each in outcome.events]
    idle = {"taken_as_remark", "nothing_said", "nothing_asked", "name_alone"}
    if scene.memory.paused and not outcome.scene.memory.paused:
        return Weighing(outcome.status, "change", "resume", 2, 0.0)
    ignored = scene.memory.paused or outcome.status == "not_understood"
    if parse is None or ignored or idle & set(names):
        return Weighing(outcome.status, "chatter", "", 0, 0.0)
    pending = outcome.scene.context.pending
    kind: Literal["change", "query", "refusal", "incomplete", "guess"]
    if parse.unknown or (isinstance(pending, Offer) and "reveal_key" not in names):
        kind = "guess"
    elif outcome.status == "done":
        kind = "change" if has_effect(parse, scene, outcome) else "query"
    else:
        kind = "refusal" if outcome.status == "refused" else "incomplete"
    made = [each for each in outcome.scene.actions if not isinstance(each, Address)]
    effect = repr((outcome.scene.team, made or outcome.errand or _gist(outcome, parse)))
    return Weighing(outcome.status, kind, effect, len(parse.used), parse.bent)


def cue_for(outcome: Outcome) -> Cue | None:
    if outcome.status in ("refused", "not_understood"):
        return "refused"
    names = {each.name for each in outcome.events}
    moved = bool(names & {"moved", "plan_works", "plan_falls_short"})
    if "chip_won" in names or (moved and outcome.scene.route.solved):
        return "won"
    return "moved" if moved else None


def _gist(outcome: Outcome, parse: Parse) -> object:
    scratch = outcome.scene.memory.scratch
    if outcome.scene.memory.scratching and scratch and outcome.status == "done":
        return [(slide.piece, slide.stop) for slide in scratch.moves], parse.commands[0].kind
    return [
        (each.kind, each.steps, each.pieces, each.cells, each.numbers, each.rows, each.columns)
        for each in parse.commands
    ]
