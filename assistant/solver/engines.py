"""Chooses among the plain search, the guided search and the kernel."""

from dataclasses import replace

from assistant.rules.board import Board
from assistant.rules.route import Route
from assistant.solver.budget import Budget
from assistant.solver.graph import BYTES_PER_STATE, with_pinned_as_block
from assistant.solver.guided import guided_turns
from assistant.solver.loading import KERNEL
from assistant.solver.plain import plain_search
from assistant.solver.reach import is_walled_off
from assistant.solver.solution import Solution

_SMALL_BOARD = 36  # cells
# Every position of four pieces on the 5 by 5, and about a second's work.
PLAIN_MEMORY = 60_000 * BYTES_PER_STATE
_POLL = 0.02  # seconds
_WALLED_OFF = Solution("impossible", walled_off=True)


def is_small(board: Board) -> bool:
    return board.columns * board.rows <= _SMALL_BOARD


def search(route: Route, budget: Budget) -> Solution:
    route = with_pinned_as_block(route)
    if route.puzzle.goal.cell in route.puzzle.board.blocked:
        return _WALLED_OFF
    small = is_small(route.puzzle.board)
    if KERNEL.search and not small:
        # The kernel sees a walled-off target sooner than Python could, but does not name it.
        solution = KERNEL.search(route, budget)
        walled_off = solution.status != "solved" and is_walled_off(route.as_puzzle())
        return _WALLED_OFF if walled_off else solution
    if is_walled_off(route.as_puzzle()):
        return _WALLED_OFF
    if small:
        solution = plain_search(route, replace(budget, memory=min(budget.memory, PLAIN_MEMORY)))
        if solution.limit != "memory":
            return solution
    return _search_until_loaded(route, budget)


def wait_for_kernel(budget: Budget) -> None:
    """Returns once the kernel is ready, or cannot be had, or the budget is spent."""
    KERNEL.start()
    while not (budget.spent() or KERNEL.finished.wait(_POLL)):
        budget.watch.compiling = KERNEL.compiling
    budget.watch.compiling = False


def _search_until_loaded(route: Route, budget: Budget) -> Solution:
    for solution in guided_turns(route, budget):
        if solution and solution.limit != "memory":
            budget.watch.compiling = False
            return solution
        KERNEL.note_turn_without()
        # Loading from the cache is brief, and would be slowed by sharing the GIL with a search.
        while KERNEL.is_loading and not budget.spent():
            KERNEL.finished.wait(_POLL)
        budget.watch.compiling = KERNEL.compiling
        if KERNEL.search:
            break
    wait_for_kernel(budget)
    if KERNEL.search:
        return KERNEL.search(route, budget)
    return budget.give_up(budget.spent() or "memory")
