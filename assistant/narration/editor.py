"""The sentences for `events.editor`."""

from typing import assert_never

from assistant.events.editor import (
    CellFilled,
    CellOpened,
    DiagonalAdded,
    DiagonalRemoved,
    EditorEvent,
    EditorNews,
    PiecePlaced,
    PieceRemoved,
    TargetSet,
    WallAdded,
    WallOnEdge,
    WallRemoved,
)
from assistant.narration.wording import SIDES, diagonal, the


def sentence(e: EditorEvent) -> str:
    match e:
        case PiecePlaced():
            return f"Placed {the(e.piece)} on {e.cell}."
        case PieceRemoved():
            return f"Took {the(e.piece)} off the board."
        case TargetSet():
            return f"Marked {e.goal.cell} as the target, for {the(e.goal.piece)}."
        case WallAdded():
            return f"Built a wall {SIDES[e.side]} {e.cell}."
        case WallRemoved():
            return f"Took away the wall {SIDES[e.side]} {e.cell}."
        case WallOnEdge():
            return f"The edge of the board is {SIDES[e.side]} {e.cell}, and needs no wall."
        case CellFilled():
            return f"{e.cell} has been blocked."
        case CellOpened():
            return f"{e.cell} is open again."
        case DiagonalAdded():
            return f"Built {diagonal(e.diagonal)} on {e.diagonal.cell}."
        case DiagonalRemoved():
            return f"Took away the diagonal wall on {e.cell}."
        case EditorNews.TARGET_REMOVED:
            return "Took the target away."
    assert_never(e)
