"""Which words, phrases and keys are free to be taught a meaning."""

from pathlib import Path

from grammar.commands.moves import Moves
from grammar.commands.talk import TalkRequest
from grammar.parser import parse_strictly
from grammar.situation import Situation
from grammar.words.vocabulary import knows

_SPARE_KEYS = frozenset("acfijoptvx")  # no direction, piece or request goes by these everywhere
_PIECES = ("runner", "blocker", "red", "green", "blue", "yellow", "silver", "black")


def is_taken(text: str, cache_folder: Path | None = None) -> bool:
    if " " not in text:
        return knows(text) and text not in _SPARE_KEYS
    parses = parse_strictly(text, Situation(pieces=_PIECES), cache_folder)
    commands = (command for each in parses if not each.free_text for command in each.commands)
    return any(each not in (Moves(()), TalkRequest.REMARK) for each in commands)
