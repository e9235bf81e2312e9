"""A search in a thread of its own, so that the prompt and the microphone stay alive."""

import threading
from concurrent.futures import Future, wait
from typing import Any

from assistant.dialogue.scene import Outcome, Scene, Search
from assistant.games.events import Event, event
from assistant.solver.solution import Watch

_PROGRESS_EVERY = 8.0  # seconds


class Job:
    def __init__(self, search: Search, now: float) -> None:
        self._search = search
        self._watch = Watch()
        self._result: Future[Any] = Future()
        self._reported_at = now
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def finishes_within(self, seconds: float | None) -> bool:
        return bool(wait([self._result], seconds).done)

    def conclude(self, scene: Scene) -> Outcome:
        return self._search.then(self._result.result(), scene)

    def stop(self) -> None:
        self._watch.stop()
        self._thread.join(timeout=2)

    @property
    def proved(self) -> int:
        return self._watch.at_least

    def notice(self) -> Event:
        return event("compiling" if self._watch.compiling else "searching")

    def progress(self, now: float) -> Event | None:
        if now - self._reported_at < _PROGRESS_EVERY:
            return None
        self._reported_at, proved = now, self.proved
        return event("search_progress", at_least=proved) if proved > 1 else event("still_searching")

    def _run(self) -> None:
        try:
            self._result.set_result(self._search.run(self._watch))
        except Exception as error:
            self._result.set_exception(error)
