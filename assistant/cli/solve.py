"""`ricochet solve`: a shortest route for each puzzle in a file."""

import json

from assistant.cli.game_ids import warn_of_diagonals
from assistant.cli.output import write
from assistant.narration.wording import counted
from assistant.rules.route import begin
from assistant.sheets.importers.puzzle_files import open_puzzles
from assistant.solver.shortest import shortest
from assistant.solver.solution import Solution


def run_solve(name: str, *, as_json: bool, seconds: float) -> int:
    puzzles = open_puzzles(name)
    for number, (identity, puzzle) in enumerate(puzzles, start=1):
        warn_of_diagonals(puzzle)
        solution = shortest(begin(puzzle), seconds=seconds)
        if as_json:
            write(json.dumps(_as_object(identity, solution)))
        else:
            label = f"Puzzle {number}" if identity is None else identity
            write(f"{label}: {_as_words(solution)}" if len(puzzles) > 1 else _as_words(solution))
    return 0


def _as_object(identity: object, solution: Solution) -> dict[str, object]:
    answer = {"id": identity, "status": solution.status, "moves": solution.moves}
    if solution.status == "gave_up":
        return answer | {"at_least": solution.at_least, "limit": solution.limit}
    return answer


def _as_words(solution: Solution) -> str:
    if solution.status == "solved":
        route = ", ".join(f"{piece} {direction}" for piece, direction in solution.moves)
        return f"The shortest route takes {counted(len(solution.moves), 'move')}: {route}."
    if solution.status == "impossible":
        return "There is no route" + (": the target is walled off." if solution.walled_off else ".")
    proved = (
        f" Any route takes at least {counted(solution.at_least, 'move')}."
        if solution.at_least
        else ""
    )
    return f"Gave up at the {solution.limit} limit.{proved}"
