"""Solves one puzzle in a fresh process, and prints the wait for the answer and the peak memory.

    python tests/bench/solver_fresh.py 7650+42+E2302B12+C9

The wait includes starting Python, importing numba and loading the kernel. Not for Windows.
"""

import argparse
import resource
import subprocess
import sys
import time

CHILD = """
import sys
from assistant.rules.game_id import parse_game_id
from assistant.rules.route import begin
from assistant.solver.shortest import shortest
print(len(shortest(begin(parse_game_id(sys.argv[1]))).moves), flush=True)
"""


def main() -> None:
    parser = argparse.ArgumentParser(description="Time a first answer in a fresh process.")
    parser.add_argument("game_id", help="a DriftingDroids game ID")
    command = [sys.executable, "-c", CHILD, parser.parse_args().game_id]
    started = time.monotonic()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        assert child.stdout
        length = child.stdout.readline().strip()
        seconds = time.monotonic() - started
    if child.returncode:
        sys.exit(child.returncode)
    unit = 1 if sys.platform == "darwin" else 1024
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit / 1e6
    print(f"{length} moves after {seconds:.2f} s; peak {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
