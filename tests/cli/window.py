"""The program in a pseudo-terminal, with an emulator to show what a person would see."""

import re
import termios
import time

import pexpect
import pyte

from tests.cli.program import PATIENCE, RICOCHET, environment


class Window:
    def __init__(self, *arguments, command=RICOCHET, size=(60, 120), **variables):
        self.child = pexpect.spawn(
            command[0],
            [*command[1:], *map(str, arguments)],
            env=environment(**{"TERM": "xterm", **variables}),
            dimensions=size,
        )
        self.written = b""
        self._screen = pyte.Screen(size[1], size[0])
        self._stream = pyte.ByteStream(self._screen)

    @property
    def lines(self):
        return [line.rstrip() for line in self._screen.display if line.strip()]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def cursor_line(self):
        return self._screen.display[self._screen.cursor.y].rstrip()

    @property
    def is_sane(self):
        """Whether a shell would echo keys and edit lines as usual."""
        wanted = termios.ECHO | termios.ICANON | termios.ISIG
        modes = termios.tcgetattr(self.child.child_fd)[3]
        return modes & wanted == wanted and not self._screen.cursor.hidden

    def type(self, keys):
        self.child.send(keys)

    def paste(self, text):
        self.type(f"\x1b[200~{text}\x1b[201~")

    def say(self, line):
        self.wait_for_prompt()
        self.type(line)
        self.wait_for_prompt(line)
        self.type("\r")
        self.wait_for_prompt()

    def wait_for_prompt(self, holding=""):
        """A running timer counts down at the right of the same line."""
        prompt = re.escape(f"> {holding}".rstrip()) + r"( {2,}\d+:\d\d left)?"
        self.wait_until(lambda: re.fullmatch(prompt, self.cursor_line))

    def wait_for(self, words):
        self.wait_until(lambda: words in self.text)

    def wait_until(self, seen):
        deadline = time.monotonic() + PATIENCE
        while not seen():
            assert self._read() and time.monotonic() < deadline, self.text

    def watch(self, seconds):
        """Gives something that must not happen its chance."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            assert self._read(), self.text

    def wait_for_exit(self):
        deadline = time.monotonic() + PATIENCE
        while self._read():
            assert time.monotonic() < deadline, self.text
        assert b"Traceback" not in self.written
        return self.child.wait()

    def _read(self):
        try:
            data = self.child.read_nonblocking(65536, timeout=0.05)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.written += data
        self._stream.feed(data)
        return True
