"""Times six puzzles of 7 to 12 moves, from launch to the written worksheet, for several seeds.

python -m tests.bench.worksheet
"""

import statistics
import subprocess
import sys
import time

SEEDS = range(101, 113)


def seconds(*arguments: str) -> float:
    began = time.perf_counter()
    command = [sys.executable, "-m", "assistant", "print", *arguments]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def main() -> None:
    kit = statistics.median(seconds("kit") for _ in range(5))
    flags = ("--puzzles", "6", "--level", "hard", "--seed")
    times = [seconds("worksheet", *flags, str(seed)) for seed in SEEDS]
    for name, value in (("median", statistics.median(times)), ("slowest", max(times))):
        print(f"{name}: {value:.2f} s, or {value / kit:.1f} times printing the kit")


if __name__ == "__main__":
    main()
