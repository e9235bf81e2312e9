"""Checks the routes in a file against a puzzle, and says how each one ends."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from pathlib import Path

from assistant.dialogue.claims import Snag, Walk, walk
from assistant.events.moves import Moved
from assistant.games.setups import ActivitySetup
from assistant.narration.narrator import narrate
from assistant.narration.wording import the, where
from assistant.rules.puzzle import Puzzle
from assistant.rules.route import Route, begin
from assistant.rules.slide import Slide
from assistant.rules.trail import Trail
from assistant.sheets.importers.file_faults import LineFault, naming
from assistant.sheets.importers.record_routes import record_routes
from assistant.sheets.importers.record_rows import record_rows
from assistant.sheets.importers.route_sentences import read_route
from assistant.sheets.importers.strict_reader import StrictReader
from assistant.sheets.importers.written_routes import WrittenRoute, WrittenSteps
from assistant.storage.text_files import read_text
from grammar.commands.moves import Step

_REMEMBERED_WALKS = 1024
_LONGEST_AFTERWORD = 50  # sentences searched for moves that follow a win


def check_route(path: Path, puzzle: Puzzle) -> tuple[bool, str]:
    """Whether any route wins, and a line on each. An unclear file raises ValueError."""
    text = read_text(path)
    reader = StrictReader(ActivitySetup(puzzle, scored=False), tuple(puzzle.position))
    with naming(path):
        rows = record_rows(text)
        routes = record_routes(rows, reader) if rows else _in_sentences(text, reader)
        if not routes:
            raise ValueError(
                "there are no moves, either as sentences or under a Token, Direction, Stop header."
            )
        verdicts = [
            (route.label, *_check(iter(route.lines), route.puzzle or puzzle)) for route in routes
        ]
    report = "\n".join(
        f"{label}: {words}" if label and len(routes) > 1 else words for label, _, words in verdicts
    )
    return any(won for _, won, _ in verdicts), report


def _in_sentences(text: str, reader: StrictReader) -> list[WrittenRoute]:
    lines = read_route(text, reader)
    return [WrittenRoute("", lines)] if lines else []


def _check(lines: Iterator[WrittenSteps], puzzle: Puzzle) -> tuple[bool, str]:
    route, subject = begin(puzzle), None
    moves = Trail[Slide]()
    idle = ""  # about the first step that went nowhere
    count = 0
    for written in lines:
        if written.fault:
            raise LineFault(written.line, written.fault)
        walked = _walk_afresh(route, written.steps, subject)
        if walked.snag:
            number = count + len(walked.told) + 1
            reason = _reason(walked.snag, walked, written.line)
            return False, f"Step {number}, on line {written.line}, fails. {reason}{idle}"
        route, subject, count = walked.route, walked.subject, count + len(walked.told)
        for told in walked.told:
            if isinstance(told, Moved):
                moves = moves.push(told.slide)
            elif not idle:
                idle = f" A step on line {written.line} is not counted. {narrate([told])}"
        if route.solved:
            line = written.line if walked.unused else _next_move(lines)
            unused = f" The steps after the win, from line {line}, are unused." if line else ""
            return True, f"{_last_move(route, moves)}{idle}{unused}"
    if not moves:
        return False, f"There are no moves.{idle}"
    ending = f"{_last_move(route, moves)} {where(route.position)}."
    return False, f"The route ends unsolved. {ending}{idle}"


@lru_cache(_REMEMBERED_WALKS)
def _walk_afresh(route: Route, steps: tuple[Step, ...], subject: str | None) -> Walk:
    """Its route forgets how it got there, so a position that comes round again is a cache hit."""
    walked = walk(route, steps, subject)
    return replace(walked, route=replace(walked.route, moves=Trail()))


def _last_move(route: Route, moves: Trail[Slide]) -> str:
    assert moves.last
    return narrate([Moved(slide=moves.last, route=replace(route, moves=moves))])


def _reason(snag: Snag, walked: Walk, line: int) -> str:
    """Where talk would ask which piece or which way, the file is at fault and not the route."""
    if snag.needs == "piece":
        raise LineFault(line, "a step does not say which piece moves.")
    if snag.needs == "direction":
        raise LineFault(line, f"a step does not say which way {the(walked.subject or '')} goes.")
    told = narrate([snag.reason])
    return told.rpartition(". ")[0] + "." if snag.needs == "consent" else told


def _next_move(lines: Iterator[WrittenSteps]) -> int | None:
    ahead = islice(lines, _LONGEST_AFTERWORD)
    return next((each.line for each in ahead if any(s.has_motion for s in each.steps)), None)
