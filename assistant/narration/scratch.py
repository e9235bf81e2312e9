"""The sentences for `events.scratch`."""

from typing import assert_never

from assistant.events.scratch import (
    OnScratch,
    OnScratchCell,
    RouteKept,
    ScratchBack,
    ScratchEvent,
    ScratchIsClear,
    ScratchRoute,
    ScratchTried,
)
from assistant.narration.slides import slides_told, stayed, story
from assistant.narration.wording import capital, counted, the
from assistant.rules.route import Route

_TOLD_IN_FULL = 2  # steps; more would push the outcome behind "more"


def sentence(e: ScratchEvent) -> str:
    match e:
        case ScratchTried():
            return (scratch_chain if len(e.told) > _TOLD_IN_FULL else scratch_tried)(e)
        case ScratchBack():
            return (
                f"On {_board(e.owner)}, {the(e.slide.piece)} went back to {e.slide.start}. "
                f"That leaves {counted(e.route.moves, 'move')}."
            )
        case ScratchRoute():
            return scratch(e.route)
        case ScratchIsClear():
            return f"{capital(_board(e.owner))} is clear."
        case OnScratch():
            return f"This is on {_board(e.owner)}."
        case OnScratchCell():
            return f"On {_board(e.owner)} it has reached {e.cell}."
        case RouteKept():
            return route_kept(e)
    assert_never(e)


def scratch(route: Route) -> str:
    head = f"The scratch route has {counted(route.moves, 'move')}."
    return " ".join([head, *slides_told(route.moves, "would go")])


def _board(owner: str | None) -> str:
    return f"the scratch board of {owner}" if owner else "the scratch board"


def scratch_tried(e: ScratchTried) -> str:
    end = "That would win in" if e.route.solved else "That makes"
    told = story(e.told, "would go")
    count = counted(e.route.moves, "move")
    return f"On {_board(e.owner)}, {told[0].lower()}{told[1:]} {end} {count}."


def scratch_chain(e: ScratchTried) -> str:
    """The outcome first, and then no more than the stops."""
    made = [each.slide for each in e.told if not each.slide.fault]
    end = "win in" if e.route.solved else f"leave {the(made[-1].piece)} on {made[-1].stop}, after"
    head = f"On {_board(e.owner)} that would {end} {counted(e.route.moves, 'move')}."
    idle = [stayed(each.slide) for each in e.told if each.slide.fault]
    return " ".join([head, *idle, *slides_told(made, "would go")])


def route_kept(e: RouteKept) -> str:
    whose = f" for {e.player}" if e.player else ""
    return (
        f"Kept that route of {counted(e.length, 'move')}{whose}. At your turn, say show my route."
    )
