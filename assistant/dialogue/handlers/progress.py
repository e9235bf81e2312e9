"""Answers about a player's progress, and says whose is being kept."""

from typing import assert_never

from assistant.dialogue.name_checks import unusable
from assistant.dialogue.scene import Outcome, Scene, refuse, tell
from assistant.events import Event
from assistant.events.practice import (
    CourseIs,
    DayWas,
    PracticeNote,
    ProgressIs,
    ShallErase,
    SignedIn,
    TrendIs,
    WereTheyYours,
)
from assistant.events.questions import IsThat
from assistant.practice.course import course
from assistant.practice.progress import (
    GUEST,
    Arrival,
    Progress,
    days_before,
    first_solves,
    steps_done,
    tally,
    tally_on,
)
from grammar.commands.practice import ProgressQuery, SignIn
from grammar.commands.talk import ProgressErrand
from grammar.names import sounds_like_talk

_FEWEST_FOR_A_TREND = 3  # solves on each side
_MOST_FOR_A_TREND = 10


def handle(command: SignIn | ProgressQuery, scene: Scene) -> Outcome:
    own = scene.own_results
    match command:
        case SignIn():
            return _sign_in(command, scene)
        case ProgressQuery.WHO_AM_I:
            return tell(scene, _signed_in(scene.progress), PracticeNote.HOW_TO_SWITCH)
        case ProgressQuery.LIST_COURSE:
            return tell(scene, CourseIs(course(), steps_done(own)))
        case ProgressQuery.MY_PROGRESS:
            return summary(scene)
        case ProgressQuery.PROGRESS_TODAY | ProgressQuery.PROGRESS_YESTERDAY:
            is_today = command is ProgressQuery.PROGRESS_TODAY
            day = days_before(scene.today, 2)[is_today]
            return tell(scene, DayWas(tally_on(day, own), is_today))
        case ProgressQuery.MY_TREND:
            known = [each for each in first_solves(own) if each.over is not None]
            count = min(len(known) // 2, _MOST_FOR_A_TREND)
            if count < _FEWEST_FOR_A_TREND:
                return tell(scene, PracticeNote.TOO_SOON_FOR_TREND, *summary(scene).events)
            return tell(scene, TrendIs(tally(known[-2 * count : -count]), tally(known[-count:])))
    assert_never(command)


def summary(scene: Scene) -> Outcome:
    progress, own = scene.progress, scene.own_results
    warning = [PracticeNote.PROGRESS_IS_DAMAGED] * progress.is_damaged
    if not first_solves(own):
        return tell(scene, *warning, PracticeNote.NO_PROGRESS)
    return tell(scene, *warning, ProgressIs(progress.who, own, scene.today, len(course())))


def errand(command: ProgressErrand, scene: Scene) -> Outcome:
    who = scene.progress.who
    if not (own := scene.own_results):
        return refuse(scene, PracticeNote.NO_PROGRESS)
    is_erasing = command is ProgressErrand.ERASE_PROGRESS
    doubt = ShallErase(who, len(first_solves(own))) if is_erasing else None
    return Outcome(scene, "done", errand=command, doubt=doubt)


def _sign_in(command: SignIn, scene: Scene) -> Outcome:
    progress = scene.progress
    if scene.game.names[1:]:
        return refuse(scene, PracticeNote.PROGRESS_IS_FOR_ONE)
    known = GUEST if command.name.casefold() in ("guest", "the guest", "a guest") else None
    known = progress.called(command.name) if known is None else known
    if known is None and (problem := unusable([command.name])):
        return refuse(scene, problem)
    was_guest = command.was_guest and known is None and progress.who == GUEST
    arrival = Arrival(command.name if known is None else known, was_guest)
    outcome = tell(scene.but(entries=(arrival,)), _signed_in(progress.after(arrival)))
    is_odd = known is None and (" " in command.name or sounds_like_talk([command.name]))
    solved = len(first_solves(progress.of(GUEST))) * was_guest
    doubt: Event | None = WereTheyYours(command.name, solved) if solved else None
    if command.in_passing and known is None:
        doubt = doubt or IsThat(f"practise as {command.name}")
    return outcome.but(doubt=doubt, unsure=is_odd)  # "my name is not important"


def _signed_in(progress: Progress) -> SignedIn:
    solved = len(first_solves(progress.of(progress.who)))
    return SignedIn(progress.who, solved, progress.people[1:])
