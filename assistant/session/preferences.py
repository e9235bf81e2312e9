"""Settings and taught words, changed by saying so."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from assistant.dialogue.names import tidy
from assistant.games.events import Event, Refusal, event, refusal
from assistant.storage.keeper import cause_of
from assistant.storage.settings import RANGES, Settings, save_settings
from grammar.commands import Command
from grammar.lattice.splitting import plain_words
from grammar.words.vocabulary import has_meaning, knows

KINDS = frozenset({"switch", "amount", "nudge", "detail", "naming", "teach", "forget"})
_NUDGES = {"rate": 0.25, "speech_pause": 0.5}
_WHEN_SWITCHED_ON = {"closing_word": Settings.closing_word, "submit_pause": 2.0}
_LONGEST_WORD = 60

Change = tuple[dict[str, Any], Event]


class Preferences:
    """The settings in force, which flags may override for one run, and the file they live in."""

    def __init__(self, stored: Settings, path: Path | None = None, **overrides: Any) -> None:
        self._stored, self._path = stored, path
        self.settings = replace(stored, **overrides)

    def carry_out(self, command: Command) -> list[Event]:
        change = _change(command, self.settings)
        return [change] if isinstance(change, Refusal) else [change[1], *self.update(**change[0])]

    def update(self, **changes: Any) -> list[Event]:
        self.settings = replace(self.settings, **changes)
        after = replace(self._stored, **changes)
        if self._path and after != self._stored:
            try:
                save_settings(self._path, self._stored, after)
            except OSError as error:
                return [event("settings_not_kept", cause=cause_of(error))]
        self._stored = after
        return []


def _change(command: Command, settings: Settings) -> Change | Refusal:
    if command.kind in ("teach", "forget"):
        return _vocabulary(command, settings)
    if command.kind == "detail":
        return {"detail": command.choices[0]}, event("detail_set", value=command.choices[0])
    name = next(each for each in command.choices if each not in ("on", "off"))
    if command.kind == "naming":
        value = tidy(command.texts[0]).lower() if name.endswith("word") else command.texts[0]
        if len(value) > 250 or not plain_words(value):
            return refusal("needs_a_word")
        if name.endswith("word") and has_meaning(plain_words(value)):
            return refusal("word_is_taken", word=value)
        return {name: value}, event(f"{name}_set", value=value)
    if command.kind == "switch":
        return _switch(name, "off" not in command.choices, settings)
    least, most = RANGES[name]
    if command.kind == "nudge":
        step = _NUDGES[name] * (1 if "more" in command.choices else -1)
        amount = min(max(getattr(settings, name) + step, least), most)
    elif not least <= (amount := command.numbers[0]) <= most:
        return refusal("out_of_range", least=least, most=most)
    return {name: amount}, event(f"{name}_set", value=amount)


def _switch(name: str, on: bool, settings: Settings) -> Change | Refusal:
    if name == "picture":
        name, on = "plain", not on
    usual = getattr(Settings, name)
    if isinstance(usual, bool):
        return {name: on}, event(f"{name}_{'on' if on else 'off'}")
    if not on:
        return {name: type(usual)()}, event(f"{name}_off")
    value = getattr(settings, name) or _WHEN_SWITCHED_ON.get(name)
    return ({name: value}, event(f"{name}_set", value=value)) if value else refusal("needs_a_word")


def _vocabulary(command: Command, settings: Settings) -> Change | Refusal:
    taught = dict(settings.words)
    word, *meanings = (" ".join(plain_words(text))[:_LONGEST_WORD] for text in command.texts)
    if command.kind == "forget":
        if taught.pop(word, None) is None:
            return refusal("word_not_taught", word=word)
        return {"words": tuple(taught.items())}, event("word_forgotten", word=word)
    if not word or all(map(knows, word.split())):
        return refusal("word_is_taken", word=word)
    if not meanings[0] or not all(map(knows, meanings[0].split())):
        return refusal("meaning_unknown", meaning=meanings[0])
    taught[word] = meanings[0]
    return {"words": tuple(taught.items())}, event("word_taught", word=word, meaning=meanings[0])
