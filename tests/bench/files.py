"""Shows that a file's time and memory grow in step with its size.

    python -m tests.bench.files [--megabytes 1] [KIND ...]

Each kind of file is read at that size and at a quarter of it, each time in a fresh process, so
growth in step is a ratio near 4. The figures leave out starting up. Not for Windows.
"""

import argparse
import itertools
import json
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from assistant.rules.puzzle import STOP_ROUTE
from assistant.sheets.exporters.puzzle_text import puzzle_text
from assistant.sheets.importers.puzzle_files import open_puzzles
from assistant.sheets.importers.route_files import check_route

WAYS = ("down", "up")
HEADER = "Team,Move,Token,Direction,Stop\n"
BOARD = puzzle_text(STOP_ROUTE)
ENTRY = {"size": [5, 5], "pieces": {"red": "A1"}, "target": {"cell": "C5", "piece": "red"}}


def unrepeated(number: int) -> str:
    """The same move, in a mix of capitals that no other number has."""
    words = f"move the runner {WAYS[number % 2]} all the way please"
    bits = iter(f"{number:040b}"[::-1])
    return "".join(c.upper() if c != " " and next(bits) == "1" else c for c in words) + "\n"


# A file's opening, and its nth part. The first word of a name says which reader takes it.
KINDS: dict[str, tuple[str, Callable[[int], str]]] = {
    "route-lines": ("", lambda n: f"{n + 1}. runner {WAYS[n % 2]}\n"),
    "route-one-line": ("", lambda n: f"runner {WAYS[n % 2]}, "),
    "route-unrepeated": ("", unrepeated),
    "route-record": (HEADER, lambda n: f"Owls,{n + 1},runner,{WAYS[n % 2]},\n"),
    "route-many-teams": (HEADER, lambda n: f"Team {n},1,runner,down,A5\n"),
    "route-wide-row": (f"{HEADER}Owls,1,runner,down,A5", lambda n: ","),
    "route-blank": ("runner down", lambda n: "\n"),
    "route-quotes": ("", lambda n: '"dir,\n'),
    "route-ruled-line": ("", lambda n: "-"),
    "route-one-word": ("", lambda n: "a"),
    "puzzle-lines": (BOARD, lambda n: f"{('Block', 'Unblock')[n % 2]} D4.\n"),
    "puzzle-one-line": (BOARD, lambda n: f"{('Block', 'Unblock')[n % 2]} D4. "),
    "puzzle-json-lines": ("", lambda n: json.dumps(ENTRY | {"id": n}) + "\n"),
}


def write(kind: str, path: Path, size: int) -> None:
    opening, part = KINDS[kind]
    with path.open("w") as file:
        written = file.write(opening)
        for text in map(part, itertools.count()):
            if written + len(text) > size:
                return
            written += file.write(text)


def read(kind: str, path: Path) -> str:
    try:
        if kind.startswith("route"):
            return check_route(path, STOP_ROUTE)[1][:24]
        return f"{len(open_puzzles(str(path)))} opened"
    except ValueError:
        return "refused"


def measure(kind: str, size: int) -> tuple[float, float, str]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "file.txt")
        path.write_text(BOARD)
        open_puzzles(str(path))  # loads the grammar
        write(kind, path, size)
        before, started = peak_megabytes(), time.process_time()
        ending = read(kind, path)
        return time.process_time() - started, peak_megabytes() - before, ending


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def in_fresh_process(kind: str, size: int) -> list:
    command = [sys.executable, "-m", "tests.bench.files", "--child", str(size), kind]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def ratio(large: float, small: float, noise: float) -> str:
    return f"{large / small:.1f}" if small > noise else "-"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how reading grows with a file's size.")
    parser.add_argument("kinds", nargs="*", default=list(KINDS), metavar="KIND")
    parser.add_argument("--megabytes", type=float, default=1)
    parser.add_argument("--child", type=int, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.child:
        print(json.dumps(measure(arguments.kinds[0], arguments.child)))
        return
    size = int(arguments.megabytes * 1e6)
    print(f"{'kind':20}{'CPU s':>8}{'ratio':>7}{'MB':>7}{'ratio':>7}  result")
    for kind in arguments.kinds:
        (few_seconds, few_mb, _), (seconds, mb, ending) = (
            in_fresh_process(kind, each) for each in (size // 4, size)
        )
        growth = f"{seconds:8.2f}{ratio(seconds, few_seconds, 0.02):>7}"
        print(f"{kind:20}{growth}{mb:7.0f}{ratio(mb, few_mb, 2):>7}  {ending}", flush=True)


if __name__ == "__main__":
    main()
