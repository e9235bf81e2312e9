"""For a line that the grammar cannot take: the plain phrase that it most likely means.

A classifier gives the chance of each phrase, the line supplies its names and numbers, and the game
says which could be done. Nothing that is read this way changes anything without a yes.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from assistant.dialogue import turn
from assistant.dialogue.chat import is_garbled
from assistant.dialogue.ranking import choose
from assistant.dialogue.scene import Outcome, Scene
from assistant.dialogue.seating import names_in
from assistant.dialogue.traits import belongs, is_change, steps_of, traits
from assistant.dialogue.understanding import Understanding
from assistant.events.questions import PlainQuestion, WhichPiece
from grammar.commands.contest import ChipRequest
from grammar.commands.moves import Moves, Undo, steps_in
from grammar.commands.teams import Join, NamePlayers, NameTeams
from grammar.lattice.readings import is_soft
from grammar.mentions.fillings import fillings, names
from grammar.mentions.spots import Mentions, Spot, mentions_in
from grammar.names import sounds_like_talk
from grammar.parser import Parse, Parser
from grammar.situation import Situation
from grammar.words.vocabulary import is_ordinary

Classifier = Callable[[Mentions], Mapping[str, float]]

_TALK = "talk"
_JOINS = frozenset({"to", "from", "on", "at", "→", "-"})
_LONGEST_LINE = 60  # words
_MOST_TRIED = 6
_FAINTEST = 0.002
# What is left of a phrase's chance if the game would ask for more, or refuse it.
_INCOMPLETE, _REFUSED, _ELSEWHERE = 0.3, 0.1, 0.02
# The grammar's own guess counts beside them, by how many words it had to leave out.
_GRAMMAR_WEIGHTS = (0.6, 0.1, 0.02)
# A phrase's share of all the chances, table talk's included.
_TO_OVERRULE, _TO_ANSWER, _TO_ASK, _TO_OFFER = 0.45, 0.3, 0.22, 0.05
# The grammar's reading of a chatty line needs a yes if its phrase has less of the chances.
_TO_LET_PASS = 0.8


class _Option(NamedTuple):
    parse: Parse
    weight: float
    outcome: Outcome | None  # None for a command of another game

    @property
    def fit(self) -> float:
        if self.outcome is None:
            return _ELSEWHERE
        if self.outcome.status in ("refused", "not_understood"):
            return _REFUSED
        last = self.outcome.events[-1] if self.outcome.events else None
        is_gap = last is PlainQuestion.WHICH_WAY or isinstance(last, WhichPiece)
        return _INCOMPLETE if is_gap else 1.0


def needs_second_reading(heard: Understanding, scene: Scene) -> bool:
    """Never for a line that the grammar has made good sense of."""
    if scene.memory.paused or heard.parses[1:]:
        return False
    if not heard.parses or heard.parses[0].loose or heard.parses[0].has_asides:
        return True
    [parse] = heard.parses
    if parse.free_text:
        return len(parse.used) > 3 and (_has_odd_names(parse) or not _is_done(parse, scene))
    steps = steps_of(parse)
    is_misplaced = not all(belongs(command, scene.game) for command in parse.commands)
    is_early = (
        bool(steps) and scene.phase in ("bidding", "ready") and _tried(parse, 1, scene).fit < 1
    )
    is_list = bool(steps and steps[0].piece and steps[0].start) and not _JOINS & set(parse.used)
    is_early |= is_list and _tried(parse, 1, scene).fit < 1  # "runner E1, E5"
    return (is_garbled(parse) or is_misplaced or is_early) and len(parse.used) > 2


def _has_odd_names(parse: Parse) -> bool:
    naming = (each for each in parse.commands if isinstance(each, NameTeams | NamePlayers | Join))
    return any(sounds_like_talk(each.names) for each in naming)


def _is_done(parse: Parse, scene: Scene) -> bool:
    outcome = _tried(parse, 1, scene).outcome
    return outcome is not None and outcome.status == "done"


def second_reading(
    line: str,
    heard: Understanding,
    scene: Scene,
    situation: Situation,
    parser: Parser,
    classify: Classifier,
) -> Understanding:
    said = mentions_in(line, situation)
    if len(said.spots) > _LONGEST_LINE or not any(map(_is_telling, said.spots)):
        return heard
    odds = classify(said)
    options = list(_options(odds, said, scene, lambda text: choose(parser(text, situation), scene)))
    guess = _tried(heard.parses[0], 1, scene) if heard.parses else None
    chatty = (_tried(each, 1, scene) for each in heard.others[:_MOST_TRIED])
    for each in chain([guess] if guess and guess.parse.has_asides else [], chatty):
        if _agreement(each, options, odds) >= _TO_LET_PASS:
            return heard._replace(parses=(replace(each.parse, loose=False, unknown=()),))
    if guess := guess or _any_route(heard, scene):
        options = _with_guess(guess, options, scene)
        weight = max(options[0].weight, _chance_of_kind(guess, odds) * options[0].fit)
        options[0] = options[0]._replace(weight=weight)
    total = odds[_TALK] + sum(each.weight for each in options)
    best = max(options, key=lambda each: each.weight, default=None)
    share = best.weight / total if best else 0.0
    if guess and not (guess.parse.loose or guess.parse.has_asides):
        # The grammar took every word, so its reading gives way only to one that can be done.
        if best is None or best is options[0] or best.fit < 1 or share < _TO_OVERRULE:
            return heard
        if guess.fit == _INCOMPLETE and _is_route(best.parse):
            return heard  # it is better to ask for the part that is lacking than to drop it
        is_same_kind = type(best.parse.commands[0]) is type(guess.parse.commands[0])
        if guess.parse.free_text and is_same_kind and not _has_odd_names(guess.parse):
            return heard
    elif best is None or share < _TO_ASK or (best.fit < _INCOMPLETE and share < _TO_OVERRULE):
        nearest = best.parse.phrase if best and best.fit == 1 and share >= _TO_OFFER else ""
        return heard._replace(parses=(), nearest=nearest, is_talk=odds[_TALK] / total > 0.5)
    return heard._replace(parses=(_as_guess(best.parse, share, scene),))


def _is_telling(spot: Spot) -> bool:
    """The classifier has an opinion even of nonsense."""
    return spot.kind != "word" or (is_ordinary(spot.value) and not is_soft(spot.value))


def _agreement(guess: _Option, options: list[_Option], odds: Mapping[str, float]) -> float:
    agreeing = sum(each.weight for each in options if _do_the_same(each, guess))
    share = agreeing / (odds[_TALK] + sum(each.weight for each in options))
    return max(share, _chance_of_kind(guess, odds))


def _chance_of_kind(guess: _Option, odds: Mapping[str, float]) -> float:
    """The grammar is the better judge of which moves, and how many, so only the kind is weighed."""
    match guess.parse.commands:
        case (Moves(mending=None),):
            labels = ["{route}", "try {route}"]
        case (*_, Moves()):
            labels = ["{route}", "no, I meant {route}"]
        case (Undo(),):
            labels = ["take back", "take back {number} moves", "scratch that"]
        case (ChipRequest.NEXT_CHIP,):
            labels = ["next chip", "new puzzle"]  # "give me another"
        case _:
            labels = []
    return sum(odds[label] for label in labels)


def _any_route(heard: Understanding, scene: Scene) -> _Option | None:
    """One that left out too many words to be offered on the grammar's word alone."""
    routes = (each for each in heard.candidates if _is_route(each) and each.loose)
    parse = next((each for each in routes if not is_garbled(each) and not each.remark), None)
    return _tried(parse, 0, scene) if parse else None


