"""Who is playing, and how the teams of the activity are doing."""

from __future__ import annotations

from enum import Enum, auto, nonmember
from typing import TYPE_CHECKING

from assistant.events.audience import Audience, ForBoard, ForEveryone, ForSpeaker

if TYPE_CHECKING:
    from assistant.games.activity.record import TeamRecord


class TeamsSeated(ForEveryone):
    names: tuple[str, ...]


class PlayersSeated(ForEveryone):
    players: tuple[str, ...]


class Renamed(ForEveryone):
    old: str
    new: str


class AttemptBegins(ForBoard):
    attempt: int
    allowed: int


class AttemptGranted(ForBoard):
    allowed: int


class AttemptsOver(ForBoard):
    record: TeamRecord


class ClosingQuestion(ForBoard):
    piece: str


class TeamsAre(ForSpeaker):
    names: tuple[str, ...]
    team: str | None


class NameSoundsLike(ForSpeaker):
    name: str
    what: str


class NamesSoundAlike(ForSpeaker):
    first: str
    second: str


class LineStays(ForSpeaker):
    name: str


class TakenOff(ForSpeaker):
    team: str


class AttemptsToCome(ForSpeaker):
    count: int


class RecordIs(ForSpeaker):
    record: TeamRecord


class Standings(ForSpeaker):
    records: tuple[TeamRecord, ...]
    planning: tuple[str | None, ...]


class Results(ForSpeaker):
    records: tuple[TeamRecord, ...]


class AttemptNews(Enum):
    audience = nonmember(Audience.BOARD)

    ATTEMPT_GIVEN_UP = auto()
    PRACTICE_BEGINS = auto()


class TeamNote(Enum):
    audience = nonmember(Audience.SPEAKER)

    NO_TEAMS = auto()
    FREE_PLAY = auto()


TeamEvent = (
    TeamsSeated
    | PlayersSeated
    | Renamed
    | AttemptBegins
    | AttemptGranted
    | AttemptsOver
    | ClosingQuestion
    | TeamsAre
    | NameSoundsLike
    | NamesSoundAlike
    | LineStays
    | TakenOff
    | AttemptsToCome
    | RecordIs
    | Standings
    | Results
    | AttemptNews
    | TeamNote
)
