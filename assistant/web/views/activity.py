"""The activity: what everyone may know of a team, and what only it and the host may."""

from assistant.games.activity.game import Activity, Team
from assistant.games.activity.record import Attempt, Ending, TeamRecord
from assistant.narration import wording
from assistant.narration.slides import slides_told
from assistant.web.views.encoding import Json
from assistant.web.views.stage import LONGEST_TRACE, route_json

_MOST_ATTEMPTS = 8  # besides the best, which the host may still want to show


def standing_json(team: Team, game: Activity) -> Json:
    """Counts only. No cell, piece or direction may be added here."""
    sheet = team.history.present
    is_planning = sheet.plan is not None and not sheet.plan.checked
    return {
        "attempt": sheet.attempt,
        "allowed": team.allowed,
        "scored": game.scored and team.scores(sheet.attempt),
        "count": len(sheet.route.moves),
        "planning": is_planning and not sheet.route.solved,
        "best": team.record().best if game.scored else None,
    }


def sheet_json(team: Team, game: Activity) -> Json:
    sheet = team.history.present
    ended = _ended(team.record())
    solved = [each for each in ended if each.ending is Ending.SOLVED]
    best = min(solved, key=lambda each: len(each.route.moves), default=None)
    older, latest = ended[:-_MOST_ATTEMPTS], ended[-_MOST_ATTEMPTS:]
    listed = [each for each in older if each is best] + latest
    return {
        "stage": route_json(sheet.route),
        "plan": [wording.step(step) for step in sheet.plan.steps] if sheet.plan else [],
        "checked": bool(sheet.plan and sheet.plan.checked),
        "attempts": [_attempt(each, game) for each in listed],
    }


def _attempt(attempt: Attempt, game: Activity) -> Json:
    return {
        "number": attempt.number,
        "ending": attempt.ending,
        "scored": attempt.scored and game.scored,
        "hints": attempt.hints,
        "stage": route_json(attempt.route),
    }


def ended_attempt(record: TeamRecord, number: int) -> Attempt | None:
    """A route in progress is never shown to the room."""
    return next((each for each in _ended(record) if each.number == number), None)


def _ended(record: TeamRecord) -> list[Attempt]:
    return [each for each in record.attempts if each.ending is not Ending.UNDER_WAY]


def spotlight_words(name: str, attempt: Attempt) -> str:
    moves = list(attempt.route.moves)
    whose = f" from {name}" if name else ""
    told = slides_told(moves, "went") if len(moves) <= LONGEST_TRACE else []
    length = wording.counted(moves, "move")
    return " ".join([f"The host is showing a route of {length}{whose}.", *told])