def _is_route(parse: Parse) -> bool:
    return any(isinstance(each, Moves) and each.steps for each in parse.commands)


def _as_guess(parse: Parse, share: float, scene: Scene) -> Parse:
    if is_change(parse, scene.game):
        return parse if parse.loose else replace(parse, doubtful=True)
    turns = scene.team is not None and bool(set(names_in(parse)) - {scene.usual_name})
    is_unsure = share < _TO_ANSWER if parse.phrase else bool(parse.unknown)
    return replace(parse, asks=turns or is_unsure)


def _options(
    odds: Mapping[str, float], said: Mentions, scene: Scene, read: Callable[[str], Parse | None]
) -> Iterator[_Option]:
    labels = sorted(odds.keys() - {_TALK}, key=lambda label: -odds[label])
    fillable = (label for label in labels if any(fillings(label, said)))
    for label in islice(fillable, _MOST_TRIED):
        if odds[label] < _FAINTEST:
            return
        best = None
        for phrase in fillings(label, said):
            parse = _as_said_by(phrase, "{name}" in label, said, scene, read)
            # In the activity, "resume the timer" would be the name of a save.
            if parse and (not parse.free_text or "{names}" in label):
                option = _tried(parse, odds[label], scene)
                best = best if best and best.fit >= option.fit else option
                if option.fit == 1:
                    break
        if best:
            yield best


