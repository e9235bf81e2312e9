"""A search in a thread of its own, so that the prompt and the microphone stay alive."""

import threading
from typing import Any

from assistant.dialogue.scene import Outcome, Scene, Search
from assistant.events import Event
from assistant.events.hints import HintNote, SearchGaveUp, SearchProgress
from assistant.events.talk import ForName, TalkNote
from assistant.games.activity.game import Activity
from assistant.games.table import Table, layout_of, route_of
from assistant.session.terms import Terms
from assistant.solver.solution import Watch

PATIENCE = 0.4  # seconds that a reply waits for a search before it says that it is searching
_PROGRESS_EVERY = 8.0
_TIME_TO_STOP = 2.0


class Job:
    def __init__(self, search: Search[Any], asked: Outcome, terms: Terms, *, waits: bool) -> None:
        """Unless it `waits`, nobody is kept waiting for its thread, and its notice comes later."""
        self.author, self.terms = asked.scene.author, terms
        self.owes_notice, self._waits = not waits, waits
        self.lead = tuple(each for each in asked.events if isinstance(each, ForName))
        self._search = search
        self._basis = self._basis_in(asked.scene.table)
        self._watch = Watch()
        self._result: Any = None
        self._fault: Exception | None = None
        self._reported_at = asked.scene.now
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def finishes_within(self, seconds: float | None) -> bool:
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def report(self, scene: Scene) -> Outcome:
        if self._fault:
            raise self._fault
        return self._search.then(self._result, scene)

    def is_stale(self, table: Table) -> bool:
        """Another team's move, or a bid, leaves the question as it was."""
        return self._basis_in(table) != self._basis

    def stop(self) -> Event:
        self._watch.stop()
        self._thread.join(_TIME_TO_STOP if self._waits else 0)
        proved = self._watch.at_least
        return SearchGaveUp("stopped", proved) if proved > 1 else TalkNote.STOPPED

    def close(self) -> None:
        self._watch.stop()
        self._thread.join(_TIME_TO_STOP)

    def notice(self) -> Event:
        return HintNote.COMPILING if self._watch.compiling else HintNote.SEARCHING

    def progress(self, now: float) -> Event | None:
        if self.owes_notice and now - self._reported_at >= PATIENCE:
            self.owes_notice = False
            return self.notice()
        if now - self._reported_at < _PROGRESS_EVERY:
            return None
        self._reported_at, proved = now, self._watch.at_least
        return SearchProgress(proved) if proved > 1 else HintNote.STILL_SEARCHING

    def _basis_in(self, table: Table) -> object:
        game = table.game
        if isinstance(game, Activity) and game.names and not self.lead:
            return table.earlier  # the key or a new puzzle, which no team's move bears on
        if isinstance(game, Activity):
            own = [t.history.present.route for t in game.teams if t.name == self.author.name]
            return table.earlier, own, game.hints
        return table.earlier, route_of(game) or layout_of(game)

    def _run(self) -> None:
        try:
            self._result = self._search.run(self._watch)
        except Exception as error:
            self._fault = error
