"""Finds the one command in a chatty line, where the chat cannot have altered it."""

from collections.abc import Callable
from dataclasses import replace

from assistant.dialogue.ranking import choose
from assistant.dialogue.scene import Scene
from assistant.dialogue.seating import latest_context, names_in
from assistant.dialogue.traits import belongs, is_change, steps_of
from grammar.asides import (
    Core,
    cores,
    is_everyday,
    is_hearsay,
    left_out_only_chat,
    names_a_place_for_it,
)
from grammar.commands.contest import BidCommand, GiveChip, NameChip, PlaceBid, StrangerBid
from grammar.commands.games import EditorCommand, HintRequest
from grammar.commands.moves import MoveRequest, Moves, Undo, WhatIf, steps_in
from grammar.commands.talk import Recall, SessionRequest, TalkRequest, WrongName
from grammar.commands.teams import Leave, NameAlone
from grammar.mentions.spots import Kind, Mentions
from grammar.names import could_be_name
from grammar.parser import Parse, Parser
from grammar.situation import Situation

# Too slight to be picked out of other words.
_SLIGHT = (
    *(each for each in TalkRequest if each not in (TalkRequest.PAUSE, TalkRequest.RESUME)),
    Recall.MORE,
)
# These cannot be taken back, so every word of their clause must be the grammar's own.
_WEIGHTY = (HintRequest.SOLUTION, HintRequest.HOST_KEY, SessionRequest.QUIT)


def is_garbled(parse: Parse) -> bool:
    """A route can be made of almost any little words, and then it comes to nothing."""
    steps = steps_of(parse)
    is_empty = parse.commands in ((TalkRequest.REMARK,), (Moves(()),))
    mends = any(isinstance(each, Moves) and each.mending == "meant" for each in parse.commands)
    is_whole = all(step.has_motion or (mends and step.piece) for step in steps)
    return len(parse.used) > 2 and (is_empty or not is_whole)


def inside_chat(line: str, scene: Scene, situation: Situation, parser: Parser) -> list[Parse]:
    """The surest first. A clause that the grammar takes whole beats any with a word left out."""

    def read(text: str) -> Parse | None:
        return choose(parser(text, situation), scene)

    found: list[Parse] = []
    for core in (Core(line), *cores(line, situation)):
        best = read(core.text)
        # Of several ways to read a route, only the cheapest can be trusted.
        others = (each for each in parser(core.text, situation) if not (best and steps_of(each)))
        for parse in (best,) if best and not best.loose else filter(None, (best, *others)):
            if not _is_clear(parse, core, scene):
                continue
            is_alone = all(_is_beside(each, parse, scene, read) for each in core.asides)
            chatty = [replace(parse, has_asides=True)] if is_alone else []
            if not parse.loose:
                return chatty + found
            found += chatty
    return found


def _is_clear(parse: Parse, core: Core, scene: Scene) -> bool:
    if parse.by_sound or is_garbled(parse) or not parse.commands:
        return False
    if parse.loose and (parse.free_text or not left_out_only_chat(parse, core.text)):
        return False
    first = parse.commands[0]
    if first in (*_SLIGHT, WhatIf(())) or not belongs(first, scene.game):
        return False
    if parse.loose and (first in _WEIGHTY or isinstance(first, Leave)):
        return False
    if isinstance(first, PlaceBid) and is_hearsay(parse, names_in(parse), core.text):
        return False
    if isinstance(first, StrangerBid) and not could_be_name(first.name, scene.game.names):
        return False  # it may be two people's shares: "Anna hint, Ben bids 5"
    if core.has_loose_tail and (first in _WEIGHTY or isinstance(first, Moves | BidCommand)):
        return False
    if first is MoveRequest.DO_THAT:
        return bool(latest_context(scene).supposed)
    if isinstance(first, NameChip) or parse.used[0] == "no":  # "red circle", "no hints"
        return len(parse.used) > 2
    if isinstance(first, NameAlone):
        return len(parse.used) > 1 and scene.team is not None
    if isinstance(first, Moves):
        is_whole = any(step.is_whole for step in first.steps[:1])
        is_mending = first.mending == "meant" and bool(first.steps)
        return is_whole or is_mending or not core.asides
    return True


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
    if (steps_in(command) and names_a_place_for_it(aside)) or (
        parse.free_text and not is_everyday(aside)  # "Anna, Ben and Priya want to play"
    ):
        return False
    if any(map(aside.of, wanted)) or (figures and isinstance(command, BidCommand | Undo)):
        return False
    other = read(aside.line)
    if other is None or other.loose or is_garbled(other) or not is_change(other, scene.game):
        return True
    return all(each in (*_SLIGHT, command, Moves(())) for each in other.commands)
