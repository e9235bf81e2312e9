"""Which of a line's parses to go by, given the game, and how far to trust it."""

from assistant.dialogue.scene import Scene
from assistant.dialogue.seating import ANSWERS
from assistant.dialogue.traits import belongs, is_change
from grammar import costs
from grammar.commands.contest import PlaceBid, StrangerBid
from grammar.commands.moves import (
    AddSteps,
    HowAbout,
    MoveRequest,
    Moves,
    Steps,
    UndoNamed,
    WhatIf,
    steps_in,
)
from grammar.commands.talk import Recall, SessionRequest, TalkRequest, WrongName
from grammar.commands.teams import NameAlone
from grammar.names import could_be_name
from grammar.parser import Parse

# Never guessed at, since a stray word would decide.
_STRICT_ONLY = (*ANSWERS, TalkRequest.REMARK, Recall.MORE, SessionRequest.STOP, MoveRequest.DO_THAT)


def choose(parses: list[Parse], scene: Scene) -> Parse | None:
    """None if the line is best left as not understood."""
    ranked = sorted(((_cost(parse, scene), parse) for parse in parses), key=lambda each: each[0])
    near = (parse for cost, parse in ranked if cost <= ranked[0][0] + costs.WIDEST_GAP)
    return next((parse for parse in near if _is_credible(parse, scene)), None)


def _cost(parse: Parse, scene: Scene) -> float:
    out_of_place = any(
        not belongs(command, scene.game)
        or (isinstance(command, WhatIf | HowAbout | UndoNamed | AddSteps) and not command.steps)
        for command in parse.commands
    )
    vague = sum(isinstance(each, Moves) or each is TalkRequest.REMARK for each in parse.commands)
    return parse.cost + costs.OUT_OF_PLACE * out_of_place + costs.VAGUE * vague


def _is_credible(parse: Parse, scene: Scene) -> bool:
    if any(isinstance(each, WhatIf) and not each.steps for each in parse.commands):
        return False
    strangers = (each.name for each in parse.commands if isinstance(each, StrangerBid))
    if not all(could_be_name(each, scene.game.names) for each in strangers):
        return False
    if not parse.loose:
        return True
    if len(parse.commands) != 1:
        return False
    [command], unknown, used = parse.commands, len(parse.unknown), len(parse.used)
    if isinstance(command, HowAbout):
        return not unknown
    if command in _STRICT_ONLY or parse.free_text or not belongs(command, scene.game):
        return False
    if isinstance(command, NameAlone) or (isinstance(command, WrongName) and not scene.phase):
        return False
    is_for_another = scene.team and set(parse.addressed) - {scene.usual_name}
    if unknown and is_for_another and not any(step.is_whole for step in steps_in(command)):
        return False  # "Foxes solved it in six" turns to no team
    if isinstance(command, WhatIf) and not any(step.has_motion for step in command.steps):
        return not unknown and any(step.piece for step in command.steps)
    if not is_change(parse, scene.game):
        return unknown <= used
    if parse.remark or unknown > max(2, used):
        return False
    if isinstance(command, PlaceBid):
        return bool(command.player or scene.author.seat) and unknown < used
    if not isinstance(command, Moves):
        return unknown < used or unknown == 1
    if parse.far_fetched and parse.weak_step == 0 and _opens_with_scrap(command.steps):
        return False  # "I hope the blocker goes up" is not "home, blocker up"
    has_motion = any(step.has_motion for step in command.steps)
    return any(step.is_whole for step in command.steps) or (has_motion and unknown < used)


def _opens_with_scrap(steps: Steps) -> bool:
    """Whether a chain's first step has neither a piece nor a direction."""
    return len(steps) > 1 and not (steps[0].piece or steps[0].start or steps[0].direction)
