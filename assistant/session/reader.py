"""Reads a line for a session, with the user's taught words and the grammar's cache."""

from dataclasses import replace
from functools import partial

from assistant.dialogue.memory import Gap
from assistant.dialogue.scene import Scene
from assistant.dialogue.seating import latest_context
from assistant.dialogue.understanding import Understanding, understand
from assistant.games.activity.game import Activity
from assistant.storage.folders import cache_folder
from assistant.storage.settings import Settings
from grammar.parser import parse
from grammar.situation import Situation


class Reader:
    def __init__(self) -> None:
        self._parser = partial(parse, cache_folder=cache_folder())

    def read(
        self, text: str, scene: Scene, settings: Settings, *, unsure: bool = False
    ) -> Understanding:
        """`unsure` says that the words themselves may have been misheard."""
        heard = understand(text, scene, situation_for(scene, settings), self._parser)
        if not unsure:
            return heard
        return heard._replace(parses=tuple(replace(each, doubtful=True) for each in heard.parses))


def situation_for(scene: Scene, settings: Settings) -> Situation:
    layout, question = scene.layout, latest_context(scene).question
    return Situation(
        pieces=tuple(layout.position),
        names=scene.game.names,
        taught=settings.words,
        closing_word=settings.closing_word,
        teams=isinstance(scene.game, Activity),
        bidding=scene.phase == "bidding",
        awaiting_piece=isinstance(question, Gap) and question.missing == "piece",
        size=(layout.board.columns, layout.board.rows),
    )
