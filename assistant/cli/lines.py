"""What passes between the game and a front end, and how to wait for a line without blocking."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from assistant.reply import Reply

TICK = 0.05  # seconds between looks for news while waiting for a line
# Far above the conversation's own limit, so that a line cut here is still refused there.
LONGEST_KEPT = 10_000


@dataclass(frozen=True)
class Line:
    text: str
    began: float | None = None  # time.monotonic() at its first key


@dataclass(frozen=True)
class Turn:
    """Something to show."""

    heard: str | None  # None for what nobody asked for
    reply: Reply | None  # None for table talk that was ignored
    spoken: bool = False  # heard by the microphone, so its words are not on the screen yet


class Front(Protocol):
    """One way to play. Only the main thread calls it."""

    def read(self, has_news: Callable[[], bool]) -> Line | None:
        """Waits for a line, and raises EOFError when there will be no more.

        Gives None as soon as there is news, with the cursor at the start of a free line. The next
        call carries on with whatever was half typed.
        """

    def show(self, turn: Turn) -> None: ...

    def close(self) -> None: ...


class PendingRead:
    """A blocking read on its own thread, since no portable call can interrupt one."""

    def __init__(self, read: Callable[[], str]) -> None:
        self._outcome: str | BaseException = EOFError()
        self._done = threading.Event()
        threading.Thread(target=self._run, args=(read,), daemon=True).start()

    def _run(self, read: Callable[[], str]) -> None:
        try:
            self._outcome = read()
        except BaseException as error:
            self._outcome = error
        self._done.set()

    def wait(self, give_up: Callable[[], bool]) -> bool:
        """Whether the read has ended."""
        while not self._done.wait(TICK):
            if give_up():
                return False
        return True

    def result(self) -> str:
        if isinstance(self._outcome, BaseException):
            raise self._outcome
        return self._outcome
