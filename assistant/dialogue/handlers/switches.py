"""The switches of the game in play."""

from dataclasses import replace

from assistant.dialogue.handlers import clock, new_games
from assistant.dialogue.scene import Outcome, Scene, act, refuse, tell
from assistant.events.answers import Defined
from assistant.events.openings import SwitchSet
from assistant.events.refusals import OutOfRange, Reason
from assistant.games.actions import Switch
from assistant.games.activity.game import SWITCHES as ACTIVITY_SWITCHES
from assistant.games.activity.game import Activity
from assistant.games.contest.game import SWITCH_RANGES, Contest
from assistant.games.contest.match import BY_THE_BOX, NEVER_MOVES, TAKES_ANY_CHIP, Switches
from grammar.commands.talk import NudgeTimer, SetSwitch, SwitchCommand

_HOUSE_RULES = {"fifth_still": NEVER_MOVES, "fifth_wild": TAKES_ANY_CHIP}
_TIMER_STEP = 30
_SHORTEST_NUDGED_TIMER = 15


def handle(command: SwitchCommand, scene: Scene) -> Outcome:
    game = scene.game
    if isinstance(command, NudgeTimer):
        if not isinstance(game, Contest):
            return refuse(scene, Reason.NO_TIMER_HERE)
        seconds = _timer(scene) + (_TIMER_STEP if command.longer else -_TIMER_STEP)
        command = SetSwitch("timer", amount=max(seconds, _SHORTEST_NUDGED_TIMER))
    name, on = command.name, command.on
    if isinstance(game, Contest):
        if name in ACTIVITY_SWITCHES:
            return refuse(scene, Reason.ONLY_IN_ACTIVITY)
        return _contest_switch(command, scene)
    if isinstance(game, Activity) and name == "must_turn":  # a rule of the puzzle, so a new one
        if game.puzzle.must_turn == on:
            return tell(scene, SwitchSet(name, on))
        return new_games.start_puzzle(replace(game.puzzle, must_turn=on), scene)
    if isinstance(game, Activity) and name == "timer":
        return clock.set_to(command.amount if on else 0, scene)
    if name in ACTIVITY_SWITCHES or name == "must_turn":
        return act(scene, Switch(name, on))
    return refuse(scene, Reason.NO_TIMER_HERE if name == "timer" else Reason.ONLY_IN_CONTEST)


def _contest_switch(command: SetSwitch, scene: Scene) -> Outcome:
    name, on = command.name, command.on
    if name == "box_rules":
        rules = [replace(each, value=each.value * on) for each in new_games.BOX_RULES]
        return act(scene, *rules, *[Switch("fifth", 0)] * bool(on and scene.match.switches.fifth))
    if name.startswith("fifth"):
        return _house_rule(command, scene)
    usual = {"timer": _timer(scene), "winning_chips": BY_THE_BOX}
    value = usual.get(name, 1) * on if command.amount is None else command.amount
    allowed = SWITCH_RANGES.get(name, range(2))
    if value not in allowed:
        return refuse(scene, OutOfRange(0, allowed[-1]))
    return act(scene, Switch(name, value))


def _house_rule(command: SetSwitch, scene: Scene) -> Outcome:
    """One rule holds at a time, so switching off the other leaves it alone."""
    match = scene.match
    rule = _HOUSE_RULES.get(command.name)
    if command.on and not match.fifth:
        return refuse(scene, Reason.NO_FIFTH_ROBOT)
    if command.on and rule is None:
        return tell(scene, Defined("house_rule"))
    if not command.on and rule not in (None, match.switches.fifth):
        return tell(scene, SwitchSet("fifth", match.switches.fifth))
    return act(scene, Switch("fifth", (rule or 0) * command.on))


def _timer(scene: Scene) -> int:
    return scene.match.switches.timer or Switches().timer
