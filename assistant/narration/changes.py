"""Naming Actions: those that a line seems to ask for, and those taken back or redone."""

import re
from collections.abc import Mapping, Sequence

from assistant.games.actions import (
    Action,
    CloseBidding,
    EditPlan,
    Enrol,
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
    TakeBack,
    TurnChip,
)
from assistant.games.events import Event
from assistant.games.table import Game, route_of
from assistant.narration import wording
from assistant.narration.tellers import Tellers
from assistant.narration.wording import counted
from assistant.rules.cells import Cell

TELLERS = Tellers()
_SPLIT_CELL = r"\b([a-z]) (\d+)\b"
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
    SetWall: "the wall",
    SetGoal: "the target",
    SetDiagonal: "the diagonal wall",
}


@TELLERS.add
def did_you_mean(actions: Sequence[Action], words: Sequence[str], events: Sequence[Event]) -> str:
    slides = [each.facts["slide"] for each in events if each.name == "moved"]
    slides += [
        t.facts["slide"] for e in events if e.name == "scratch_tried" for t in e.facts["told"]
    ]
    if slides:
        moves = ", then ".join(f"{slide.piece} {slide.direction}" for slide in slides)
        instead = (
            " in place of the last move" if actions and isinstance(actions[0], TakeBack) else ""
        )
        return f"Did you mean {moves}{instead}?"
    if steps := [step for each in events for step in each.facts.get("steps", ())]:
        return f"Did you mean {', then '.join(map(wording.step, steps))}, for the plan?"
    if actions and isinstance(last := actions[-1], MakeBid):
        return f"Did you mean {last.player} bids {last.moves}?"
    if actions and isinstance(last := actions[-1], TakeBack):
        return f"Did you mean take back{f' {last.count}' if last.count > 1 else ''}?"
    if actions and isinstance(last := actions[-1], StartOver):
        return f"Did you mean {'give up' if last.gave_up else 'start over'}?"
    said = " ".join(word for word in words if word.isalnum())
    return f"Did you mean {re.sub(_SPLIT_CELL, lambda cell: cell[1].upper() + cell[2], said)}?"


@TELLERS.add
def taken_back(actions: Sequence[Action], game: Game) -> str:
    cells = {each.piece: each.start for each in actions if isinstance(each, Move)}
    return f"Took back {_actions(actions)}. {_left(cells, game)}"


@TELLERS.add
def redone(actions: Sequence[Action], game: Game) -> str:
    cells = {each.piece: each.stop for each in reversed(actions) if isinstance(each, Move)}
    return f"Restored {_actions(actions)}. {_left(cells, game)}"


def _actions(actions: Sequence[Action]) -> str:
    if len(actions) > 1:
        return counted(actions, "move" if all(isinstance(a, Move) for a in actions) else "change")
    match action := actions[0]:
        case Move(piece, direction):
            return f"{piece} {direction}"
        case MakeBid(player, moves):
            return f"the bid of {moves} from {player}"
        case StartOver(gave_up):
            return "the giving up" if gave_up else "the fresh start"
    return _OTHER_ACTIONS.get(type(action), "the last change")


def _left(cells: Mapping[str, Cell], game: Game) -> str:
    now = route_of(game)
    if now is None or not (cells or now.moves):
        return ""
    standing = {piece: now.position[piece] for piece in cells} or now.position
    count = f"That {'solves it in' if now.solved else 'makes'} {counted(now.moves, 'move')}."
    return f"{wording.where(standing)}. {count}"
