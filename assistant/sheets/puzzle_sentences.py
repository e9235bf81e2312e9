"""Reads a puzzle written in plain English, by dictating its sentences to the board editor."""

import re
from collections.abc import Iterator
from itertools import islice

from assistant.dialogue.responding import respond
from assistant.games.editor import finished
from assistant.games.events import Event, Refusal
from assistant.games.setups import Draft
from assistant.games.table import layout_of
from assistant.narration.telling import tell
from assistant.rules.position import PIECES, Position
from assistant.rules.puzzle import STOP_ROUTE, Puzzle
from assistant.sheets.file_faults import LineFault, excerpt
from assistant.sheets.sentences import LONGEST_TITLE, Sentence, sentences_in
from assistant.sheets.strict_reading import StrictReader, scene_for
from grammar.commands import Command, Parse

_BLANK = Draft(STOP_ROUTE.board, Position())
_OPENINGS = frozenset({"new_board", "open_id"})
_EDITS = frozenset({"wall", "target", "block", "diagonal", "remove_piece", "clear_cell", "is_on"})
_PLACINGS = frozenset({"moves", "add_steps"})
# The comma of "block D4, D5" joins no new sentence.
_JOINT = re.compile(r"[,;](?! ?(?:and )?[a-z]\d)(?: ?and\b)?", re.IGNORECASE)


def read_puzzle(text: str) -> Puzzle:
    reader = StrictReader(_BLANK, PIECES)
    sentences = sentences_in(text)
    dictation = _Dictation(reader)
    for sentence in islice(sentences, LONGEST_TITLE):
        dictation.take(sentence)
    if dictation.draft is None:
        raise ValueError(
            'there is no JSON, no game ID and no opening sentence such as "New board 6 by 6".'
        )
    for sentence in sentences:
        dictation.take(sentence)
    puzzle = finished(dictation.draft)
    if isinstance(puzzle, Refusal):
        raise ValueError(_cause(puzzle))
    return puzzle


class _Dictation:
    def __init__(self, reader: StrictReader) -> None:
        self.draft: Draft | None = None
        self._reader = reader
        self._playing = False

    def take(self, sentence: Sentence) -> None:
        parses = self._parses(sentence.text)
        if parses is None and self.draft:
            raise LineFault(
                sentence.line,
                f'"{excerpt(sentence.text)}" is not a sentence that builds a board, '
                'such as "Wall below C2".',
            )
        for parse in parses or ():  # with none, it is a title
            if cause := self._carry_out(parse):
                raise LineFault(sentence.line, cause)

    def _parses(self, text: str) -> list[Parse] | None:
        """Commas may join several sentences, or fall inside one."""
        for parts in (_JOINT.split(text), [text]):
            wanted = [part for part in parts if part.strip(' ."”')]
            parses = list(self._while_building(wanted))
            if parses and len(parses) == len(wanted):
                return parses
        return None

    def _while_building(self, parts: list[str]) -> Iterator[Parse]:
        for part in parts:
            parse = self._reader.read(part).certain
            if parse is None or not _builds(parse.commands[0]):
                return
            yield parse

    def _carry_out(self, parse: Parse) -> str | None:
        """Gives the cause if it cannot be done."""
        kind, draft = parse.commands[0].kind, self.draft
        if self._playing:
            return 'nothing may follow "Start playing".'
        if kind == "start_playing":
            self._playing = draft is not None
            return None
        if kind not in _OPENINGS and draft is None:
            return 'the size must come first, in a sentence such as "New board 6 by 6".'
        if kind in _OPENINGS and draft and draft != _BLANK:
            return "a second board begins, and a file of sentences holds only one."
        outcome = respond([parse], scene_for(draft or _BLANK))
        if outcome.status != "done":
            return _cause(outcome.events[0])
        self.draft = layout_of(outcome.scene.game)
        return None


def _builds(command: Command) -> bool:
    if command.kind in _PLACINGS:
        steps = command.steps
        return bool(steps) and all(
            step.piece and step.stop and not step.direction for step in steps
        )
    if command.kind == "switch":
        return "must_turn" in command.choices
    return command.kind in _OPENINGS | _EDITS or command.kind == "start_playing"


def _cause(reason: Event) -> str:
    """What follows a refusal's first sentence is advice for someone talking."""
    return tell([reason]).partition(". ")[0].rstrip(".") + "."
