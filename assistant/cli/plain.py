"""The plain prompt: input(), which writes each thing once and never redraws it."""

import contextlib
import sys
import time
from collections.abc import Callable

from assistant.cli.lines import LONGEST_KEPT, Line, PendingRead
from assistant.cli.output import write

PROMPT = "> "


class PlainPrompt:
    def __init__(self) -> None:
        self._half_typed = _load_readline()
        self._restore_terminal = _remember_terminal()
        self._pending: PendingRead | None = None
        self._began: float | None = None
        self._on_prompt_line = False

    @property
    def waiting(self) -> bool:
        """input() cannot be called off, so it keeps the keyboard until its line ends."""
        return self._pending is not None

    def read(self, has_news: Callable[[], bool]) -> Line | None:
        def give_up() -> bool:
            self._began = (self._began or time.monotonic()) if self._half_typed() else None
            return has_news()

        self._on_prompt_line = True
        if self._pending is None:
            self._began = None
            self._pending = PendingRead(lambda: input(PROMPT))
        else:
            write(PROMPT + self._half_typed(), end="")
        if not self._pending.wait(give_up):
            self._leave_prompt_line()
            return None
        ended, self._pending = self._pending, None
        text = ended.result()
        self._on_prompt_line = False
        return Line(text[:LONGEST_KEPT], self._began)

    def close(self) -> None:
        if self.waiting:
            self._restore_terminal()
        self._leave_prompt_line()

    def _leave_prompt_line(self) -> None:
        if self._on_prompt_line:
            self._on_prompt_line = False
            write("")


def _load_readline() -> Callable[[], str]:
    """Gives input() editing and history where readline exists, and a look at its line."""
    if sys.platform != "win32":
        with contextlib.suppress(ImportError):
            import readline

            if "libedit" not in (readline.__doc__ or ""):
                # Each would write an escape sequence at every prompt.
                readline.parse_and_bind("set enable-bracketed-paste off")
                readline.parse_and_bind("set enable-meta-key off")

            def half_typed() -> str:
                # libedit goes on giving the last whole line until the next key.
                line = readline.get_line_buffer()
                return "" if line.endswith("\n") else line

            return half_typed
    return lambda: ""


def _remember_terminal() -> Callable[[], None]:
    """readline turns echo off while it reads, and turns it on only when the line ends."""
    if sys.platform != "win32":
        import termios

        modes = termios.tcgetattr(sys.stdin)

        def restore() -> None:
            with contextlib.suppress(termios.error):  # the window has been closed
                termios.tcsetattr(sys.stdin, termios.TCSANOW, modes)

        return restore
    return lambda: None
