"""Why a line could not be done. Whatever gave one of these has changed nothing."""

from __future__ import annotations

from enum import Enum, auto, nonmember

from assistant.events.audience import Audience, ForSpeaker
from assistant.rules.board import Board, Target
from assistant.rules.cells import Cell
from assistant.rules.game_id import GameIdFault
from assistant.rules.puzzle import Misfit
from assistant.rules.slide import Slide


class NoSuchPiece(ForSpeaker):
    piece: str
    pieces: tuple[str, ...]


class NeverMoves(ForSpeaker):
    piece: str


class MoveDoesNotFit(ForSpeaker):
    piece: str


class NotOnStart(ForSpeaker):
    piece: str
    start: Cell
    cell: Cell


class NobodyOn(ForSpeaker):
    cell: Cell


class CellUnfit(ForSpeaker):
    misfit: Misfit
    cell: Cell
    board: Board
    piece: str | None = None


class LineOffBoard(ForSpeaker):
    board: Board


class CellHasTarget(ForSpeaker):
    cell: Cell


class EndsOnDiagonal(ForSpeaker):
    slide: Slide


class Endless(ForSpeaker):
    slide: Slide


class FalseStop(ForSpeaker):
    slide: Slide
    claimed: Cell | None


class FalseDistance(ForSpeaker):
    slide: Slide
    distance: int


class FalseObstacle(ForSpeaker):
    slide: Slide
    against: str


class OutOfLine(ForSpeaker):
    piece: str
    claimed: Cell | None
    slides: tuple[Slide, ...]


class NoSuchStep(ForSpeaker):
    count: int


class PlanTooLong(ForSpeaker):
    most: int


class TooManyToTakeBack(ForSpeaker):
    count: int


class TooFewMoves(ForSpeaker):
    count: int


class NotYours(ForSpeaker):
    owner: str
    at_microphone: bool


class UnknownSeat(ForSpeaker):
    seat: str
    names: tuple[str, ...]


class TooManyNames(ForSpeaker):
    most: int


class BadName(ForSpeaker):
    most: int


class NameTwice(ForSpeaker):
    name: str


class NameCountDiffers(ForSpeaker):
    count: int
    names: tuple[str, ...]


class NotPlaying(ForSpeaker):
    name: str
    players: tuple[str, ...]


class NotYourTurn(ForSpeaker):
    player: str


class ChipIsUp(ForSpeaker):
    chip: Target


class BidTooLate(ForSpeaker):
    player: str


class BiddingIsClosed(ForSpeaker):
    player: str | None


class BidRange(ForSpeaker):
    most: int


class BidOnlyGoesDown(ForSpeaker):
    player: str
    moves: int


class NoBidFrom(ForSpeaker):
    player: str


class HeadStartRuns(ForSpeaker):
    seconds: float


class OutOfRange(ForSpeaker):
    least: float
    most: float


class NoSuchFace(ForSpeaker):
    face: str


class MarkerClash(ForSpeaker):
    faces: tuple[str, ...]
    marker: str


class RobotMustStay(ForSpeaker):
    piece: str


class SizeRange(ForSpeaker):
    least: int
    most: int


class NotNeighbours(ForSpeaker):
    cells: tuple[Cell, Cell]


class DraftNeedsOwner(ForSpeaker):
    piece: str


class BadGameId(ForSpeaker):
    fault: GameIdFault


class NoSuchPuzzle(ForSpeaker):
    exists: range | None
    gave_up: bool


class WordIsTaken(ForSpeaker):
    word: str


class MeaningUnknown(ForSpeaker):
    meaning: str


class WordNotTaught(ForSpeaker):
    word: str


class SaveAsFailed(ForSpeaker):
    cause: str


class NoSuchSave(ForSpeaker):
    name: str


class CannotOpen(ForSpeaker):
    cause: str


class ExportFailed(ForSpeaker):
    cause: str


