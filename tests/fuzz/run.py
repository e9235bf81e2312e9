"""Fuzzes one reader for a while. The status is 1 if anything failed.

    python -m tests.fuzz.run TARGET SECONDS [--seed N]

`--help` lists the targets. Each case has its own seed, so `--seed N` with 0 seconds repeats a
reported one alone.
"""

import argparse
import faulthandler
import itertools
import logging
import sys
import tempfile
import time
import traceback
from pathlib import Path
from random import Random
from unittest.mock import patch

import platformdirs

from tests.fuzz.targets import TARGETS
from tests.fuzz.watching import Watcher

HANG_SECONDS = 120  # well beyond the solver's own time limit
MOST_MEMORY = 3_000_000_000  # bytes; a search may take a third of it


class _Faults(logging.Handler):
    """The product logs a fault of its own and plays on, which here must fail the case."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info:
            raise AssertionError(repr(record.exc_info[1]))


def run_case(target: str, seed: int, watcher: Watcher) -> None:
    """In an empty folder, which also stands in for the user's own."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        places = ("user_config_path", "user_data_path", "user_documents_path")
        with (
            patch.multiple(platformdirs, **dict.fromkeys(places, lambda *_, **__: folder)),
            patch.object(logging.getLogger("assistant"), "handlers", [_Faults()]),
        ):
            TARGETS[target](Random(seed), watcher, folder)


def _limit_memory() -> None:
    """An input that asks for gigabytes then fails its case, and does not stall the machine."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def main() -> int:
    parser = argparse.ArgumentParser(description="Fuzz one reader.")
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("seconds", type=float)
    parser.add_argument("--seed", type=int, default=0, help="of the first case")
    arguments = parser.parse_args()
    watcher, failures, places = Watcher(), 0, set()
    deadline = time.monotonic() + arguments.seconds
    _limit_memory()
    for seed in itertools.count(arguments.seed):
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        slow_before = len(watcher.slow)
        try:
            run_case(arguments.target, seed, watcher)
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
        f"{watcher.accepted} accepted, {failures} failures, {len(watcher.slow)} slow"
    )
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
