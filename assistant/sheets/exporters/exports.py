"""Which page or table to make of a game."""

from assistant.events.refusals import Refusal
from assistant.games import editor
from assistant.games.activity.game import Activity
from assistant.games.editor import Editor
from assistant.games.table import Game, layout_of
from assistant.narration.narrator import first_sentence
from assistant.rules.puzzle import Puzzle
from assistant.sheets.exporters.pages import key_html, kit_html, record_html
from assistant.sheets.exporters.puzzle_text import puzzle_text
from assistant.sheets.exporters.record_csv import record_csv
from assistant.solver.host_key import host_key


def render(what: str, game: Game, *, csv: bool = False) -> str:
    """`what` is kit, key, record or board. Raises ValueError if the game has no such thing."""
    if what == "record":
        if not isinstance(game, Activity):
            raise ValueError(
                "Only the stop route activity and free play keep a record of attempts."
            )
        return (record_csv if csv else record_html)(game.records())
    puzzle = _puzzle(game)
    if what == "key":
        key = host_key(puzzle)
        return key_html(puzzle, key.shortest, key.example, key.at_least)
    return puzzle_text(puzzle) if what == "board" else kit_html(puzzle)


def _puzzle(game: Game) -> Puzzle:
    """From its start, wherever the pieces have since been moved."""
    if isinstance(game, Activity):
        return game.puzzle
    if not isinstance(game, Editor) and game.match.round:
        return game.match.round.route.puzzle
    puzzle = editor.finished(layout_of(game))
    if isinstance(puzzle, Refusal):
        raise ValueError(first_sentence(puzzle))
    return puzzle
