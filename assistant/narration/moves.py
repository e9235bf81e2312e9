"""The sentences for `events.moves`."""

from collections.abc import Mapping, Sequence
from typing import assert_never

from assistant.events.moves import (
    InStep,
    Moved,
    MoveEvent,
    MoveNews,
    MoveNote,
    Redone,
    RouteSoFar,
    StartedOver,
    Stayed,
    StepsUnused,
    TakenBack,
    WouldGo,
)
from assistant.games.actions import (
    Action,
    Award,
    CloseBidding,
    Correct,
    EditPlan,
    Enrol,
    HandWork,
    KeepRoute,
    MakeBid,
    Move,
    OverruleBid,
    Place,
    SetDiagonal,
    SetGoal,
    SettleChip,
    SetWall,
    StartOver,
    Switch,
    TurnChip,
    Vouch,
)
from assistant.narration.slides import made, stayed, would_go
from assistant.narration.wording import called, counted, the, where
from assistant.rules.cells import Cell
from assistant.rules.route import Route

_OTHER_ACTIONS: dict[type, str] = {
    EditPlan: "the change to the plan",
    TurnChip: "the turning of the chip",
    CloseBidding: "the close of bidding",
    SettleChip: "the ruling on the chip",
    OverruleBid: "the ruling on the bid",
    KeepRoute: "the keeping of the route",
    Enrol: "the change of players",
    Switch: "the change of rules",
    Place: "the placing",
    HandWork: "the handing over",
    Award: "the winning of the chip",
    Correct: "the placing",
    Vouch: "the answer about the other robots",
    SetWall: "the wall",
    SetGoal: "the target",
    SetDiagonal: "the diagonal wall",
}


def sentence(e: MoveEvent) -> str:
    match e:
        case Moved():
            return made([e], "normal", announce_win=True)
        case Stayed():
            return stayed(e.slide)
        case RouteSoFar():
            return (
                f"After {counted(e.route.moves, 'move')}, {the(e.slide.piece)} has reached "
                f"{e.slide.stop}."
            )
        case TakenBack():
            return taken_back(e.actions, e.route)
        case Redone():
            return redone(e.actions, e.route)
        case StartedOver():
            return f"Started over. {where(e.position)}."
        case MoveNews.CORRECTED:
            return "That replaces the last move."
        case InStep():
            return f"The trouble is in step {e.step}."
        case StepsUnused():
            return f"{counted(e.count, 'step')} after that went unused."
        case WouldGo():
            return would_go(e.told, e.before_fault)
        case MoveNote.NOTHING_MOVED:
            return "Nothing moved."
        case MoveNote.LAST_MOVE_STANDS:
            return "Nothing moved, so the last move stands."
        case MoveNote.MEND_ADVICE:
            return 'To mend that step alone, say "I meant" and the move.'
    assert_never(e)


def taken_back(actions: Sequence[Action], now: Route | None) -> str:
    cells = {each.piece: each.start for each in actions if isinstance(each, Move)}
    return f"Took back {_actions(actions)}. {_left(cells, now)}"


def redone(actions: Sequence[Action], now: Route | None) -> str:
    cells = {each.piece: each.stop for each in reversed(actions) if isinstance(each, Move)}
    return f"Restored {_actions(actions)}. {_left(cells, now)}"


def _actions(actions: Sequence[Action]) -> str:
    if len(actions) > 1:
        return counted(actions, "move" if all(isinstance(a, Move) for a in actions) else "change")
    match action := actions[0]:
        case Move(piece, direction):
            return f"{piece} {direction}"
        case MakeBid(player, moves):
            return f"the bid of {moves} from {called(player)}"
        case StartOver(gave_up):
            return "the giving up" if gave_up else "the fresh start"
    return _OTHER_ACTIONS.get(type(action), "the last change")


def _left(cells: Mapping[str, Cell], now: Route | None) -> str:
    if now is None or not (cells or now.moves):
        return ""
    standing = {piece: now.position[piece] for piece in cells} or now.position
    count = f"That {'solves it in' if now.solved else 'makes'} {counted(now.moves, 'move')}."
    return f"{where(standing)}. {count}"
