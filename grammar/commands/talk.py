"""Commands about the talk itself, the settings and the files."""

from enum import Enum, auto
from typing import Literal

from grammar.commands.moves import Steps
from grammar.frozen import Frozen

Detail = Literal["brief", "normal", "detailed"]
GameSwitch = Literal[
    "hints", "plan_first", "quiet", "timer", "must_turn", "underdog", "winning_chips", "box_rules"
]
Toggle = Literal[
    "nato", "plain", "picture", "sounds", "headset", "wake_word", "closing_word", "submit_pause"
]
Quantity = Literal["rate", "speech_pause", "submit_pause"]
Naming = Literal["wake_word", "closing_word", "voice", "microphone", "model"]
Exportable = Literal["board", "kit", "key", "csv", "html"]


class WrongName(Frozen):
    """The line just said was this team's or player's. It may mend a part of that line too."""

    name: str
    steps: Steps = ()
    bid: int | None = None


class TalkRequest(Enum):
    YES = auto()
    OKAY = auto()
    NO = auto()
    CANCEL = auto()
    REMARK = auto()
    PAUSE = auto()
    RESUME = auto()


TalkCommand = WrongName | TalkRequest


class SetSwitch(Frozen):
    """A rule of the game in play, which is saved with it."""

    name: GameSwitch
    on: bool = True
    amount: int | None = None


class NudgeTimer(Frozen):
    longer: bool


SwitchCommand = SetSwitch | NudgeTimer


class SetToggle(Frozen):
    name: Toggle
    on: bool


class SetQuantity(Frozen):
    name: Quantity
    amount: float


class Nudge(Frozen):
    name: Quantity
    more: bool


class SetNaming(Frozen):
    name: Naming
    text: str


class SetDetail(Frozen):
    detail: Detail


class Teach(Frozen):
    word: str
    meaning: str


class Forget(Frozen):
    word: str


SettingCommand = SetToggle | SetQuantity | Nudge | SetNaming | SetDetail | Teach | Forget


class SaveAs(Frozen):
    name: str


class OpenSave(Frozen):
    name: str


class Export(Frozen):
    what: Exportable


class FileRequest(Enum):
    SAVE = auto()
    RESUME_LAST = auto()
    LIST_SAVES = auto()


FileCommand = SaveAs | OpenSave | Export | FileRequest


class Recall(Enum):
    REPEAT = auto()
    MORE = auto()
    HEARD = auto()


class SessionRequest(Enum):
    STOP = auto()
    QUIT = auto()
    SETTINGS = auto()
    TAUGHT = auto()


# These need what only a session has: settings, files, a pager or a thread.
Errand = SettingCommand | FileCommand | Recall | SessionRequest
