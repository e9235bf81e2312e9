"""For a line that the grammar cannot take: the plain phrase that it most likely means.

A classifier gives the chance of each phrase, the line supplies its names and numbers, and the game
says which could be done. Nothing that is read this way changes anything without a yes.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from assistant.dialogue import turn
from assistant.dialogue.chat import is_garbled
from assistant.dialogue.ranking import choose
from assistant.dialogue.scene import Scene
from assistant.dialogue.traits import belongs, is_change, traits
from assistant.dialogue.understanding import Parser, Understanding, names_in
from assistant.events.questions import PlainQuestion, WhichPiece
from grammar.commands.moves import steps_in
from grammar.mentions.fillings import fillings, names
from grammar.mentions.spots import Mentions, mentions_in
from grammar.parser import Parse
from grammar.situation import Situation

Classifier = Callable[[Mentions], Mapping[str, float]]

_TALK = "talk"
_LONGEST_LINE = 60  # words
_MOST_TRIED = 6
_FAINTEST = 0.002
# What is left of a phrase's chance if the game would ask for more, or refuse it.
_INCOMPLETE, _REFUSED, _ELSEWHERE = 0.3, 0.1, 0.02
# The grammar's own guess counts beside them, by how many words it had to leave out.
_GRAMMAR_WEIGHTS = (0.6, 0.1, 0.02)
# A phrase's share of all the chances, table talk's included.
_TO_ANSWER, _TO_ASK, _TO_OFFER = 0.45, 0.22, 0.05
_MOST_TALK_FOR_CHAT = 0.5


class _Option(NamedTuple):
    parse: Parse
    weight: float
    fit: float


def needs_second_reading(heard: Understanding, scene: Scene) -> bool:
    """Never for a line that the grammar has made good sense of."""
    if scene.memory.paused or heard.parses[1:]:
        return False
    if not heard.parses or heard.parses[0].loose or heard.parses[0].has_asides:
        return True
    [parse] = heard.parses
    if parse.free_text:
        return len(parse.used) > 3
    steps = [step for command in parse.commands for step in steps_in(command)]
    is_misplaced = not all(belongs(command, scene.game) for command in parse.commands)
    is_early = bool(steps) and scene.phase in ("bidding", "ready") and _fit(parse, scene) < 1
    return (is_garbled(parse) or is_misplaced or is_early) and len(parse.used) > 2


def second_reading(
    line: str,
    heard: Understanding,
    scene: Scene,
    situation: Situation,
    parser: Parser,
    classify: Classifier,
) -> Understanding:
    said = mentions_in(line, situation)
    if not 0 < len(said.spots) <= _LONGEST_LINE:
        return heard
    odds = classify(said)
    options = list(_options(odds, said, scene, lambda text: choose(parser(text, situation), scene)))
    guess = heard.parses[0] if heard.parses else None
    if guess:
        options = _with_guess(guess, options, scene)
    total = odds[_TALK] + sum(each.weight for each in options)
    best = max(options, key=lambda each: each.weight, default=None)
    share = best.weight / total if best else 0.0
    is_guess = best is not None and guess is not None and _are_alike(best.parse, guess)
    if guess and guess.has_asides and is_guess and odds[_TALK] / total < _MOST_TALK_FOR_CHAT:
        return heard
    if guess and not (guess.loose or guess.has_asides):
        # The grammar took every word, so its reading gives way only to one that can be done.
        if best is None or is_guess or best.fit < 1 or share < _TO_ANSWER:
            return heard
    elif best is None or share < _TO_ASK or (best.fit < _INCOMPLETE and share < _TO_ANSWER):
        nearest = best.parse.phrase if best and best.fit == 1 and share >= _TO_OFFER else ""
        return heard._replace(parses=(), nearest=nearest, is_talk=odds[_TALK] / total > 0.5)
    return heard._replace(parses=(_as_guess(best.parse, share, scene),))


def _as_guess(parse: Parse, share: float, scene: Scene) -> Parse:
    if is_change(parse, scene.game):
        return replace(parse, doubtful=True)
    turns = scene.team is not None and bool(
        set(names_in(parse)) - {scene.author.seat or scene.team}
    )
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
            if parse := _as_said_by(phrase, "{name}" in label, said, scene, read):
                fit = _fit(parse, scene)
                best = best if best and best.fit >= fit else _Option(parse, odds[label] * fit, fit)
                if fit == 1:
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


def _with_guess(guess: Parse, options: list[_Option], scene: Scene) -> list[_Option]:
    """It may have kept claims that the plain phrase lacks, so a route of its own stands."""
    fit = _fit(guess, scene)
    own = _Option(guess, _GRAMMAR_WEIGHTS[min(len(guess.unknown), 2)] * fit, fit)
    others = []
    for option in options:
        if not _are_alike(option.parse, guess):
            others.append(option)
        elif option.fit > fit and guess.unknown:
            own = option._replace(weight=option.weight + own.weight)
        else:
            is_same = option.parse.commands == guess.commands and not steps_in(guess.commands[0])
            named = replace(guess, phrase=option.parse.phrase, unknown=()) if is_same else guess
            is_plain = guess.unknown or is_change(guess, scene.game)
            own = _Option(named if is_plain else guess, own.weight + option.weight, fit)
    return [own, *others]


def _are_alike(first: Parse, second: Parse) -> bool:
    if not (first.commands and second.commands):
        return False
    ours, theirs = first.commands[-1], second.commands[-1]
    return ours == theirs or (type(ours) is type(theirs) and bool(steps_in(ours)))


def _fit(parse: Parse, scene: Scene) -> float:
    if not all(belongs(command, scene.game) for command in parse.commands):
        return _ELSEWHERE
    certain = replace(parse, loose=False, doubtful=False, unknown=(), phrase="")
    outcome = turn.respond(Understanding((certain,), []), scene)
    if outcome.status in ("refused", "not_understood"):
        return _REFUSED
    last = outcome.events[-1] if outcome.events else None
    return _INCOMPLETE if last is PlainQuestion.WHICH_WAY or isinstance(last, WhichPiece) else 1.0
