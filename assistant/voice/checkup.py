"""Tries each part that a spoken game needs, in the way that the game will use it."""

import contextlib
import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from assistant.storage.settings import Settings
from assistant.voice.devices import ONLY_SILENCE, Loudspeaker, Microphone, microphone_names
from assistant.voice.fault import Notify, VoiceFault
from assistant.voice.listening.recogniser import Recogniser
from assistant.voice.listening.utterances import Splitter
from assistant.voice.models import DEFAULT_MODEL, model_folder
from assistant.voice.sound import Samples
from assistant.voice.speaking.piper_voice import PiperVoice
from assistant.voice.speaking.system_voice import is_system_voice, system_voice
from assistant.voice.speaking.voice_files import DEFAULT_VOICE, voice_file

_ASK_TO_SPEAK = "Please say: runner down."
_ONLY_A_MONITOR = (
    "The only input is a monitor, which hears the speaker and not you; plug in a microphone."
)
_LISTENING_SECONDS = 6.0
_SILENT_DECIBELS = -80
_FAINT_DECIBELS = -40
_MOST_CLIPPED = 0.01  # as a share of the samples


@dataclass(frozen=True)
class Finding:
    part: str
    good: bool
    text: str


def check_up(settings: Settings, notify: Notify) -> Iterator[Finding]:
    recogniser = None
    try:
        recogniser = Recogniser(model_folder(settings.model, notify))
        advice = "" if recogniser.has_head else " The base model is better at hearing moves."
        found = f"{settings.model or DEFAULT_MODEL} is on this computer.{advice}"
        yield Finding("Model", True, found)
    except VoiceFault as fault:
        yield Finding("Model", False, str(fault))
    microphone, opens = _check_microphone(settings.microphone)
    yield microphone
    # The request is spoken, for a player who cannot read it.
    yield _check_voice(settings, _ASK_TO_SPEAK if opens else "This is the voice.", notify)
    if opens:
        notify(_ASK_TO_SPEAK)
        try:
            yield _check_level(*_record(settings), recogniser)
        except VoiceFault as fault:
            yield Finding("Level", False, str(fault))


def _check_microphone(name: str) -> tuple[Finding, bool]:
    """Also gives whether it opens, as a monitor does although it is no use."""
    names = microphone_names()
    found = f" Found: {'; '.join(names)}." if names else ""
    try:
        Microphone(name).close()
    except VoiceFault as fault:
        return Finding("Microphone", False, f"{fault}{found}"), False
    if not name and names and all(each.startswith("Monitor of") for each in names):
        return Finding("Microphone", False, _ONLY_A_MONITOR + found), True
    chosen = name or "the system's default"
    text = f"Using {chosen}; --microphone chooses another."
    return Finding("Microphone", True, text + found), True


def _check_voice(settings: Settings, sentence: str, notify: Notify) -> Finding:
    try:
        if is_system_voice(settings.voice):
            system = system_voice()
            system.say(sentence, settings.rate)
            _wait_while(system.is_speaking)
            advice = "" if system.tells_when_finished else " It is best used with a headset."
            return Finding("Voice", True, f"{system.name} has just spoken.{advice}")
        sound = PiperVoice(voice_file(settings.voice, notify)).render(sentence, settings.rate)
        with contextlib.closing(Loudspeaker()) as loudspeaker:
            loudspeaker.play(sound)
            _wait_while(loudspeaker.is_playing)
    except VoiceFault as fault:
        return Finding("Voice", False, str(fault))
    return Finding(
        "Voice",
        True,
        f"{settings.voice or DEFAULT_VOICE} has just spoken. If you heard nothing, "
        "turn up the volume or choose another output in the system's sound settings.",
    )


def _wait_while(sounding: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 30
    while sounding() and time.monotonic() < deadline:
        time.sleep(0.02)
    time.sleep(0.3)  # for the sound card's buffers to empty


def _record(settings: Settings) -> tuple[Samples, bool]:
    """Gives the first utterance, or else all that was recorded, and whether it is speech."""
    splitter = Splitter()
    frames = []
    with contextlib.closing(Microphone(settings.microphone)) as microphone:
        deadline = time.monotonic() + _LISTENING_SECONDS
        utterance = None
        while not utterance and time.monotonic() < deadline:
            frame, now = microphone.read()
            frames.append(frame)
            utterance = splitter.feed(frame, now, settings.speech_pause)
    utterance = utterance or splitter.finish()
    return (utterance.samples, True) if utterance else (np.concatenate(frames), False)


def _check_level(sound: Samples, is_speech: bool, recogniser: Recogniser | None) -> Finding:
    peak = round(20 * math.log10(max(float(np.abs(sound).max()), 1e-6)))
    if peak < _SILENT_DECIBELS:
        return Finding("Level", False, ONLY_SILENCE)
    if not is_speech or peak < _FAINT_DECIBELS:
        cause = "The speech was faint" if is_speech else "No speech was heard"
        return Finding("Level", False, f"{cause}; come closer, or raise the input volume.")
    if np.mean(np.abs(sound) > 0.99) > _MOST_CLIPPED:
        return Finding("Level", False, "The speech was distorted; lower the input volume.")
    level = f"The peak was {-peak} decibels below the limit."
    if not recogniser:
        return Finding("Level", True, level)
    began = time.monotonic()
    words = recogniser.transcript(sound, "Runner left. Blocker down. Okay.")
    took = time.monotonic() - began
    return Finding("Level", True, f"{level} Recognised in {took:.1f} seconds: {words}")