def _as_said_by(
    phrase: str, has_name: bool, said: Mentions, scene: Scene, read: Callable[[str], Parse | None]
) -> Parse | None:
    """A team that the line mentions is the one that it speaks for."""
    parse = read(phrase)
    if parse is None or parse.loose or not parse.commands:
        return None
    is_personal = all(traits(command, scene.game).personal for command in parse.commands)
    if scene.team and is_personal and not has_name and (teams := names(said)):
        return replace(parse, addressed=(teams[0],), phrase=f"{teams[0]}, {phrase}")
    return replace(parse, phrase=phrase)


def _with_guess(guess: _Option, options: list[_Option], scene: Scene) -> list[_Option]:
    """The grammar's guess comes first, with the chances of the phrases that are of its kind."""
    parse = guess.parse
    # A lone strange word, such as a typo, does not make a line talk about something else.
    lost = len(parse.unknown) if any(map(is_ordinary, parse.unknown)) else len(parse.unknown) - 1
    own = guess._replace(weight=_GRAMMAR_WEIGHTS[min(max(lost, 0), 2)] * guess.weight)
    others = []
    for option in options:
        if _do_the_same(option, guess):
            # A route's own question names each slide, which a plain phrase does not.
            is_plain = not _is_route(parse) and (parse.unknown or is_change(parse, scene.game))
            own = (option if is_plain else own)._replace(weight=own.weight + option.weight)
        elif _are_routes_of_a_kind(option.parse, parse) and (parse.loose or guess.fit == 1):
            # The guess may have kept claims that the plain phrase lacks, so it stands if it can.
            gives_way = option.fit > guess.fit or not is_change(parse, scene.game)
            better = option if parse.unknown and gives_way else own
            own = better._replace(weight=own.weight + option.weight)
        else:
            others.append(option)
    return [own, *others]


def _do_the_same(first: _Option, second: _Option) -> bool:
    ours, theirs = first.outcome, second.outcome
    if ours is None or theirs is None:
        return first.parse.commands == second.parse.commands
    if ours.scene.actions != theirs.scene.actions or ours.errand != theirs.errand:
        return False
    is_told_alike = bool(ours.events) and ours.events == theirs.events
    return (
        is_told_alike or bool(ours.scene.changes) or first.parse.commands == second.parse.commands
    )


def _are_routes_of_a_kind(first: Parse, second: Parse) -> bool:
    if not (first.commands and second.commands):
        return False
    ours, theirs = first.commands[-1], second.commands[-1]
    return type(ours) is type(theirs) and bool(steps_in(ours))


def _tried(parse: Parse, chance: float, scene: Scene) -> _Option:
    outcome = None
    if all(belongs(command, scene.game) for command in parse.commands):
        certain = replace(parse, loose=False, doubtful=False, unknown=(), phrase="")
        outcome = turn.respond(Understanding((certain,), []), scene)
    option = _Option(parse, chance, outcome)
    return option._replace(weight=chance * option.fit)
