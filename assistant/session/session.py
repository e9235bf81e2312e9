"""The one mutable object. It holds the game and the talk, and wires the parts together."""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from random import Random
from typing import Any

from assistant.dialogue.handlers import new_games as starting
from assistant.dialogue.handlers import timer as timing
from assistant.dialogue.memory import Context, Memory
from assistant.dialogue.ranking import choose
from assistant.dialogue.scene import Outcome, Scene, refuse, tell, then
from assistant.dialogue.turn import respond
from assistant.games.actions import Begin, Reopen
from assistant.games.activity.game import Activity
from assistant.games.events import Event, Refusal, event
from assistant.games.setups import Setup
from assistant.games.table import Game, Table, new_game
from assistant.reply import Expectation, Reply, View, Weighing
from assistant.session import files, preferences
from assistant.session import pager as transcript
from assistant.session import snapshot as reporting
from assistant.session.pager import Pager
from assistant.session.preferences import Preferences
from assistant.session.search import Job
from assistant.storage import journal
from assistant.storage.folders import cache_folder
from assistant.storage.journal import Replay
from assistant.storage.keeper import Keeper
from assistant.storage.settings import Settings
from grammar.commands import Command, Parse
from grammar.completion import completions
from grammar.parser import parse

LONGEST_LINE = 4000
_PATIENCE = 0.4  # seconds that a reply waits for a search before it says that it is searching


