"""Opens puzzles from whatever names them. Every failure is a ValueError of one sentence."""

from collections.abc import Mapping
from pathlib import Path

from assistant.rules.puzzle import Puzzle
from assistant.storage.puzzle_json import parse_puzzle
from assistant.storage.text_files import parse_json, read_text


def open_puzzle(name: str) -> Puzzle:
    return open_puzzles(name)[0][1]


def open_puzzles(name: str) -> list[tuple[object, Puzzle]]:
    text = read_text(Path(name))
    try:
        entries = [parse_json(text)]
    except ValueError:
        entries = [parse_json(line) for line in text.split("\n") if line.strip()]
    return [
        (entry.get("id") if isinstance(entry, Mapping) else None, parse_puzzle(entry))
        for entry in entries
    ]
