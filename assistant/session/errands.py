"""Carries out the Commands that need settings, files or a running search."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, assert_never

from assistant.dialogue.handlers import new_games
from assistant.dialogue.scene import Outcome, Scene, Search, refuse, tell
from assistant.events import Event
from assistant.events.lesson import ClockReads
from assistant.events.practice import PracticeNote, ProgressNotKept
from assistant.events.refusals import Reason, Refusal
from assistant.events.saves import LeftUnsaved, SaveFailed
from assistant.events.settings import SettingNote, SettingsAre, TaughtWords
from assistant.events.talk import TalkNews
from assistant.narration.narrator import Style
from assistant.session import files
from assistant.session.logbook import Logbook
from assistant.session.preferences import Adjustment, Preferences, adjustment
from assistant.session.seat import Seats
from assistant.storage.journal import Replay
from assistant.storage.keeper import Keeper
from assistant.storage.whole_files import cause_of
from grammar.commands.talk import (
    Export,
    FileCommand,
    FileRequest,
    PrintWorksheet,
    ProgressErrand,
    SessionRequest,
    SettingCommand,
)


class Chore(NamedTuple):
    outcome: Outcome
    # What can wait until the reply has been put into words. It gives any warnings.
    finish: Callable[[], Sequence[Event]] = tuple
    style: Style | None = None  # for the reply, if the line changes it
    is_paged: bool = True  # False tells it whole, and leaves the seat's place in its last reply


def run_errand(
    command: SettingCommand | FileCommand | PrintWorksheet | ProgressErrand | SessionRequest,
    scene: Scene,
    seats: Seats,
    preferences: Preferences,
    keeper: Keeper | None,
    logbook: Logbook,
    *,
    is_served: bool,
) -> Chore:
    settings = preferences.settings
    if isinstance(command, SettingCommand):
        return _adjust(command, scene, seats, preferences)
    if is_served and keeper and command == Export("key"):  # it needs the solver, and others play on
        search = Search(lambda _: files.export("key", scene.table), _exported)
        return Chore(Outcome(scene, "done", search=search))
    if isinstance(command, PrintWorksheet):
        from assistant.session.worksheets import print_worksheet  # Jinja2 is slow to import

        return Chore(
            print_worksheet(command, scene) if keeper else refuse(scene, Reason.NOT_SAVING)
        )
    if isinstance(command, ProgressErrand):
        return Chore(_progress(command, scene, keeper, logbook))
    if isinstance(command, FileCommand):
        return Chore(_file(command, scene, keeper))
    match command:
        case SessionRequest.STOP:
            return Chore(tell(scene, seats[scene.author.seat].stop_search()))
        case SessionRequest.QUIT:
            return Chore(tell(scene, *_farewell(keeper if scene.table.lines else None)))
        case SessionRequest.TAUGHT:
            return Chore(
                tell(
                    scene,
                    TaughtWords(settings.words) if settings.words else SettingNote.NO_WORDS_TAUGHT,
                )
            )
        case SessionRequest.SETTINGS:
            style = seats.style_of(scene.author, settings)
            own = replace(settings, detail=style.detail, nato=style.nato)
            return Chore(tell(scene, SettingsAre(own, scene.game)))
    assert_never(command)


def _farewell(keeper: Keeper | None) -> list[Event]:
    if keeper is None:
        return [TalkNews.GOODBYE]
    news = [
        LeftUnsaved(each.path, each.cause) if isinstance(each, SaveFailed) else each
        for each in keeper.flush(again=True)
    ]
    return [TalkNews.GOODBYE_SAVED if keeper.is_saved else TalkNews.GOODBYE, *news]


def _adjust(command: SettingCommand, scene: Scene, seats: Seats, preferences: Preferences) -> Chore:
    change = adjustment(command, preferences.settings)
    if not isinstance(change, Adjustment):
        return Chore(refuse(scene, change))
    style = {name: value for name, value in change.values.items() if name in ("detail", "nato")}

    def finish() -> list[Event]:
        own = seats[scene.author.name]
        for name, value in style.items():
            if scene.named:
                setattr(own, name, value)
            elif not own.is_guarded:
                # The shared microphone's new style must not be hidden by that of the team in turn.
                setattr(own, name, None)
        return [] if style and scene.named else preferences.update(**change.values)

    new_style = replace(seats.style_of(scene.author, preferences.settings), **style)
    return Chore(tell(scene, change.news), finish, new_style)


def _progress(
    command: ProgressErrand, scene: Scene, keeper: Keeper | None, logbook: Logbook
) -> Outcome:
    if command is ProgressErrand.EXPORT_PROGRESS:
        own = scene.progress.of(scene.progress.who)
        return filed(None, [files.export_progress(own) if keeper else Reason.NOT_SAVING], scene)
    try:
        logbook.erase()
    except OSError as error:
        return refuse(scene, ProgressNotKept(cause_of(error)))
    return tell(scene, PracticeNote.PROGRESS_ERASED)


def _file(command: FileCommand, scene: Scene, keeper: Keeper | None) -> Outcome:
    if keeper is None:
        if command is FileRequest.RESUME_LAST and scene.table.earlier:
            return new_games.reopen(1, scene)
        return refuse(scene, Reason.NOT_SAVING)
    return filed(*files.carry_out(command, scene.table, keeper), scene)


def _exported(news: Sequence[Event], scene: Scene) -> Outcome:
    return filed(None, news, scene)


def filed(replay: Replay | None, news: Sequence[Event], scene: Scene) -> Outcome:
    """What came of a file's errand. `replay` is any saved game that play now goes on in."""
    if replay:
        outcome = new_games.resumed(replace(scene, table=replay.table), replay.timer_used)
        # A lesson clock that is in use goes on, as it does from one game to the next.
        if (clock := replay.margin.clock) and not scene.memory.clock:
            reading = ClockReads(clock.left(scene.now), is_running=False)
            outcome = outcome.remembering(clock=clock).also(reading)
        return replace(outcome, events=(*news, *outcome.events))
    failed = any(isinstance(each, Refusal) for each in news)
    return Outcome(scene, "refused" if failed else "done", tuple(news))
