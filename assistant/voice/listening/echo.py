"""Guards a player who chose the headset setting and then plays through a speaker."""

from difflib import SequenceMatcher

from assistant.voice.listening.labels import spoken_words
from assistant.voice.speaking.pronunciation import phrases

_LIKENESS = 0.75


def is_echo(words: str, reply: str) -> bool:
    """The game's own voice then interrupts it, so what comes back is the reply's very words, or
    something like the start of one of its sentences. A reply asks for "yes" and "no" by name.
    """
    heard = _letters(words)
    if heard in ("yes", "no") or not reply:
        return False
    return heard in _letters(reply) or any(
        SequenceMatcher(None, heard, _letters(phrase)[: len(heard)]).ratio() >= _LIKENESS
        for phrase in phrases(reply)
    )


def _letters(text: str) -> str:
    return "".join(spoken_words(text))
