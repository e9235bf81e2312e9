"""Lark's tree into Commands. No Lark type goes further than this."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import Enum
from typing import Literal, get_args

from lark import Token, Tree

from grammar.commands import (
    Command,
    contest,
    games,
    lesson,
    mirror,
    moves,
    practice,
    queries,
    talk,
    teams,
)
from grammar.name_lists import runs_on, split_names
from grammar.names import tidy
from grammar.situation import Situation
from grammar.slots import Slots, first, slots_in

_Colour = Literal["red", "green", "blue", "yellow"]
_Edition = Literal["first", "second", "third", "mixed"]
_ANOTHER_CHIP, _ANOTHER_PUZZLE = contest.ChipRequest.NEXT_CHIP, practice.PracticeRequest.NEXT_PUZZLE
_LONGEST_SURE_PHRASE = 3
_SEVERAL = 3
_LISTS_OF_NAMES = ("name_teams", "name_players", "play_robots", "join", "add_team")
_SLANTS: dict[str, Literal["/", "\\"]] = {"rising": "/", "falling": "\\"}


def commands_in(
    tree: Tree[Token], situation: Situation, *, asked: bool, polite: bool = False
) -> tuple[tuple[Command, ...], bool]:
    """Gives the line's Commands, and whether any can be taken in another way."""
    sentences = [slots_in(each, asked=asked) for each in tree.children if isinstance(each, Tree)]
    for slots in sentences:
        if slots.kind == "permission":  # "can the runner go down" is a request only with a please
            slots.kind = "moves" if polite else "what_if"
    commands = [command for slots in sentences for command in _commands(slots, situation)]
    is_withdrawn = talk.TalkRequest.REMARK in commands[1:]  # "take it back? never!"
    return tuple(commands), is_withdrawn or any(slots.doubtful for slots in sentences)


def _commands(slots: Slots, situation: Situation) -> list[Command]:
    slots.doubtful |= slots.kind in _LISTS_OF_NAMES and any(map(runs_on, slots.texts))
    match slots.kind:
        case "shared_bid":
            return [contest.PlaceBid(slots.number, name) for name in slots.names]
        case "name_teams":
            text, count = first(slots.texts), slots.count
            names = split_names(text, count, situation) if text else ()
            return [teams.NameTeams(names, count)]
        case "name_players":
            return [teams.NamePlayers(split_names(slots.texts[0], None, situation))]
        case "play_robots":
            return [_play_robots(slots, replace(situation, teams=False))]
        case "join" | "add_team":
            names = split_names(slots.texts[0], None, situation)
            return [teams.Join(names, as_team=slots.kind == "add_team")]
        case "once_more":
            return [moves.Undo() if situation.has_just_undone else talk.TalkRequest.REMARK]
        case "close_bidding" if slots.doubtful and situation.teams:  # "time is up"
            slots.doubtful = False
            return [lesson.LessonRequest.END_LESSON]
        case "pick_up":
            return [
                talk.TalkRequest.RESUME if situation.is_paused else talk.FileRequest.RESUME_LAST
            ]
        case "another":
            return [_another(situation)]
        case "teach" if len(slots.texts[-2].split()) > _LONGEST_SURE_PHRASE:
            slots.doubtful = True  # or any remark with "means" in it would teach a phrase
    return [_BARE.get(slots.kind) or _WITH_PARTS[slots.kind](slots)]


def _another(situation: Situation) -> Command:
    if situation.has_just_undone:
        return moves.Undo()
    return _ANOTHER_CHIP if situation.between_chips else _ANOTHER_PUZZLE


def _switch(s: Slots) -> Command:
    on = not s.has("off")
    name = s.among(talk.GameSwitch)
    return talk.SetSwitch(name, on) if name else talk.SetToggle(s.among(talk.Toggle), on)


def _amount(s: Slots) -> Command:
    if name := s.among(talk.GameSwitch):
        return talk.SetSwitch(name, amount=s.number)
    return talk.SetQuantity(s.among(talk.Quantity), s.numbers[0])


def _nudge(s: Slots) -> Command:
    if s.has("timer"):
        return talk.NudgeTimer(longer=s.has("more"))
    return talk.Nudge(s.among(talk.Quantity), s.has("more"))


def _allowance(s: Slots) -> Command:
    unit = int(s.choices[1]) if s.choices[1:] else 1
    seconds = s.numbers[0] * unit if s.numbers else None
    return contest.SetAllowance(s.names[0], s.among(contest.Allowance), seconds)


