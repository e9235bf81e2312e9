"""Whether a name that came from a form can be played under, without spoiling others' lines."""

import re
from functools import cache

from assistant.dialogue.name_checks import unusable
from assistant.games.contest.match import UNNAMED
from assistant.narration.guidance import HELP
from assistant.narration.narrator import narrate
from assistant.rules.position import PIECES
from assistant.storage.folders import cache_folder
from assistant.web.views import controls
from grammar.commands.queries import PlainQuery
from grammar.lattice.splitting import plain_words
from grammar.parser import Parse, parse
from grammar.situation import Situation

_EXAMPLE_NAMES = {"anna", "ben", "owls", "foxes", "name", "tuesday"}


def objection_to(name: str, others: tuple[str, ...]) -> str | None:
    """A name outranks the words that it is spelled with, in every seat's lines."""
    if problem := unusable([*others, name]):
        return narrate([problem])
    words = set(plain_words(name))
    alone, addressed = _parsed(name), _parsed(f"{name}, read the board", name)
    is_a_line = alone is not None and not alone.loose and not alone.free_text
    is_heard = addressed and addressed.commands == (PlainQuery.BOARD,) and addressed.addressed
    spoils = any(
        _meaning(_parsed(line, name)) != _meaning(_parsed(line))
        for line in _usual_lines()
        if words <= set(plain_words(line))
    )
    if is_a_line or spoils or not is_heard or name == UNNAMED:
        return f"The name {name} could be taken for a part of the game, so choose another."
    return None


def _parsed(line: str, *names: str) -> Parse | None:
    found = parse(line, Situation(pieces=PIECES, names=names), cache_folder())
    return found[0] if found else None


def _meaning(found: Parse | None) -> object:
    return found and (found.commands, found.addressed, found.loose)


@cache
def _usual_lines() -> list[str]:
    helped = re.findall('"(.*?)"', " ".join(line for lines in HELP.values() for line in lines))
    lines = [line.replace("{piece}", "runner") for line in (*helped, *controls.TAPPED)]
    return [line for line in lines if not _EXAMPLE_NAMES & set(plain_words(line))]
