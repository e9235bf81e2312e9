"""What a seat last heard and said, for "repeat", "more" and "what did you hear"."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum
from itertools import takewhile
from typing import assert_never

from assistant.events import Event
from assistant.events.contest import BidTaken
from assistant.events.lesson import AllBoards, OrderMade, WorksheetWritten
from assistant.events.mirror import MirrorEvent
from assistant.events.moves import Moved
from assistant.events.openings import OpeningNews
from assistant.events.plans import PlanDisagrees, Went
from assistant.events.practice import (
    Coached,
    PracticeNote,
    PracticeSet,
    ProgressIs,
    ProgressNotKept,
    Reviewed,
    StepSet,
    TrendIs,
)
from assistant.events.refusals import NotPlaying
from assistant.events.saves import LeftUnsaved, SaveFailed, SaveRecovered
from assistant.events.settings import SettingsDamaged
from assistant.events.talk import ForName, LastHeard, ModelLacking, TakenAs, TalkNote
from assistant.events.teams import NameSoundsLike, NamesSoundAlike
from assistant.narration.narrator import Style, narrate
from assistant.narration.pages import PAGE_WORDS, paged
from grammar.commands.talk import Recall
from grammar.frozen import Frozen

# A warning must not wait behind "more". Nor should the moves of a chain in the activity.
_WARNINGS = (
    ProgressNotKept
    | SaveFailed
    | LeftUnsaved
    | SaveRecovered
    | SettingsDamaged
    | NameSoundsLike
    | NamesSoundAlike
)
_PLAIN_WARNINGS = (
    OpeningNews.BOARD_IS_IMPOSSIBLE,
    OpeningNews.BOARD_IS_UNPROVED,
    OpeningNews.ID_HAS_DIAGONALS,
    TalkNote.GREETING,
    PracticeNote.OFFER_NEXT,
    PracticeNote.COURSE_IS_DONE,
)
# Nor should a question, or the next thing to do.
_GUIDANCE = (
    Coached
    | StepSet
    | PracticeSet
    | Reviewed
    | ProgressIs
    | TrendIs
    | MirrorEvent
    | OrderMade
    | AllBoards
    | WorksheetWritten
)
_CHAINS = Moved | Went | PlanDisagrees
_LONG_PAGE = 120
_LONGEST_ECHO = 200


class Pager(Frozen):
    pages: tuple[str, ...] = ()
    page: int = 0
    heard: str = ""

    @property
    def has_more(self) -> bool:
        return self.page + 1 < len(self.pages)

    def told(self, events: Sequence[Event], style: Style, *, whole_chains: bool) -> "Pager":
        is_long = _is_for_several(events) or any(
            isinstance(each, _WARNINGS | _GUIDANCE)
            or (isinstance(each, Enum) and each in _PLAIN_WARNINGS)
            or (whole_chains and isinstance(each, _CHAINS))
            for each in events
        )
        # An answer has the same pages however its question was put.
        preface = list(takewhile(lambda each: isinstance(each, TakenAs | ModelLacking), events))
        text = narrate(events[len(preface) :], style)
        first, *later = paged(text, _LONG_PAGE if is_long else PAGE_WORDS)
        return Pager((f"{narrate(preface, style)} {first}".strip(), *later), 0, self.heard)

    def recalled(self, request: Recall, style: Style) -> "tuple[Pager, str]":
        match request:
            case Recall.HEARD:
                words = self.heard[:_LONGEST_ECHO].translate(str.maketrans(".?!", ",,,")).split()
                line = " ".join(words).strip(",")
                return self, narrate([LastHeard(line) if line else TalkNote.HEARD_NOTHING], style)
            case Recall.MORE if not self.has_more:
                return self, narrate([TalkNote.NO_MORE], style)
            case Recall.MORE:
                return replace(self, page=self.page + 1), self.pages[self.page + 1]
            case Recall.REPEAT if not self.pages:
                return self, narrate([TalkNote.NOTHING_TO_REPEAT], style)
            case Recall.REPEAT:
                return self, self.pages[self.page]
        assert_never(request)


def _is_for_several(events: Sequence[Event]) -> bool:
    """Nobody's share of a line may be left on a later page."""
    return sum(isinstance(each, ForName | BidTaken | NotPlaying) for each in events) > 1
