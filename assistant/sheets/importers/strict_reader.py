"""The grammar as a file may use it. Nobody is there to answer a question, so nothing is guessed."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from assistant.dialogue.memory import Context, Memory
from assistant.dialogue.ranking import choose
from assistant.dialogue.scene import Scene
from assistant.games.setups import Setup
from assistant.games.table import Table, new_game
from assistant.storage.folders import cache_folder
from grammar.commands import Command, Parse, Situation
from grammar.parser import parse
from grammar.route.word_right import OPENED_WITH_RIGHT

_REMEMBERED_SENTENCES = 8192
_DICE = Random(0)  # a scene needs some, though no sentence of a file throws them


class Interpretation(NamedTuple):
    certain: Parse | None  # of exactly one command
    possible: tuple[Command, ...]  # all that it might be, however loosely

    @property
    def command(self) -> Command | None:
        return self.certain.commands[0] if self.certain else None


class StrictReader:
    """Parses a repeated sentence only once, which is most of the time that a long file takes."""

    def __init__(self, setup: Setup, pieces: tuple[str, ...]) -> None:
        self._scene, self._setting = scene_for(setup), Situation(pieces=pieces)
        self._cache_folder = cache_folder()
        self.read = lru_cache(_REMEMBERED_SENTENCES)(self._read)

    def _read(self, text: str) -> Interpretation:
        parses = parse(text, self._setting, self._cache_folder)
        chosen = choose(parses, self._scene)
        certain = chosen if chosen and _is_certain(chosen) else None
        return Interpretation(
            certain, tuple(command for each in parses for command in each.commands)
        )


def scene_for(setup: Setup) -> Scene:
    """A game with nothing said yet."""
    return Scene(Table(new_game(setup)), Memory(), _DICE, 0.0, 0.0, Context())


def _is_certain(chosen: Parse) -> bool:
    if chosen.loose or chosen.by_sound or len(chosen.commands) != 1:
        return False
    [command] = chosen.commands
    corrects = command.mending or command.denied
    return not (command.doubtful or corrects or OPENED_WITH_RIGHT in command.choices)