def _play_robots(s: Slots, situation: Situation) -> Command:
    players = split_names(s.texts[0], None, situation) if s.texts else None
    return games.PlayRobots(players, _edition(s), s.seed, s.has("solo"), s.has("box_rules"))


def _edition(s: Slots) -> str | None:
    return first(each for each in reversed(s.choices) if each in get_args(_Edition))


def _diagonal(s: Slots) -> Command:
    slants = {_SLANTS[choice] for choice in s.choices if choice in _SLANTS}
    colours = set(s.choices) & set(get_args(_Colour))
    slant = slants.pop() if len(slants) == 1 else None
    colour = colours.pop() if len(colours) == 1 else None
    return games.EditDiagonals(tuple(s.cells), slant, colour, s.has("remove"))


def _new_puzzle(s: Slots) -> games.MakePuzzle:
    given = {name: numbers[0] for name, numbers in s.wishes.items()}
    size = s.wishes.get("sized")
    walls: int | Literal["some"] | None = "some" if s.has("walled") else None
    return games.MakePuzzle(
        s.among(games.Difficulty) or "medium",
        s.count,
        s.seed,
        count=given.get("how_many", _SEVERAL if s.has("several") else 1),
        harder=s.has("harder"),
        size=(size[0], size[1]) if size else None,
        walls=given.get("wall_count", 0 if s.has("open") else walls),
        pieces=given.get("crew"),
    )


def _counted_cell(s: Slots) -> Command:
    counts = dict(zip(s.choices, map(int, s.numbers), strict=True))
    column = counts.get("left") or -counts.get("right", 0)
    return mirror.CountedCell(column, counts.get("top") or -counts.get("bottom", 0))


def _named(pieces: list[str]) -> list[str]:
    """Only one thing is asked about in "where is that runner"."""
    return [piece for piece in pieces if piece != "that"] or pieces


def _moves(s: Slots) -> Command:
    return s.moves or talk.TalkRequest.REMARK


def _size(s: Slots) -> tuple[int, int] | None:
    return (s.number, int(s.numbers[1])) if s.numbers else None


