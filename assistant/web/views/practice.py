"""What the page shows of the course and of a player's progress."""

from assistant.games.activity.game import Activity
from assistant.games.table import Game
from assistant.practice.course import course
from assistant.practice.progress import (
    Progress,
    days_before,
    first_solves,
    level_after,
    steps_done,
    streak,
    tally,
    tally_on,
)
from assistant.web.views.encoding import Json

_DAYS_CHARTED = 14
_SERIES = {"tutorial": "Tutorial", "daily": "Today's puzzle"}


def title_of(game: Game) -> str:
    if not isinstance(game, Activity):
        return ""
    if game.card.origin == "course" and 1 <= game.card.number <= len(course()):
        return f"Step {game.card.number} of {len(course())}: {course()[game.card.number - 1].title}"
    return game.title or _SERIES.get(game.card.origin, "")


def progress_json(progress: Progress, today: str) -> Json:
    own = progress.of(progress.who)
    solves, done = first_solves(own), steps_done(own)
    days = days_before(today, _DAYS_CHARTED)
    return {
        "who": progress.who,
        "others": progress.people[1:],
        **tally(solves)._asdict(),
        "streak": streak(own, today).days,
        "level": level_after(own),
        "days": [{"day": day, **tally_on(day, solves)._asdict()} for day in days],
        "course": [{"title": step.title, "done": step.number in done} for step in course()],
    }
