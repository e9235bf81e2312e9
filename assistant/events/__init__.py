"""What happened, with no English in it. `narration` has a module for each one here.

An Event with facts is a class, and those without are the members of an enum. Every one has an
`audience`.
"""

from assistant.events.answers import Answer
from assistant.events.board import BoardAnswer
from assistant.events.contest import ContestEvent
from assistant.events.editor import EditorEvent
from assistant.events.hints import HintEvent
from assistant.events.lesson import LessonEvent
from assistant.events.mirror import MirrorEvent
from assistant.events.moves import MoveEvent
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

Event = (
    Refusal
    | Question
    | MoveEvent
    | ScratchEvent
    | Answer
    | BoardAnswer
    | PlanEvent
    | TeamEvent
    | HintEvent
    | ContestEvent
    | MirrorEvent
    | LessonEvent
    | PracticeEvent
    | TimerEvent
    | EditorEvent
    | OpeningEvent
    | TalkEvent
    | SettingEvent
    | SaveEvent
)
