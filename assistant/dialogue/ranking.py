"""Which of a line's parses to go by, given the game, and how far to trust it."""

from assistant.dialogue.handlers import bids as bidding
from assistant.dialogue.handlers import board_queries as exploring
from assistant.dialogue.handlers import editor as editing
from assistant.dialogue.handlers import hints, moves, scratch, teams
from assistant.dialogue.handlers import new_games as starting
from assistant.dialogue.handlers import pause as pausing
from assistant.dialogue.handlers import plans as planning
from assistant.dialogue.handlers import queries as questions
from assistant.dialogue.handlers import real_box as box
from assistant.dialogue.handlers import settings as switches
from assistant.dialogue.handlers import timer as timing
from assistant.dialogue.handlers import undo as taking_back
from assistant.dialogue.registry import Handler
from assistant.dialogue.scene import Scene
from grammar.commands import Command, Parse

_MODULES = (
    *(bidding, box, editing, exploring, hints, moves, pausing, planning, questions, scratch),
    *(starting, switches, taking_back, teams, timing),
)
HANDLERS: dict[str, list[Handler]] = {}
for _handler in (handler for module in _MODULES for handler in module.HANDLERS):
    HANDLERS.setdefault(_handler.kind, []).append(_handler)

# These are about the talk itself, so `responding` deals with them.
ABOUT_THE_TALK = frozenset({"yes", "okay", "remark", "offer", "wrong_name"})
# Never guessed at: their free text would fit anything, or a stray word would decide.
_STRICT_ONLY = frozenset(
    {"yes", "okay", "no", "cancel", "name", "more", "stop", "remark", "do_that"}
)
_NEED_STEPS = frozenset({"what_if", "offer", "undo_named", "add_steps"})
_ELSEWHERE_COST = 1.0


def handler_for(command: Command, scene: Scene) -> Handler | None:
    fitting = [
        each for each in HANDLERS.get(command.kind, []) if isinstance(scene.game, each.games)
    ]
    return min(fitting, key=lambda each: each.games is object, default=None)


def is_change(parse: Parse, scene: Scene) -> bool:
    handlers = (handler_for(command, scene) for command in parse.commands)
    return any(handler is None or handler.nature == "change" for handler in handlers)


def choose(parses: list[Parse], scene: Scene) -> Parse | None:
    """None if the line is best left as not understood."""

    def cost(parse: Parse) -> float:
        kinds = [command.kind for command in parse.commands]
        elsewhere = any(
            command.kind not in ABOUT_THE_TALK and handler_for(command, scene) is None
            for command in parse.commands
        )
        # A route can be made of almost any little words, so it loses a tie.
        vague = sum(kind in ("moves", "remark") for kind in kinds)
        hollow = any(each.kind in _NEED_STEPS and not each.steps for each in parse.commands)
        return parse.cost + _ELSEWHERE_COST * (elsewhere or hollow) + 0.03 * vague

    ranked = sorted(parses, key=cost)
    credible = (parse for parse in ranked if _is_credible(parse, scene))
    return next((parse for parse in credible if cost(parse) <= cost(ranked[0]) + 2), None)


def _is_credible(parse: Parse, scene: Scene) -> bool:
    if any(each.kind == "what_if" and not each.steps for each in parse.commands):
        return False
    if not parse.loose:
        return True
    if len(parse.commands) != 1:
        return False
    [command], unknown = parse.commands, len(parse.unknown)
    if command.kind in _STRICT_ONLY or command.texts or handler_for(command, scene) is None:
        return command.kind == "offer" and not unknown
    if unknown and set(parse.addressed) - {scene.team} and scene.phase is None:
        return False  # "Foxes solved it in six" turns to no team
    if command.kind == "what_if" and not any(step.has_motion for step in command.steps):
        return not unknown and any(step.piece for step in command.steps)
    if not is_change(parse, scene):
        return unknown <= len(parse.used)
    if parse.remark or unknown > max(2, len(parse.used)):
        return False
    if command.kind == "bid":
        return bool(command.names) and unknown < len(parse.used)
    if command.kind != "moves":
        return unknown < len(parse.used) or unknown == 1
    anchored = any(step.has_motion and (step.piece or step.start) for step in command.steps)
    has_motion = any(step.has_motion for step in command.steps)
    return anchored or (has_motion and unknown < len(parse.used))
