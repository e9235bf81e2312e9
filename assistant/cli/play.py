"""The game loop: typed lines, spoken lines and announcements, shown in the order they came."""

import contextlib
import io
import sys
import time
from argparse import Namespace
from collections import deque
from typing import TYPE_CHECKING

from assistant.cli.arguments import game_flags, setting_overrides
from assistant.cli.formats import as_object, as_words
from assistant.cli.lines import TICK, Front, Turn
from assistant.cli.pipe import Pipe
from assistant.meaning.supply import SUPPLY
from assistant.reply import Reply
from assistant.session.session import Session
from assistant.session.startup import open_session

if TYPE_CHECKING:
    from assistant.voice.hands_free import HandsFree


def run_play(arguments: Namespace) -> int:
    typed = _has_keyboard()
    session = open_session(
        **game_flags(arguments),
        overrides=setting_overrides(arguments),
        background=typed or arguments.listen,
    )
    front: Front
    if arguments.json:
        front = Pipe(lambda turn: as_object(turn, session.state()))
    elif typed and sys.stdout.isatty():
        from assistant.cli.terminal import Terminal  # piped play has no use for it

        front = Terminal(session)
    else:
        front = Pipe(as_words)
    with SUPPLY.fetching(), contextlib.closing(session):
        _Play(session, front).run(speak=arguments.speak, listen=arguments.listen)
    return 0


def _has_keyboard() -> bool:
    """Windows calls a launcher's NUL a terminal too, but reads it as a file and not a console."""
    raw = getattr(getattr(sys.stdin, "buffer", None), "raw", None)
    return sys.stdin.isatty() and not (sys.platform == "win32" and isinstance(raw, io.FileIO))


class _Play:
    def __init__(self, session: Session, front: Front) -> None:
        self._session = session
        self._front = front
        self._voice: HandsFree | None = None
        self._news: deque[Turn] = deque()  # the voice's threads add to it too
        self._quit = False  # set only once the farewell is among the news

    def run(self, *, speak: bool, listen: bool) -> None:
        ended_well = False
        try:
            with contextlib.closing(self._front):
                greeting = self._session.greeting()
                self._front.show(Turn(None, greeting))
                if speak or listen:
                    self._start_voice(greeting, listen=listen)
                self._converse()
            ended_well = True
        finally:
            if self._voice:
                self._voice.close(wait=ended_well)

    def _converse(self) -> None:
        try:
            while self._show_news():
                if line := self._front.read(self._has_news):
                    if self._voice:
                        self._voice.hush()
                    self._answer(Turn(line.text, self._session.say(line.text, began=line.began)))
        except EOFError:
            # Ctrl-D is someone leaving, but a launcher with no keyboard just has no input.
            if self._voice and not _has_keyboard():
                while self._voice.listening and self._show_news():
                    time.sleep(TICK)
                self._show_news()  # why the microphone stopped

    def _has_news(self) -> bool:
        for reply in self._session.poll():
            self._tell(Turn(None, reply))
        return bool(self._news) or self._quit

    def _show_news(self) -> bool:
        """Whether play goes on."""
        over = self._quit
        self._has_news()
        while self._news:
            self._front.show(self._news.popleft())
        return not over

    def _answer(self, turn: Turn) -> None:
        self._tell(turn)
        if self._session.finished:
            self._quit = True

    def _tell(self, turn: Turn) -> None:
        if self._voice and turn.reply:
            self._voice.speak(turn.reply)
        self._news.append(turn)

    def _notify(self, sentence: str) -> None:
        self._tell(Turn(None, Reply("done", sentence)))

    def _start_voice(self, greeting: Reply, *, listen: bool) -> None:
        from assistant.voice.libraries import loading

        try:
            with loading():
                from assistant.voice.hands_free import HandsFree
        except ImportError as error:
            self._notify(str(error))
            return
        self._voice = HandsFree(
            self._session,
            listen=listen,
            on_heard=lambda text, reply: self._answer(Turn(text, reply, spoken=True)),
            on_notice=self._notify,
        )
        self._voice.start()
        self._voice.speak(greeting)
