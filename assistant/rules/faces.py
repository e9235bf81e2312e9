"""The printed faces, read from the notation that faces.txt describes."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType

from assistant.rules.board import SLANTS, Diagonal, Target, Wall, wall_at
from assistant.rules.cells import Cell, Direction, parse_cell


@dataclass(frozen=True)
class Face:
    """One side of a quarter of the board, as it lies in the top left corner."""

    marker: str
    walls: frozenset[Wall]
    diagonals: frozenset[Diagonal]
    targets: frozenset[Target]


def _parse_faces(text: str) -> dict[str, Face]:
    faces = {}
    for paragraph in text.split("\n\n"):
        if not paragraph.startswith("#"):
            (name, marker), *features = (line.split() for line in paragraph.splitlines())
            faces[name] = _parse_face(marker, features)
    return faces


def _parse_face(marker: str, features: list[list[str]]) -> Face:
    walls: set[Wall] = set()
    diagonals: set[Diagonal] = set()
    targets: set[Target] = set()
    for kind, name, *details in features:
        match kind, parse_cell(name), details:
            case "target", Cell() as cell, [colour, symbol, *sides]:
                targets.add(Target(cell, colour, symbol))
                walls.update(wall_at(cell, Direction(side)) for side in sides)
            case "wall", Cell() as cell, [side]:
                walls.add(wall_at(cell, Direction(side)))
            case "diagonal", Cell() as cell, [colour, slope]:
                diagonals.add(Diagonal(cell, SLANTS[slope], colour))
            case _:
                raise ValueError(f"faces.txt has a bad line: {kind} {name} {details}")
    return Face(marker, frozenset(walls), frozenset(diagonals), frozenset(targets))


FACES: Mapping[str, Face] = MappingProxyType(
    _parse_faces(Path(__file__).with_name("faces.txt").read_text(encoding="ascii"))
)
