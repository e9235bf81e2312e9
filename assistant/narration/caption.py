"""The line under the picture."""

from assistant.games.activity.game import Activity
from assistant.games.editor import Editor
from assistant.games.table import Game
from assistant.narration.wording import counted


def caption(game: Game) -> str:
    if isinstance(game, Editor):
        return "Building a board"
    if isinstance(game, Activity):
        scored = game.scored and game.team.scores(game.sheet.attempt)
        attempt = f"Attempt {game.sheet.attempt} of {game.team.allowed}" if scored else "Practice"
        count = counted(game.route.moves, "move")
        parts = [game.team.name, attempt, f"solved in {count}" if game.route.solved else count]
    else:
        match = game.match
        phase = f"{match.showing} showing" if match.showing else match.phase.title()
        parts = [phase, *(f"{name} {chips}" for name, chips in match.scores.items())]
    return ", ".join(part for part in parts if part)
