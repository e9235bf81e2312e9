"""mypy sees into the talk layer, and each class has a name of its own."""

import ast
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

from assistant.events import Event
from assistant.events.audience import Audience

ROOT = Path(__file__).parent.parent
# A file, an edit to it, the file that mypy must then complain of, and a word of that complaint.
MISTAKES = [
    (
        "assistant/events/refusals.py",
        "    claimed: Cell",
        "    said: Cell",
        "narration/refusals.py",
        "claimed",
    ),
    (
        "assistant/events/contest.py",
        "    lowest: Bid",
        "    least: Bid",
        "narration/contest.py",
        "lowest",
    ),
    (
        "assistant/events/timer.py",
        "    TEN_",
        "    FIVE = auto()\n    TEN_",
        "narration/timer.py",
        "FIVE",
    ),
    (
        "grammar/commands/games.py",
        "    HINT =",
        "    PEEK = auto()\n    HINT =",
        "dialogue/handlers/hints.py",
        "PEEK",
    ),
    (
        "grammar/commands/__init__.py",
        "Command = (",
        "class Hop: ...\nCommand = (Hop |",
        "dialogue/dispatch.py",
        "Hop",
    ),
]


@pytest.mark.slow
def test_a_renamed_fact_an_event_with_no_sentence_and_a_command_with_no_handler_all_fail(tmp_path):
    pytest.importorskip("mypy", reason="the lint extra is not installed")
    for package in ("assistant", "grammar"):
        shutil.copytree(ROOT / package, tmp_path / package)
    for name, old, new, *_ in MISTAKES:
        text = (tmp_path / name).read_text(encoding="utf-8")
        assert old in text
        (tmp_path / name).write_text(text.replace(old, new, 1), encoding="utf-8")
    # Checking every module, and reading numba's types, would take minutes.
    flags = ["--strict", "--follow-imports=silent", "--no-site-packages"]
    command = [
        sys.executable,
        "-m",
        "mypy",
        *flags,
        *(f"assistant/{file}" for *_, file, _ in MISTAKES),
    ]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    for *_, file, word in MISTAKES:
        assert re.search(rf"{Path(file).name}:\d+: error: .*{word}", report), (file, word)


def test_every_event_has_an_audience():
    assert all(isinstance(kind.audience, Audience) for kind in get_args(Event))


def test_no_two_classes_share_a_name():
    paths = [
        path for package in ("assistant", "grammar") for path in (ROOT / package).rglob("*.py")
    ]
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in paths)
    names = Counter(n.name for tree in trees for n in tree.body if isinstance(n, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []
