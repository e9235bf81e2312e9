"""Who is playing, and how the teams of the activity are doing."""

from dataclasses import replace
from typing import assert_never

from assistant.dialogue.handlers import bids, chips
from assistant.dialogue.name_checks import MOST_NAMES, unusable, warnings
from assistant.dialogue.scene import Outcome, Scene, act, refuse, tell
from assistant.dialogue.seating import reseated
from assistant.events import Event
from assistant.events.board import BoardIs
from assistant.events.contest import LowestBid, ToShow
from assistant.events.lesson import RoundsAre
from assistant.events.openings import OpeningNews
from assistant.events.questions import RemoveThese, SeatThese
from assistant.events.refusals import NameCountDiffers, NameTwice, Reason
from assistant.events.teams import (
    AttemptsToCome,
    PlayersSeated,
    RecordIs,
    Results,
    Standings,
    TeamNote,
    TeamsAre,
    TeamsSeated,
)
from assistant.games.actions import Enrol, GrantAttempt, Rename
from assistant.games.activity.game import Activity, attempt_in_hand
from assistant.games.contest.game import Contest
from assistant.games.contest.match import Match
from assistant.games.editor import Editor
from assistant.games.records import round_records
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
from grammar.names import sounds_like_talk


def handle(command: TeamCommand, scene: Scene) -> Outcome:
    """A team that the command names is already the one in turn."""
    match command:
        case NameTeams():
            return _name_all(command, scene)
        case NamePlayers(names):
            if isinstance(scene.game, Editor):
                return refuse(scene, Reason.NOT_PLAYING_YET)
            outcome = _name_all(NameTeams(names), scene)
            return outcome if scene.phase else replace(outcome, doubt=SeatThese(names))
        case Join():
            return _join(command, scene)
        case Leave(name):
            return _leave(name, scene)
        case ChangeName(old, new):
            return _rename(old, new, scene)
        case NameAlone(name):
            return (
                bids.claim(name, scene)
                if scene.phase
                else tell(scene, BoardIs(scene.layout, scene.game))
            )
        case Grant():
            return (
                act(scene, GrantAttempt())
                if scene.activity.scored
                else tell(scene, TeamNote.FREE_PLAY)
            )
        case ReadRecord() if isinstance(scene.game, Contest):
            return tell(scene, RoundsAre(round_records(scene.game)))
        case ReadRecord():
            return tell(scene, RecordIs(scene.activity.records()[scene.activity.current]))
        case TeamQuery.WHO | TeamQuery.WHOSE_TURN:
            return tell(scene, _who(scene, asks_turn=command is TeamQuery.WHOSE_TURN))
        case TeamQuery.ATTEMPTS:
            return _attempts(scene)
        case TeamQuery.STANDINGS | TeamQuery.SCORES if _asks_for_progress(command, scene):
            from assistant.dialogue.handlers import progress  # most games have no use for it

            return progress.summary(scene)
        case TeamQuery.STANDINGS:
            return chips.scores(scene) if scene.phase else tell(scene, _standings(scene.activity))
        case TeamQuery.RESULTS | TeamQuery.SCORES:
            return (
                chips.scores(scene)
                if scene.phase
                else tell(scene, Results(tuple(scene.activity.records())))
            )
    assert_never(command)


def _asks_for_progress(command: TeamQuery, scene: Scene) -> bool:
    """Someone alone has nobody to be compared with, but a game of chips has its own score."""
    if scene.phase:
        return scene.match.solo and command is TeamQuery.STANDINGS and scene.author.seat is None
    return not scene.game.names


def _name_all(command: NameTeams, scene: Scene) -> Outcome:
    count = command.count
    numbers = range(1, min(count or 0, MOST_NAMES + 1) + 1)
    names = command.names or tuple(f"Team {number}" for number in numbers)
    if count is not None and command.names and count != len(names):
        return refuse(scene, NameCountDiffers(count, names))
    outcome = _enrol(names, scene)
    # "The teams are ready" names no team, and "two teams" may be a mere remark.
    replaces = not set(scene.game.names) <= set(names)
    is_in_use = scene.table.lines > 1 or not command.names
    if len(names) == 1 or sounds_like_talk(names) or (replaces and is_in_use):
        return replace(outcome, doubt=SeatThese(names))
    return outcome


def _join(command: Join, scene: Scene) -> Outcome:
    new = command.names
    outcome = _enrol((*scene.game.names, *new), scene)
    sure = command.as_team or (scene.phase and all(len(name.split()) == 1 for name in new))
    sure = sure and not (isinstance(scene.game, Activity) and sounds_like_talk(new))
    return outcome if sure else replace(outcome, doubt=SeatThese(new))


def _leave(name: str, scene: Scene) -> Outcome:
    names = tuple(each for each in scene.game.names if each != name)
    if not names:
        return refuse(scene, Reason.LAST_NAME_STAYS)
    outcome = _enrol(names, scene)
    # "Undo" works on one team's board, so it cannot bring a team back.
    if outcome.scene.table.earlier != scene.table.earlier:
        return replace(outcome, doubt=RemoveThese((name,)))
    return outcome


def _enrol(names: tuple[str, ...], scene: Scene) -> Outcome:
    if problem := unusable(names):
        return refuse(scene, problem)
    if scene.phase and _drops_solo_bid(names, scene.match):
        return refuse(scene, Reason.SOLO_BID_STANDS)
    outcome = act(scene, Enrol(names))
    if outcome.status != "done":
        return outcome
    if isinstance(scene.game, Activity):
        outcome = outcome.also(TeamsSeated(names))
        if outcome.scene.table.earlier != scene.table.earlier:
            outcome = outcome.also(OpeningNews.OLD_GAME_KEPT)
    kept = {name: name for name in names}
    new = [name for name in names if name not in scene.game.names]
    outcome = replace(outcome, scene=reseated(kept, outcome.scene))
    return outcome.also(*warnings(new, names, list(scene.layout.position)))


def _drops_solo_bid(names: tuple[str, ...], match: Match) -> bool:
    """A bid goes with its name, even the stand-in for none. Once shown, it takes the chip too."""
    return match.solo and match.players[0] not in names and bool(match.round and match.round.bids)


def _rename(old: str, new: str, scene: Scene) -> Outcome:
    others = [name for name in scene.game.names if name != old]
    if problem := unusable([*others, new]):
        return refuse(scene, problem)
    if new == old:
        return refuse(scene, NameTwice(new))
    outcome = act(scene, Rename(old, new))
    if outcome.status != "done":
        return outcome
    outcome = replace(
        outcome, scene=reseated({name: name for name in others} | {old: new}, outcome.scene)
    )
    return outcome.also(*warnings([new], [*others, new], list(scene.layout.position)))


def _who(scene: Scene, *, asks_turn: bool) -> Event:
    if isinstance(scene.game, Activity):
        return TeamsAre(scene.game.names, scene.team) if scene.game.names else TeamNote.NO_TEAMS
    match = scene.match
    if not asks_turn or not match.queue:
        return PlayersSeated(match.players)
    return (ToShow if match.showing else LowestBid)(*match.queue[0])


def _attempts(scene: Scene) -> Outcome:
    game = scene.activity
    if not game.scored:
        return tell(scene, TeamNote.FREE_PLAY)
    left = game.team.allowed - game.sheet.attempt
    return tell(scene, attempt_in_hand(game), *[AttemptsToCome(left)] * (left > 0))


def _standings(game: Activity) -> Standings:
    plans = {team.name: team.history.present.plan for team in game.teams}
    planning = tuple(name for name, plan in plans.items() if plan and not plan.checked)
    return Standings(tuple(game.records()), planning)