class Session:
    """Safe to call from several threads. With `background`, long searches end through `poll`."""

    def __init__(
        self,
        setup: Setup,
        rng: Random,
        *,
        preferences: Preferences | None = None,
        keeper: Keeper | None = None,
        clock: Callable[[], float] = time.monotonic,
        background: bool = False,
    ) -> None:
        self.table = Table(new_game(setup))
        self.finished = False
        self._memory = Memory()
        self._rng, self._keeper, self._clock, self._background = rng, keeper, clock, background
        self._preferences = preferences or Preferences(Settings())
        self._opening = [event("welcome", game=self.game)]
        self._transcript = Pager()
        self._job: Job | None = None
        self._cache = cache_folder()
        self._lock = threading.RLock()

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def paused(self) -> bool:
        return self._memory.paused

    @property
    def settings(self) -> Settings:
        return self._preferences.settings

    def take_up(self, replay: Replay | None, news: Sequence[Event]) -> None:
        """Before the greeting: goes on from a save, and adds what was found on opening it."""
        if replay:
            self._opening = list(self._resume(replay).events)
        self._opening += news

    def greeting(self) -> Reply:
        with self._lock:
            events = [*self._opening, event("greeting")]
            if self._background and self.settings.wake_word:
                events.append(event("wake_word_set", value=self.settings.wake_word))
            if self._background and not (self.settings.greeted or self.settings.plain):
                events += [event("offer_plain"), *self._preferences.update(greeted=True)]
            return self._reply(Outcome(self._scene(), "done", tuple(events)))

    def say(self, text: str, *, began: float | None = None, unsure: bool = False) -> Reply:
        with self._lock:
            try:
                return self._say(text, began, unsure)
            except Exception as error:  # a fault of ours must not end someone's game
                return self._fault(error)

    def poll(self) -> list[Reply]:
        """What nobody asked for: the timer, and a search's progress and result."""
        with self._lock:
            try:
                return [reply for reply in (self._tick(), self._follow_search()) if reply]
            except Exception as error:
                return [self._fault(error)]

    def weigh(self, text: str) -> Weighing:
        with self._lock:
            scene = replace(self._scene(), rng=Random(0))
            parses = self._parse(text[:LONGEST_LINE], scene)
            return reporting.weighing(choose(parses, scene), scene, respond(parses, scene))

    def expecting(self) -> Expectation:
        with self._lock:
            return reporting.expectation(self._scene(), self.settings)

    def completions(self, text: str) -> list[str]:
        with self._lock:
            return completions(
                text, reporting.setting_for(self._scene(), self.settings), self._cache
            )

    def state(self) -> dict[str, Any]:
        return reporting.state_of(self.game)

    def view(self) -> View:
        return reporting.view_of(self.game)

    def close(self) -> None:
        with self._lock:
            self._stop_search()
            if self._keeper:
                if self._memory.timer:
                    self._save(self.table, self._scene())
                self._keeper.close()
                self._keeper = None

    def _say(self, text: str, began: float | None, unsure: bool) -> Reply:
        if len(text) > LONGEST_LINE:
            return self._reply(refuse(self._scene(), "too_long"))
        # The timer may have run out with nobody polling.
        overdue = self._tick()
        scene = self._scene(began)
        outcome = respond(self._parse(text, scene), scene, unsure=unsure)
        errand = outcome.errand
        if errand and errand.kind in transcript.KINDS:
            self._commit(outcome)
            reply = Reply("done", self._transcript.recall(errand.kind, self.settings))
        else:
            outcome = self._commit(outcome)
            if errand:
                outcome = then(outcome, lambda _: self._run_errand(errand))
            reply = self._reply(self._search(outcome))
        if not (errand and errand.kind == "heard"):
            self._transcript.heard = text
        return replace(reply, text=f"{overdue.text} {reply.text}") if overdue else reply

    def _parse(self, text: str, scene: Scene) -> list[Parse]:
        return parse(text, reporting.setting_for(scene, self.settings), self._cache)

    def _scene(self, began: float | None = None) -> Scene:
        now = self._clock()
        return Scene(
            self.table, self._memory, self._rng, now, now if began is None else began, Context()
        )

    def _commit(self, outcome: Outcome) -> Outcome:
        """Makes an outcome the present. It is on disk before any reply tells of it."""
        before, timer, scene = self.table, self._memory.timer, outcome.scene
        self.table, self._memory = scene.table, scene.memory
        if scene.actions and self._stop_search():
            outcome = outcome.also(event("search_dropped"))
        if scene.actions or scene.memory.timer != timer:
            outcome = outcome.also(*self._save(before, scene))
        return replace(outcome, scene=replace(scene, actions=()))

    def _save(self, before: Table, scene: Scene) -> list[Event]:
        if self._keeper is None:
            return []
        timer = scene.memory.timer
        line = journal.line(
            before, scene.actions, scene.table, timer.elapsed(scene.now) if timer else None
        )
        begins = any(isinstance(action, Begin | Reopen) for action in scene.actions)
        return self._keeper.add(line, begins_game=begins)

    def _reply(self, outcome: Outcome) -> Reply:
        events, team = outcome.events, outcome.scene.team
        if team is not None and events and events[0].name not in transcript.FOR_EVERYONE:
            events = (event("team", team=team), *events)
        whole_chains = isinstance(self.game, Activity)
        text = self._transcript.tell(events, self.settings, whole_chains=whole_chains)
        return Reply(outcome.status, text, reporting.cue_for(outcome))

    def _fault(self, error: Exception) -> Reply:
        self._job = None
        return self._reply(refuse(self._scene(), "fault", cause=type(error).__name__))

    def _tick(self) -> Reply | None:
        outcome = timing.tick(self._scene()) if self._memory.timer else None
        if outcome is None:
            return None
        return Reply("done", self._transcript.announce(self._commit(outcome).events, self.settings))

    def _search(self, outcome: Outcome) -> Outcome:
        if outcome.search is None:
            return outcome
        self._stop_search()
        job = Job(outcome.search, self._clock())
        if job.finishes_within(_PATIENCE if self._background else None):
            return then(outcome, lambda _: self._commit(job.conclude(self._scene())))
        self._job = job
        return outcome.also(job.notice())

    def _follow_search(self) -> Reply | None:
        job = self._job
        if job is None or self.paused:
            return None
        if job.finishes_within(0):
            self._job = None
            outcome = self._commit(job.conclude(self._scene()))
            return self._reply(outcome) if outcome.events else None
        news = job.progress(self._clock())
        return Reply("done", self._transcript.announce([news], self.settings)) if news else None

    def _stop_search(self) -> Job | None:
        job, self._job = self._job, None
        if job:
            job.stop()
        return job

    def _run_errand(self, command: Command) -> Outcome:
        kind, scene = command.kind, self._scene()
        if kind in preferences.KINDS:
            return _reported(scene, self._preferences.carry_out(command))
        if kind in files.KINDS:
            return self._file_errand(command, scene)
        if kind == "stop":
            job = self._stop_search()
            return (
                tell(scene, "gave_up_stopped", at_least=job.proved)
                if job and job.proved > 1
                else tell(scene, "stopped")
            )
        if kind == "quit":
            self.finished = True
            warnings = self._keeper.flush(again=True) if self._keeper and self.table.lines else []
            saved = self._keeper and self._keeper.is_saved and self.table.lines
            return tell(scene, "goodbye_saved" if saved else "goodbye").also(*warnings)
        if kind == "taught":
            words = self.settings.words
            return tell(scene, "taught", words=words) if words else tell(scene, "no_words_taught")
        return tell(scene, "settings", values=asdict(self.settings), game=self.game)

    def _file_errand(self, command: Command, scene: Scene) -> Outcome:
        if self._keeper is None:
            if command.kind == "resume_last" and self.table.earlier:
                return self._commit(starting.reopen(1, scene))
            return refuse(scene, "not_saving")
        replay, news = files.carry_out(command, self.game, self._keeper)
        return self._resume(replay).also(*news) if replay else _reported(scene, news)

    def _resume(self, replay: Replay) -> Outcome:
        self._stop_search()
        outcome = starting.resumed(replace(self._scene(), table=replay.table), replay.timer_used)
        self.table, self._memory = outcome.scene.table, outcome.scene.memory
        return outcome


def _reported(scene: Scene, events: Sequence[Event]) -> Outcome:
    failed = any(isinstance(each, Refusal) for each in events)
    return Outcome(scene, "refused" if failed else "done", tuple(events))
