"""The full prompt: history, completion, and lines that are submitted without a key."""

import asyncio
import contextlib
import re
import time
from collections import deque
from collections.abc import Callable, Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import Output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.shortcuts import CompleteStyle

from assistant.cli.lines import LONGEST_KEPT, TICK, Line
from assistant.cli.output import printable, write
from assistant.cli.plain import PROMPT
from assistant.session.session import Session
from grammar.lattice.own_words import without_closing_word
from grammar.lattice.splitting import split

# Long enough for the full stop or the newline that a dictation tool sends after the word.
CLOSING_WORD_WAIT = 0.3


class FullPrompt:
    """Raises if prompt-toolkit cannot drive this terminal."""

    def __init__(self, session: Session, output: Output) -> None:
        self._session = session
        if isinstance(output, Vt100_Output):
            # Only a toolbar needs the cursor's row, and some terminals never answer the question.
            output.enable_cpr = False
        keys = KeyBindings()
        keys.add(Keys.BracketedPaste)(self._paste)
        keys.add(Keys.ControlJ)(self._line_feed)
        self._prompt: PromptSession[str | None] = PromptSession(
            PROMPT,
            completer=_GrammarCompleter(session),
            complete_while_typing=False,
            complete_style=CompleteStyle.MULTI_COLUMN,
            reserve_space_for_menu=5,
            key_bindings=keys,
            output=output,
        )
        self._prompt.default_buffer.on_text_changed += self._note_change
        self._prompt.default_buffer.on_text_insert += self._note_insertion
        self._held_keyboard = contextlib.ExitStack()
        self._holding = False
        self._pasted: deque[str] = deque()  # whole lines that wait their turn
        self._half_typed = Document()
        self._began: float | None = None
        self._last_key = 0.0
        self._dictated = False  # a line recalled from history must not submit itself

    def read(self, has_news: Callable[[], bool]) -> Line | None:
        if self._pasted:
            text = self._pasted.popleft()
            write(PROMPT + text)
            self._prompt.history.append_string(text)
            return Line(text, self._last_key)
        app = self._prompt.app
        if not self._holding:
            # Otherwise keys that arrive between two prompts are echoed into the reply.
            self._held_keyboard.enter_context(app.input.raw_mode())
            self._holding = True
        app.erase_when_done = False
        carried, self._half_typed = self._half_typed, Document()

        def start_watching() -> None:
            app.create_background_task(self._watch(has_news))

        line = self._prompt.prompt(default=carried, pre_run=start_watching)
        if line is None:
            return None
        began, self._began = self._began, None
        return Line(line[:LONGEST_KEPT], began)

    @property
    def waiting(self) -> bool:
        """Whether it holds text that another prompt would lose."""
        return bool(self._pasted or self._half_typed.text)

    def close(self) -> None:
        """Gives the keyboard back until the next read."""
        self._held_keyboard.close()
        self._holding = False

    async def _watch(self, has_news: Callable[[], bool]) -> None:
        app, buffer = self._prompt.app, self._prompt.default_buffer
        while True:
            await asyncio.sleep(TICK)
            if app.is_done:
                return
            if self._submits_itself(buffer):
                buffer.validate_and_handle()
            elif has_news():
                self._half_typed = buffer.document
                app.erase_when_done = True
                app.exit(result=None)

    def _submits_itself(self, buffer: Buffer) -> bool:
        if not self._dictated or not buffer.text.strip() or buffer.complete_state:
            return False
        settings = self._session.settings
        quiet = time.monotonic() - self._last_key
        if 0 < settings.submit_pause <= quiet:
            return True
        return quiet >= CLOSING_WORD_WAIT and _ends_with(buffer.text, settings.closing_word)

    def _note_change(self, buffer: Buffer) -> None:
        self._last_key = time.monotonic()
        self._began = (self._began or self._last_key) if buffer.text else None
        self._dictated = False

    def _note_insertion(self, _buffer: Buffer) -> None:
        self._dictated = True

    def _paste(self, event: KeyPressEvent) -> None:
        first, *later = (printable(part[:LONGEST_KEPT]) for part in re.split("[\r\n]", event.data))
        buffer = event.current_buffer
        buffer.insert_text(first)
        if not later:
            return
        self._last_key, self._dictated = time.monotonic(), True
        self._half_typed = Document(later.pop())
        self._pasted.extend(line for line in later if line.strip())
        if buffer.text.strip() or not (self._pasted or self._half_typed.text):
            buffer.validate_and_handle()
        else:
            event.app.erase_when_done = True
            event.app.exit(result=None)

    def _line_feed(self, event: KeyPressEvent) -> None:
        """The second half of a CRLF must not submit an empty line."""
        if event.current_buffer.text:
            event.current_buffer.validate_and_handle()


def _ends_with(text: str, word: str) -> bool:
    """As the grammar sees it, so that the line is sent whenever the word would be dropped."""
    return bool(word) and without_closing_word(words := split(text), word) != words


class _GrammarCompleter(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(self, document: Document, _event: CompleteEvent) -> Iterator[Completion]:
        before = document.text_before_cursor
        partial = before.rpartition(" ")[2]
        for words in self._session.completions(before):
            yield Completion(printable(words), start_position=-len(partial))
