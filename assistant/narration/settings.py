"""The sentences for `events.settings`."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import assert_never

from assistant.events.settings import (
    DetailSet,
    NamingSet,
    QuantitySet,
    SettingEvent,
    SettingNote,
    SettingsAre,
    SettingsDamaged,
    SettingsNotKept,
    TaughtWords,
    Toggled,
    WordForgotten,
    WordTaught,
)
from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.table import Game
from assistant.narration.wording import counted, duration


def sentence(e: SettingEvent) -> str:
    match e:
        case Toggled():
            return toggled(e)
        case QuantitySet():
            return quantity_set(e)
        case NamingSet():
            return naming_set(e)
        case DetailSet():
            return f"My answers will be {e.value}."
        case WordTaught():
            return f"Learned that {e.word} stands for {e.meaning}."
        case WordForgotten():
            return f"I no longer know {e.word}."
        case TaughtWords():
            return taught(e.words)
        case SettingsAre():
            return settings(asdict(e.settings), e.game)
        case SettingsDamaged():
            return (
                f"Some settings in {e.path} could not be read, so I am using the usual ones for "
                "those."
            )
        case SettingsNotKept():
            return f"I could not remember that for next time: {e.cause}."
        case SettingNote.NO_WORDS_TAUGHT:
            return "Nobody has taught me a word yet."
    assert_never(e)


def taught(words: Sequence[tuple[str, str]]) -> str:
    return " ".join(f"The word {word} stands for {meaning}." for word, meaning in words)


def settings(values: Mapping[str, object], game: Game) -> str:
    values = {name: value for name, value in values.items() if name not in ("words", "greeted")}
    if isinstance(game, Contest):
        switches = game.match.switches
        values = {
            "timer": switches.timer and duration(switches.timer),
            "must-turn": bool(switches.must_turn),
            "winning chips": game.match.winning_count,
            "underdog": bool(switches.underdog),
            **values,
        }
    elif isinstance(game, Activity):
        values = {"hints": game.hints, "plan first": game.plan_first, "quiet": game.quiet, **values}

    def said(name: str, value: object) -> object:
        if not value and name in ("microphone", "model", "voice"):
            return "the default"
        return ("on" if value else "off") if isinstance(value, bool) or not value else value

    return " ".join(
        f"The {n.replace('_', ' ')} setting is {said(n, v)}." for n, v in values.items()
    )


def toggled(e: Toggled) -> str:
    match e.name:
        case "plain" | "picture":
            if e.on == (e.name == "plain"):
                return "I will use only words from now on."
            return "I will draw the board after the words."
        case "nato":
            return f"I will name cells{'' if e.on else ' by plain letters,'} like A1."
        case "sounds":
            return "Short sounds will play." if e.on else "No sounds will play."
        case "headset":
            return (
                "Speaking over me will now stop me." if e.on else "I will not listen while I speak."
            )
        case "wake_word":
            return "No wake word is needed."
        case "closing_word":
            return "No word will submit a line."
        case "submit_pause":
            return "A pause will not submit a line."


def quantity_set(e: QuantitySet) -> str:
    match e.name:
        case "rate":
            return f"My speaking rate is now {e.value:g} times the usual."
        case "speech_pause":
            return f"I will wait {counted(e.value, 'second')} for you to finish."
        case "submit_pause":
            return f"A typed line will go in after a pause of {counted(e.value, 'second')}."


def naming_set(e: NamingSet) -> str:
    match e.name:
        case "wake_word":
            return f"By voice, I will answer only lines that begin with {e.value}."
        case "closing_word":
            return f"Ending a line with {e.value} will submit it."
        case "voice":
            return f"I will speak with the voice {e.value}."
        case "microphone":
            return f"I will listen on the microphone {e.value}."
        case "model":
            return f"I will listen with the model {e.value}."
