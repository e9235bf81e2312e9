"""The real program, playing in a room."""

import contextlib
import json
import os
import subprocess
import threading
import time
from collections.abc import Iterator

from tests.cli.program import RICOCHET
from tests.voice.room import Room, wait_until


class Game:
    """The real program, with its JSON lines collected as they come."""

    def __init__(self, room: Room, process: subprocess.Popen[str]) -> None:
        self.room = room
        self.process = process
        self.lines: list[dict] = []
        self._shown_at = 0.0
        self.reader = threading.Thread(target=self._read)
        self.reader.start()

    def __repr__(self) -> str:
        return repr([(line["heard"], line["text"]) for line in self.lines])

    def wait_for(self, words: str, start: int = 0) -> None:
        wait_until(lambda: any(words in line["text"] for line in self.lines[start:]), self)

    def let_it_finish(self) -> None:
        self.room.wait_for_sound(after=self._shown_at)
        self.room.wait_for_quiet()

    def wait_until_listening(self) -> None:
        self.wait_for("Listening.")
        self.let_it_finish()

    def hear(self, text: str) -> dict:
        """Speaks as a player would: in a gap, and again if a reply started over the words."""
        start = len(self.lines)
        for _ in range(3):
            self.room.wait_for_quiet()
            began = time.monotonic()
            self.room.say(text)
            wait_until(lambda at=began: self._answer(start) or self.room.sounded_at[-1] > at, self)
            if not self._answer(start):
                self.room.wait_for_quiet(3)
            if answer := self._answer(start):
                return answer
        raise AssertionError(f"{text} was never heard: {self}")

    def type(self, text: str) -> dict:
        start = len(self.lines)
        print(text, file=self.process.stdin, flush=True)
        wait_until(lambda: self._answer(start), self)
        return self._answer(start)

    def _answer(self, start: int) -> dict:
        return next((line for line in self.lines[start:] if line["heard"]), {})

    def _read(self) -> None:
        for line in self.process.stdout or ():
            self._shown_at = time.monotonic()
            self.lines.append(json.loads(line))


@contextlib.contextmanager
def play_in(
    room: Room, *arguments: str, command=RICOCHET, variables=None, folder=None
) -> Iterator[Game]:
    with subprocess.Popen(
        [*command, "--json", *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | room.environment | (variables or {}),
        cwd=folder,
        text=True,
    ) as process:
        game = Game(room, process)
        try:
            yield game
        finally:
            process.kill()
            game.reader.join()
