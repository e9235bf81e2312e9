"""From a line's words to what each person in it said."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from assistant.dialogue.chat import inside_chat, is_garbled
from assistant.dialogue.ranking import choose
from assistant.dialogue.scene import Scene
from assistant.dialogue.seating import names_in
from assistant.dialogue.traits import belongs, is_change, steps_of, traits
from assistant.events import Event
from grammar.commands.contest import PlaceBid, StrangerBid
from grammar.commands.moves import Moves, steps_in
from grammar.commands.talk import Errand, TalkRequest, WrongName
from grammar.commands.teams import NameAlone
from grammar.lattice.splitting import said_twice
from grammar.names import sounds_alike
from grammar.parser import Parse, Parser
from grammar.situation import Situation
from grammar.speakers import Opening, opening_of, shares_of


class Understanding(NamedTuple):
    parses: tuple[Parse, ...]  # one for each person's share, or none if it was not understood
    candidates: list[Parse]  # of the whole line, cheapest first
    nearest: str = ""  # for a line that was not understood, a phrase that it may have meant
    is_talk: bool = False  # or else it was most likely not meant for the assistant
    notes: tuple[Event, ...] = ()  # to say before the reply
    others: Sequence[Parse] = ()  # less sure ways to find a command in a chatty line


def understand(line: str, scene: Scene, situation: Situation, parser: Parser) -> Understanding:
    parser = cache(parser)
    candidates = parser(line, situation)
    chosen = choose(candidates, scene)

    def part(words: str) -> Parse | None:
        return choose(parser(words, situation), scene)

    others: Sequence[Parse] = ()
    if (half := said_twice(line)) and (once := part(half)) and _is_echo(once, chosen, scene):
        chosen = replace(once, doubtful=True)
    elif chosen is None or chosen.loose or is_garbled(chosen):
        chatty = inside_chat(line, scene, situation, parser)
        chosen = chatty[0] if chatty else chosen
        others = [each for each in chatty[1:] if not _mixes_people(each)]
    if not situation.names:
        return Understanding(_each_bid(chosen) if chosen else (), candidates, others=others)
    if chosen and chosen.mends and (handed := _for_another(chosen, scene)):
        return Understanding((handed,), candidates)
    cut = shares_of(line, situation)
    if chosen is None or chosen.loose or _mixes_people(chosen) or cut.is_guess:
        parts = [part(words) for words in cut.shares]
        whole = [each for each in parts if each and _stands_alone(each, scene)]
        if cut.is_guess:
            whole = [each for each in whole if _names_its_pieces(each)]
        if parts and len(whole) == len(parts):
            # If any part had to be guessed at, so has the cutting, and it all needs a yes.
            is_guess = cut.is_guess or any(each.loose or each.free_text for each in whole)
            shares = (replace(each, doubtful=each.doubtful or is_guess) for each in whole)
            return Understanding(
                tuple(bid for each in shares for bid in _each_bid(each)), candidates
            )
        if chosen and cut.is_guess:
            chosen = replace(chosen, doubtful=True)
    if chosen and not names_in(chosen) and is_change(chosen, scene.game):
        chosen = _with_likely_name(chosen, opening_of(line, situation), scene, part)
    return Understanding(_each_bid(chosen) if chosen else (), candidates, others=others)


def _is_echo(once: Parse, twice: Parse | None, scene: Scene) -> bool:
    """Dictation tools sometimes paste a line twice. "Undo undo" and "no no" mean what they say."""
    if twice and not twice.loose and not steps_of(twice):
        return False
    return not once.loose and is_change(once, scene.game) and len(once.used) > 1


def _for_another(parse: Parse, scene: Scene) -> Parse | None:
    """In "no, I meant Owls blocker up" the name is a part of what is being put right."""
    latest = scene.memory.latest.get(scene.author.seat)
    match parse.commands, parse.addressed:
        case (Moves(steps),), (name,) if latest not in (None, name):
            return replace(parse, commands=(WrongName(name, steps),), addressed=())
    return None


def _mixes_people(parse: Parse) -> bool:
    if not parse.addressed:
        return False  # a list of bids is a sentence of the grammar
    return len(names_in(parse)) > 1 or parse.free_text


def _stands_alone(parse: Parse, scene: Scene) -> bool:
    acts = [each for each in parse.commands if not isinstance(each, NameAlone | TalkRequest)]
    fits = all(belongs(each, scene.game) and not isinstance(each, Errand) for each in acts)
    return bool(acts and fits and names_in(parse))


def _names_its_pieces(parse: Parse) -> bool:
    return all(steps[0].is_whole for each in parse.commands if (steps := steps_in(each)))


def _each_bid(parse: Parse) -> tuple[Parse, ...]:
    """Each bid in a list stands or falls on its own."""
    if not isinstance(parse.commands[-1] if parse.commands else None, PlaceBid | StrangerBid):
        return (parse,)
    return tuple(replace(parse, commands=(command,)) for command in parse.commands)


def _with_likely_name(
    parse: Parse, opening: Opening | None, scene: Scene, part: Callable[[str], Parse | None]
) -> Parse:
    """A word that could say who acts makes the line a guess, which needs a yes."""
    for word in parse.unknown:
        alike = [name for name in scene.game.names if sounds_alike(word, name)]
        if len(alike) == 1 and parse.unknown == (word,):
            return replace(parse, addressed=(alike[0],), unknown=())
    if opening is None or not any(traits(each, scene.game).personal for each in parse.commands):
        return parse
    rest = part(opening.rest)
    if rest is None or rest.loose or not rest.commands or not is_change(rest, scene.game):
        return parse
    if opening.name not in (None, scene.usual_name):
        return replace(rest, addressed=(opening.name or "",), loose=True)
    return parse if opening.word in scene.layout.position else replace(parse, loose=True)
