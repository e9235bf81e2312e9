"""One game that several seats share. A line is tried, narrated, saved, and only then committed."""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from math import inf
from random import Random
from typing import Any

from assistant.dialogue import coaching, round_memory, turn
from assistant.dialogue.memory import Author, Memory
from assistant.dialogue.scene import Outcome, Scene, refuse, tell
from assistant.events import Event
from assistant.events.openings import Welcome
from assistant.events.refusals import Reason, UnknownSeat
from assistant.events.settings import NamingSet
from assistant.events.talk import ForName, TalkNote
from assistant.games.activity.game import Activity
from assistant.games.dice import Dice
from assistant.games.setups import Setup
from assistant.games.table import Game, Table, new_game
from assistant.narration.narrator import Style, narrate
from assistant.reply import Expectation, Reply, View, Weighing
from assistant.rules.route import begin
from assistant.session import forecast, snapshot
from assistant.session.errands import Chore, filed, run_errand
from assistant.session.event_json import as_json
from assistant.session.feed import ONLOOKER, Feed, Hearing, Letter, deliver, heard_at, letters_for
from assistant.session.logbook import Logbook
from assistant.session.preferences import Preferences
from assistant.session.reader import Reader, situation_for
from assistant.session.recorder import Recorder
from assistant.session.replies import fault_reply, joined
from assistant.session.save_names import with_listed_name
from assistant.session.search import PATIENCE, Job
from assistant.session.seat import Seat, Seats, seat_called
from assistant.session.terms import NO_TERMS, Guard, Terms
from assistant.storage.journal import Replay
from assistant.storage.keeper import Keeper
from assistant.storage.settings import Settings
from grammar.commands.talk import FileCommand, FileRequest, Recall, SessionRequest

LONGEST_LINE = 4000
_USELESS = Weighing("refused", "refusal", "", 0, 0.0)


def today() -> str:
    return time.strftime("%Y-%m-%d")


