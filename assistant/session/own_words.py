"""The sentences of a seat's recent replies, which get pasted back and overheard."""

import re
from collections import deque

_SENTENCES_KEPT = 100
_FEWEST_WORDS = 3  # anyone might say a shorter one


class OwnWords:
    def __init__(self) -> None:
        self._sentences: deque[str] = deque(maxlen=_SENTENCES_KEPT)

    def note(self, reply: str) -> None:
        self._sentences.extend(_sentences_in(reply))

    def are_in(self, line: str) -> bool:
        return any(each in self._sentences for each in _sentences_in(line))


def _sentences_in(text: str) -> list[str]:
    """Without case or punctuation, and apart from any name that leads one."""
    found = (re.findall(r"\w+", each) for each in re.split(r"[.?!:]\s", text.casefold()))
    return [" ".join(words) for words in found if len(words) >= _FEWEST_WORDS]
