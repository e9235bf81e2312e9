"""Commands about who is playing."""

from enum import Enum, auto

from grammar.frozen import Frozen


class NameTeams(Frozen):
    names: tuple[str, ...]  # none for "four teams"
    count: int | None = None


class NamePlayers(Frozen):
    names: tuple[str, ...]


class Join(Frozen):
    names: tuple[str, ...]
    as_team: bool = False  # the word "team" was said


class Leave(Frozen):
    name: str


class ChangeName(Frozen):
    old: str
    new: str


class NameAlone(Frozen):
    """Turns to a team, or answers "Who bids?"."""

    name: str


class Grant(Frozen):
    team: str | None = None


class ReadRecord(Frozen):
    team: str | None = None


class TeamQuery(Enum):
    WHO = auto()
    WHOSE_TURN = auto()
    ATTEMPTS = auto()
    STANDINGS = auto()
    RESULTS = auto()
    SCORES = auto()


TeamCommand = (
    NameTeams | NamePlayers | Join | Leave | ChangeName | NameAlone | Grant | ReadRecord | TeamQuery
)
