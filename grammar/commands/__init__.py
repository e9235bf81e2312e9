"""What was said, as plain values. Nothing here knows whether it can be done.

A Command with parts is a class, and those without are the members of an enum. Each family has a
union, which the dialogue matches exhaustively.
"""

from grammar.commands.contest import BidCommand, ChipCommand, ScratchRequest, TimerCommand
from grammar.commands.games import BoxCommand, EditorCommand, GameCommand, HintCommand
from grammar.commands.lesson import LessonCommand
from grammar.commands.mirror import MirrorCommand
from grammar.commands.moves import MoveCommand, PlanCommand, UndoCommand
from grammar.commands.practice import PracticeCommand
from grammar.commands.queries import BoardQuery, Query
from grammar.commands.talk import Errand, SwitchCommand, TalkCommand
from grammar.commands.teams import TeamCommand

Command = (
    MoveCommand
    | PlanCommand
    | UndoCommand
    | Query
    | BoardQuery
    | HintCommand
    | TeamCommand
    | BidCommand
    | ChipCommand
    | TimerCommand
    | ScratchRequest
    | GameCommand
    | BoxCommand
    | MirrorCommand
    | LessonCommand
    | PracticeCommand
    | EditorCommand
    | SwitchCommand
    | TalkCommand
    | Errand
)
