"""Opens puzzles from whatever names them. Every failure is a ValueError of one sentence."""

import io
import re
from pathlib import Path

from assistant.rules.game_id import GameIdFault, parse_game_id
from assistant.rules.puzzle import Puzzle
from assistant.sheets.importers.file_faults import LineFault, as_clause, naming
from assistant.sheets.importers.json_text import parse_json
from assistant.storage.puzzle_json import parse_puzzle
from assistant.storage.text_files import read_text

# Looser than a real ID, so that a miscopied one is explained as an ID.
_LIKE_GAME_ID = re.compile(r"\s*+\d?[0-9a-z ]{2,6}(?:\+[0-9a-z ]{0,20}){2,4}\s*+", re.IGNORECASE)
_FENCE_OR_COMMENT = re.compile(r"^[ \t]*+(?:```|//|#(?!\d)).*", re.MULTILINE)
# A title may be "[Draft] Monday".
_LIKE_JSON = re.compile(r"\A\s*+\[(?![A-Za-z]| \])|^[ \t]*+\{", re.MULTILINE)
_LIKE_JSON_LINES = re.compile(r"\s*+\{(?:.*\}[ \t]*+\n\s*+[^\s,}\]]|.*+\n++\{)")
_KEYS = "id size walls blocked diagonals pieces target must_turn cell piece slant colour".split()
# With another kind of value, as in "blocks": 4, such a key is the writer's own note.
_RESPELLINGS: dict[str, tuple[str, type]] = {
    "wall": ("walls", list),
    **dict.fromkeys(("blocks", "blockedcells"), ("blocked", list)),
    **dict.fromkeys(("diagonal", "diagonalwalls"), ("diagonals", list)),
    "color": ("colour", str),
    "mustturn": ("must_turn", bool),
}


def open_puzzle(name: str) -> Puzzle:
    (_, puzzle), *others = open_puzzles(name)
    if others:
        with naming(Path(name)):
            raise ValueError(f"there are {len(others) + 1} puzzles, and only solve takes several.")
    return puzzle


def open_puzzles(name: str) -> list[tuple[object, Puzzle]]:
    """At least one puzzle, each with the "id" that its JSON gives it, or None."""
    path = Path(name)
    if _LIKE_GAME_ID.fullmatch(name) and not path.exists():
        return [(None, _from_game_id(name))]
    text = _without_wrapping(read_text(path))
    with naming(path):
        if _LIKE_JSON.search(text) and not _LIKE_GAME_ID.fullmatch(text):
            return _from_json(text)
        return [(None, puzzle_in_words(text))]


def puzzle_in_words(text: str) -> Puzzle:
    """From a game ID, or the sentences that would dictate it."""
    if _LIKE_GAME_ID.fullmatch(text):
        return _from_game_id(text)
    from assistant.sheets.importers.puzzle_sentences import read_puzzle  # JSON needs no grammar

    return read_puzzle(text)


def _without_wrapping(text: str) -> str:
    """Text copied from a web page or a chat brings code fences and no-break spaces with it."""
    return _FENCE_OR_COMMENT.sub("", text.replace("\xa0", " "))


def _from_game_id(text: str) -> Puzzle:
    puzzle = parse_game_id(text)
    if isinstance(puzzle, GameIdFault):
        from assistant.narration.refusals import bad_game_id

        raise ValueError(bad_game_id(puzzle))
    return puzzle


def _from_line(line: str, number: int) -> tuple[object, Puzzle]:
    try:
        entry = parse_json(line)
    except ValueError:
        entry = parse_json("\n" * (number - 1) + line)  # to fail with the file's own line number
    try:
        return _from_entry(entry)
    except ValueError as error:
        raise LineFault(number, str(error)) from None


def _from_json(text: str) -> list[tuple[object, Puzzle]]:
    try:
        data = parse_json(text)
    except ValueError:
        if not _LIKE_JSON_LINES.match(text):
            raise
        lines = enumerate(io.StringIO(text), start=1)
        return [_from_line(line, number) for number, line in lines if line.strip()]
    if not isinstance(data, list):
        return [_from_entry(data)]
    if not data:
        raise ValueError("the list holds no puzzles.")
    puzzles = []
    for number, entry in enumerate(data, start=1):
        try:
            puzzles.append(_from_entry(entry))
        except ValueError as error:
            raise ValueError(f"entry {number} of the list: {as_clause(str(error))}") from None
    return puzzles


def _from_entry(entry: object) -> tuple[object, Puzzle]:
    if not isinstance(entry, dict):
        return None, parse_puzzle(entry)
    entry = _respelt(entry)
    if isinstance(target := entry.get("target"), dict):
        entry["target"] = _respelt(target)
    if isinstance(diagonals := entry.get("diagonals"), list):
        entry["diagonals"] = [_respelt(d) if isinstance(d, dict) else d for d in diagonals]
    return entry.get("id"), parse_puzzle(entry)


def _respelt(entry: dict[str, object]) -> dict[str, object]:
    """Unknown keys are ignored, so "Walls" or "mustTurn" would otherwise be lost without a word."""
    known: dict[str, object] = {}
    for written, value in entry.items():
        key = written.strip().lower()
        meant, kind = _RESPELLINGS.get(re.sub(r"[\s_-]", "", key), (key, object))
        key = meant if isinstance(value, kind) else key
        if key in _KEYS:
            if key in known and known[key] != value:
                raise ValueError(f'the key "{key}" is given twice, so keep only one.')
            known[key] = value
    return known
