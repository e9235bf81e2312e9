"""From launch to a first hint on a printed board, over the same for a plain first reply.

    python -m tests.bench.first_hint [--puzzles N] [--seed N] [--first-run]

Each puzzle is dealt at random, and the two launches take turns. With `--first-run` every launch has
empty caches, as on the day that it is installed.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from random import Random

from assistant.rules.game_id import format_game_id
from assistant.rules.puzzle import Goal, Puzzle
from assistant.rules.quarters import Edition, deal_board, deal_robots


def dealt_id(rng: Random) -> str:
    board = deal_board(Edition.FIRST, rng)
    target = rng.choice(sorted(board.targets))
    robots = deal_robots(board, Edition.FIRST.robots, rng)
    return format_game_id(Puzzle(board, robots, Goal(target.cell, target.colour)))


def wait_for(line: str, game_id: str, home: str) -> tuple[float, str]:
    folders = ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR")
    command = [sys.executable, "-m", "assistant", "--json", "--puzzle", game_id]
    variables, pipe = os.environ | dict.fromkeys(folders, home), subprocess.PIPE
    started = time.monotonic()
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=variables, text=True) as child:
        print(line, file=child.stdin, flush=True)
        child.stdout.readline()  # the greeting
        reply = json.loads(child.stdout.readline())
        return time.monotonic() - started, reply["events"][0]["type"]


def main() -> None:
    parser = argparse.ArgumentParser(description="Time a first hint against a first reply.")
    parser.add_argument("--puzzles", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--first-run", action="store_true")
    arguments = parser.parse_args()
    rng, plain, hinted = Random(arguments.seed), [], []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        wait_for("where is red", dealt_id(Random(0)), home)
        for _ in range(arguments.puzzles):
            game_id = dealt_id(rng)
            for line, waits in (("where is red", plain), ("hint", hinted)):
                own = tempfile.mkdtemp(dir=home) if arguments.first_run else home
                seconds, answer = wait_for(line, game_id, own)
                assert line != "hint" or answer == "hint_length", (game_id, answer)
                waits.append(seconds)
    ratios = sorted(hint / reply for hint, reply in zip(hinted, plain, strict=True))
    print(
        f"Medians: reply {statistics.median(plain):.2f} s, hint {statistics.median(hinted):.2f} s. "
        f"Ratio: median {statistics.median(ratios):.2f}, most {ratios[-1]:.2f}; "
        f"{sum(ratio <= 2 for ratio in ratios)} of {len(ratios)} within 2."
    )


if __name__ == "__main__":
    main()
