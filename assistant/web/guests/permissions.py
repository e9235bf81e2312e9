"""What a guest may do: an allow-list, judged on what a line would do and never on its words."""

from collections.abc import Callable
from typing import Any

from assistant.dialogue import turn
from assistant.dialogue.memory import Author, Offer
from assistant.dialogue.scene import Outcome, Scene
from assistant.dialogue.understanding import Understanding
from assistant.events.talk import ForName
from assistant.games.actions import (
    Action,
    Address,
    EditPlan,
    KeepRoute,
    MakeBid,
    MarkChecked,
    Move,
    NoteHint,
    OverruleBid,
    Redo,
    StartOver,
    TakeBack,
)
from assistant.games.activity.game import Activity
from assistant.games.change import Changed
from assistant.games.contest.game import Contest
from assistant.games.contest.match import Match
from assistant.games.table import Game, apply_line
from assistant.reply import Reply
from assistant.web.guests.audible import ANSWERED, label
from assistant.web.limits import MOST_SEARCHES
from grammar.commands.games import HintRequest
from grammar.commands.talk import Recall, SessionRequest, SetDetail, SetToggle, TalkRequest
from grammar.parser import Parse

_ON_OWN_SHEET = (Move, EditPlan, MarkChecked, StartOver, NoteHint, TakeBack, Redo)
_OWN_ERRANDS = (
    *(Recall.REPEAT, Recall.MORE, Recall.HEARD, SessionRequest.STOP),
    *(SetDetail("brief"), SetDetail("normal"), SetDetail("detailed")),
    *(SetToggle("nato", True), SetToggle("nato", False)),
)
_OWN_SEARCHES = (HintRequest.HINT, HintRequest.SOLVABLE, HintRequest.WAS_SHORTEST)
# The fields of an Outcome that are checked below. Any other must be empty.
_JUDGED = frozenset("scene status events errand search doubt unsure follow_up corrects".split())
# The fields of Memory that any line may change, and those that only a change to the game may.
_TALK = frozenset("contexts latest authors just_began borrowed scratches".split())
_FOLLOWS_PLAY = frozenset(("timing", "unclaimed"))
_YES = Understanding((Parse((TalkRequest.YES,)),), [])
_MOST_QUESTIONS = 3


class GuestGuard:
    def __init__(self, seat: str, searches: Callable[[], int]) -> None:
        self._seat, self._searches = seat, searches

    def denial(self, start: Scene, outcome: Outcome) -> Reply | None:
        """There is one sentence for every denial, or its wording could tell of another's board."""
        if not is_allowed(self._seat, start, outcome):
            return _refusal(
                f"Only the host can do that. This seat plays for {self._seat} alone, so nothing "
                "has changed."
            )
        if outcome.search and self._searches() >= MOST_SEARCHES:
            return _refusal(
                f"I am working on {MOST_SEARCHES} hints already. Ask again in a moment."
            )
        return None


def _refusal(sentence: str) -> Reply:
    return Reply("refused", sentence, "refused")


def is_allowed(seat: str, start: Scene, outcome: Outcome) -> bool:
    """A question is judged by what its yes would do as well, since it tells of that."""
    for _ in range(_MOST_QUESTIONS):
        if not _is_allowed_now(seat, start, outcome):
            return False
        question = outcome.scene.context.question
        if outcome.status != "question" or not isinstance(question, Offer):
            return True
        start = outcome.scene.but(actions=(), confirmed=False)
        outcome = turn.respond(_YES, start)
    return False


def _is_allowed_now(seat: str, start: Scene, outcome: Outcome) -> bool:
    return (
        not any(value for name, value in vars(outcome).items() if name not in _JUDGED)
        and _speaks_for_itself(seat, outcome)
        and all(label(event) in ANSWERED for event in outcome.events)
        and (outcome.errand is None or outcome.errand in _OWN_ERRANDS)
        and (outcome.search is None or _may_search(outcome.scene))
        and _changes_only_its_own(seat, start, outcome.scene)
        and _remembers_only_its_own(seat, start, outcome.scene)
    )


def _speaks_for_itself(seat: str, outcome: Outcome) -> bool:
    """Each share of a line leaves a context under its author, even one that came to nothing."""
    scene = outcome.scene
    names = {author.name for author in scene.memory.contexts if author.seat == seat}
    names |= {event.name for event in outcome.events if isinstance(event, ForName)}
    return scene.author == Author(seat, seat) and names <= {seat}


def _may_search(scene: Scene) -> bool:
    """What a search will find is not known yet, so it is judged by the line that asked for it."""
    last = scene.context.last
    commands = last.parse.commands if last and last.parse else ()
    is_race = scene.phase in ("bidding", "showing")
    return bool(commands) and all(each in _OWN_SEARCHES for each in commands) and not is_race


def _changes_only_its_own(seat: str, start: Scene, after: Scene) -> bool:
    table = start.table
    if after.dice is not start.dice or after.entries or after.team != start.team:
        return False
    if not after.actions:
        return after.table is table
    for action in after.actions:
        result = apply_line(table, [action])
        if not isinstance(result, Changed):
            return False
        if not _is_own(seat, action, table.game, result.state.game):
            return False
        table = result.state
    return True


def _is_own(seat: str, action: Action, before: Game, after: Game) -> bool:
    if isinstance(before, Activity):
        is_turning = isinstance(action, Address)
        return is_turning or (before.team.name == seat and isinstance(action, _ON_OWN_SHEET))
    if not (isinstance(before, Contest) and isinstance(after, Contest)):
        return False
    if not isinstance(action, TakeBack | Redo):
        return _is_own_play(seat, action, before.match)
    shorter, longer = sorted((before.history.past, after.history.past), key=len)
    travelled = zip(range(len(longer) - len(shorter)), reversed(longer), strict=False)
    return all(_is_own_play(seat, entry.action, entry.before) for _, entry in travelled)


def _is_own_play(seat: str, action: Action, match: Match) -> bool:
    match action:
        case MakeBid(player=player) | KeepRoute(player=player):
            return player == seat
        case OverruleBid(player=player):  # mending a slip, and not a way into a closed round
            has_bid = match.round is not None and match.round.bid_of(seat) is not None
            return player == seat and has_bid and match.phase == "bidding"
        case Move() | StartOver():
            return match.showing == seat or match.players == (seat,)
    return False


def _remembers_only_its_own(seat: str, start: Scene, after: Scene) -> bool:
    """The timer, the pause and the scratch boards change without any Action."""
    old: dict[str, Any] = vars(start.memory)
    new: dict[str, Any] = vars(after.memory)
    free = _TALK | _FOLLOWS_PLAY if after.changes else _TALK
    if any(name not in free and value != old.get(name) for name, value in new.items()):
        return False
    were, boards = start.memory.scratches, after.memory.scratches
    changed = {name for name in {*were, *boards} if were.get(name) is not boards.get(name)}
    return changed <= {seat} or bool(after.changes and not boards)  # a won chip clears them all