class Reason(Enum):
    audience = nonmember(Audience.SPEAKER)

    STILL_PAUSED = auto()
    ALREADY_SOLVED = auto()
    TARGET_IS_FIXED = auto()
    NO_STEPS_TO_CHANGE = auto()
    TOO_LONG = auto()
    NOT_IN_THIS_GAME = auto()
    ONLY_IN_ACTIVITY = auto()
    ONLY_IN_CONTEST = auto()
    ONLY_IN_EDITOR = auto()
    NOT_WHILE_BUILDING = auto()
    NO_TIMER_HERE = auto()
    NOTHING_TO_TAKE_BACK = auto()
    NOT_THE_LAST_MOVE = auto()
    NOTHING_TO_REDO = auto()
    AT_THE_START = auto()
    NO_EARLIER_GAME = auto()
    NO_GAME_ID = auto()
    NO_PLAN = auto()
    STOPS_ARE_HIDDEN = auto()
    LAST_NAME_STAYS = auto()
    ONE_AT_A_TIME = auto()
    NEEDS_OWN_LINE = auto()
    SOLO_BID_STANDS = auto()
    NO_LINE_TO_MOVE = auto()
    NO_MOVE_TO_MEND = auto()
    PLAY_HAS_MOVED_ON = auto()
    NOTHING_OF_YOURS = auto()
    HINTS_ARE_OFF = auto()
    NO_CHIP_YET = auto()
    GAME_IS_OVER = auto()
    NO_LAST_CHIP = auto()
    CHIP_IS_TAKEN = auto()
    STILL_BIDDING = auto()
    NOBODY_IS_SHOWING = auto()
    NO_BID_TO_MEND = auto()
    SOLO_NEEDS_NO_BID = auto()
    SCRATCH_IS_SOLVED = auto()
    NO_ROUTE_KEPT = auto()
    KEPT_ROUTE_DOES_NOT_FIT = auto()
    BOARD_IN_USE = auto()
    ROUND_UNDER_WAY = auto()
    FOUR_FACES = auto()
    PLACE_HOW = auto()
    DIAGONAL_NEEDS_MORE = auto()
    NOTHING_TO_REMOVE = auto()
    NOT_PLAYING_YET = auto()
    DRAFT_NEEDS_PIECE = auto()
    DRAFT_NEEDS_TARGET = auto()
    NO_FIFTH_ROBOT = auto()
    NOT_MIRRORING = auto()
    ROUTE_IS_NEEDED = auto()
    NEEDS_A_WORD = auto()
    NOT_SAVING = auto()
    NO_OTHER_SAVES = auto()
    SAVE_NEEDS_NAME = auto()


Refusal = (
    NoSuchPiece
    | NeverMoves
    | MoveDoesNotFit
    | NotOnStart
    | NobodyOn
    | CellUnfit
    | LineOffBoard
    | CellHasTarget
    | EndsOnDiagonal
    | Endless
    | FalseStop
    | FalseDistance
    | FalseObstacle
    | OutOfLine
    | NoSuchStep
    | PlanTooLong
    | TooManyToTakeBack
    | TooFewMoves
    | NotYours
    | UnknownSeat
    | TooManyNames
    | BadName
    | NameTwice
    | NameCountDiffers
    | NotPlaying
    | NotYourTurn
    | ChipIsUp
    | BidTooLate
    | BiddingIsClosed
    | BidRange
    | BidOnlyGoesDown
    | NoBidFrom
    | HeadStartRuns
    | OutOfRange
    | NoSuchFace
    | MarkerClash
    | RobotMustStay
    | SizeRange
    | NotNeighbours
    | DraftNeedsOwner
    | BadGameId
    | NoSuchPuzzle
    | WordIsTaken
    | MeaningUnknown
    | WordNotTaught
    | SaveAsFailed
    | NoSuchSave
    | CannotOpen
    | ExportFailed
    | Reason
)
