"""Reads a route written as sentences."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from assistant.rules.position import PIECES
from assistant.sheets.importers.file_faults import excerpt
from assistant.sheets.importers.sentences import LONGEST_TITLE, Sentence, sentences_in
from assistant.sheets.importers.strict_reader import StrictReader
from assistant.sheets.importers.written_routes import WrittenSteps, resembles_move
from grammar.commands.moves import AddSteps, Moves, Step, WritePlan

_ARROWS = dict(zip("up right down left north east south west".split(), "↑→↓←" * 2, strict=True))
_DRAWN_TWICE = re.compile(
    rf"(?P<arrow>[↑→↓←]) ?(?P<move>\w+ (?P<way>{'|'.join(_ARROWS)})\W*)", re.IGNORECASE | re.ASCII
)


def read_route(text: str, reader: StrictReader) -> Iterator[WrittenSteps] | None:
    """None if it has no moves. Lazy, so that nothing after the first bad step need be parsed."""
    sentences = map(_without_arrow, sentences_in(text))
    for sentence in islice(sentences, LONGEST_TITLE):
        if first := _without_title(sentence, reader):
            return _unwrapped(_written(each, reader) for each in chain([first], sentences))
    return None


def _without_arrow(sentence: Sentence) -> Sentence:
    """Some solvers draw each move's direction before they spell it out: "↓ red South"."""
    drawn = _DRAWN_TWICE.fullmatch(sentence.text)
    is_repeated = drawn and drawn["arrow"] in ("→", _ARROWS[drawn["way"].lower()])  # or a bullet
    return sentence._replace(text=drawn["move"]) if drawn and is_repeated else sentence


def _without_title(sentence: Sentence, reader: StrictReader) -> Sentence | None:
    label, _, rest = sentence.text.partition(":")
    if rest and _is_title(label, reader) and not _steps(sentence.text, reader):
        sentence = sentence._replace(text=rest.strip())  # "Our route: blocker up"
    return None if not sentence.listed and _is_title(sentence.text, reader) else sentence


def _is_title(text: str, reader: StrictReader) -> bool:
    words = text.lower().split()
    opens_like_move = 0 < len(words) <= 2 and words[0] in PIECES and words[-1] != "team"
    moves = any(step.has_motion for step in _steps(text, reader))
    return not (moves or opens_like_move or resembles_move(reader.read(text)))


def _steps(text: str, reader: StrictReader) -> tuple[Step, ...]:
    command = reader.read(text).command
    return command.steps if isinstance(command, Moves | WritePlan | AddSteps) else ()


def _written(sentence: Sentence, reader: StrictReader) -> WrittenSteps:
    if steps := _steps(sentence.text, reader):
        return WrittenSteps(sentence.line, steps)
    fault = f'"{excerpt(sentence.text)}" is not a clear move, such as a piece and a direction.'
    return WrittenSteps(sentence.line, (), fault)


def _unwrapped(lines: Iterator[WrittenSteps]) -> Iterator[WrittenSteps]:
    """Pasted text may wrap between a piece and its move."""
    held: WrittenSteps | None = None
    for written in lines:
        steps = written.steps
        if held and steps and steps[0].piece is None:
            steps = (replace(steps[0], piece=held.steps[0].piece), *steps[1:])
        elif held:
            yield held
        held = None
        if steps and steps[-1].piece and steps[-1] == Step(steps[-1].piece):
            held, steps = WrittenSteps(written.line, steps[-1:]), steps[:-1]
        yield written._replace(steps=steps)
    if held:
        yield held
