"""Reads a puzzle written in plain English, by dictating its sentences to the board editor."""

import re
from functools import lru_cache, partial, reduce
from typing import NamedTuple

from assistant.dialogue.dispatch import run_sentence
from assistant.events.refusals import Refusal
from assistant.games.editor import finished
from assistant.games.setups import Draft
from assistant.games.table import layout_of
from assistant.narration.narrator import first_sentence
from assistant.rules.position import PIECES, Position
from assistant.rules.puzzle import STOP_ROUTE, Puzzle
from assistant.sheets.importers.file_faults import LineFault, excerpt
from assistant.sheets.importers.sentences import LONGEST_TITLE, sentences_in
from assistant.sheets.importers.strict_reader import StrictReader, scene_for
from grammar.commands import Command
from grammar.commands.games import EditorCommand, GameRequest, NewBoard, OpenId
from grammar.commands.moves import AddSteps, Moves
from grammar.commands.talk import SetSwitch
from grammar.parser import Parse

_REMEMBERED_EDITS = 256
_BLANK = Draft(STOP_ROUTE.board, Position())
# The comma of "block D4, D5" joins no new sentence.
_JOINT = re.compile(r"[,;](?! ?(?:and )?[a-z]\d)(?: ?and\b)?", re.IGNORECASE)


class _Progress(NamedTuple):
    draft: Draft | None = None  # None until the opening sentence
    playing: bool = False


def read_puzzle(text: str) -> Puzzle:
    after = lru_cache(_REMEMBERED_EDITS)(partial(_after, StrictReader(_BLANK, PIECES)))
    progress = _Progress()
    for count, sentence in enumerate(sentences_in(text), start=1):
        try:
            progress = after(progress, sentence.text)
        except ValueError as error:
            raise LineFault(sentence.line, str(error)) from None
        if progress.draft is None and count == LONGEST_TITLE:
            break
    if progress.draft is None:
        raise ValueError(
            'there is no JSON, no game ID and no opening sentence such as "New board 6 by 6".'
        )
    puzzle = finished(progress.draft)
    if isinstance(puzzle, Refusal):
        raise ValueError(first_sentence(puzzle))
    return puzzle


def _after(reader: StrictReader, progress: _Progress, text: str) -> _Progress:
    parses = _parses(reader, text)
    if progress.draft and not parses:  # before the opening sentence, it is a title
        raise ValueError(
            f'"{excerpt(text)}" is not a sentence that builds a board, such as "Wall below C2".'
        )
    return reduce(_carried_out, parses, progress)


def _parses(reader: StrictReader, text: str) -> list[Parse]:
    """Commas may join several sentences, or fall inside one."""
    for parts in (_JOINT.split(text), [text]):
        found = [reader.read(part).certain for part in parts if part.strip(' ."”')]
        parses = [parse for parse in found if parse and _builds(parse.commands[0])]
        if len(parses) == len(found):
            return parses
    return []


def _carried_out(progress: _Progress, parse: Parse) -> _Progress:
    command, draft = parse.commands[0], progress.draft
    if progress.playing:
        raise ValueError('nothing may follow "Start playing".')
    if command is GameRequest.START_PLAYING:
        return _Progress(draft, playing=draft is not None)
    opens = isinstance(command, NewBoard | OpenId)
    if not opens and draft is None:
        raise ValueError('the size must come first, in a sentence such as "New board 6 by 6".')
    if opens and draft not in (None, _BLANK):
        raise ValueError("a second board begins, and a file of sentences holds only one.")
    outcome = run_sentence(parse.commands, scene_for(draft or _BLANK))
    if outcome.status != "done":
        raise ValueError(first_sentence(outcome.events[0]))
    return _Progress(layout_of(outcome.scene.game))


def _builds(command: Command) -> bool:
    match command:
        case Moves(steps) | AddSteps(steps):
            return bool(steps) and all(s.piece and s.stop and not s.direction for s in steps)
        case SetSwitch(name):
            return name == "must_turn"
    return (
        isinstance(command, NewBoard | OpenId | EditorCommand)
        or command is GameRequest.START_PLAYING
    )
