"""Finds the one command in a chatty line, where the chat cannot have altered it."""

from collections.abc import Callable
from dataclasses import replace

from assistant.dialogue.scene import Scene
from assistant.dialogue.traits import belongs, is_change
from grammar.asides import cores
from grammar.commands.contest import BidCommand, GiveChip, NameChip
from grammar.commands.games import EditorCommand
from grammar.commands.moves import Moves, Undo, steps_in
from grammar.commands.talk import Recall, TalkRequest, WrongName
from grammar.commands.teams import NameAlone
from grammar.mentions.spots import Kind, Mentions
from grammar.parser import Parse
from grammar.situation import Situation

# Too slight to be picked out of other words.
_SLIGHT = (*(each for each in TalkRequest if each.name not in ("PAUSE", "RESUME")), Recall.MORE)


def is_garbled(parse: Parse) -> bool:
    """A route can be made of almost any little words, and then it comes to nothing."""
    steps = [step for command in parse.commands for step in steps_in(command)]
    is_empty = parse.commands in ((TalkRequest.REMARK,), (Moves(()),))
    return len(parse.used) > 2 and (is_empty or not all(step.has_motion for step in steps))


def inside_chat(
    line: str, scene: Scene, situation: Situation, read: Callable[[str], Parse | None]
) -> Parse | None:
    for core in cores(line, situation):
        parse = read(core.text)
        if parse and _is_clear(parse, scene):
            is_alone = all(_is_beside(each, parse, scene, read) for each in core.asides)
            return replace(parse, has_asides=True) if is_alone else None
    return None


def _is_clear(parse: Parse, scene: Scene) -> bool:
    if parse.loose or parse.by_sound or is_garbled(parse) or not parse.commands:
        return False
    first = parse.commands[0]
    if first in _SLIGHT or not belongs(first, scene.game):
        return False
    if isinstance(first, NameAlone):
        return len(parse.used) > 1 and scene.team is not None
    return not isinstance(first, Moves) or any(step.is_whole for step in first.steps[:1])


def _is_beside(
    aside: Mentions, parse: Parse, scene: Scene, read: Callable[[str], Parse | None]
) -> bool:
    """Whether a clause holds nothing that the command could have wanted, and no other command."""
    command = parse.commands[0]
    wanted: list[Kind] = ["cell"]
    if (
        steps_in(command)
        or isinstance(command, Undo | EditorCommand | NameChip)
        or aside.of("piece")
    ):
        wanted += ["way"]
    if scene.team or isinstance(command, BidCommand | GiveChip | WrongName):
        wanted += ["name"]
    figures = [at for at in aside.of("number") if aside.spots[at].typed.lower() != "one"]
    if any(map(aside.of, wanted)) or (figures and isinstance(command, BidCommand | Undo)):
        return False
    other = read(aside.line)
    if other is None or other.loose or is_garbled(other) or not is_change(other, scene.game):
        return True
    return all(each in (*_SLIGHT, command, Moves(())) for each in other.commands)
