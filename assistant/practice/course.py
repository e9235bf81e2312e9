"""The course's puzzles, read from course.txt."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from assistant.games.setups import Card
from assistant.rules.board import SLANTS, Board, Diagonal, wall_at
from assistant.rules.cells import Cell, Direction, parse_cell
from assistant.rules.position import Position
from assistant.rules.puzzle import Goal, Puzzle
from assistant.rules.quarters import assemble


class Exercise(NamedTuple):
    number: int
    title: str
    idea: str
    puzzle: Puzzle
    length: int

    @property
    def card(self) -> Card:
        return Card(origin="course", number=self.number, length=self.length)


@cache
def course() -> tuple[Exercise, ...]:
    _, *entries = Path(__file__).with_name("course.txt").read_text("utf-8").strip().split("\n\n")
    return tuple(_exercise(number, entry) for number, entry in enumerate(entries, start=1))


def _exercise(number: int, entry: str) -> Exercise:
    title, layout, *idea = entry.splitlines()
    board, places, goal, length, must_turn = Board(5, 5), {}, None, 0, False
    for part in layout.split(", "):
        match part.split():
            case [moves, "moves"]:
                length = int(moves)
            case ["must", "turn"]:
                must_turn = True
            case ["faces", *faces]:
                board = assemble(faces)
            case ["wall", side, cell]:
                board = replace(board, walls=board.walls | {wall_at(_cell(cell), Direction(side))})
            case ["block", cell]:
                board = replace(board, blocked=board.blocked | {_cell(cell)})
            case [colour, slope, cell] if slope in SLANTS:
                diagonal = Diagonal(_cell(cell), SLANTS[slope], colour)
                board = replace(board, diagonals=board.diagonals | {diagonal})
            case [piece, "to", cell]:
                goal = Goal(_cell(cell), piece)
            case [piece, cell]:
                places[piece] = _cell(cell)
            case _:
                raise ValueError(f"{title} has an unknown part: {part}")
    assert goal
    puzzle = Puzzle(board, Position(places), goal, must_turn)
    return Exercise(number, title, " ".join(idea), puzzle, length)


def _cell(name: str) -> Cell:
    cell = parse_cell(name)
    assert cell
    return cell
