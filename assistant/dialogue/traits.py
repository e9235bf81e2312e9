"""What the dialogue needs to know of a Command before it is carried out."""

from typing import Literal, NamedTuple, assert_never

from assistant.games.activity.game import Activity
from assistant.games.contest.game import Contest
from assistant.games.editor import Editor
from assistant.games.table import Game
from grammar.commands import Command
from grammar.commands.contest import (
    BidCommand,
    BidRequest,
    ChipCommand,
    ChipRequest,
    ScratchRequest,
    TimerCommand,
    TimerRequest,
)
from grammar.commands.games import (
    BoxCommand,
    BoxRequest,
    Deal,
    EditorCommand,
    EditTarget,
    GameCommand,
    GameRequest,
    HintCommand,
    HintRequest,
    IsOn,
    MakePuzzle,
    RemovePiece,
)
from grammar.commands.lesson import GoToPuzzle, LessonCommand, LessonRequest, ResultsOf
from grammar.commands.mirror import AddRobot, MirrorCommand, MirrorRequest
from grammar.commands.moves import (
    CheckPlan,
    MoveCommand,
    PlanCommand,
    PlanRequest,
    Step,
    SwapSteps,
    UndoCommand,
    UndoRequest,
    WritePlan,
    steps_in,
)
from grammar.commands.practice import PracticeCommand, PracticeRequest, ProgressQuery
from grammar.commands.queries import BoardQuery, Define, Help, PlainQuery, Query
from grammar.commands.talk import (
    Errand,
    FileRequest,
    Recall,
    SessionRequest,
    SwitchCommand,
    TalkCommand,
    TalkRequest,
)
from grammar.commands.teams import (
    ChangeName,
    Grant,
    Join,
    Leave,
    NameAlone,
    NamePlayers,
    NameTeams,
    ReadRecord,
    TeamCommand,
    TeamQuery,
)
from grammar.parser import Parse

# A change needs every word understood. A query may leave words out.
Nature = Literal["change", "query"]
Games = tuple[type[Game], ...]

_ANY: Games = (Activity, Contest, Editor)
_PLAY: Games = (Activity, Contest)
_LAYING_OUT: Games = (Editor, Contest)


class Traits(NamedTuple):
    nature: Nature
    games: Games = _ANY  # where it has a meaning, its home first
    personal: bool = False  # it is about the speaker's own board, so the reply names the team


def traits(command: Command, game: Game) -> Traits:
    if isinstance(command, MoveCommand | PlanCommand | UndoCommand):
        return _of_route(command)
    if isinstance(command, Query | BoardQuery):
        is_general = isinstance(command, Help | Define) or command is PlainQuery.RULES
        return Traits("query", personal=not is_general)
    if isinstance(command, HintCommand):
        if command is HintRequest.HOST_KEY:
            return Traits("change", (Activity,))
        return Traits("change", personal=not isinstance(command, MakePuzzle))
    if isinstance(command, TeamCommand):
        return _of_teams(command)
    if isinstance(command, BidCommand | ChipCommand | TimerCommand | ScratchRequest):
        if command is ScratchRequest.SHOW_ROUTE and not isinstance(game, Contest):
            return Traits("query", personal=True)
        games = (Contest, Activity) if isinstance(command, TimerRequest) else (Contest,)
        return Traits("query" if command in _ROUND_QUERIES else "change", games)
    if isinstance(command, GameCommand | SwitchCommand):
        return Traits("change", _PLAY if command is GameRequest.EDIT_BOARD else _ANY)
    if isinstance(command, BoxCommand):
        is_dealing = isinstance(command, Deal) or command is BoxRequest.DEAL_ROBOTS
        return Traits("change", (Contest,) if is_dealing else _ANY)
    if isinstance(command, LessonCommand):
        is_listing = isinstance(command, GoToPuzzle | ResultsOf) or command in _OF_ANY_TABLE
        is_query = isinstance(command, ResultsOf) or command in _LESSON_QUERIES
        return Traits("query" if is_query else "change", _ANY if is_listing else (Activity,))
    if isinstance(command, PracticeCommand):
        if command is PracticeRequest.REVIEW:
            return Traits("change", _PLAY, personal=True)
        return Traits("query" if isinstance(command, ProgressQuery) else "change")
    if isinstance(command, MirrorCommand):
        return Traits("change", (Contest,) if _needs_robots(command) else _ANY)
    if isinstance(command, EditorCommand):
        if isinstance(command, IsOn) and isinstance(game, Activity):
            return Traits("query", personal=True)
        in_contest_too = isinstance(command, IsOn | EditTarget | RemovePiece)
        return Traits("change", _LAYING_OUT if in_contest_too else (Editor,))
    if isinstance(command, TalkCommand):
        return Traits("change", personal=command not in (TalkRequest.PAUSE, TalkRequest.RESUME))
    if isinstance(command, Errand):
        only_tells = isinstance(command, Recall) or command in _HARMLESS_ERRANDS
        return Traits("query" if only_tells else "change")
    assert_never(command)


_ROUND_QUERIES = (
    BidRequest.BIDS,
    ChipRequest.CHIPS_LEFT,
    TimerRequest.TIME_LEFT,
    ScratchRequest.SCRATCH_READ,
)
_OF_ANY_TABLE = (LessonRequest.LIST_PUZZLES, LessonRequest.TOTALS)
_LESSON_QUERIES = (*_OF_ANY_TABLE, LessonRequest.ALL_BOARDS)
_HARMLESS_ERRANDS = (
    SessionRequest.STOP,
    SessionRequest.SETTINGS,
    SessionRequest.TAUGHT,
    FileRequest.LIST_SAVES,
)


def _needs_robots(command: MirrorCommand) -> bool:
    requests = (MirrorRequest.STOP_MIRRORING, MirrorRequest.CHECK_ROBOTS)
    return isinstance(command, AddRobot) or command in requests


def _of_route(command: MoveCommand | PlanCommand | UndoCommand) -> Traits:
    match command:
        case PlanRequest.READ_PLAN:
            return Traits("query", (Activity,), personal=True)
        case WritePlan() | SwapSteps() | CheckPlan() | PlanRequest():
            return Traits("change", (Activity,), personal=True)
        case UndoRequest.START_OVER | UndoRequest.GIVE_UP:
            return Traits("change", _PLAY, personal=True)
    return Traits("change", personal=True)


def _of_teams(command: TeamCommand) -> Traits:
    match command:
        case NamePlayers():
            return Traits("change")
        case NameTeams() | Join() | Leave() | ChangeName():
            return Traits("change", _PLAY)
        case NameAlone():
            return Traits("change", _PLAY, personal=True)
        case Grant():
            return Traits("change", (Activity,), personal=True)
        case ReadRecord():
            return Traits("query", _PLAY, personal=True)
        case TeamQuery.ATTEMPTS:
            return Traits("query", (Activity,), personal=True)
        case TeamQuery():
            return Traits("query", _PLAY)


def belongs(command: Command, game: Game) -> bool:
    return isinstance(game, traits(command, game).games)


def steps_of(parse: Parse) -> list[Step]:
    return [step for command in parse.commands for step in steps_in(command)]


def is_change(parse: Parse, game: Game) -> bool:
    kinds = (traits(command, game) for command in parse.commands)
    return any(each.nature == "change" or not isinstance(game, each.games) for each in kinds)
