"""Remembers what the last line did, so that "no, that was the Foxes" can move it over."""

from collections.abc import Callable
from dataclasses import replace

from assistant.dialogue.handlers import teams
from assistant.dialogue.memory import LastLine
from assistant.dialogue.ranking import is_change
from assistant.dialogue.scene import Outcome, Scene, act
from assistant.games.actions import Action, Address, NoteHint, Redo, TakeBack
from assistant.games.activity.game import Activity
from assistant.games.events import event
from grammar.commands import Command, Parse

_FOR_NO_BOARD = frozenset({"wrong_name", "remark", "name", "pause", "resume"})


def remembered(parse: Parse, scene: Scene, outcome: Outcome) -> Outcome:
    after = outcome.scene
    made = [each for each in after.actions if not isinstance(each, Address | NoteHint)]
    if made and after.table.earlier is scene.table.earlier:
        outcome = outcome.remembering(just_began=False)
    if not isinstance(after.game, Activity) or not parse.commands:
        return outcome
    if outcome.errand or not is_change(parse, scene) or parse.commands[0].kind in _FOR_NO_BOARD:
        return outcome
    reverse = _reverse(made, len(after.game.history.past) - len(scene.game.history.past))
    if (
        reverse is None
        or after.team != scene.team
        or after.table.earlier is not scene.table.earlier
    ):
        return outcome.remembering(last=None)
    return outcome.remembering(last=LastLine(after.team, parse, scene.before, reverse))


def _reverse(made: list[Action], grown: int) -> tuple[Action, ...] | None:
    """What would put a team's board back as it was before a line. None if nothing can."""
    if not any(isinstance(each, TakeBack) for each in made):
        return (TakeBack(grown),) if grown else ()
    return (Redo(),) if len(made) == 1 else None


def move_to(team: str, scene: Scene, carry_out: Callable[[Parse, Scene], Outcome]) -> Outcome:
    last = scene.memory.last
    if last is None or last.team is None or last.team == team:
        return teams.turn_to(Command("name", names=(team,)), scene).also(event("no_line_to_move"))
    origin = teams.address(last.team, scene)
    taken = act(origin, *last.reverse).scene if last.reverse else origin
    taken = taken.with_context(replace(last.context, said=None, pending=None))
    outcome = carry_out(replace(last.parse, addressed=(team,), loose=False), taken)
    # A move was never the first team's to keep. But a check that fails there must not undo a win.
    if outcome.status == "refused" and not any(each.steps for each in last.parse.commands):
        return replace(outcome, scene=teams.address(team, scene)).also(
            event("line_stays", team=last.team)
        )
    return outcome.also(event("taken_off", team=last.team)) if last.reverse else outcome
