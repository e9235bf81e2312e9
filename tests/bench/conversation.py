"""How fast the conversation starts and answers, against its targets.

    python tests/bench/conversation.py

The status is 1 if a target is missed. Both sides of each ratio are timed turn about in one run,
so that a busy machine slows them alike.
"""

import itertools
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time

from assistant import Conversation

STARTS = 21
WINDOW = 100  # lines around line 100 and line 10,000
# Each round makes a lap of the edge, so the route and its undo history grow without winning.
ROUND = [
    "runner down",
    "um, could you move it to the right please",
    "where can the blocker go",
    "runner E5 to E1",
    "what if blocker up then left",
    "runner to C1",
    "blocker up then left",
    "scratch that",
    "read the board",
    "runer left",
    "blocker write",
    "take back",
    "why did it stop",
    "read my moves",
    "how many moves",
    "last move",
    "row 3",
    "don't move the blocker",
    "where is the runner",
    "help",
]


def piped_run(environment):
    command = [sys.executable, "-m", "assistant"]
    started = time.perf_counter()
    said = subprocess.run(command, input=b"runner down\n", capture_output=True, env=environment)
    if b"A5" not in said.stdout:
        sys.exit("The program did not answer.")
    return time.perf_counter() - started


def bare_imports(environment):
    started = time.perf_counter()
    subprocess.run(
        [sys.executable, "-c", "import lark, prompt_toolkit"], env=environment, check=True
    )
    return time.perf_counter() - started


def environment_in(home):
    """Settings and saves go to `home`, and bytecode is cached as it is for a player."""
    variables = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA")
    environment = os.environ | dict.fromkeys(variables, home)
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return environment


def start_up():
    with tempfile.TemporaryDirectory() as home:
        environment = environment_in(home)
        piped_run(environment)  # fills the grammar's cache
        pairs = [(piped_run(environment), bare_imports(environment)) for _ in range(STARTS)]
    return [statistics.median(times) for times in zip(*pairs, strict=True)]


def timed_replies(talk, lines=ROUND, clock=time.perf_counter):
    for line in itertools.cycle(lines):
        started = clock()
        talk.say(line)
        yield clock() - started


def replies():
    """Every reply's time, and the mean around line 100 and around line 10,000."""
    talk = Conversation()
    old, young = timed_replies(talk), timed_replies(Conversation())
    every = list(itertools.islice(old, 10_000 - WINDOW // 2))
    list(itertools.islice(young, 100 - WINDOW // 2))
    early, late = zip(*itertools.islice(zip(young, old, strict=True), WINDOW), strict=True)
    if len(talk.state()["moves"]) < 4 * 10_000 // len(ROUND):
        sys.exit("The lines were not played as intended.")
    return [*every, *late], statistics.mean(early), statistics.mean(late)


def report(name, figure, most, detail):
    print(f"{name}: {figure:.2f}, {'within' if figure <= most else 'OVER'} {most} ({detail})")
    return figure <= most


def main():
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    ours, imports = start_up()
    every, early, late = replies()
    met = [
        report(
            "A piped run of one move over bare imports",
            ours / imports,
            1.5,
            f"{ours * 1000:.0f} ms and {imports * 1000:.0f} ms, medians of {STARTS}",
        ),
        report(
            "99th-percentile reply in ms",
            statistics.quantiles(every, n=100)[98] * 1000,
            10,
            f"median {statistics.median(every) * 1000:.2f} ms, {len(every):,} lines",
        ),
        report(
            "Line 10,000 over line 100",
            late / early,
            2,
            f"{late * 1000:.2f} ms and {early * 1000:.2f} ms, means of {WINDOW}",
        ),
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
