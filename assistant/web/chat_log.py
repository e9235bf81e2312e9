"""What each seat has been told, numbered so that a page can catch up after a break."""

from collections import deque
from collections.abc import Iterator
from itertools import takewhile

from assistant.narration.pages import MORE, PAGE_BREAK
from assistant.reply import Reply
from assistant.web.views.encoding import as_text

_MOST_KEPT = 100
_LONGEST_ECHO = 300


class ChatLog:
    def __init__(self, numbers: Iterator[int]) -> None:
        """One room's logs share their `numbers`, so a page that changes seats keeps its place."""
        self._numbers = numbers
        self._entries: deque[tuple[int, str]] = deque(maxlen=_MOST_KEPT)

    def add(self, reply: Reply, line: str | None = None, *, is_news: bool = False) -> None:
        """`line` is what was said at this seat. News is what nobody here asked for."""
        if not (reply.text or line):
            return
        number = next(self._numbers)
        entry = {
            "n": number,
            "line": line and line[:_LONGEST_ECHO],
            "text": reply.text.replace(PAGE_BREAK, " "),
            "status": "news" if is_news else reply.status,
            "cue": reply.cue,
            "more": reply.text.endswith(MORE),
        }
        self._entries.append((number, as_text(entry)))

    def tell(self, sentence: str) -> None:
        self.add(Reply("done", sentence), is_news=True)

    def after(self, seen: int) -> list[tuple[int, str]]:
        return list(takewhile(lambda entry: entry[0] > seen, reversed(self._entries)))[::-1]
