"""Events into the text of a reply.

No sentence may be a command, since replies get pasted back and overheard. So a move is in the past
tense or has "would", and a phrase on offer is part of a longer sentence.
"""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import assert_never

from assistant.events import Event
from assistant.events.answers import Answer
from assistant.events.board import BoardAnswer
from assistant.events.contest import ChipWon, ContestEvent
from assistant.events.editor import EditorEvent
from assistant.events.hints import HintEvent
from assistant.events.lesson import LessonEvent
from assistant.events.mirror import MirrorEvent
from assistant.events.moves import Moved, MoveEvent, Stayed
from assistant.events.openings import OpeningEvent
from assistant.events.plans import PlanEvent
from assistant.events.practice import PracticeEvent
from assistant.events.questions import Question
from assistant.events.refusals import Refusal
from assistant.events.saves import SaveEvent
from assistant.events.scratch import ScratchEvent
from assistant.events.settings import SettingEvent
from assistant.events.talk import TalkEvent
from assistant.events.teams import TeamEvent
from assistant.events.timer import TimerEvent
from assistant.narration import (
    answers,
    board,
    contest,
    editor,
    hints,
    moves,
    openings,
    plans,
    questions,
    refusals,
    saves,
    scratch,
    settings,
    talk,
    teams,
    timer,
)
from assistant.narration.slides import made
from grammar.frozen import Frozen

_NATO = (
    "Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliet Kilo Lima Mike November "
    "Oscar Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu"
).split()


class Style(Frozen):
    detail: str = "normal"
    nato: bool = False


def narrate(events: Sequence[Event], style: Style | None = None) -> str:
    style = style or Style()
    won_chip = any(isinstance(each, ChipWon) for each in events)
    parts = []
    for are_slides, run in groupby(events, lambda each: isinstance(each, Moved | Stayed)):
        if are_slides:
            told = [each for each in run if isinstance(each, Moved | Stayed)]
            parts.append(made(told, style.detail, announce_win=not won_chip))
        else:
            parts += map(_sentence, run)
    text = " ".join(part.strip(" ") for part in parts if part)
    if not text.isprintable():
        # Names and heard words are the user's own, and must stay mere text in a terminal.
        text = "".join(char if char.isprintable() or char in "\n\f" else " " for char in text)
    return _in_nato(text) if style.nato else text


def first_sentence(event: Event) -> str:
    """What follows a refusal's first sentence is advice for someone talking, and not for a file."""
    return narrate([event]).partition(". ")[0].rstrip(".") + "."


def _sentence(event: Event) -> str:
    if isinstance(event, MoveEvent):
        return moves.sentence(event)
    if isinstance(event, Refusal):
        return refusals.sentence(event)
    if isinstance(event, Question):
        return questions.sentence(event)
    if isinstance(event, ScratchEvent):
        return scratch.sentence(event)
    if isinstance(event, Answer):
        return answers.sentence(event)
    if isinstance(event, BoardAnswer):
        return board.sentence(event)
    if isinstance(event, PlanEvent):
        return plans.sentence(event)
    if isinstance(event, TeamEvent):
        return teams.sentence(event)
    if isinstance(event, HintEvent):
        return hints.sentence(event)
    if isinstance(event, ContestEvent):
        return contest.sentence(event)
    if isinstance(event, TimerEvent):
        return timer.sentence(event)
    if isinstance(event, EditorEvent):
        return editor.sentence(event)
    if isinstance(event, OpeningEvent):
        return openings.sentence(event)
    if isinstance(event, TalkEvent):
        return talk.sentence(event)
    if isinstance(event, SettingEvent):
        return settings.sentence(event)
    if isinstance(event, SaveEvent):
        return saves.sentence(event)
    return _rarer_sentence(event)


def _rarer_sentence(event: MirrorEvent | LessonEvent | PracticeEvent) -> str:
    """Their modules are loaded when first needed, to keep the start quick."""
    if isinstance(event, MirrorEvent):
        from assistant.narration import mirror

        return mirror.sentence(event)
    if isinstance(event, LessonEvent):
        from assistant.narration import lesson

        return lesson.sentence(event)
    if isinstance(event, PracticeEvent):
        from assistant.narration import practice

        return practice.sentence(event)
    assert_never(event)


def _in_nato(text: str) -> str:
    def spelt(letter: str) -> str:
        return _NATO[ord(letter) - ord("A")]

    text = re.sub(r"(?<![\w+(/\\])([A-Z])(\d\d?)\b(?!\+)", lambda m: f"{spelt(m[1])} {m[2]}", text)
    return re.sub(r"\b([Cc]olumn) ([A-Z])\b", lambda m: f"{m[1]} {spelt(m[2])}", text)
