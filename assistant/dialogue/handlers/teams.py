"""Who is playing, and how the teams of the activity are doing."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.names import (
    MOST_NAMES,
    sounds_like_talk,
    split_names,
    tidy,
    unusable,
    warnings,
)
from assistant.dialogue.registry import Handlers
from assistant.dialogue.scene import Outcome, Scene, act, refuse, refused, tell
from assistant.games.actions import Address, Enrol, GrantAttempt, Rename
from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.events import event
from grammar.commands import Command

HANDLERS = Handlers()


@HANDLERS.add("change", "name_teams", only=(Activity, Contest))
@HANDLERS.add("change", "name_players", only=Contest)
def name_all(command: Command, scene: Scene) -> Outcome:
    count = command.number
    if command.texts:
        names = split_names(command.texts[0], count, teams=isinstance(scene.game, Activity))
    else:
        names = tuple(f"Team {number + 1}" for number in range(min(count or 0, MOST_NAMES + 1)))
    if count is not None and command.texts and count != len(names):
        return refuse(scene, "name_count_differs", count=count, names=names)
    outcome = seat(names, scene)
    # "The teams are ready" names no team, and "two teams" may be a mere remark.
    replaces = not set(scene.game.names) <= set(names)
    is_in_use = scene.table.lines > 1 or not command.texts
    if len(names) == 1 or sounds_like_talk(names) or (replaces and is_in_use):
        return replace(outcome, doubt=event("seat_these", names=names))
    return outcome


@HANDLERS.add("change", "add_team", "join", only=(Activity, Contest))
def join(command: Command, scene: Scene) -> Outcome:
    new = split_names(command.texts[0], teams=isinstance(scene.game, Activity))
    outcome = seat((*scene.game.names, *new), scene)
    sure = command.kind == "add_team" or (scene.phase and all(len(n.split()) == 1 for n in new))
    sure = sure and not (isinstance(scene.game, Activity) and sounds_like_talk(new))
    return outcome if sure else replace(outcome, doubt=event("seat_these", names=new))


@HANDLERS.add("change", "remove_team", "leave", only=(Activity, Contest))
def leave(command: Command, scene: Scene) -> Outcome:
    names = tuple(name for name in scene.game.names if name not in command.names)
    if not names:
        return refuse(scene, "last_name_stays")
    outcome = seat(names, scene)
    # "Undo" works on one team's board, so it cannot bring a team back.
    if outcome.scene.table.earlier != scene.table.earlier:
        return replace(outcome, doubt=event("remove_these", names=command.names))
    return outcome


def seat(names: Sequence[str], scene: Scene) -> Outcome:
    if problem := unusable(names):
        return refused(scene, problem)
    outcome = act(scene, Enrol(tuple(names)))
    if isinstance(scene.game, Activity):
        outcome = outcome.also(event("teams_seated", names=names))
        if outcome.scene.table.earlier != scene.table.earlier:
            outcome = outcome.also(event("old_game_kept"))
        contexts = {name: each for name, each in scene.memory.contexts.items() if name in names}
        outcome = outcome.remembering(contexts=contexts, last=None)
    new = [name for name in names if name not in scene.game.names]
    return outcome.also(*warnings(new, names, list(scene.layout.position)))


@HANDLERS.add("change", "rename_team", only=(Activity, Contest))
def rename(command: Command, scene: Scene) -> Outcome:
    old, new = command.names[0], tidy(command.texts[0])
    names = [*(name for name in scene.game.names if name != old), new]
    if problem := unusable(names):
        return refused(scene, problem)
    if new == old:
        return refuse(scene, "name_twice", name=new)
    contexts = {new if name == old else name: each for name, each in scene.memory.contexts.items()}
    outcome = act(scene, Rename(old, new)).remembering(contexts=contexts, last=None)
    return outcome.also(*warnings([new], names, list(scene.layout.position)))


def address(team: str, scene: Scene) -> Scene:
    return scene if team == scene.team else act(scene, Address(team)).scene


def _with_named_team(command: Command, scene: Scene) -> Scene:
    return address(command.names[0], scene) if command.names else scene


@HANDLERS.add("change", "name", only=Activity)
def turn_to(command: Command, scene: Scene) -> Outcome:
    scene = address(command.names[0], scene)
    return tell(scene, "board", layout=scene.layout, game=scene.game)


@HANDLERS.add("change", "grant", only=Activity)
def grant(command: Command, scene: Scene) -> Outcome:
    scene = _with_named_team(command, scene)
    return act(scene, GrantAttempt()) if scene.activity.scored else tell(scene, "free_play")


@HANDLERS.add("query", "attempts", only=Activity)
def attempts(command: Command, scene: Scene) -> Outcome:
    game = scene.activity
    if not game.scored:
        return tell(scene, "free_play")
    name = "attempt_now" if game.team.scores(game.sheet.attempt) else "practice_begins"
    outcome = tell(scene, name, attempt=game.sheet.attempt, allowed=game.team.allowed)
    left = game.team.allowed - game.sheet.attempt
    return outcome.also(event("attempts_to_come", count=left)) if left > 0 else outcome


@HANDLERS.add("query", "standings", "results", "scores", only=Activity)
def results(command: Command, scene: Scene) -> Outcome:
    game = scene.activity
    if command.kind != "standings":
        return tell(scene, "results", records=game.records())
    plans = {team.name: team.history.present.plan for team in game.teams}
    planning = [name for name, plan in plans.items() if plan and not plan.checked]
    return tell(scene, "standings", records=game.records(), planning=planning)


@HANDLERS.add("query", "record", only=Activity)
def record(command: Command, scene: Scene) -> Outcome:
    scene = _with_named_team(command, scene)
    return tell(scene, "record", record=scene.activity.records()[scene.activity.current])
