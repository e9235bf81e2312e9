"""The records of a save as JSON. Every name here is stored in users' files, so none may change.

Reading raises ValueError, KeyError or TypeError for a record that is not sound.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, get_args

from assistant.games import actions as a
from assistant.games.setups import ActivitySetup, Card, ContestSetup, Draft, Origin, Setup
from assistant.rules.board import ANY, COLOURS, SYMBOLS, VORTEX, Board, Target
from assistant.rules.cells import Cell, Direction, parse_cell
from assistant.rules.position import PIECES, Position
from assistant.rules.puzzle import Goal, Puzzle
from assistant.rules.quarters import FACES, Edition
from assistant.storage.puzzle_json import format_puzzle, parse_board, parse_goal, parse_position

FORMAT = "ricochet-assistant save"
FORMAT_VERSION = 1
LINE_VERSION = 2  # a line that needs more than version 1 says so, since a save is only added to


class Codec(NamedTuple):
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


def _exactly(kind: type) -> Codec:
    def read(value: Any) -> Any:
        if type(value) is not kind:
            raise TypeError(value)
        return value

    return Codec(kind, read)


def _one_of(*choices: str) -> Codec:
    return Codec(str, lambda value: choices[choices.index(value)])


def _optional(codec: Codec) -> Codec:
    return Codec(*(lambda value, f=f: None if value is None else f(value) for f in codec))


def _many(codec: Codec) -> Codec:
    return Codec(
        lambda values: [codec.write(value) for value in values],
        lambda values: tuple(codec.read(value) for value in _exactly(list).read(values)),
    )


def _record(make: Callable[..., Any], **fields: Codec | tuple[str, Codec]) -> Codec:
    """Each field is stored under its own name, or under the name given with its codec."""
    named = {k: (k, f) if isinstance(f, Codec) else f for k, f in fields.items()}
    return Codec(
        lambda value: {key: codec.write(getattr(value, k)) for k, (key, codec) in named.items()},
        lambda data: make(**{k: codec.read(data[key]) for k, (key, codec) in named.items()}),
    )


def _read_cell(name: Any) -> Cell:
    cell = parse_cell(TEXT.read(name))
    if cell is None:
        raise ValueError(name)
    return cell


TEXT, NUMBER, FLAG = _exactly(str), _exactly(int), _exactly(bool)
_CELL = Codec(str, _read_cell)
_PIECE = _one_of(*PIECES)
_DIRECTION = Codec(str, Direction)
# A plan may claim any cell, even one like A0 that no board has.
_CLAIM = _optional(Codec(list, lambda pair: (NUMBER.read(pair[0]) % 26, NUMBER.read(pair[1]))))
_PLACES = ("target", "corner", "top_left", "top_right", "bottom_left", "bottom_right")
_TARGET = _record(
    Target, cell=_CELL, colour=_one_of(*COLOURS, ANY), symbol=_one_of(*SYMBOLS, VORTEX)
)
_MOVE = _record(
    a.Move, piece=_PIECE, direction=_DIRECTION, start=("from", _CELL), stop=("to", _CELL)
)
_STEP = _record(
    a.PlanStep,
    piece=_optional(_PIECE),
    direction=_optional(_one_of(*Direction)),
    start=("from", _CLAIM),
    stop=("to", _CLAIM),
    column=_optional(Codec(int, lambda column: NUMBER.read(column) % 26)),
    row=_optional(NUMBER),
    distance=_optional(NUMBER),
    place=_optional(_one_of(*_PLACES)),
    against=_optional(TEXT),
)


def _write_layout(board: Board, position: Position, goal: Goal | None, must_turn: bool) -> Any:
    printed = {"targets": _many(_TARGET).write(sorted(board.targets)), "faces": list(board.faces)}
    return {**format_puzzle(board, position, goal, must_turn), **printed}


def _read_layout(data: Any) -> Draft:
    board = replace(
        parse_board(_exactly(dict).read(data)),
        targets=frozenset(_many(_TARGET).read(data["targets"])),
        faces=_many(_one_of(*FACES)).read(data["faces"]),
    )
    if not all(board.can_hold(target.cell) for target in board.targets):
        raise ValueError("a target is misplaced")
    goal = None if data["target"] is None else parse_goal(data["target"], board)
    return Draft(board, parse_position(data["pieces"], board), goal, FLAG.read(data["must_turn"]))


def _read_printed(data: Any) -> tuple[Board, Position]:
    layout = _read_layout(data)
    chips = {target[1:] for target in layout.board.targets}
    wanted = {(ANY, VORTEX), *((colour, symbol) for colour in COLOURS for symbol in SYMBOLS)}
    if chips != wanted or not set(COLOURS) <= set(layout.position):
        raise ValueError("a chip or a robot is missing")
    return layout.board, layout.position


def _write_card(card: Card) -> dict[str, Any]:
    return {"card": {"version": 1, **card._asdict()}} if any(card) else {}


def _read_card(data: Any) -> Card:
    """The game is the same without its card, so one that is not sound is passed over."""
    match data.get("card"):
        case {"day": str(day), "origin": origin, "number": int(number), "length": int(length)}:
            is_sound = origin in get_args(Origin) and min(number, length) >= 0
            if is_sound and re.fullmatch(r"(\d{4}-\d\d-\d\d)?", day):
                return Card(day, origin, number, length)
    return Card()


def _read_puzzle_setup(data: Any) -> ActivitySetup:
    if not isinstance(setup := read_setup(data), ActivitySetup):
        raise ValueError("it is no puzzle")
    return setup


def write_setup(setup: Setup) -> dict[str, Any]:
    if isinstance(setup, ActivitySetup):
        puzzle = setup.puzzle
        board = _write_layout(puzzle.board, puzzle.position, puzzle.goal, puzzle.must_turn)
        return {"game": "route", "board": board, "scored": setup.scored, **_write_card(setup.card)}
    if isinstance(setup, ContestSetup):
        board = _write_layout(setup.board, setup.robots, None, False)
        return {
            "game": "robots",
            "board": board,
            "players": list(setup.players),
            "edition": str(setup.edition),
            **_write_card(Card(setup.day)),
        }
    board = _write_layout(setup.board, setup.position, setup.goal, setup.must_turn)
    return {"game": "draft", "board": board}


def read_setup(data: Any) -> Setup:
    game = _one_of("route", "robots", "draft").read(data["game"])
    if game == "robots":
        players = _many(TEXT).read(data["players"])
        return ContestSetup(
            *_read_printed(data["board"]), players, Edition(data["edition"]), _read_card(data).day
        )
    draft = _read_layout(data["board"])
    if game == "draft":
        return draft
    if draft.goal is None or not any(map(draft.goal.admits, draft.position)):
        raise ValueError("there is no piece for the target")
    puzzle = Puzzle(draft.board, draft.position, draft.goal, draft.must_turn)
    return ActivitySetup(puzzle, FLAG.read(data["scored"]), _read_card(data))


_LAY_BOARD = Codec(
    lambda action: {"board": _write_layout(action.board, action.robots, None, False)},
    lambda data: a.LayBoard(*_read_printed(data["board"])),
)


def _action(kind: type, **fields: Codec | tuple[str, Codec]) -> tuple[type, Codec]:
    return kind, _record(kind, **fields)


_ACTIONS: dict[str, tuple[type, Codec]] = {
    "move": (a.Move, _MOVE),
    "lay_board": (a.LayBoard, _LAY_BOARD),
    "begin": _action(a.Begin, setup=Codec(write_setup, read_setup)),
    "reopen": _action(a.Reopen, depth=NUMBER),
    "take_back": _action(a.TakeBack, count=NUMBER),
    "redo": _action(a.Redo),
    "switch": _action(a.Switch, name=TEXT, value=NUMBER),
    "seat": _action(a.Enrol, names=_many(TEXT)),
    "rename": _action(a.Rename, old=TEXT, new=TEXT),
    "start_over": _action(a.StartOver, gave_up=FLAG),
    "place": _action(a.Place, piece=_PIECE, cell=_optional(_CELL)),
    "address": _action(a.Address, team=TEXT),
    "edit_plan": _action(a.EditPlan, index=NUMBER, removed=NUMBER, added=_many(_STEP)),
    "plan_checked": _action(a.MarkChecked),
    "grant_attempt": _action(a.GrantAttempt),
    "hint": _action(a.NoteHint),
    "turn_chip": _action(a.TurnChip, cell=_CELL),
    "bid": _action(a.MakeBid, player=TEXT, moves=NUMBER, ahead_of=NUMBER, begun_in_time=FLAG),
    "overrule_bid": _action(a.OverruleBid, player=TEXT, moves=_optional(NUMBER)),
    "close_bidding": _action(a.CloseBidding),
    "settle_chip": _action(a.SettleChip, player=_optional(TEXT), aside=FLAG, last=FLAG),
    "allow": _action(a.Allow, player=TEXT, head_start=NUMBER, extra=_optional(NUMBER)),
    "keep_route": _action(a.KeepRoute, player=_optional(TEXT), moves=_many(_MOVE)),
    "end_game": _action(a.EndGame),
    "wall": _action(a.SetWall, cell=_CELL, side=_DIRECTION, present=FLAG),
    "block": _action(a.SetBlocked, cell=_CELL, present=FLAG),
    "diagonal": _action(
        a.SetDiagonal, cell=_CELL, slant=_optional(_one_of("/", "\\")), colour=_optional(TEXT)
    ),
    "target": _action(a.SetGoal, cell=_optional(_CELL), piece=TEXT),
}
_ADDED_IN_2: dict[str, tuple[type, Codec]] = {
    "add_puzzle": _action(a.AddPuzzle, setup=Codec(write_setup, _read_puzzle_setup)),
    "open_puzzle": _action(a.OpenPuzzle, depth=NUMBER),
    "entitle": _action(a.Entitle, title=TEXT),
    "hand_work": _action(a.HandWork, giver=TEXT, taker=TEXT, with_moves=FLAG, is_copy=FLAG),
    "swap_work": _action(a.SwapWork, first=TEXT, second=TEXT),
    "award": _action(a.Award, player=TEXT),
    "correct": _action(a.Correct, places=_many(_record(a.Place, piece=_PIECE, cell=_CELL))),
    "vouch": _action(a.Vouch, known=FLAG),
    "lose_track": _action(a.LoseTrack),
}
_SWITCHES_ADDED_IN_2 = ("fifth", "mirror")
_ACTIONS |= _ADDED_IN_2
_NAMES = {kind: name for name, (kind, _) in _ACTIONS.items()}


def version_of(actions: Sequence[a.Action]) -> int:
    switches = {each.name for each in actions if isinstance(each, a.Switch)}
    is_newer = any(_NAMES[type(each)] in _ADDED_IN_2 for each in actions)
    return 2 if is_newer or switches.intersection(_SWITCHES_ADDED_IN_2) else 1


def write_actions(actions: Sequence[a.Action]) -> list[dict[str, Any]]:
    names = [_NAMES[type(action)] for action in actions]
    return [{"do": n, **_ACTIONS[n][1].write(each)} for n, each in zip(names, actions, strict=True)]


def read_actions(data: Sequence[Mapping[str, Any]]) -> list[a.Action]:
    return [_ACTIONS[each["do"]][1].read(each) for each in _exactly(list).read(data)]