# A Command with no parts goes by its own name in the word files.
_BARE: Mapping[str, Command] = {
    member.name.lower(): member
    for kind in get_args(Command)
    if issubclass(kind, Enum)
    for member in kind
}
_WITH_PARTS: Mapping[str, Callable[[Slots], Command]] = {
    "moves": _moves,
    "offer": lambda s: moves.HowAbout(s.steps),
    "what_if": lambda s: moves.WhatIf(s.steps),
    "change_step": lambda s: moves.ChangeStep(s.number, s.steps),
    "insert_step": lambda s: moves.InsertStep(s.number, s.steps, s.has("after")),
    "insert_between": lambda s: moves.InsertStep(int(min(s.numbers, default=1)), s.steps, True),
    "delete_step": lambda s: moves.DeleteStep(s.number),
    "wrong_step": lambda s: moves.WrongStep(s.number),
    "plan": lambda s: moves.WritePlan(s.steps, s.has("new")),
    "add_steps": lambda s: moves.AddSteps(s.steps),
    "check_plan": lambda s: moves.CheckPlan(s.has("quiet")),
    "undo": lambda s: moves.Undo(1 if s.count is None else s.count, s.has("back")),
    "undo_again": lambda s: moves.Undo(len(s.choices) if s.count is None else s.count),
    "redo_several": lambda s: (
        moves.UndoRequest.REDO if s.number == 1 else moves.RedoSeveral(s.number)
    ),
    "swap_steps": lambda s: moves.SwapSteps(s.number, int(s.numbers[1])),
    "undo_named": lambda s: moves.UndoNamed(s.steps),
    "put_back": lambda s: moves.UndoNamed((moves.Step(s.pieces[0]),)),
    "where": lambda s: queries.Where((*_named(s.pieces), *s.choices), tuple(s.chips)),
    "options": lambda s: queries.Options(first(s.pieces), first(s.cells)),
    "help": lambda s: queries.Help(first(s.choices)),
    "define": lambda s: queries.Define(s.choices[0]),
    "what_on": lambda s: queries.WhatOn(tuple(s.cells)),
    "what_in": lambda s: queries.WhatIn(first(s.strips) or s.among(queries.Side)),
    "around": lambda s: queries.Around(first(s.cells) or first(s.chips) or s.pieces[0]),
    "reach": lambda s: queries.WaysInto(first(s.cells)),
    "reach_strip": lambda s: queries.WaysIntoStrip(s.strips[0], first(s.pieces)),
    "onward": lambda s: queries.WithinMoves(first(s.pieces), 2 if s.count is None else s.count),
    "start_of": lambda s: queries.StartOf(s.pieces[0]),
    "recent": lambda s: queries.RecentMoves(s.number),
    "walls": lambda s: queries.WallsIn(first(s.strips) or s.among(queries.Quarter)),
    "targets": lambda s: queries.TargetsIn(s.among(queries.Quarter), s.among(_Colour)),
    "new_puzzle": _new_puzzle,
    "worksheet": lambda s: talk.PrintWorksheet(
        _new_puzzle(s) if s.wishes else None, s.has("large")
    ),
    "course_step": lambda s: practice.CourseStep(s.number),
    "sign_in": lambda s: practice.SignIn(tidy(s.texts[0]), s.has("was_guest"), s.has("in_passing")),
    "go_to_puzzle": lambda s: lesson.GoToPuzzle(s.number),
    "name_puzzle": lambda s: lesson.NamePuzzle(tidy(s.texts[0])),
    "results_of": lambda s: lesson.ResultsOf(s.number),
    "hand_to": lambda s: lesson.HandTo(
        s.names[-1], first(s.names[:-1]), s.has("plan"), s.has("copy")
    ),
    "swap_teams": lambda s: lesson.SwapTeams(*s.names),
    "remove_team": lambda s: teams.Leave(s.names[0]),
    "leave": lambda s: teams.Leave(s.names[0]),
    "rename_team": lambda s: teams.ChangeName(s.names[0], tidy(s.texts[0])),
    "name": lambda s: teams.NameAlone(s.names[0]),
    "grant": lambda s: teams.Grant(first(s.names)),
    "record": lambda s: teams.ReadRecord(first(s.names)),
    "wrong_name": lambda s: talk.WrongName(s.names[0], bid=s.count),
    "bid": lambda s: contest.PlaceBid(int(s.numbers[-1]), first(s.names)),
    "unfinished_bid": lambda s: contest.UnfinishedBid(s.names[0]),
    "stranger_bid": lambda s: contest.StrangerBid(s.number, tidy(s.texts[0])),
    "mend_bid": lambda s: contest.MendBid(s.number, first(s.names)),
    "set_bid": lambda s: contest.ChangeBid(s.names[0], s.number),
    "cancel_bid": lambda s: contest.ChangeBid(s.names[0], None),
    "name_chip": lambda s: contest.NameChip(s.chips[0]),
    "give_chip": lambda s: contest.GiveChip(s.names[0], s.has("last"), s.has("vague")),
    "return_chip": lambda s: contest.ReturnChip(s.has("last")),
    "allowance": _allowance,
    "open_id": lambda s: games.OpenId(s.texts[0]),
    "new_board": lambda s: games.NewBoard(_size(s)),
    "previous_game": lambda s: games.PreviousGame(s.has("contest")),
    "name_faces": lambda s: games.NameFaces(tuple(s.choices)),
    "deal": lambda s: games.Deal(_edition(s), s.seed),
    "got_it": lambda s: mirror.GotIt(first(s.names), s.has("sure")),
    "counted_cell": _counted_cell,
    "add_robot": lambda s: mirror.AddRobot(s.choices[0]),
    "is_on": lambda s: games.IsOn(s.pieces[0], s.cells[0]),
    "target": lambda s: games.EditTarget(first(s.cells), first(s.pieces), s.has("remove")),
    "wall": lambda s: games.EditWalls(tuple(s.cells), tuple(s.sides), s.has("remove")),
    "block": lambda s: games.EditBlocks(tuple(s.cells), s.has("remove")),
    "diagonal": _diagonal,
    "remove_piece": lambda s: games.RemovePiece(s.pieces[0]),
    "clear_cell": lambda s: games.ClearCells(tuple(s.cells)),
    "switch": _switch,
    "amount": _amount,
    "sudden_death": lambda _: talk.SetSwitch("winning_chips", amount=1),
    "nudge": _nudge,
    "detail": lambda s: talk.SetDetail(s.among(talk.Detail)),
    "naming": lambda s: talk.SetNaming(s.among(talk.Naming), s.texts[0]),
    "teach": lambda s: talk.Teach(*s.texts[-2:]),
    "forget": lambda s: talk.Forget(s.texts[0]),
    "save_as": lambda s: talk.SaveAs(s.texts[0]),
    "open_game": lambda s: talk.OpenSave(s.texts[0]),
    "export": lambda s: talk.Export(s.among(talk.Exportable)),
}
