"""The lines under the picture."""

import math

from assistant.events import Event
from assistant.events.timer import TimeLeft, TimerIsPaused
from assistant.games.activity.game import Activity
from assistant.games.editor import Editor
from assistant.games.table import Game
from assistant.narration.wording import called, counted, step


def caption(game: Game) -> str:
    if isinstance(game, Editor):
        return "Building a board"
    if isinstance(game, Activity):
        scored = game.scored and game.team.scores(game.sheet.attempt)
        attempt = f"Attempt {game.sheet.attempt} of {game.team.allowed}" if scored else "Practice"
        count = counted(game.route.moves, "move")
        parts = [game.team.name, attempt, f"solved in {count}" if game.route.solved else count]
    elif not game.names:
        parts = [game.match.phase.title(), counted(game.match.kept, "chip")]
    else:
        match = game.match
        phase = f"{match.showing} showing" if match.showing else match.phase.title()
        parts = [phase, *(f"{name} {chips}" for name, chips in match.scores.items())]
    return ", ".join(part for part in parts if part)


def notes(game: Game) -> tuple[str, ...]:
    if isinstance(game, Editor):
        return ()
    if not isinstance(game, Activity):
        bids = ", ".join(f"{called(player)} {moves}" for player, moves in game.match.queue)
        return (f"Bids: {bids}",) if bids else ()
    if (plan := game.sheet.plan) is None:
        return ()
    title = "Plan, checked" if plan.checked else "Plan"
    if game.quiet:  # the whole class may be looking at this screen
        return (f"{title}: {counted(plan.steps, 'step')}",)
    steps = (f"{number} {step(each)}" for number, each in enumerate(plan.steps, start=1))
    return (f"{title}: {', '.join(steps)}",)


def time_left(reading: Event) -> str:
    if not isinstance(reading, TimeLeft | TimerIsPaused):
        return ""
    minutes, seconds = divmod(math.ceil(reading.seconds), 60)
    return f"{minutes}:{seconds:02} left{', paused' * isinstance(reading, TimerIsPaused)}"
