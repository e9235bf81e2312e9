"""Fuzzes one reader for a while. The status is 1 if anything failed.

    python -m tests.fuzz.run line|puzzle|route|save|library|progress SECONDS [--seed N]

Each case has its own seed, so `--seed N` with 0 seconds repeats a reported one alone.
"""

import argparse
import faulthandler
import itertools
import sys
import tempfile
import time
import traceback
from pathlib import Path
from random import Random

from tests.fuzz.targets import TARGETS
from tests.fuzz.watching import Watcher

HANG_SECONDS = 120  # well beyond the solver's own time limit


def main() -> int:
    parser = argparse.ArgumentParser(description="Fuzz one reader.")
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("seconds", type=float)
    parser.add_argument("--seed", type=int, default=0, help="of the first case")
    arguments = parser.parse_args()
    watcher, failures, places = Watcher(), 0, set()
    deadline = time.monotonic() + arguments.seconds
    with tempfile.TemporaryDirectory() as folder:
        for seed in itertools.count(arguments.seed):
            faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
            slow_before = len(watcher.slow)
            try:
                TARGETS[arguments.target](Random(seed), watcher, Path(folder))
            except Exception as error:
                failures += 1
                place = (traceback.extract_tb(error.__traceback__)[-1].line, str(error)[-40:])
                if place not in places:
                    places.add(place)
                    print(f"Seed {seed} failed on {watcher.latest!a:.300}", flush=True)
                    traceback.print_exc(limit=-3)
            for seconds, given in watcher.slow[slow_before:]:
                print(f"Seed {seed} took {seconds:.1f} s on {given!a:.100}", flush=True)
            if time.monotonic() > deadline:
                break
    print(
        f"{arguments.target}: {seed - arguments.seed + 1} cases, {watcher.inputs} inputs, "
        f"{watcher.accepted} files opened, {failures} failures, {len(watcher.slow)} slow"
    )
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
