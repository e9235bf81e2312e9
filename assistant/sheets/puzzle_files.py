"""Opens a puzzle from whatever names one. Every failure is a ValueError of one sentence."""

from pathlib import Path

from assistant.rules.puzzle import Puzzle
from assistant.storage.puzzle_json import parse_puzzle
from assistant.storage.text_files import parse_json, read_text


def open_puzzle(name: str) -> Puzzle:
    return parse_puzzle(parse_json(read_text(Path(name))))
