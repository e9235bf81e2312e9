"""The sentences for `events.refusals`."""

from collections.abc import Sequence
from typing import assert_never

from assistant.events.refusals import (
    BadGameId,
    BadName,
    BiddingIsClosed,
    BidOnlyGoesDown,
    BidRange,
    BidTooLate,
    CannotOpen,
    CellHasTarget,
    CellUnfit,
    ChipIsUp,
    DraftNeedsOwner,
    Endless,
    EndsOnDiagonal,
    ExportFailed,
    FalseDistance,
    FalseObstacle,
    FalseStop,
    HeadStartRuns,
    LineOffBoard,
    MarkerClash,
    MeaningUnknown,
    MoveDoesNotFit,
    NameCountDiffers,
    NameTwice,
    NeverMoves,
    NoBidFrom,
    NobodyOn,
    NoSuchFace,
    NoSuchPiece,
    NoSuchPuzzle,
    NoSuchSave,
    NoSuchStep,
    NotNeighbours,
    NotOnStart,
    NotPlaying,
    NotYours,
    NotYourTurn,
    OutOfLine,
    OutOfRange,
    PlanTooLong,
    Reason,
    Refusal,
    RobotMustStay,
    SaveAsFailed,
    SizeRange,
    TooFewMoves,
    TooManyNames,
    TooManyToTakeBack,
    UnknownSeat,
    WordIsTaken,
    WordNotTaught,
)
from assistant.games.contest.match import UNNAMED
from assistant.narration import reasons
from assistant.narration.slides import stayed
from assistant.narration.wording import (
    called,
    capital,
    chip,
    counted,
    duration,
    last_cell,
    listed,
    stopping_place,
    the,
)
from assistant.rules.board import ANY
from assistant.rules.cells import Cell
from assistant.rules.game_id import GameIdFault, GameIdReason
from assistant.rules.puzzle import Misfit
from assistant.rules.slide import Slide


def sentence(e: Refusal) -> str:
    match e:
        case NoSuchPiece():
            return f"There is no {e.piece} piece here, only {listed(e.pieces)}."
        case MoveDoesNotFit():
            return f"That move of {the(e.piece)} does not fit the board."
        case NotOnStart():
            return f"{capital(the(e.piece))} is not on {e.start}; it stands on {e.cell}."
        case NobodyOn():
            return f"No piece stands on {e.cell}."
        case CellUnfit():
            return cell_unfit(e)
        case LineOffBoard():
            return f"This board runs only from A1 to {last_cell(e.board)}."
        case CellHasTarget():
            return f"{e.cell} holds the target."
        case EndsOnDiagonal():
            return (
                f"{capital(the(e.slide.piece))} cannot go {e.slide.direction}: it would end on "
                f"the diagonal wall on {e.slide.stop}."
            )
        case Endless():
            return (
                f"{capital(the(e.slide.piece))} cannot go {e.slide.direction}: the diagonal "
                "walls would send it round for ever."
            )
        case FalseStop():
            return false_stop(e.slide, e.claimed)
        case FalseDistance():
            return false_distance(e.slide, e.distance)
        case FalseObstacle():
            return (
                f"{capital(the(e.slide.piece))} would not meet {the(e.against)}: it would stop "
                f"on {stopping_place(e.slide)}."
            )
        case OutOfLine():
            return out_of_line(e.piece, e.claimed, e.slides)
        case NoSuchStep():
            verb = "is" if e.count == 1 else "are"
            return f"There is no such step, since there {verb} only {counted(e.count, 'step')}."
        case PlanTooLong():
            return f"A plan holds at most {e.most} steps."
        case TooManyToTakeBack():
            return f"I can take back from 1 to {e.count} here. Nothing moved."
        case TooFewMoves():
            return f"This route has only {counted(e.count, 'move')}. Nothing moved."
        case NotYours():
            return not_yours(e)
        case UnknownSeat():
            return unknown_seat(e)
        case TooManyNames():
            return f"There is room for {e.most} names at most."
        case BadName():
            return f"A name needs a letter or a digit, and at most {e.most} characters."
        case NameTwice():
            return f"The name {e.name} is there twice."
        case NameCountDiffers():
            return (
                f"I expected {e.count} names, but heard {listed(e.names)}. Commas or the word "
                "and will keep them apart."
            )
        case NotPlaying() if e.players == (UNNAMED,):
            return f"{e.name} is not in this game, which is for you alone, so that does not count."
        case NotPlaying():
            return (
                f"{e.name} is not in this game, which has {listed(e.players)}, so that does not "
                "count."
            )
        case NotYourTurn():
            return f"It is for {e.player} to show a route. Nothing moved."
        case ChipIsUp():
            return f"The {chip(e.chip)} is still face up. To pass it, say nobody can do it."
        case BidTooLate():
            return f"The bid from {called(e.player)} came after time, and does not count."
        case BiddingIsClosed():
            return f"The bidding has closed, and it is for {called(e.player)} to show."
        case BidRange():
            return f"A bid runs from 1 to {e.most} moves."
        case BidOnlyGoesDown() if e.player == UNNAMED:
            return f"A bid can only go down, and yours stands at {e.moves} already."
        case BidOnlyGoesDown():
            return (
                f"A bid can only go down, and {e.player} has bid {e.moves} already. If I "
                f"misheard, say change {e.player}'s bid to, and the number."
            )
        case NoBidFrom():
            return f"There is no bid from {called(e.player)}."
        case HeadStartRuns():
            return (
                f"The head start has {duration(e.seconds)} to run, so that bid does not count yet."
            )
        case OutOfRange():
            return f"That has to be from {e.least} to {e.most}."
        case NoSuchFace():
            return f"There is no face {e.face}. They run from 1A to 4D."
        case MarkerClash():
            return (
                f"Faces {listed(e.faces)} both have the {e.marker} marker, so they cannot share "
                "a board. Nothing has changed."
            )
        case RobotMustStay():
            return f"The game needs {the(e.piece)} on the board."
        case SizeRange():
            return f"Each side of a board is from {e.least} to {e.most} cells."
        case NotNeighbours():
            return f"A wall needs two cells side by side, and {listed(e.cells)} are not."
        case DraftNeedsOwner():
            return f"The target is for {the(e.piece)}, which is not on the board."
        case NeverMoves():
            return f"The {e.piece} robot is held where it stands, by a house rule."
        case BadGameId():
            return bad_game_id(e.fault)
        case NoSuchPuzzle():
            return (no_puzzle_found if e.gave_up else no_such_puzzle)(e.exists)
        case WordIsTaken():
            return f"I already know {e.word} as something else, so it cannot be taught."
        case MeaningUnknown():
            return f"I do not know the words {e.meaning}, so I have learned nothing."
        case WordNotTaught():
            return f"Nobody taught me {e.word}."
        case SaveAsFailed():
            return f"I could not save it under that name: {e.cause}."
        case NoSuchSave():
            return (
                f"There is no saved game called {e.name}. You could ask me to list the saved games."
            )
        case CannotOpen():
            return e.cause
        case ExportFailed():
            return f"I could not write that: {e.cause}"
        case Reason():
            return reasons.sentence(e)
    assert_never(e)


