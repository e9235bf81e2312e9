"""The sentences for `events.mirror`."""

from typing import assert_never

from assistant.events.mirror import (
    LeftUnknown,
    MirrorEvent,
    MirrorNews,
    MirrorNote,
    RobotsPlaced,
    TargetMayBeOn,
    UnsureOf,
    WhereAreOthers,
    WhereIsRobot,
    WhichArrived,
)
from assistant.narration.wording import listed


def sentence(e: MirrorEvent) -> str:
    match e:
        case RobotsPlaced():
            return f"Placed {listed(f'{piece} on {cell}' for piece, cell in e.places.items())}."
        case LeftUnknown():
            return f"I will guess for {listed(e.pieces)} until someone tells me."
        case UnsureOf():
            return f"Be warned that I am only guessing the place of {listed(e.pieces)}."
        case TargetMayBeOn():
            return f"There, a {e.colour} target could only be on {listed(e.cells, 'or')}."
        case WhereIsRobot():
            return f"On your board, which cell holds the {e.piece} robot?"
        case WhereAreOthers(is_first=True):
            return (
                "Where did the others end up? Name each that moved, with its cell, or tell me "
                "that nothing else moved."
            )
        case WhereAreOthers():
            return f"Has {listed(e.pieces, 'or')} changed its cell too?"
        case WhichArrived():
            return f"Which robot was it that won on {e.cell}?"
        case MirrorNews.OTHERS_STAYED:
            return "I have left the others where they were."
        case MirrorNews.IN_STEP:
            return "The two boards should now agree."
        case MirrorNote.HOW_IT_GOES:
            return (
                "Someone who can see it should sit at one side, and stay there. I will ask for "
                "four targets, and then the robots. If unsure, just say that you do not know."
            )
        case MirrorNote.HOW_TO_COUNT:
            return (
                "Count across the whole board, with columns A to P from the left, and rows 1 to 16 "
                "from the top. You may also answer in the form, sixth column and third row from "
                "the bottom."
            )
        case MirrorNote.HOW_TO_PLACE:
            return "Give a colour and the cell that it stands on, for each robot that has moved."
        case MirrorNote.WHERE_DID_THEY_END:
            return "Where did your robots end up? Give a colour and a cell for each that moved."
        case MirrorNote.ANOTHER_COLOUR:
            return "Another colour will do as well."
        case MirrorNote.FIFTH_TOO:
            return "If you have a silver or black robot, give its cell too."
        case MirrorNote.NAME_THE_PLAYERS:
            return "For bids and scores, say players are, and your names."
        case MirrorNote.WHICH_CHIP:
            return "Which chip did you turn? Give its colour and symbol."
    assert_never(e)
