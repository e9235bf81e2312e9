"""Starts the real program, as a shell would."""

import json
import os
import subprocess
import sys

RICOCHET = [sys.executable, "-m", "assistant"]
PATIENCE = 120  # seconds; reached only when something hangs
WINNING_ROUTE = [
    "blocker up",
    "blocker left",
    "runner down",
    "runner right",
    "blocker down",
    "runner left",
]


def environment(**changes):
    """Output is buffered and in colour, as a user's is, whatever the tests were started with."""
    dropped = ("PYTHONUNBUFFERED", "NO_COLOR", "PYTHONIOENCODING", "COLUMNS", "LINES")
    kept = {name: value for name, value in os.environ.items() if name not in dropped}
    return kept | {"PYTHONUTF8": "1"} | changes


def run(*arguments, given=b"", command=RICOCHET, cwd=None, **variables):
    return subprocess.run(
        [*command, *map(str, arguments)],
        input=given.encode() if isinstance(given, str) else given,
        capture_output=True,
        cwd=cwd,
        env=environment(**variables),
        timeout=PATIENCE,
        check=False,
    )


def start(*arguments, command=RICOCHET):
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [*command, *map(str, arguments)], stdin=pipe, stdout=pipe, stderr=pipe, env=environment()
    )


def send(process, line):
    process.stdin.write(line.encode() + b"\n")
    process.stdin.flush()


def receive(process):
    return json.loads(process.stdout.readline())


def objects(finished):
    assert (finished.returncode, finished.stderr) == (0, b"")
    return [json.loads(line) for line in finished.stdout.splitlines()]


def complaint(finished):
    """The one sentence that a bad argument or file must get."""
    assert (finished.returncode, finished.stdout) == (2, b"")
    (sentence,) = finished.stderr.decode().splitlines()
    assert sentence.endswith(".")
    assert sentence.isprintable()
    return sentence
