"""Settings and taught words, changed by saying so."""

from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, assert_never

from assistant.events import Event
from assistant.events.refusals import (
    MeaningUnknown,
    OutOfRange,
    Reason,
    Refusal,
    WordIsTaken,
    WordNotTaught,
)
from assistant.events.settings import (
    DetailSet,
    NamingSet,
    QuantitySet,
    SettingsNotKept,
    Toggled,
    WordForgotten,
    WordTaught,
)
from assistant.storage.folders import cache_folder
from assistant.storage.keeper import cause_of
from assistant.storage.settings import RANGES, Settings, save_settings
from grammar.commands.talk import (
    Forget,
    Nudge,
    SetDetail,
    SetNaming,
    SetQuantity,
    SettingCommand,
    SetToggle,
    Teach,
)
from grammar.lattice.splitting import plain_words
from grammar.names import tidy
from grammar.teaching import is_taken
from grammar.words.vocabulary import has_meaning, knows

_NUDGES = {"rate": 0.25, "speech_pause": 0.5}
_USUAL_SUBMIT_PAUSE = 2.0
_LONGEST_WORD = 60
_LONGEST_NAMING = 250


class Adjustment(NamedTuple):
    values: dict[str, Any]  # by the name of a field of Settings
    news: Event


class Preferences:
    """The settings in force, which flags may override for one run, and the file they live in."""

    def __init__(self, stored: Settings, path: Path | None = None, **overrides: Any) -> None:
        self._stored, self._path = stored, path
        self.settings = replace(stored, **overrides)

    def update(self, **changes: Any) -> list[Event]:
        self.settings = replace(self.settings, **changes)
        after = replace(self._stored, **changes)
        if self._path and after != self._stored:
            try:
                save_settings(self._path, self._stored, after)
            except OSError as error:
                return [SettingsNotKept(cause_of(error))]
        self._stored = after
        return []


def adjustment(command: SettingCommand, settings: Settings) -> Adjustment | Refusal:
    match command:
        case SetToggle():
            return _toggle(command, settings)
        case SetQuantity(name, amount):
            least, most = RANGES[name]
            if not least <= amount <= most:
                return OutOfRange(least, most)
            return Adjustment({name: amount}, QuantitySet(name, amount))
        case Nudge(name, more):
            least, most = RANGES[name]
            amount = getattr(settings, name) + _NUDGES[name] * (1 if more else -1)
            return adjustment(SetQuantity(name, min(max(amount, least), most)), settings)
        case SetNaming():
            return _naming(command)
        case SetDetail(detail):
            return Adjustment({"detail": detail}, DetailSet(detail))
        case Teach(word, meaning):
            return _teach(_plain(word), _plain(meaning), settings)
        case Forget(word):
            word = _plain(word)
            kept = tuple(each for each in settings.words if each[0] != word)
            if kept == settings.words:
                return WordNotTaught(word)
            return Adjustment({"words": kept}, WordForgotten(word))
    assert_never(command)


def _toggle(command: SetToggle, settings: Settings) -> Adjustment | Refusal:
    name, on = command.name, command.on
    match name:
        case "picture":
            return Adjustment({"plain": not on}, Toggled(name, on))
        case "submit_pause" if on:
            return adjustment(
                SetQuantity(name, settings.submit_pause or _USUAL_SUBMIT_PAUSE), settings
            )
        case "closing_word" | "wake_word" if on:
            word = getattr(settings, name) or getattr(Settings, name)
            return Adjustment({name: word}, NamingSet(name, word)) if word else Reason.NEEDS_A_WORD
    return Adjustment({name: on or type(getattr(Settings, name))()}, Toggled(name, on))


def _naming(command: SetNaming) -> Adjustment | Refusal:
    is_word = command.name in ("wake_word", "closing_word")
    value = tidy(command.text).lower() if is_word else command.text
    if len(value) > _LONGEST_NAMING or not plain_words(value):
        return Reason.NEEDS_A_WORD
    if is_word and has_meaning(plain_words(value)):
        return WordIsTaken(value)
    return Adjustment({command.name: value}, NamingSet(command.name, value))


def _teach(word: str, meaning: str, settings: Settings) -> Adjustment | Refusal:
    if not word or is_taken(word, cache_folder()):
        return WordIsTaken(word)
    if not meaning or not all(map(knows, meaning.split())):
        return MeaningUnknown(meaning)
    words = {**dict(settings.words), word: meaning}
    return Adjustment({"words": tuple(words.items())}, WordTaught(word, meaning))


def _plain(text: str) -> str:
    return " ".join(plain_words(text))[:_LONGEST_WORD]
