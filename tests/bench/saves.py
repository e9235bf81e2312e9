"""Times resuming, and replying with saving, for saves of 1,000 and 10,000 moves.

    python tests/bench/saves.py [--folder FOLDER]

The sizes take turns within one run, so that a busy machine slows both alike. The bare append and
sync of one line is timed beside the replies, since no saving can be quicker than the disk.
"""

import argparse
import gc
import os
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from assistant.session.session import Session
from assistant.session.startup import open_session

SIZES = (1_000, 10_000)
LAP = ("runner down", "runner right", "runner up", "runner left")  # never wins
RESUMES, REPLIES = 9, 200
MOST_GROWTH, MOST_REPLY_SECONDS = 12, 0.020


def opened(path: Path) -> Session:
    return open_session(save=path, overrides={}, background=False)


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def play(path: Path, moves: int) -> None:
    with closing(opened(path)) as session:
        for line in islice(cycle(LAP), moves):
            session.say(line)


def resume(path: Path, moves: int) -> float:
    gc.collect()  # or this resume would pay for clearing up the last
    started = time.perf_counter()
    with closing(opened(path)) as session:
        session.greeting()
        taken = time.perf_counter() - started
        assert len(session.state()["moves"]) == moves
    return taken


def replies(paths: dict[int, Path], probe: Path) -> dict[str, list[float]]:
    sessions = {size: opened(path) for size, path in paths.items()}
    times: dict[str, list[float]] = {}
    with probe.open("wb", buffering=0) as file:
        for line in islice(cycle(LAP), REPLIES):
            for size, session in sessions.items():
                taken = seconds(partial(session.say, line))
                times.setdefault(f"reply at {size:,} moves", []).append(taken)
            taken = seconds(lambda: (file.write(bytes(110)), os.fsync(file.fileno())))
            times.setdefault("bare append and sync", []).append(taken)
    for size, session in sessions.items():
        session.close()
        resume(paths[size], size + REPLIES)  # every timed reply was saved
    return times


def report(folder: Path) -> None:
    paths = {size: folder / f"{size}.ricochet" for size in SIZES}
    for size, path in paths.items():
        play(path, size)
    rounds = [[resume(path, size) for size, path in paths.items()] for _ in range(RESUMES)]
    typical = [median(column) for column in zip(*rounds, strict=True)]
    for (size, path), taken in zip(paths.items(), typical, strict=True):
        print(f"resume {size:,} moves ({path.stat().st_size / 1000:.0f} kB): {taken * 1000:.0f} ms")
    print(f"resume ratio: {typical[1] / typical[0]:.1f} (at most {MOST_GROWTH})")
    times = replies(paths, folder / "probe")
    for name, each in times.items():
        middle, high = median(each), quantiles(each, n=20)[-1]
        print(
            f"{name}: median {middle * 1000:.2f} ms, 95th percentile {high * 1000:.2f} ms "
            f"({high / MOST_REPLY_SECONDS:.2f} of the limit), worst {max(each) * 1000:.1f} ms"
        )
    small, large, _ = map(median, times.values())
    print(f"reply ratio: {large / small:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Time resuming and saving.")
    parser.add_argument("--folder", type=Path, help="a folder on the disk to measure")
    with tempfile.TemporaryDirectory(dir=parser.parse_args().folder) as folder:
        report(Path(folder))


if __name__ == "__main__":
    main()
