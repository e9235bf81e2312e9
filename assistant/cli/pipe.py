"""Play with no prompt: lines from standard input, and words or JSON to standard output."""

import codecs
import io
import sys
from collections.abc import Callable

from assistant.cli.lines import LONGEST_KEPT, Line, PendingRead, Turn
from assistant.cli.output import write
from assistant.storage.text_files import decode_unmarked


class Pipe:
    def __init__(self, render: Callable[[Turn], str]) -> None:
        self._render = render
        self._stream: io.TextIOWrapper | None = None
        self._pending: PendingRead | None = None

    def read(self, has_news: Callable[[], bool]) -> Line | None:
        self._pending = self._pending or PendingRead(self._next_line)
        if not self._pending.wait(has_news):
            return None
        ended, self._pending = self._pending, None
        return Line(ended.result())

    def show(self, turn: Turn) -> None:
        write(self._render(turn))

    def close(self) -> None:
        pass

    def _next_line(self) -> str:
        self._stream = self._stream or _open_input()
        line = rest = self._stream.readline(LONGEST_KEPT)
        if not line:
            raise EOFError
        while len(rest) == LONGEST_KEPT and not rest.endswith("\n"):
            rest = self._stream.readline(LONGEST_KEPT)
        # Files that were joined together have a byte-order mark on a later line too.
        return _mended(line).removeprefix("\ufeff").rstrip("\r\n")


def _open_input() -> io.TextIOWrapper:
    """Not sys.stdin itself: Python aborts at exit if a thread is still reading from that."""
    data = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
    if data.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return io.TextIOWrapper(data, "utf-16", "replace", newline="\n")
    return io.TextIOWrapper(data, "utf-8", "surrogateescape", newline="\n")


def _mended(line: str) -> str:
    """A Windows console pipes its text in the code page that it has from DOS."""
    dos = "oem" if sys.platform == "win32" else "cp437"
    return decode_unmarked(line.encode("utf-8", "surrogateescape"), dos)
