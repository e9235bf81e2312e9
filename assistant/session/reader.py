"""Reads a line for a session, with the user's taught words and the grammar's cache."""

from dataclasses import replace
from functools import partial

from assistant.dialogue.last_line import has_just_undone
from assistant.dialogue.memory import Gap, Offer
from assistant.dialogue.scene import Scene
from assistant.dialogue.seating import latest_context
from assistant.dialogue.second_reading import needs_second_reading, second_reading
from assistant.dialogue.understanding import Understanding, understand
from assistant.events.talk import ModelLacking
from assistant.games.activity.game import Activity
from assistant.games.lesson import listed_puzzles
from assistant.games.table import Table
from assistant.meaning.supply import SUPPLY
from assistant.storage.folders import cache_folder
from assistant.storage.settings import Settings
from grammar.lattice.splitting import plain_words
from grammar.parser import parse
from grammar.situation import Situation
from grammar.words.vocabulary import knows


class Reader:
    def __init__(self) -> None:
        self._parser = partial(parse, cache_folder=cache_folder())
        self._has_told_of_lack = False

    def read(
        self,
        text: str,
        scene: Scene,
        settings: Settings,
        *,
        unsure: bool = False,
        is_paging: bool = False,
    ) -> Understanding:
        """`unsure` says that the words themselves may have been misheard."""
        situation = situation_for(scene, settings, is_paging)
        heard = understand(text, scene, situation, self._parser)
        # Read by meaning, overheard talk may come out as "do that", which is a yes.
        may_agree = unsure and isinstance(latest_context(scene).question, Offer)
        if not may_agree and needs_second_reading(heard, scene):
            heard = self._by_meaning(text, heard, scene, situation)
        return _doubted(heard) if unsure else heard

    def by_grammar(
        self, text: str, scene: Scene, settings: Settings, *, unsure: bool = False
    ) -> Understanding:
        heard = understand(text, scene, situation_for(scene, settings), self._parser)
        return _doubted(heard) if unsure else heard

    def _by_meaning(
        self, text: str, heard: Understanding, scene: Scene, situation: Situation
    ) -> Understanding:
        from assistant.meaning.classifier import odds_for  # NumPy loads only when needed

        model = SUPPLY.encoder()
        classify = partial(odds_for, model=None if isinstance(model, str) else model)
        heard = second_reading(text, heard, scene, situation, self._parser, classify)
        if not isinstance(model, str) or self._has_told_of_lack:
            return heard
        self._has_told_of_lack = True
        return heard._replace(notes=(ModelLacking(model),))


def _doubted(heard: Understanding) -> Understanding:
    return heard._replace(parses=tuple(replace(each, doubtful=True) for each in heard.parses))


def situation_for(scene: Scene, settings: Settings, is_paging: bool = False) -> Situation:
    layout, context = scene.layout, latest_context(scene)
    question = context.question
    return Situation(
        pieces=tuple(layout.position),
        names=scene.game.names,
        taught=(*settings.words, *_titles(scene.table)),
        closing_word=settings.closing_word,
        teams=isinstance(scene.game, Activity),
        bidding=scene.phase == "bidding",
        between_chips=scene.phase == "ready",
        has_solved=not (scene.phase or scene.game.names) and scene.route.solved,
        has_just_undone=has_just_undone(scene.but(before=context)),
        is_paused=scene.memory.paused,
        is_idle=not (question or is_paging),
        awaiting_piece=isinstance(question, Gap) and question.missing == "piece",
        size=(layout.board.columns, layout.board.rows),
    )


def _titles(table: Table) -> list[tuple[str, str]]:
    """A puzzle's name stands for its number, unless its words could mean something else."""
    if not any(isinstance(each, Activity) and each.title for each in (table.game, *table.earlier)):
        return []
    names = {word for name in table.game.names for word in plain_words(name)}
    return [
        (each.game.title, f"puzzle {each.number}")
        for each in listed_puzzles(table)
        if any(not knows(word) and word not in names for word in plain_words(each.game.title))
    ]