class Session:
    """Safe to call from several threads. With `background`, long searches end through `poll`.

    One that is `served` to many devices waits for no search at all, and saves its scratch boards.
    """

    def __init__(
        self,
        setup: Setup,
        rng: Random,
        *,
        preferences: Preferences | None = None,
        keeper: Keeper | None = None,
        logbook: Logbook | None = None,
        clock: Callable[[], float] = time.monotonic,
        calendar: Callable[[], str] = today,
        background: bool = False,
        served: bool = False,
    ) -> None:
        self.table = Table(new_game(setup))
        self.finished = False
        self.receipts: Sequence[str] = ()  # of the lines in the save that it went on from
        self._memory, self._dice = Memory(), Dice(rng.getstate())
        self._clock, self._background, self._served = clock, background, served
        self._calendar = calendar
        self._preferences = preferences or Preferences(Settings())
        self._recorder = Recorder(setup, keeper, served=served)
        self._logbook = logbook or Logbook()
        self._seats = Seats()
        self._feeds: list[Feed] = []
        self._opening: list[Event] = [Welcome(self.game)]
        self._reader = Reader()
        self._has_acted = False  # on the line in hand, so that a fault is reported truly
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

    @property
    def keeper(self) -> Keeper | None:
        return self._recorder.keeper

    def take_up(self, replay: Replay | None, news: Sequence[Event]) -> None:
        """Before the greeting: goes on from a save, and adds what was found on opening it."""
        if replay:
            outcome = filed(replay, [], self._scene())
            self.table, self._memory = outcome.scene.table, outcome.scene.memory
            if self._served:
                scratches = replay.margin.scratch_routes(begin(outcome.scene.route.puzzle))
                self._memory = replace(self._memory, scratches=scratches)
                self.receipts = replay.margin.receipts
            self._recorder.go_on_from(replay)
            self._opening = list(outcome.events)
        self._opening[:0] = news  # a warning must not wait on a later page

    def greeting(self) -> Reply:
        with self._lock:
            scene = self._scene()
            lead = [ForName(scene.team)] if scene.team else []
            events = [*lead, *self._opening, *coaching.next_step(scene), TalkNote.GREETING]
            if self._background and self.settings.wake_word:
                events.append(NamingSet("wake_word", self.settings.wake_word))
            if self._background:
                events += coaching.invitation(scene, is_new=not self.settings.greeted)
            if self._background and not self.settings.greeted:
                events += [TalkNote.OFFER_PLAIN] * (not self.settings.plain)
                events += self._preferences.update(greeted=True)
            return self._commit(Chore(tell(scene, *events)))

    def say(
        self,
        text: str,
        *,
        seat: str | None = None,
        began: float | None = None,
        unsure: bool = False,
        terms: Terms = NO_TERMS,
    ) -> Reply:
        """`unsure` says that the words themselves may have been misheard. It never raises."""
        with self._lock:
            overdue: list[Reply] = []
            try:
                source = seat_called(seat, self.game)
                if isinstance(source, UnknownSeat):
                    return Reply("refused", narrate([source]), "refused", as_json([source]))
                self._tick()  # the timer may have run out with nobody polling
                overdue, self._has_acted = self._news_for(source), False
                reply = self._say(text, self._scene(source, began), unsure, terms)
            except Exception as error:  # a fault of ours must not end someone's game
                reply = fault_reply(error, changed=self._has_acted)
            return joined(overdue, reply)

    def carry_out(self, order: Callable[[Scene], Outcome], terms: Terms = NO_TERMS) -> Reply:
        """Does for the shared microphone what a form asks, with no words that could be misread."""
        with self._lock:
            try:
                self._has_acted, start = False, self._scene()
                outcome = self._search(round_memory.follow(start, order(start)), start, terms)
                return self._commit(Chore(outcome, is_paged=False), terms, heard="")
            except Exception as error:
                return fault_reply(error, changed=self._has_acted)

    def poll(self, seat: str | None = None) -> list[Reply]:
        """Moves the timer and the searches on, and gives what they have to say to one seat."""
        with self._lock:
            try:
                self._has_acted = False
                self._tick()
                for each in list(self._seats.values()):
                    self._follow_search(each)
                return self._news_for(seat)
            except Exception as error:
                return [fault_reply(error, changed=self._has_acted)]

    def poll_all(self) -> dict[str | None, list[Reply]]:
        with self._lock:
            first = self.poll()
            return {name: self._news_for(name) for name in list(self._seats)} | {None: first}

    def follow(self, seat: str | None = None, hears: Hearing | None = None) -> Feed:
        """Raises ValueError for a seat that is not in the game."""
        with self._lock:
            source = seat if seat == ONLOOKER else seat_called(seat, self.game)
            if isinstance(source, UnknownSeat):
                raise ValueError(narrate([source]))
            self._feeds.append(Feed(source, hears))
            return self._feeds[-1]

    def unfollow(self, feed: Feed) -> None:
        with self._lock:
            self._feeds.remove(feed)

    def scene(self, seat: str | None = None) -> Scene:
        """The present as a value, which later lines leave alone."""
        with self._lock:
            return self._scene(seat)

    def searches(self) -> dict[str | None, Job]:
        with self._lock:
            return {name: seat.job for name, seat in self._seats.items() if seat.job}

    def style_at(self, seat: str | None) -> Style:
        with self._lock:
            return self._seats.style_of(Author(seat, seat), self.settings)

    def weigh(self, text: str, seat: str | None = None, guard: Guard | None = None) -> Weighing:
        scene = self.scene(seat)
        text = text[:LONGEST_LINE]
        is_echo = self._seats[scene.author.seat].own_words.are_in(text)
        heard = self._reader.by_grammar(text, scene, self.settings, unsure=is_echo)
        outcome = turn.respond(heard, scene)
        if guard and guard.denial(scene, outcome):
            return _USELESS
        return forecast.weighing(heard.parses, scene, outcome)

    def expecting(self) -> Expectation:
        with self._lock:
            return forecast.expectation(self._scene(), self.settings)

    def completions(
        self, text: str, seat: str | None = None, guard: Guard | None = None, tries: float = inf
    ) -> list[str]:
        """It holds up no line, and offers no more whole phrases once it has had its `tries`."""
        from assistant.session.suggestions import suggestions  # piped play has no use for them

        scene, tried = self.scene(seat), count()

        def weigh(line: str) -> Weighing:
            return self.weigh(line, seat, guard) if next(tried) < tries else _USELESS

        return suggestions(text, scene, situation_for(scene, self.settings), weigh)

    def state(self) -> dict[str, Any]:
        with self._lock:
            self._tick()
            return snapshot.state_of(self.game, self._memory.timing, self._clock())

    def view(self) -> View:
        scene = self.scene()
        return snapshot.view_of(scene.game, scene.memory.timing, scene.now, scene.memory.clock)

    def dumps(self) -> str:
        with self._lock:
            self._tick()
            return self._recorder.text(self._scene())

    def close(self) -> None:
        with self._lock:
            for name, job in self.searches().items():
                job.close()
                self._seats[name].job = None
            self._recorder.close(self._scene())

    def _scene(self, seat: str | None = None, began: float | None = None) -> Scene:
        now = self._clock()
        began = now if began is None else began
        return Scene(
            self.table,
            self._memory,
            self._dice,
            now,
            began,
            Author(seat, seat),
            today=self._calendar(),
            progress=self._logbook.progress,
        )

    def _say(self, text: str, start: Scene, unsure: bool, terms: Terms) -> Reply:
        if terms.guard:
            self._seats[start.author.seat].guard()
        if len(text) > LONGEST_LINE:
            return self._commit(Chore(refuse(start, Reason.TOO_LONG)), terms)
        is_paging = self._seats.pager_of(start).has_more
        unsure |= self._seats[start.author.seat].own_words.are_in(text)
        heard = self._reader.read(text, start, self.settings, unsure=unsure, is_paging=is_paging)
        outcome = turn.respond(with_listed_name(text, heard, start, self.keeper), start)
        if denial := terms.denial(start, outcome):
            return denial
        if isinstance(errand := outcome.errand, Recall):
            return self._recall(errand, outcome.scene, text)
        chore = Chore(self._search(outcome, start, terms))
        if errand:
            self._has_acted = (
                isinstance(errand, FileCommand) and errand is not FileRequest.LIST_SAVES
            )
            chore = run_errand(
                errand,
                outcome.scene,
                self._seats,
                self._preferences,
                self.keeper,
                self._logbook,
                is_served=self._served,
            )
            chore = chore._replace(outcome=self._search(chore.outcome, start, terms))
        reply = self._commit(chore, terms, heard=text)
        self.finished |= errand is SessionRequest.QUIT
        return reply

    def _recall(self, request: Recall, scene: Scene, line: str) -> Reply:
        style = self._seats.style_of(scene.author, self.settings)
        pager, text = self._seats.pager_of(scene).recalled(request, style)
        self._seats.keep(pager if request is Recall.HEARD else replace(pager, heard=line), scene)
        self._memory = scene.memory
        return Reply("done", text)

    def _commit(self, chore: Chore, terms: Terms = NO_TERMS, *, heard: str | None = None) -> Reply:
        """Makes an outcome the present. Nothing has changed until it has been put into words."""
        outcome, scene = chore.outcome, chore.outcome.scene
        style = chore.style or self._seats.style_of(scene.author, self.settings)
        pager = self._seats[scene.author.seat].pager
        told = partial(pager.told, style=style, whole_chains=isinstance(scene.game, Activity))
        pager = told(outcome.events)
        letters = self._letters(outcome, was_asked=heard is not None or self._served)
        problems = [*self._make_present(scene, terms.receipt), *chore.finish()]
        deliver(letters)
        if terms.guard and problems:  # they name files, and only the host can mend them
            self._warn(problems)
            problems = []
        events = (
            *outcome.events,
            *problems,
            *self._seats.drop_stale_searches(self.table, scene.author.seat),
        )
        if len(events) > len(outcome.events):
            pager = told(events)
        if chore.is_paged:
            self._seats.keep(pager if heard is None else replace(pager, heard=heard), scene)
        text = pager.pages[0] if chore.is_paged else narrate(events, style)
        return Reply(outcome.status, text, snapshot.cue_for(outcome), as_json(events))

    def _make_present(self, scene: Scene, receipt: str | None = None) -> list[Event]:
        """Saves first, so that a change is on disk before any reply tells of it."""
        problems = self._recorder.record(self.table, self._memory, scene, receipt)
        if scene.entries:
            problems += self._logbook.add(scene.entries)
        self._has_acted |= scene.table is not self.table
        self.table, self._memory, self._dice = scene.table, scene.memory, scene.dice
        if scene.changes:
            self._seats.follow_names(scene.actions, self._feeds)
            for seat in self._seats.values():
                seat.timer_news = ()
        return problems

    def _letters(self, outcome: Outcome, *, was_asked: bool) -> list[Letter]:
        """What each listener is to be told. The seat that asked has the reply itself."""
        source = outcome.scene.author.seat
        feeds = [feed for feed in self._feeds if not (was_asked and feed.seat == source)]
        return letters_for(feeds, outcome, self.style_at)

    def _tick(self) -> None:
        is_timed = self._memory.timing.timer or self._memory.clock
        outcome = round_memory.tick(self._scene()) if is_timed else None
        if outcome is None:
            return
        letters = self._letters(outcome, was_asked=False)
        problems = self._make_present(outcome.scene)
        deliver(letters)
        problems += self._seats.drop_stale_searches(self.table, None)
        if self._served:  # its listeners have had the timer's news in their feeds
            self._warn(problems)
            return
        events = (*outcome.events, *problems)
        for name in (None, *self.game.names):
            self._seats[name].timer_news = heard_at(name, events, source=None, teams=False)

    def _warn(self, problems: Sequence[Event]) -> None:
        if problems:
            seat = self._seats[None]
            seat.search_news.append(seat.announce(tuple(problems), self.style_at(None)))

    def _news_for(self, seat: str | None) -> list[Reply]:
        return self._seats[seat].take_news(self.style_at(seat))

    def _search(self, outcome: Outcome, start: Scene, terms: Terms) -> Outcome:
        # A guard judges what a search found only when it is followed up.
        patience = 0 if self._served or terms.guard else PATIENCE if self._background else None
        return self._seats[outcome.scene.author.seat].search(outcome, start, terms, patience)

    def _follow_search(self, seat: Seat) -> None:
        job = seat.job
        if job is None or self.paused:
            return
        if job.finishes_within(0):
            seat.job, start = None, self._scene(job.author.seat)
            found = turn.conclude(job.author, start, job.report)
            if found.events:
                found = replace(found, events=(*job.lead, *found.events))
                denial = job.terms.denial(start, found)
                seat.search_news.append(denial or self._commit(Chore(found), job.terms))
        elif news := job.progress(self._clock()):
            style = self._seats.style_of(job.author, self.settings)
            seat.search_news.append(seat.announce((news,), style))