def false_stop(slide: Slide, claimed: Cell | None) -> str:
    if not slide.path:
        return stayed(slide)
    piece, there = capital(the(slide.piece)), f"on {claimed}" if claimed else "there"
    real = stopping_place(slide)
    if claimed in slide.path:
        return f"{piece} cannot stop {there}: it would slide on to {slide.stop}."
    return f"{piece} cannot stop {there}: going {slide.direction} it would end on {real}."


def false_distance(slide: Slide, distance: int) -> str:
    if not slide.path:
        return stayed(slide)
    wanted = f"after {counted(distance, 'cell')}" if distance else "part way"
    real = f"{counted(slide.path, 'cell')} {slide.direction}, to {slide.stop}"
    return f"{capital(the(slide.piece))} cannot stop {wanted}: it would slide {real}."


def out_of_line(piece: str, claimed: Cell | None, slides: Sequence[Slide]) -> str:
    text = (
        f"{capital(the(piece))} cannot get {f'to {claimed}' if claimed else 'there'} in one slide."
    )
    return f"{text} It could reach {listed((s.stop for s in slides), 'or')}." if slides else text


def no_such_puzzle(exists: range | None) -> str:
    if not exists:
        return "No puzzle can be made on this board."
    return (
        f"There is no such puzzle. On this board they take from {exists[0]} to {exists[-1]} moves. "
        "For a longer one, ask for it with walls."
    )


def no_puzzle_found(exists: range | None) -> str:
    found = f" I can make them from {exists[0]} to {exists[-1]} moves here." if exists else ""
    return f"I gave up without finding such a puzzle.{found}"


def bad_game_id(fault: GameIdFault) -> str:
    causes = {
        GameIdReason.MALFORMED: "is not four groups of hexadecimal digits joined by plus signs",
        GameIdReason.BAD_FACES: f"has faces {listed(fault.faces or ())} of one marker colour",
        GameIdReason.ROBOT_COUNT: "gives a number of robots that does not match its cells",
        GameIdReason.ABSENT_ROBOT: "has its target for a robot that is not on the board",
        GameIdReason.PIECE_MISFIT: f"puts {fault.piece} on {fault.cell}, where it cannot stand",
        GameIdReason.TARGET_MISFIT: f"puts the target on {fault.cell}, where nothing can stand",
    }
    return f"That game ID {causes[fault.reason]}."


def cell_unfit(e: CellUnfit) -> str:
    match e.misfit:
        case Misfit.OFF_BOARD:
            return (
                f"There is no {e.cell} on this board, which runs from A1 to {last_cell(e.board)}."
            )
        case Misfit.BLOCKED:
            return f"{e.cell} is a blocked cell, where nothing can stand."
        case Misfit.DIAGONAL:
            return f"{e.cell} holds a diagonal wall, where nothing can stand."
        case Misfit.OCCUPIED:
            return f"{e.cell} is taken by {the(e.piece or ANY)}."


def not_yours(e: NotYours) -> str:
    cure = f" To reverse it, begin the line with the name {e.owner}." * e.at_microphone
    return f"That change came from {e.owner}, so it stands.{cure}"


def unknown_seat(e: UnknownSeat) -> str:
    seats = f"The seats are {listed(e.names)}." if e.names else "No team or player has been named."
    return f"There is no seat called {e.seat}. {seats}"
