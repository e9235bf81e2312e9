"""Play at a terminal, plain or full as the settings say from one line to the next."""

import logging
import os
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from assistant.cli.formats import as_words
from assistant.cli.lines import Line, Turn
from assistant.cli.output import write
from assistant.cli.plain import PlainPrompt
from assistant.reply import View
from assistant.session.session import Session
from assistant.session.snapshot import team_views

if TYPE_CHECKING:
    from assistant.cli.prompt import FullPrompt
    from assistant.cli.screen import Screen


class _Full(NamedTuple):
    prompt: "FullPrompt"
    screen: "Screen"


class Terminal:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._prompt: PlainPrompt | FullPrompt | None = None
        self._drawn: View | None = None

    def read(self, has_news: Callable[[], bool]) -> Line | None:
        if not (self._prompt and self._prompt.waiting):
            full = self._wanted_full()
            if self._prompt and self._prompt is not (full and full.prompt):
                self._prompt.close()
            self._prompt = full.prompt if full else self._plain
        return self._prompt.read(has_news)

    def show(self, turn: Turn) -> None:
        if full := self._wanted_full():
            if turn.reply and any(each["type"] == "all_boards" for each in turn.reply.events):
                full.screen.show_all(as_words(turn), team_views(self._session.game))
                return
            view = self._session.view()
            full.screen.show(as_words(turn), None if view == self._drawn else view)
            self._drawn = view
        else:
            write(as_words(turn))
            self._drawn = None

    def close(self) -> None:
        if self._prompt:
            self._prompt.close()

    def _wanted_full(self) -> _Full | None:
        return None if self._session.settings.plain else self._full

    @cached_property
    def _plain(self) -> PlainPrompt:
        return PlainPrompt()

    @cached_property
    def _full(self) -> _Full | None:
        if os.environ.get("TERM", "").lower() in ("dumb", "unknown"):
            return None
        # What prompt-toolkit raises when it cannot start is private, and differs by system.
        try:
            from assistant.cli.prompt import FullPrompt
            from assistant.cli.screen import Screen

            screen = Screen()
            return _Full(FullPrompt(self._session, screen.output), screen)
        except Exception:
            logging.getLogger("assistant").exception("The full prompt could not start.")
            return None
