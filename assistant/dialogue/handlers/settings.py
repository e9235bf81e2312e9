"""Switches of the game in play, and the commands that only the session can carry out."""

from dataclasses import replace

from assistant.dialogue.handlers import new_games as starting
from assistant.dialogue.registry import Handlers
from assistant.dialogue.scene import Outcome, Scene, act, refuse, tell
from assistant.games.actions import Switch
from assistant.games.activity import game as activity
from assistant.games.activity.game import Activity
from assistant.games.contest import game as contest
from assistant.games.contest.game import Contest
from assistant.games.contest.match import BY_THE_BOX, Switches
from assistant.games.setups import ActivitySetup
from grammar.commands import Command

HANDLERS = Handlers()
_GAME_SWITCHES = frozenset({*activity.SWITCHES, *contest.SWITCHES, "box_rules"})
_TIMER_STEP = 30


@HANDLERS.add("aside", "repeat", "heard", "more", "stop")
@HANDLERS.add("query", "settings", "taught", "list_saves")
@HANDLERS.add("change", "quit", "detail", "naming", "teach", "forget")
@HANDLERS.add("change", "save", "save_as", "open_game", "resume_last", "export")
def errand(command: Command, scene: Scene) -> Outcome:
    return Outcome(scene, "done", (), errand=command)


@HANDLERS.add("change", "switch", "amount", "nudge")
def switch(command: Command, scene: Scene) -> Outcome:
    name = next(choice for choice in command.choices if choice not in ("on", "off", "more", "less"))
    if name not in _GAME_SWITCHES:
        return errand(command, scene)
    on, game = "off" not in command.choices, scene.game
    if isinstance(game, Contest) and name not in activity.SWITCHES:
        return _contest_switch(name, command, scene)
    if isinstance(game, Activity) and name == "must_turn":  # a rule of the puzzle, so a new one
        if game.puzzle.must_turn == on:
            return tell(scene, "must_turn_on" if on else "must_turn_off")
        if not game.scored:
            return starting.start(ActivitySetup(replace(game.puzzle, must_turn=on), False), scene)
        return starting.start_puzzle(replace(game.puzzle, must_turn=on), scene)
    if name in activity.SWITCHES or name == "must_turn":
        if isinstance(game, Contest):
            return refuse(scene, "only_in_activity")
        return act(scene, Switch(name, on))
    return refuse(scene, "no_timer_here" if name == "timer" else "only_in_contest")


def _contest_switch(name: str, command: Command, scene: Scene) -> Outcome:
    on = "off" not in command.choices
    if name == "box_rules":
        return act(scene, *(replace(each, value=each.value * on) for each in starting.BOX_RULES))
    usual = {"timer": scene.match.switches.timer or Switches().timer, "winning_chips": BY_THE_BOX}
    value = usual.get(name, 1) * on
    if command.kind == "nudge":
        value = max(value + (_TIMER_STEP if "more" in command.choices else -_TIMER_STEP), 15)
    elif command.number is not None:
        value = command.number
    allowed = contest.SWITCH_RANGES.get(name, range(2))
    if value not in allowed:
        return refuse(scene, "out_of_range", least=0, most=allowed[-1])
    return act(scene, Switch(name, value))
