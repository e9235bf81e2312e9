"""The sentences for `events.questions`."""

import re
from typing import assert_never

from assistant.events.questions import (
    AlreadyThere,
    DidYouMean,
    FallsShort,
    GiveChipTo,
    HowMany,
    IsThat,
    MeantFor,
    PlainQuestion,
    PutThere,
    Question,
    RemoveThese,
    SeatThese,
    ShallI,
    SwapChip,
    TakeChipFrom,
    WasItBid,
    WhereIsTarget,
    WhichPiece,
    WhichTeam,
    WhoBids,
)
from assistant.games.actions import MakeBid, StartOver, TakeBack
from assistant.games.contest.match import UNNAMED
from assistant.narration.slides import story
from assistant.narration.wording import (
    QUARTERS,
    called,
    capital,
    chip,
    listed,
    step,
    stopping_place,
    the,
)

_SPLIT_CELL = r"\b([a-z]) (\d+)\b"


def sentence(e: Question) -> str:
    match e:
        case WhichPiece():
            return f"Which piece, {listed(e.pieces, 'or')}?"
        case AlreadyThere():
            return f"{capital(the(e.piece))} stands on {e.cell} already. Which way?"
        case FallsShort():
            return (
                f"{capital(the(e.slide.piece))} would stop on {stopping_place(e.slide)}, "
                f"not at the {e.against}. Shall I move it all the same?"
            )
        case DidYouMean():
            return did_you_mean(e)
        case IsThat():
            return f"Did you mean {e.phrase}?"
        case ShallI():
            return f"{story(e.told, 'would go')} Shall I do that?"
        case MeantFor():
            return f"That would pass the last line to {e.name}."
        case WhichTeam():
            return f"Is that for {e.team}? If not, begin the line with your own name."
        case SeatThese():
            return f"Shall I enter {listed(e.names)} as playing?"
        case RemoveThese():
            return f"Shall I take {listed(e.names)} off the list of teams, with their attempts?"
        case WhoBids():
            return f"Who bids {e.moves}?"
        case HowMany():
            return f"What number is the bid from {called(e.player)}?"
        case WasItBid():
            return f"Did you mean {_bid(e.player, e.moves)}?"
        case SwapChip():
            return f"Shall I swap the chip for the {chip(e.chip)}?"
        case GiveChipTo():
            return f"Shall I count the chip as won by {called(e.player)}?"
        case TakeChipFrom():
            return f"That would cost {called(e.player)} the last chip. Shall I go ahead?"
        case PutThere():
            return f"Shall I put {the(e.piece)} on {e.cell}?"
        case WhereIsTarget():
            return (
                f"In the {QUARTERS[e.corner]} quarter, from {e.span[0]} to {e.span[1]}, which "
                f"cell holds the {e.colour} target?"
            )
        case PlainQuestion.WHICH_WAY:
            return "Which way?"
        case PlainQuestion.TAKE_THAT_BACK:
            return "Shall I take back the last move?"
        case PlainQuestion.KEPT_ROUTE_FALLS_SHORT:
            return "That route would not win the chip. Shall I show it all the same?"
        case PlainQuestion.REVEAL_KEY:
            return "The host key gives the answer away, to everyone who can hear. Shall I read it?"
    assert_never(e)


def _bid(player: str, moves: int) -> str:
    return f"a bid of {moves}" if player == UNNAMED else f"{player} bids {moves}"


def did_you_mean(e: DidYouMean) -> str:
    if e.slides:
        moves = ", then ".join(f"{slide.piece} {slide.direction}" for slide in e.slides)
        return f"Did you mean {moves}{' in place of the last move' * e.replaces}?"
    if e.steps:
        return f"Did you mean {', then '.join(map(step, e.steps))}, for the plan?"
    match e.actions[-1] if e.actions else None:
        case MakeBid():
            bids = (each for each in e.actions if isinstance(each, MakeBid))
            return f"Did you mean {listed(_bid(bid.player, bid.moves) for bid in bids)}?"
        case TakeBack(count):
            return f"Did you mean take back{f' {count}' if count > 1 else ''}?"
        case StartOver(gave_up):
            return f"Did you mean {'give up' if gave_up else 'start over'}?"
    said = " ".join(
        "to" if word == "-" else word for word in e.words if word.isalnum() or word == "-"
    )
    return f"Did you mean {re.sub(_SPLIT_CELL, lambda cell: cell[1].upper() + cell[2], said)}?"
