"""Times the solver and a peer on the same puzzles, in CPU seconds.

    python tests/bench/solver_race.py PUZZLES.jsonl --peer "COMMAND"

The peer is started once. It reads one puzzle on each line, exactly as in the file, and answers
each with a line `{"length": 9, "seconds": 0.012}`, or `null` if it cannot do that kind of puzzle.
It times its own search, so that neither side pays for starting up or for reading JSON.
"""

import argparse
import json
import shlex
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from assistant.rules.route import begin
from assistant.solver.shortest import shortest
from assistant.storage.puzzle_json import parse_puzzle


class Timing(NamedTuple):
    length: int | None
    seconds: float


Runner = Callable[[str], Timing | None]


def run_ours(line: str) -> Timing:
    route = begin(parse_puzzle(json.loads(line)))
    started = time.process_time()
    solution = shortest(route, seconds=600)
    seconds = time.process_time() - started
    return Timing(len(solution.moves) if solution.status == "solved" else None, seconds)


def run_peer(peer: "subprocess.Popen[str]", line: str) -> Timing | None:
    assert peer.stdin and peer.stdout
    print(line, file=peer.stdin, flush=True)
    if not (answer := peer.stdout.readline()):
        sys.exit("The peer ended without answering.")
    fields = json.loads(answer)
    return fields and Timing(fields["length"], fields["seconds"])


def race(lines: list[str], runners: dict[str, Runner], rounds: int, each: bool) -> bool:
    """Takes each side's best round for each puzzle. True if our lengths are the known ones."""
    # A whole untimed round warms up both compilers, and shows which puzzles the peer can do.
    lines = [line for line in lines if all(run(line) for run in runners.values())]
    timed = [
        [{name: run(line) for name, run in runners.items()} for line in lines]
        for _ in range(rounds)
    ]
    totals = dict.fromkeys(runners, 0.0)
    differing: dict[str, list[str]] = {name: [] for name in runners}
    for line, *results in zip(lines, *timed, strict=True):
        case = json.loads(line)
        for name in runners:
            timings = [timing for result in results if (timing := result[name])]
            best = min(timings, key=lambda timing: timing.seconds)
            totals[name] += best.seconds
            if "optimal" in case and best.length != case["optimal"]:
                differing[name].append(str(case.get("id")))
            if each:
                print(f"{case.get('id')}\t{name}\t{best.length}\t{best.seconds:.5f}")
    for name, total in totals.items():
        print(f"{name}: {total:.3f} s for {len(lines)} puzzles")
        if differing[name]:
            print(f"  not the known length: {' '.join(differing[name])}")
    if lines and "peer" in totals:
        print(f"ours is 1/{totals['peer'] / totals['ours']:.1f} of the peer's")
    return not differing["ours"]


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the solver against a peer.")
    parser.add_argument("puzzles", type=Path, help="JSON Lines; `optimal` is checked if present")
    parser.add_argument("--peer", help="the command that starts it; without one, time ours alone")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--each", action="store_true", help="print every puzzle's time")
    args = parser.parse_args()
    lines = [line for line in args.puzzles.read_text("utf-8").splitlines() if line.strip()]
    if not args.peer:
        return not race(lines, {"ours": run_ours}, args.rounds, args.each)
    pipe = subprocess.PIPE
    with subprocess.Popen(shlex.split(args.peer), stdin=pipe, stdout=pipe, text=True) as peer:
        runners: dict[str, Runner] = {"ours": run_ours, "peer": partial(run_peer, peer)}
        return not race(lines, runners, args.rounds, args.each)


if __name__ == "__main__":
    sys.exit(main())
