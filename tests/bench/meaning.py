"""What the reader by meaning costs, beside a checkout from before it.

    python tests/bench/meaning.py FOLDER

The two checkouts take turns, in fresh processes. Times are of the processor, so that a busy
machine matters little. The status is 1 if a target is missed.
"""

import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

# By its bare name, since `tests.bench` would be that of the checkout being measured.
from conversation import ROUND, environment_in, timed_replies

from assistant import Conversation

ROOT = Path(__file__).parents[2]
TURNS = 11
NOISE = 1.1  # what counts as no slower
PLAIN = ROUND[:10]  # a whole lap, all of it taken by the grammar
LOOSE = [
    "tell me whereabouts that pesky blocker has wandered off to",
    "it's too hard, I've had a bellyful of this",
    "I wonder what we are having for lunch today",
    "give us a rundown of everything that has happened on the board",
    "my cousin plays this with his dad, and he says the runner always goes down first",
    "any chance of a little steer",
    "pass the red wine down this end",
    "we've made a right mess of this, let's start again from the beginning",
]


def timed(lines, rounds):
    """Runs in the checkout that is being measured. The first round only warms it."""
    replies = timed_replies(Conversation(), lines, time.process_time)
    times = list(islice(replies, len(lines) * (rounds + 1)))
    return times[len(lines) :], max(times[: len(lines)])


def in_checkout(folder, home, *arguments, given=b""):
    """What a process printed, and the processor time that it took."""
    environment = environment_in(home) | {"PYTHONPATH": str(folder)}
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command = [sys.executable, *arguments]
    done = subprocess.run(
        command, input=given, capture_output=True, cwd=folder, env=environment, check=True
    )
    return done.stdout, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def one_turn(folder, home):
    _, start = in_checkout(folder, home, "-m", "assistant", given=b"runner down\n")
    printed, _ = in_checkout(folder, home, __file__, "--plain")
    return start, statistics.mean(json.loads(printed)[0])


def main(earlier):
    with tempfile.TemporaryDirectory() as home:
        turns = [(*one_turn(ROOT, home), *one_turn(earlier, home)) for _ in range(TURNS + 1)]
        loose, first = json.loads(in_checkout(ROOT, home, __file__, "--loose")[0])
    start, line, old_start, old_line = map(statistics.median, zip(*turns[1:], strict=True))
    print(f"A piped run: {start / old_start:.2f} ({start * 1e3:.0f} and {old_start * 1e3:.0f} ms)")
    print(f"A plain line: {line / old_line:.2f} ({line * 1e3:.2f} and {old_line * 1e3:.2f} ms)")
    middle, most = statistics.median(loose), statistics.quantiles(loose, n=20)[-1]
    print(
        f"A line read by meaning: median {middle * 1e3:.0f} ms, or {middle / line:.0f} plain lines"
    )
    print(
        f"Its 95th percentile: {most * 1e3:.0f} ms. The first, which loads the model: {first:.1f} s"
    )
    return not (start < NOISE * old_start and line < NOISE * old_line and most < 0.05)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["--plain"]:
            print(json.dumps(timed(PLAIN, 20)))
        case ["--loose"]:
            print(json.dumps(timed(LOOSE, 15)))
        case [folder]:
            sys.exit(main(Path(folder).resolve()))
        case _:
            sys.exit(__doc__)
