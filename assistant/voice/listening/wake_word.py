"""Finds the wake word at the start of what was heard."""

import re
from difflib import SequenceMatcher

_GREETINGS = ("hey", "hi", "ok", "okay", "um", "uh")
_ALIKE = 0.8  # "robots" and "row bot" pass for "robot"; "rabbit" does not


def after_wake_word(text: str, wake_word: str) -> str | None:
    """Gives what follows the wake word, which may be nothing, or None if it was not said."""
    wanted = "".join(re.findall(r"[^\W_]+", wake_word.lower()))
    words = list(re.finditer(r"[^\W_]+(?:'s)?", text))
    starts = (0, 1) if words and words[0][0].lower() in _GREETINGS else (0,)
    spans = [
        words[start : start + length]
        for start in starts
        for length in range(1, len(wake_word.split()) + 2)
        if start + length <= len(words)
    ]

    def likeness(span: list[re.Match[str]]) -> float:
        return SequenceMatcher(None, "".join(word[0] for word in span).lower(), wanted).ratio()

    best = max(spans, key=likeness, default=None)
    if best is None or likeness(best) < _ALIKE:
        return None
    return text[best[-1].end() :].lstrip(" ,.!?:;-")
