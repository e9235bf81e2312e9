"""The sentences for `events.teams`."""

from collections.abc import Sequence
from itertools import groupby
from typing import assert_never

from assistant.events.teams import (
    AttemptBegins,
    AttemptGranted,
    AttemptNews,
    AttemptsOver,
    AttemptsToCome,
    ClosingQuestion,
    LineStays,
    NameSoundsLike,
    NamesSoundAlike,
    PlayersSeated,
    RecordIs,
    Renamed,
    Results,
    Standings,
    TakenOff,
    TeamEvent,
    TeamNote,
    TeamsAre,
    TeamsSeated,
)
from assistant.games.activity.record import Attempt, Ending, TeamRecord
from assistant.games.contest.match import UNNAMED
from assistant.narration.wording import batches, counted, listed, the

_ENDINGS = {
    Ending.SOLVED: "solved it in",
    Ending.STARTED_OVER: "was dropped after",
    Ending.GAVE_UP: "was given up after",
    Ending.AWARDED: "was awarded after",
    Ending.UNDER_WAY: "is under way, with",
}


def sentence(e: TeamEvent) -> str:
    match e:
        case TeamsSeated():
            return (
                f"Welcome to {listed(e.names)}, each with a board of its own. Begin a line with "
                "a team's name."
            )
        case PlayersSeated() if e.players == (UNNAMED,):
            return "You are on your own. For a contest, say players are, and your names."
        case PlayersSeated():
            return f"Playing now: {listed(e.players)}."
        case Renamed():
            return f"{e.old} will now be called {e.new}."
        case AttemptBegins():
            return f"This is attempt {e.attempt} of {e.allowed}."
        case AttemptGranted():
            return f"The host has granted another attempt, which makes {e.allowed}."
        case AttemptsOver():
            return attempts_over(e.record)
        case ClosingQuestion():
            return (
                f"Here is one to talk over. Why can {the(e.piece)} not stop on a target that it "
                "passes?"
            )
        case AttemptNews.ATTEMPT_GIVEN_UP:
            return "That attempt was given up."
        case AttemptNews.PRACTICE_BEGINS:
            return "From here it is practice, and unscored."
        case TeamsAre():
            return (
                f"The teams playing now include {listed(e.names)}. The team last addressed was "
                f"{e.team}."
            )
        case NameSoundsLike():
            return (
                f"Careful, the name {e.name} sounds like a {e.what}, so I may mishear it. "
                "Renaming would be safer."
            )
        case NamesSoundAlike():
            return (
                f"Careful, the names {e.first} and {e.second} sound alike, so I may mix them up. "
                "Renaming would be safer."
            )
        case LineStays():
            return f"So the line stays with {e.name}."
        case TakenOff():
            return f"It came off the board of {e.team}."
        case AttemptsToCome():
            return f"After it you will have {e.count} more."
        case RecordIs():
            return record(e.record)
        case Standings():
            return standings(e.records, e.planning)
        case Results():
            return results(e.records)
        case TeamNote.NO_TEAMS:
            return "There are no teams. To name some, say teams are, and their names."
        case TeamNote.FREE_PLAY:
            return "This is free play, so attempts are not counted."
    assert_never(e)


def _outcome(attempt: Attempt) -> str:
    practice = "" if attempt.scored else ", which is unscored,"
    hints = f", and used {counted(attempt.hints, 'hint')}" if attempt.hints else ""
    length = counted(attempt.route.moves, "move")
    return f"Attempt {attempt.number}{practice} {_ENDINGS[attempt.ending]} {length}{hints}."


def record(record: TeamRecord) -> str:
    parts = []
    for attempt in record.attempts:
        parts.append(_outcome(attempt))
        moves = enumerate(attempt.route.moves, start=1)
        parts += [f"Move {n} took {the(s.piece)} {s.direction} to {s.stop}." for n, s in moves]
    return " ".join(parts) or "The record is empty."


def attempts_over(record: TeamRecord) -> str:
    scored = [attempt for attempt in record.attempts if attempt.scored]
    wins = sum(attempt.ending is Ending.SOLVED for attempt in scored)
    head = f"That was the last of {counted(scored, 'attempt')}."
    if record.best is None:
        return f"{head} None reached the target."
    return f"{head} {wins} of them succeeded, the best in {counted(record.best, 'move')}."


def standings(records: Sequence[TeamRecord], planning: Sequence[str | None]) -> str:
    parts = []
    for each in records:
        team, tried = each.team or "You", len(_scored_and_begun(each))
        if each.best is not None:
            parts.append(f"{team} succeeded, and used {counted(tried, 'attempt')}.")
        elif tried:
            parts.append(f"{team} began {counted(tried, 'attempt')}, with no success yet.")
        elif each.team in planning:
            parts.append(f"{team} began writing a first plan.")
        else:
            parts.append(f"{team} made no attempt yet.")
    return " ".join(parts)


def _scored_and_begun(record: TeamRecord) -> list[Attempt]:
    return [attempt for attempt in record.attempts if attempt.scored and attempt.route.moves]


def results(records: Sequence[TeamRecord]) -> str:
    done = sorted((each for each in records if each.best), key=lambda each: each.best or 0)
    parts: list[str] = []
    for best, tied in groupby(done, lambda each: each.best or 0):
        names = [_with_hints(each) for each in tied]
        lead = "The next best came from" if parts else "The best route came from"
        parts.append(f"{lead} {listed(names)}, with {counted(best, 'move')}.")
    if not done:
        return "No route has been completed yet, so there is nothing to compare."
    rest = [each.team for each in records if not each.best]
    return " ".join(
        [*parts, *(f"There is no completed route from {listed(b)}." for b in batches(rest, 6))]
    )


def _with_hints(record: TeamRecord) -> str:
    """Only the hints that came before the best route can have helped it."""
    best = next(
        attempt.number
        for attempt in _scored_and_begun(record)
        if attempt.route.solved and len(attempt.route.moves) == record.best
    )
    hints = sum(attempt.hints for attempt in record.attempts[:best])
    return f"{record.team or 'you'}{' after ' + counted(hints, 'hint') if hints else ''}"
