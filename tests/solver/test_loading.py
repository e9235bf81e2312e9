"""What a fresh process imports, and how it behaves before the kernel is ready."""

import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

pytestmark = pytest.mark.slow

PRELUDE = """
import os, random, sys, threading, time
import pytest
from assistant.rules.puzzle import STOP_ROUTE
from assistant.rules.route import begin
from assistant.solver.loading import KERNEL
from assistant.solver.new_puzzle import new_puzzle
from assistant.solver.shortest import all_shortest, shortest
from assistant.solver.solution import Watch
from tests.solver.examples import boxed
"""


def run_fresh(script, **variables):
    done = subprocess.run(
        [sys.executable, "-c", PRELUDE + dedent(script)],
        cwd=Path(__file__).parents[2],
        env={**os.environ, **variables},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, done.stderr) == (0, "")


def test_the_five_by_five_never_imports_numba():
    run_fresh("""
        assert shortest(begin(STOP_ROUTE)).moves and all_shortest(begin(STOP_ROUTE))
        assert new_puzzle(STOP_ROUTE, range(5, 6), random.Random(1)).puzzle
        assert not {"numba", "numpy"} & sys.modules.keys()
    """)


def test_a_typical_puzzle_never_imports_numba_but_a_long_run_of_them_does():
    run_fresh("""
        assert len(shortest(begin(boxed(8))).moves) == 8
        assert not {"numba", "numpy"} & sys.modules.keys()
        for _ in range(20):
            shortest(begin(boxed(8)))
        assert "numba" in sys.modules
    """)


def test_a_walled_off_target_does_not_wait_for_the_kernel():
    run_fresh("""
        from dataclasses import replace
        from assistant.rules.cells import Direction
        puzzle = boxed(25)
        around = {puzzle.goal.cell.beside(side) for side in Direction}
        board = replace(puzzle.board, blocked=puzzle.board.blocked | around)
        assert shortest(begin(replace(puzzle, board=board))).walled_off
        assert "numba" not in sys.modules
    """)


def test_without_numba_the_guided_search_does_what_it_can():
    run_fresh("""
        sys.modules["numba"] = None
        assert len(shortest(begin(boxed(14))).moves) == 14
        assert shortest(begin(boxed(25)), megabytes=1).limit == "memory"
    """)


def test_the_first_compilation_can_be_interrupted_and_is_kept(tmp_path):
    run_fresh(
        """
        watch = Watch()

        def stop_once_compiling():
            while not watch.compiling:
                time.sleep(0.01)
            watch.stop()

        threading.Thread(target=stop_once_compiling, daemon=True).start()
        assert shortest(begin(boxed(25)), seconds=300, watch=watch).limit == "stopped"
        assert shortest(begin(boxed(25)), seconds=0.05).limit == "time"
        assert KERNEL.compiling and not watch.compiling
        assert len(shortest(begin(boxed(25)), seconds=300).moves) == 25
        """,
        NUMBA_CACHE_DIR=str(tmp_path),
    )
    is_cached = "from assistant.solver.kernel.warming import load_from_cache as cached\n"
    run_fresh(is_cached + "assert cached()", NUMBA_CACHE_DIR=str(tmp_path))
    for file in tmp_path.rglob("*.nbi"):
        file.write_bytes(b"damaged")
    run_fresh(is_cached + "assert not cached()", NUMBA_CACHE_DIR=str(tmp_path))


NOWHERE_TO_CACHE = """
from numba.core import caching
caching.CacheImpl._locator_classes = [caching.UserProvidedCacheLocator]
"""


def test_with_nowhere_to_cache_no_exit_waits_for_the_compiler(tmp_path):
    """Permissions would not bind a test that runs as root, so numba is told of no folder."""
    script = """
        import atexit
        from numba.core import event

        compiled = event.RecordingListener()
        event.register("numba:run_pass", compiled)
        atexit.register(lambda: compiled.buffer and print("It compiled.", file=sys.stderr))
        KERNEL.start()
        while not (KERNEL._compiler or KERNEL.finished.wait(0.01)):
            pass
        assert shortest(begin(boxed(25)), seconds=0.05).limit == "time"
        assert KERNEL.compiling and os.listdir(os.environ["TMPDIR"])
    """
    run_fresh(NOWHERE_TO_CACHE + dedent(script), TMPDIR=str(tmp_path), NUMBA_CACHE_DIR="")
    assert list(tmp_path.iterdir()) == []


def test_a_cache_can_be_moved_after_numba_has_found_none(kernel, tmp_path):
    from assistant.solver.kernel import astar

    script = f"""
        import shutil
        from assistant.solver.kernel import astar, warming

        assert not (warming.has_cache_folder() or warming.load_from_cache())
        warming.move_cache({str(tmp_path)!r})
        filled = {astar.advance.stats.cache_path!r}
        shutil.copytree(filled, astar.advance.stats.cache_path, dirs_exist_ok=True)
        assert warming.load_from_cache()
    """
    run_fresh(NOWHERE_TO_CACHE + dedent(script), NUMBA_CACHE_DIR="")


def test_no_puzzle_causes_a_second_compilation(kernel):
    run_fresh("""
        from assistant.solver.kernel import astar, bounds
        from tests.solver.test_limits import VAST
        shortest(begin(boxed(17)))
        shortest(VAST, megabytes=2)
        for function in (astar.advance, astar.enter_nodes, bounds.fill_bounds):
            assert len(function.signatures) == 1
    """)
