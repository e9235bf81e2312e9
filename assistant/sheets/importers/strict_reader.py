"""The grammar as a file may use it. Nobody is there to answer a question, so nothing is guessed."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from assistant.dialogue.memory import Memory
from assistant.dialogue.ranking import choose
from assistant.dialogue.scene import Scene
from assistant.games.dice import Dice
from assistant.games.setups import Setup
from assistant.games.table import Table, new_game
from assistant.storage.folders import cache_folder
from grammar.commands import Command
from grammar.commands.moves import Moves
from grammar.parser import Parse, parse
from grammar.situation import Situation

_REMEMBERED_SENTENCES = 8192
_DICE = Dice(Random(0).getstate())  # a scene needs some, though no sentence of a file throws them


class Interpretation(NamedTuple):
    certain: Parse | None  # of exactly one command
    possible: tuple[Command, ...]  # all that it might be, however loosely

    @property
    def command(self) -> Command | None:
        return self.certain.commands[0] if self.certain else None


class StrictReader:
    """Parses a repeated sentence only once, which is most of the time that a long file takes."""

    def __init__(self, setup: Setup, pieces: tuple[str, ...]) -> None:
        self._scene, self._situation = scene_for(setup), Situation(pieces=pieces)
        self._cache_folder = cache_folder()
        self.read = lru_cache(_REMEMBERED_SENTENCES)(self._read)

    def _read(self, text: str) -> Interpretation:
        parses = parse(text, self._situation, self._cache_folder)
        chosen = choose(parses, self._scene)
        certain = chosen if chosen and _is_certain(chosen) else None
        return Interpretation(
            certain, tuple(command for each in parses for command in each.commands)
        )


def scene_for(setup: Setup) -> Scene:
    """A game with nothing said yet."""
    return Scene(Table(new_game(setup)), Memory(), _DICE, 0.0, 0.0)


def _is_certain(chosen: Parse) -> bool:
    if chosen.loose or chosen.doubtful or chosen.by_sound or len(chosen.commands) != 1:
        return False
    [command] = chosen.commands
    return not isinstance(command, Moves) or command == Moves(command.steps, command.manner)
