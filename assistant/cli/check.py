"""`ricochet check`: whether a route in a file wins."""

from pathlib import Path

from assistant.cli.game_ids import warn_of_diagonals
from assistant.cli.output import write
from assistant.rules.puzzle import STOP_ROUTE
from assistant.sheets.importers.puzzle_files import open_puzzle
from assistant.sheets.importers.route_files import check_route


def run_check(route: Path, puzzle: str | None) -> int:
    board = open_puzzle(puzzle) if puzzle else STOP_ROUTE
    won, report = check_route(route, board)
    warn_of_diagonals(board)
    write(report)
    return 0 if won else 1
